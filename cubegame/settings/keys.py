"""The commands that can be rebound. Keys are physical, and go by their US names.

A command has at most one key of its own. One that also has fixed keys, such as Ctrl+Z, needs none.
"""

from collections.abc import Mapping
from string import ascii_lowercase, digits
from types import MappingProxyType
from typing import NamedTuple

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


class _Named(NamedTuple):
    """A command that is no action on the board."""

    name: str
    fixed: tuple[str, ...] = ()  # keys that always give it, held together


_IN_PLAY = {
    "undo": _Named(marked("Undo"), ("ctrl", "z")),
    "redo": _Named(marked("Redo"), ("ctrl", "y")),
    "hint": _Named(marked("Hint")),
    "new_game": _Named(marked("New game")),
    "help": _Named(marked("How to play"), ("f1",)),
    "paste": _Named(marked("Paste a code"), ("ctrl", "v")),
    "toggle_fullscreen": _Named(marked("Full screen"), ("f11",)),
    "quit": _Named(marked("Quit"), ("ctrl", "q")),
}
_IN_MENUS = {
    "confirm": _Named(in_context("command", "Confirm"), ("enter",)),
    "back": _Named(marked("Back, or Home"), ("escape",)),
    "next": _Named(marked("Next button"), ("tab",)),
    "previous": _Named(marked("Previous button"), ("shift", "tab")),
    "advance": _Named(marked("Preview, play or place"), ("space",)),
    "retreat": _Named(marked("Back in a preview"), ("backspace",)),
    "page_forward": _Named(marked("Next page"), ("page_down",)),
    "page_back": _Named(marked("Previous page"), ("page_up",)),
    "first": _Named(marked("Go to the start"), ("home",)),
    "last": _Named(marked("Go to the end"), ("end",)),
    "erase": _Named(in_context("command", "Erase"), ("delete",)),
}
_READING = {
    "read_row": _Named(marked("Read the next row")),
    "read_front": _Named(marked("Read the front face")),
    "read_face": _Named(marked("Read the next face")),
    "read_score": _Named(marked("Read the score")),
    "read_partners": _Named(marked("Read a tile's partners")),
}
_OTHER_COMMANDS = _IN_PLAY | _IN_MENUS | _READING
COMMAND_GROUPS = {
    marked("Slide, turn"): [name for name, action in ACTIONS.items() if not action.layer],
    in_context("page of keys", "Twist"): [
        name for n in _LAYERS for name in (f"row{n}", f"row{n}_right", f"col{n}", f"col{n}_up")
    ],
    in_context("page of keys", "Game"): list(_IN_PLAY),
    in_context("page of keys", "Menus"): list(_IN_MENUS),
    marked("Screen reader"): list(_READING),
}
FIXED_KEYS = {
    **{way: (f"arrow_{way}",) for way in WAYS},
    **{f"turn_{way}": ("shift", f"arrow_{way}") for way in WAYS},
    **{command: named.fixed for command, named in _OTHER_COMMANDS.items() if named.fixed},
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

_PUNCTUATION = "`-=[]\\;',./"
_FUNCTION_KEYS = tuple(f"f{number}" for number in (2, 3, 4, 5, 6, 7, 8, 9, 10, 12))
CHARACTER_KEYS = frozenset(ascii_lowercase + digits + _PUNCTUATION + "<*+")
NAMED_KEYS = (
    *_FUNCTION_KEYS,
    *("backspace", "insert", "delete", "home", "end", "page_up", "page_down"),
)
_SPARE_KEYS = (*ascii_lowercase, *_PUNCTUATION, *_FUNCTION_KEYS)  # more than there are commands


class KeyRefused(Exception):
    """A command cannot have that key. The text tells the player why."""


def command_name(command: str) -> str:
    return (
        action_label(ACTIONS[command]) if command in ACTIONS else tr(_OTHER_COMMANDS[command].name)
    )


def needs_key(command: str) -> bool:
    return DEFAULT_KEYS[command] != NO_KEY


def fixed_keys(keys: Mapping[str, str], command: str) -> tuple[str, ...]:
    """The keys that always give a command which needs no key of its own, held together."""
    if needs_key(command):
        return ()
    return FIXED_KEYS.get(command) or ("shift", keys[command.partition("_")[0]])


def holder(keys: Mapping[str, str], key: str) -> str | None:
    """The command whose own key this is."""
    return next((command for command, own in keys.items() if own == key != NO_KEY), None)


def fixed_holder(key: str) -> str | None:
    """The command that this key always gives, pressed alone."""
    return next((command for command, fixed in FIXED_KEYS.items() if fixed == (key,)), None)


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
    if key not in CHARACTER_KEYS and key not in NAMED_KEYS:
        if fixed := fixed_holder(key):
            why = tr(
                "That key always gives “{command}”, so choose another.", command=command_name(fixed)
            )
            raise KeyRefused(why)
        raise KeyRefused(tr("Press one letter, digit, punctuation or function key by itself."))
    changed = {**keys, command: key}
    if other := holder(keys, key):
        changed[other] = keys[command] or (spare_key(changed) if needs_key(other) else NO_KEY)
    return changed
