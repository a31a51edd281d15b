"""What a player can ask for, whichever key or button they asked with."""

from enum import Enum, auto
from typing import NamedTuple

from cubegame.ui.toolkit.events import Typed


class Command(Enum):
    CONFIRM = auto()  # presses the control that has the focus
    BACK = auto()
    NEXT = auto()  # moves the focus
    PREVIOUS = auto()
    NEXT_TAB = auto()  # or tile to place
    PREVIOUS_TAB = auto()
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
    CUT = auto()
    COPY = auto()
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


class Reach(Enum):
    """How far the caret of a text field goes."""

    CHARACTER = auto()
    WORD = auto()
    WORD_AND_GAP = auto()  # forwards, to the start of the next word
    LINE = auto()


class Move(NamedTuple):
    forwards: bool
    reach: Reach
    selecting: bool


class Erase(NamedTuple):
    """Erases the selection, or else as far as the caret would move."""

    forwards: bool
    reach: Reach


class Grab(NamedTuple):
    """The pointer is pressed in a text field. Its drag follows."""

    x: float
    time: float
    extending: bool  # the selection that is there


class Edit(Enum):
    SELECT_ALL = auto()


Editing = Edit | Move | Erase | Grab | Typed  # what a text field can be told
