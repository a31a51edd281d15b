"""Input as plain values. Positions are in layout units from the window's top left corner."""

from enum import Enum, auto
from typing import NamedTuple

DOUBLE_CLICK_SECONDS = 0.5


class KeyPress(NamedTuple):
    """One press; a held key does not repeat."""

    key: str  # the physical key, by its US name: "w", "1", "arrow_left", "enter", "escape", "f1"
    letter: str = ""  # the Latin letter it types on the player's layout, else the same as `key`
    shift: bool = False
    control: bool = False  # Cmd on macOS
    alt: bool = False


class KeyRepeat(NamedTuple):
    """A key is still held. Only undo, redo and text fields listen."""

    press: KeyPress


class Typed(NamedTuple):
    """What the keys spell on the player's layout. It comes after their KeyPress."""

    text: str


class PointerDown(NamedTuple):
    x: float
    y: float
    right_button: bool = False  # or the middle one, which does the same
    shift: bool = False


class PointerMove(NamedTuple):
    x: float
    y: float


class PointerUp(NamedTuple):
    """Follows every PointerDown, wherever the pointer is by then, unless focus is lost first."""

    x: float
    y: float


class Scroll(NamedTuple):
    """One click of a wheel, or one whole swipe on a trackpad."""

    lines: int  # positive is down


class PointerLeft(NamedTuple):
    """The pointer left the window with no button held."""


class FocusLost(NamedTuple):
    """Another window took the keyboard."""


class Copied(Enum):
    """How a copy to the clipboard went."""

    NO = auto()
    YES = auto()
    UNTIL_QUIT = auto()  # nothing on the desktop keeps it once the game has ended


Event = (
    KeyPress
    | KeyRepeat
    | Typed
    | PointerDown
    | PointerMove
    | PointerUp
    | Scroll
    | PointerLeft
    | FocusLost
)
