"""What a player can ask for, whichever key or button they asked with."""

from enum import Enum, auto
from typing import NamedTuple


class Command(Enum):
    CONFIRM = auto()  # presses the control that has the focus
    BACK = auto()
    NEXT = auto()  # moves the focus
    PREVIOUS = auto()
    PAGE_FORWARD = auto()
    PAGE_BACK = auto()
    FIRST = auto()  # page, or move of a replay
    LAST = auto()
    ADVANCE = auto()  # plays a replay, steps through a plan, places a tile
    RETREAT = auto()
    ERASE = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    NEW_GAME = auto()
    HELP = auto()
    PASTE = auto()
    FULLSCREEN = auto()
    QUIT = auto()
    READ_ROW = auto()  # for a screen reader: the next row of the front face
    READ_FRONT = auto()
    READ_FACE = auto()  # the next of the other faces
    READ_SCORE = auto()
    READ_PARTNERS = auto()  # where the tiles lie that a tile could merge with


class Digit(NamedTuple):
    """Picks one of ten things by its number."""

    value: int


class Edit(Enum):
    """The commands of a text field that has the focus."""

    LEFT = auto()
    RIGHT = auto()
    START = auto()
    END = auto()
    ERASE_BEFORE = auto()
    ERASE_AFTER = auto()
    SELECT_ALL = auto()
