"""Turns Panda3D's key events into presses, repeats and text.

One press arrives in up to three parts: a raw event names its position, a mapped one what the
system calls it, and others carry its text. Letters, digits and punctuation go by position, so that
they work on every layout. All other keys go by the system's name for them.
"""

import time
from collections.abc import Callable, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from panda3d.core import ButtonMap

from cubegame.desktop.buttons import ButtonChange, ButtonReport, System
from cubegame.ui.toolkit.events import Event, KeyPress, KeyRepeat, Typed

_SHIFT, _CONTROL, _ALT, _META = (
    frozenset({name, f"l{name}", f"r{name}"}) for name in ("shift", "control", "alt", "meta")
)
_ALT_GR = "altgr"
_MODIFIERS = _SHIFT | _CONTROL | _ALT | _META
_EITHER_SIDE = {"shift", "control", "alt", "meta"}
_SILENT = _MODIFIERS | {"caps_lock", "shift_lock", "num_lock", "scroll_lock", "none", ""}
# Positions that other keys report too: keypad 5 with Num Lock off, and Windows's media keys.
_SHARED = {System.X11: {"5"}, System.WINDOWS: set("5bcdfgjmpq")}
_KEYPAD = set("0123456789.")
_LAYOUT_LIFE = 1.0  # seconds; Panda3D does not report a change of layout


class _Held(NamedTuple):
    """The key pressed last, which is the only one that repeats."""

    raw: str
    mapped: str  # empty where Panda3D has no name for it, as for most letters outside ASCII
    press: KeyPress


