"""The commands that can be rebound. Keys are physical, and go by their US names."""

from collections.abc import Mapping
from string import ascii_lowercase, digits
from types import MappingProxyType

from cubegame.wording import marked, tr

DEFAULT_KEYS: Mapping[str, str] = MappingProxyType(
    {"left": "a", "right": "d", "up": "w", "down": "s"}
    | {"row1": "1", "row2": "2", "row3": "3", "col1": "4", "col2": "5", "col3": "6"}
    | {"hint": "h", "new_game": "n"}
)
COMMAND_NAMES = {
    "left": marked("Slide left"),
    "right": marked("Slide right"),
    "up": marked("Slide up"),
    "down": marked("Slide down"),
    "row1": marked("Twist row 1"),
    "row2": marked("Twist row 2"),
    "row3": marked("Twist row 3"),
    "col1": marked("Twist column 1"),
    "col2": marked("Twist column 2"),
    "col3": marked("Twist column 3"),
    "hint": marked("Hint"),
    "new_game": marked("New game"),
}

CHARACTER_KEYS = frozenset(ascii_lowercase + digits + "`-=[]\\;',./<*+")
NAMED_KEYS = (
    *(f"f{number}" for number in (2, 3, 4, 5, 6, 7, 8, 9, 10, 12)),
    *("backspace", "insert", "delete", "home", "end", "page_up", "page_down"),
)
_RESERVED = {
    **dict.fromkeys(
        ("arrow_left", "arrow_right", "arrow_up", "arrow_down"),
        marked("The arrow keys always slide, so choose another key."),
    ),
    "escape": marked("Esc opens Home, so choose another key."),
    "enter": marked("Enter presses buttons, so choose another key."),
    "space": marked("Space presses buttons, so choose another key."),
    "tab": marked("Tab moves between buttons, so choose another key."),
    "f1": marked("F1 shows how to play, so choose another key."),
    "f11": marked("F11 switches to full screen, so choose another key."),
}


class KeyRefused(Exception):
    """A command cannot have that key. The text tells the player why."""


def rebound(keys: Mapping[str, str], command: str, key: str) -> dict[str, str]:
    """A copy of `keys` with the command on another key. Raises KeyRefused."""
    if key in _RESERVED:
        raise KeyRefused(tr(_RESERVED[key]))
    if key not in CHARACTER_KEYS and key not in NAMED_KEYS:
        raise KeyRefused(tr("That key cannot be used. Try a letter, a digit or a punctuation key."))
    for other, taken in keys.items():
        if taken == key and other != command:
            # The key goes unnamed: its cap depends on a layout that only the window knows.
            name = tr(COMMAND_NAMES[other])
            raise KeyRefused(tr("That key is already used for {command}.", command=name))
    return {**keys, command: key}
