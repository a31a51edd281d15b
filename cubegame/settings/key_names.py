"""Commands and keys as people write them in a settings file."""

from collections.abc import Sequence

from cubegame.files.values import as_name, folded
from cubegame.settings.keys import ACTIONS, CHARACTER_KEYS, DEFAULT_KEYS, NAMED_KEYS, NO_KEY

_COMMAND_SPELT = {folded(name): name for name in DEFAULT_KEYS} | {
    folded(f"slide {name}" if action.kind == "slide" else action.name): name
    for name, action in ACTIONS.items()
}
_KEY_ALIASES = {
    **{"pgup": "page_up", "pgdn": "page_down", "pgdown": "page_down"},
    **{"del": "delete", "ins": "insert", "backquote": "`", "backtick": "`", "grave": "`"},
    **{"minus": "-", "hyphen": "-", "dash": "-", "equal": "=", "equals": "=", "plus": "+"},
    **{"left_bracket": "[", "right_bracket": "]", "backslash": "\\", "slash": "/"},
    **{"semicolon": ";", "apostrophe": "'", "quote": "'", "comma": ",", "asterisk": "*"},
    **{"period": ".", "dot": ".", "full_stop": ".", "none": NO_KEY},
}
_FIXED_KEY_ALIASES = {
    **{"control": "ctrl", "cmd": "ctrl", "command": "ctrl", "esc": "escape", "return": "enter"},
    **{way: f"arrow{way}" for way in ("left", "right", "up", "down")},
}


def as_command(written: str) -> str | None:
    """Also by the name of its action: `row1-left` is `row1`."""
    return _COMMAND_SPELT.get(folded(written))


def as_key(written: object) -> str | None:
    """A key that a command can have as its own, or NO_KEY."""
    if written is False:
        return NO_KEY
    if type(written) not in (str, int):
        return None
    key = str(written).strip().lower()
    if key in CHARACTER_KEYS or key == NO_KEY:
        return key
    alias = as_name(key, _KEY_ALIASES)
    return _KEY_ALIASES[alias] if alias else as_name(key, NAMED_KEYS)


def spells(written: object, keys: Sequence[str]) -> bool:
    """Whether it names these keys, held together, as "Cmd + Z" or "shift-left" do."""
    if not isinstance(written, str):
        return False
    held, joiner, last = written.rpartition("+" if "+" in written else "-")
    parts = [folded(part) for part in ([held, last] if joiner and keys[1:] else [written])]
    return [_FIXED_KEY_ALIASES.get(part, part) for part in parts] == list(map(folded, keys))
