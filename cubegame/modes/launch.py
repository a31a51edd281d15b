"""What the window is asked to open on."""

from typing import NamedTuple

from cubegame.game.game_file import GameFile
from cubegame.rules.board import Board


class Launch(NamedTuple):
    """With nothing given, the game that was last played."""

    board: Board | None = None
    seed: int | None = None
    opened: GameFile | None = None
    replay: bool = False  # watch `opened` instead of playing it
