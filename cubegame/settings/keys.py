"""The commands that can be rebound. Keys are physical, and go by their US names.

A command has at most one key of its own. One that also has fixed keys, such as Ctrl+Z, needs none.
"""

from collections.abc import Mapping
from string import ascii_lowercase, digits
from types import MappingProxyType

from cubegame.rules.actions import WAYS, Action
from cubegame.rules.words import action_label
from cubegame.wording import in_context, marked, tr

NO_KEY = ""
_LAYERS = (1, 2, 3)
ACTIONS = {
    **{way: Action("slide", way) for way in WAYS},
    **{f"turn_{way}": Action("turn", way) for way in WAYS},
    **{f"row{n}": Action("twist", "left", n) for n in _LAYERS},
    **{f"col{n}": Action("twist", "down", n) for n in _LAYERS},
    **{f"row{n}_right": Action("twist", "right", n) for n in _LAYERS},
    **{f"col{n}_up": Action("twist", "up", n) for n in _LAYERS},
}
_OTHER_COMMANDS = {
    "undo": marked("Undo"),
    "redo": marked("Redo"),
    "hint": marked("Hint"),
    "new_game": marked("New game"),
    "help": marked("How to play"),
    "paste": marked("Paste a code"),
    "toggle_fullscreen": marked("Full screen"),
    "quit": marked("Quit"),
    "confirm": in_context("command", "Confirm"),
    "back": marked("Back, or Home"),
    "next": marked("Next button"),
    "previous": marked("Previous button"),
    "advance": marked("Preview, play or place"),
    "retreat": marked("Back in a preview"),
    "page_forward": marked("Next page"),
    "page_back": marked("Previous page"),
    "first": marked("Go to the start"),
    "last": marked("Go to the end"),
    "erase": in_context("command", "Erase"),
    "read_row": marked("Read the next row"),
    "read_front": marked("Read the front face"),
    "read_face": marked("Read the next face"),
    "read_score": marked("Read the score"),
    "read_partners": marked("Read a tile's partners"),
}

MAIN_KEYS: Mapping[str, str] = MappingProxyType(
    {"left": "a", "right": "d", "up": "w", "down": "s"}
    | {"row1": "1", "row2": "2", "row3": "3", "col1": "4", "col2": "5", "col3": "6"}
    | {"hint": "h", "new_game": "n"}
)
# These give way to any key that a settings file names, as it may be older than they are.
READING_KEYS: Mapping[str, str] = MappingProxyType(
    {"read_row": "r", "read_front": "f", "read_face": "g", "read_score": "c", "read_partners": "t"}
)
DEFAULT_KEYS: Mapping[str, str] = MappingProxyType(
    {**dict.fromkeys((*ACTIONS, *_OTHER_COMMANDS), NO_KEY), **MAIN_KEYS, **READING_KEYS}
)
_FIXED = {
    **{f"turn_{way}": ("shift", f"arrow_{way}") for way in WAYS},
    "undo": ("ctrl", "z"),
    "redo": ("ctrl", "y"),
    "help": ("f1",),
    "paste": ("ctrl", "v"),
    "toggle_fullscreen": ("f11",),
    "quit": ("ctrl", "q"),
    "confirm": ("enter",),
    "back": ("escape",),
    "next": ("tab",),
    "previous": ("shift", "tab"),
    "advance": ("space",),
    "retreat": ("backspace",),
    "page_forward": ("page_down",),
    "page_back": ("page_up",),
    "first": ("home",),
    "last": ("end",),
    "erase": ("delete",),
}

_PUNCTUATION = "`-=[]\\;',./"
_FUNCTION_KEYS = tuple(f"f{number}" for number in (2, 3, 4, 5, 6, 7, 8, 9, 10, 12))
CHARACTER_KEYS = frozenset(ascii_lowercase + digits + _PUNCTUATION + "<*+")
NAMED_KEYS = (
    *_FUNCTION_KEYS,
    *("backspace", "insert", "delete", "home", "end", "page_up", "page_down"),
)
_SPARE_KEYS = (*ascii_lowercase, *_PUNCTUATION, *_FUNCTION_KEYS)  # more than there are commands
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


def command_name(command: str) -> str:
    return action_label(ACTIONS[command]) if command in ACTIONS else tr(_OTHER_COMMANDS[command])


def needs_key(command: str) -> bool:
    return DEFAULT_KEYS[command] != NO_KEY


def fixed_keys(keys: Mapping[str, str], command: str) -> tuple[str, ...]:
    """The keys that always give a command which needs no key of its own, held together."""
    if needs_key(command):
        return ()
    return _FIXED.get(command) or ("shift", keys[command.partition("_")[0]])


def holder(keys: Mapping[str, str], key: str) -> str | None:
    """The command whose own key this is."""
    return next((command for command, own in keys.items() if own == key != NO_KEY), None)


def fixed_holder(key: str) -> str | None:
    """The command that this key always gives, pressed alone."""
    return next((command for command, fixed in _FIXED.items() if fixed == (key,)), None)


def spare_key(keys: Mapping[str, str]) -> str:
    taken = {*keys.values()}
    # One that is no default is less likely to be in the way later.
    return min(
        (key for key in _SPARE_KEYS if key not in taken), key=[*DEFAULT_KEYS.values()].__contains__
    )


def rebound(keys: Mapping[str, str], command: str, key: str) -> dict[str, str]:
    """A copy of `keys` with the command on another key. Raises KeyRefused.

    A command that had the key gets this one's old key, or a spare one if it cannot do without.
    """
    if key in _RESERVED:
        raise KeyRefused(tr(_RESERVED[key]))
    if key not in CHARACTER_KEYS and key not in NAMED_KEYS:
        raise KeyRefused(tr("Press one letter, digit, punctuation or function key by itself."))
    changed = {**keys, command: key}
    if other := holder(keys, key):
        changed[other] = keys[command] or (spare_key(changed) if needs_key(other) else NO_KEY)
    return changed
