"""Cube 2048. The names in `__all__` are the whole public API; submodules may change."""

from cubegame.version import __version__ as __version__

__all__ = ["Game", "MoveRefused", "chance", "suggest"]

# The command starts here, before it can handle Ctrl+C, so the rest loads when it is asked for.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from cubegame.coach.suggest import chance, suggest
    from cubegame.game.api import Game
    from cubegame.rules.step import MoveRefused
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'cubegame' has no attribute {name!r}")
        global Game, MoveRefused, chance, suggest
        from cubegame.coach.suggest import chance, suggest
        from cubegame.game.api import Game
        from cubegame.rules.step import MoveRefused

        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__all__} - {"TYPE_CHECKING"})
