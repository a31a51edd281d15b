"""What the window is asked to open on."""

from typing import NamedTuple

from cubegame.game.game_file import GameFile
from cubegame.rules.board import Board


class Launch(NamedTuple):
    """The choices of the command line. With none, the window opens on the game last played."""

    board: Board | None = None
    seed: int | None = None
    opened: GameFile | None = None
    replay: bool = False  # watch `opened` instead of playing it
