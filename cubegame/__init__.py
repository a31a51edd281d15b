"""Cube 2048. The names in `__all__` are the whole public API; submodules may change."""

from cubegame.coach.suggest import suggest
from cubegame.game.api import Game
from cubegame.rules.step import MoveRefused
from cubegame.version import __version__ as __version__

__all__ = ["Game", "MoveRefused", "suggest"]
