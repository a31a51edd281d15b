"""Cube 2048. The names in `__all__` are the whole public API; submodules may change."""

from cubegame.play.game import Game
from cubegame.rules.step import MoveRefused

__version__ = "1.0.0"
__all__ = ["Game", "MoveRefused"]