class Keyboard:
    def __init__(
        self,
        system: System,
        read_layout: Callable[[], ButtonMap | None],
        num_lock_is_on: Callable[[], bool],
    ) -> None:
        self._system = system
        self._read_layout = read_layout
        self._num_lock_is_on = num_lock_is_on
        self._layout = ButtonMap()
        self._layout_expires = 0.0
        self._modifiers: set[str] = set()
        self._held: _Held | None = None
        self._press_unfinished = False  # its last part is still to come, and is no repeat
        self._half_character = ""

    def read(self, buttons: Sequence[ButtonReport], index: int) -> list[Event]:
        """The events of one key event. Call it in order, so each press gets its own modifiers."""
        name, change = buttons[index]
        if change == ButtonChange.RAW_DOWN:
            return self._pressed(name, self._mapped_name(buttons, index))
        if change == ButtonChange.TEXT:
            return self._repeated("") + self._typed(name)
        if change == ButtonChange.DOWN and name in _MODIFIERS:
            self._modifiers.add(name)
        elif change == ButtonChange.DOWN:
            return self._repeated(name)
        elif change == ButtonChange.UP:
            self._modifiers.discard(name)
        elif change == ButtonChange.RAW_UP:
            self._released(name)
        return []

    @property
    def shift_is_held(self) -> bool:
        return bool(self._modifiers & _SHIFT)

    def focus_lost(self) -> None:
        self._held = None
        # A Mac's next key event tells what has changed since its last one, and nothing more.
        if self._system is not System.MAC:
            self._modifiers.clear()

    def cap(self, key: str) -> str:
        """What the player's keyboard has on this letter, digit or punctuation key."""
        if key.isdigit():  # French keys type "&" and "é" here, but show the digits too
            return key
        label = self._current_layout().get_mapped_button_label(key).strip()
        label = label or self._character_of(key) or key  # a Mac's layout has no labels
        return label.upper() if len(label.upper()) == len(label) else label  # "ß" is not "SS"

    def _mapped_name(self, buttons: Sequence[ButtonReport], raw_at: int) -> str:
        """The name in the mapped event that belongs to this raw one, if there is any."""
        if self._system is System.WINDOWS:  # it comes just before
            # A sided modifier trails its own raw event, and a held key's repeats have none.
            others = {*(_MODIFIERS - _EITHER_SIDE), self._held.mapped if self._held else ""}
            near = (
                buttons[raw_at - 1] if raw_at and buttons[raw_at - 1].name not in others else None
            )
        else:  # it comes after the text
            later = (buttons[index] for index in range(raw_at + 1, len(buttons)))
            near = next((button for button in later if button.change != ButtonChange.TEXT), None)
        return near.name if near and near.change == ButtonChange.DOWN and not near.of_mouse else ""

    def _pressed(self, raw: str, mapped: str) -> list[Event]:
        if self._system is System.MAC and raw in _MODIFIERS:
            self._modifiers.add(raw)  # no mapped event comes if the last release went elsewhere
        elif raw == "ralt" and not mapped:
            self._modifiers.add(_ALT_GR)
        self._layout_expires = 0.0
        key = self._key(raw, mapped)
        if key in _SILENT:
            return []
        letter = self._character_of(key) if key == raw else key
        press = self._modified(key, letter if letter and letter in ascii_lowercase else key)
        on_windows = self._system is System.WINDOWS
        if on_windows and raw in _KEYPAD and key != raw and self._num_lock_is_on():
            press = self._modified(raw, raw)._replace(shift=True)  # Windows hides this Shift
        self._held = _Held(raw, mapped, press)
        self._press_unfinished = not (on_windows and mapped)
        return [press]

    def _key(self, raw: str, mapped: str) -> str:
        if self._system is System.MAC:  # it remaps keys before it reports their positions
            return raw
        if len(mapped) > 1 or len(raw) > 1:
            return mapped
        is_impostor = not mapped and raw in _SHARED[self._system] and self._character_of(raw)
        return "" if is_impostor else raw

    def _repeated(self, mapped: str) -> list[Event]:
        """A repeat, if this is the held key's mapped event again, or its text if it has none."""
        if self._held is None or mapped != self._held.mapped:
            return []
        if self._press_unfinished:
            self._press_unfinished = False
            return []
        return [KeyRepeat(self._modified(*self._held.press[:2]))]

    def _released(self, raw: str) -> None:
        if self._held and raw == self._held.raw:
            self._held = None
        if raw == "ralt":
            self._modifiers.discard(_ALT_GR)
        if self._system is System.MAC:
            self._modifiers.discard(raw)

    def _typed(self, unit: str) -> list[Event]:
        units, self._half_character = self._half_character + unit, ""
        if "\ud800" <= unit < "\udc00":
            self._half_character = unit
            return []
        text = units.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        # Option types characters on a Mac, and so does Alt with the keypad on Windows.
        chords = _CONTROL | _META | (_ALT if self._system is System.X11 else frozenset())
        is_chord = self._modifiers & chords and not self._control_is_alt_gr()
        return [Typed(text)] if text and text.isprintable() and not is_chord else []

    def _modified(self, key: str, letter: str) -> KeyPress:
        # The one of Ctrl and Cmd that is not for shortcuts counts as Alt, so it makes no move.
        shortcut, other = (_META, _CONTROL) if self._system is System.MAC else (_CONTROL, _META)
        held = self._modifiers
        control = bool(held & shortcut) and not self._control_is_alt_gr()
        alt = bool(held & {*_ALT, *other, _ALT_GR})
        return KeyPress(key, letter, self.shift_is_held, control, alt)

    def _control_is_alt_gr(self) -> bool:
        """Windows sends AltGr as Ctrl and Alt."""
        return self._system is System.WINDOWS and bool(self._modifiers & _ALT)

    def _character_of(self, key: str) -> str:
        """The ASCII character of this key on the player's layout, if it has one."""
        name = self._current_layout().get_mapped_button(key).name
        return name if len(name) == 1 else ""

    def _current_layout(self) -> ButtonMap:
        now = time.monotonic()
        if now >= self._layout_expires:
            self._layout = self._read_layout() or self._layout
            self._layout_expires = now + _LAYOUT_LIFE
        return self._layout
