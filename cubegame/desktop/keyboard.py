"""Turns Panda3D's key events into presses of physical keys.

Presses come from raw events, which are the same on every layout, ignore Caps Lock and never
repeat. Modifiers come from mapped events, because only those are released when focus is lost.
"""

import sys
import time
from collections.abc import Callable
from enum import IntEnum
from string import ascii_lowercase
from typing import NamedTuple

from panda3d.core import ButtonMap

from cubegame.ui.toolkit.events import KeyPress

_SHIFT = {"lshift", "rshift"}
_ALT = {"lalt", "ralt"}
_META = {"lmeta", "rmeta"}
_CONTROL = {"lcontrol", "rcontrol"}
_MODIFIERS = _SHIFT | _ALT | _META | _CONTROL
_SILENT = _MODIFIERS | {"caps_lock", "num_lock", "scroll_lock", "none"}
_CAPS = {
    "arrow_left": "←",
    "arrow_right": "→",
    "arrow_up": "↑",
    "arrow_down": "↓",
    "escape": "Esc",
}
_LAYOUT_LIFE = 1.0  # seconds; Panda3D does not report a change of layout


class Change(IntEnum):
    """The values of Panda3D's ButtonEvent.type."""

    DOWN = 0
    RESUME_DOWN = 1
    UP = 2
    RAW_DOWN = 7
    RAW_UP = 8


class Button(NamedTuple):
    """Something that happened to a key or a mouse button."""

    name: str
    change: int


class Keyboard:
    def __init__(self, read_layout: Callable[[], ButtonMap | None]) -> None:
        self._read_layout = read_layout
        self._layout = ButtonMap()
        self._layout_expires = 0.0
        self._held: set[str] = set()

    def read(self, button: Button) -> KeyPress | None:
        """Call with every button event in order, so that each press gets its own modifiers."""
        name, change = button
        if name in _MODIFIERS and change in (Change.DOWN, Change.RESUME_DOWN):
            self._held.add(name)
        elif change == Change.UP:
            self._held.discard(name)
        elif change == Change.RAW_DOWN and name not in _SILENT:
            return self._press(name)
        return None

    def release_all(self) -> None:
        self._held.clear()

    def cap(self, key: str) -> str:
        """What is printed on this physical key of the player's keyboard."""
        if len(key) != 1:
            return _CAPS.get(key, key.replace("_", " ").title())
        if key.isdigit():  # French keys type "&" and "é" here, but show the digits too
            return key
        label = self._current_layout().get_mapped_button_label(key).strip() or key
        return label.upper() if len(label.upper()) == len(label) else label  # "ß" is not "SS"

    def _press(self, key: str) -> KeyPress:
        self._layout_expires = 0.0
        typed = self._current_layout().get_mapped_button(key).name
        letter = typed if len(typed) == 1 and typed in ascii_lowercase else key
        # The one of Ctrl and Cmd that is not for shortcuts counts as Alt, so it makes no move.
        control, other = (_META, _CONTROL) if sys.platform == "darwin" else (_CONTROL, _META)
        held = self._held
        return KeyPress(
            key, letter, bool(held & _SHIFT), bool(held & control), bool(held & (_ALT | other))
        )

    def _current_layout(self) -> ButtonMap:
        now = time.monotonic()
        if now >= self._layout_expires:
            self._layout = self._read_layout() or self._layout
            self._layout_expires = now + _LAYOUT_LIFE
        return self._layout
