"""The commands that can be rebound. Keys are physical, and go by their US names."""

from collections.abc import Mapping
from string import ascii_lowercase, digits
from types import MappingProxyType

DEFAULT_KEYS: Mapping[str, str] = MappingProxyType(
    {"left": "a", "right": "d", "up": "w", "down": "s"}
    | {"row1": "1", "row2": "2", "row3": "3", "col1": "4", "col2": "5", "col3": "6"}
    | {"hint": "h", "new_game": "n"}
)
COMMAND_NAMES = {
    **{way: f"Slide {way}" for way in ("left", "right", "up", "down")},
    **{f"row{number}": f"Twist row {number}" for number in (1, 2, 3)},
    **{f"col{number}": f"Twist column {number}" for number in (1, 2, 3)},
    "hint": "Hint",
    "new_game": "New game",
}

CHARACTER_KEYS = frozenset(ascii_lowercase + digits + "`-=[]\\;',./<*+")
NAMED_KEYS = (
    *(f"f{number}" for number in (2, 3, 4, 5, 6, 7, 8, 9, 10, 12)),
    *("backspace", "insert", "delete", "home", "end", "page_up", "page_down"),
)
_RESERVED = {
    **{f"arrow_{way}": "The arrow keys always slide" for way in ("left", "right", "up", "down")},
    "escape": "Esc opens the menu",
    "enter": "Enter presses buttons",
    "space": "Space presses buttons",
    "tab": "Tab moves between buttons",
    "f1": "F1 shows how to play",
    "f11": "F11 switches to full screen",
}


class KeyRefused(Exception):
    """Its text is a sentence for the player."""


def rebound(keys: Mapping[str, str], command: str, key: str) -> dict[str, str]:
    """A copy of `keys` with the command on another key. Raises KeyRefused."""
    if key in _RESERVED:
        raise KeyRefused(f"{_RESERVED[key]}, so choose another key.")
    if key not in CHARACTER_KEYS and key not in NAMED_KEYS:
        raise KeyRefused("That key cannot be used. Try a letter, a digit or a punctuation key.")
    for other, taken in keys.items():
        if taken == key and other != command:
            # The key goes unnamed: its cap depends on a layout that only the window knows.
            raise KeyRefused(f"That key is already used for {COMMAND_NAMES[other]}.")
    return {**keys, command: key}
