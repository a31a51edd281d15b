"""Turns Panda3D's mouse buttons and pointer trail into events, each at its true position.

Panda3D reports buttons without positions and positions without buttons. By the time a frame
reads them a flick may be over, and its start decides which row is twisted. What links the two
lists is that each button or key event adds an echo to the trail: an entry that repeats the
position. Counting the echoes tells where each button went down or up.
"""

from collections.abc import Sequence
from typing import NamedTuple

from cubegame.desktop.keyboard import Button, Change
from cubegame.ui.toolkit.events import (
    Event,
    PointerDown,
    PointerLeft,
    PointerMove,
    PointerUp,
    Scroll,
)
from cubegame.ui.toolkit.shapes import Point, Rect

_DRAG_BUTTONS = ("mouse1", "mouse3")
_WHEEL = {"wheel_up": -1, "wheel_down": 1}


class TrailEntry(NamedTuple):
    position: Point  # pixels
    in_window: bool


class Pointer:
    def __init__(self) -> None:
        self._position: Point = (-1, -1)  # the end of the trail
        self._inside = False
        self._told: Point | None = None  # the last position reported; None once it has left
        self._held: str | None = None

    def locate(
        self, buttons: Sequence[Button], trail: Sequence[TrailEntry], window: Rect
    ) -> list[Point]:
        """Follow one frame's trail, and return the position of each of its button events."""
        counts = _echo_counts(buttons)
        echoes = self._echoes(trail, window, sum(counts))
        # If the count is still off, presses take the earliest echo that could be theirs and
        # releases the latest, which keeps a drag whole.
        surplus = max(len(echoes) - sum(counts), 0)
        positions, index = [], 0
        for button, count in zip(buttons, counts, strict=True):
            own = index + surplus if button.change == Change.UP else index
            positions.append(echoes[own] if own < len(echoes) else self._position)
            index += count
        return positions

    def read(self, button: Button, position: Point, scale: float) -> list[Event]:
        name, change = button
        x, y = position[0] / scale, position[1] / scale
        if change == Change.DOWN and name in _WHEEL:
            return [*self._move(position, scale), Scroll(_WHEEL[name])]
        if change == Change.DOWN and name in _DRAG_BUTTONS and self._held in (None, name):
            self._held = name
            return [*self._move(position, scale), PointerDown(x, y, name == "mouse3")]
        if change == Change.UP and name == self._held:
            self._held = None
            return [*self._move(position, scale), PointerUp(x, y)]
        return []

    def settle(self, scale: float) -> list[Event]:
        """Report where the pointer is after the frame's last button event."""
        if self._inside or self._held:
            return self._move(self._position, scale)
        if self._told is None:
            return []
        self._told = None
        return [PointerLeft()]

    def abandon_drag(self) -> None:
        self._held = None

    def _move(self, position: Point, scale: float) -> list[Event]:
        if position == self._told:
            return []
        self._told = position
        return [PointerMove(position[0] / scale, position[1] / scale)]

    def _echoes(self, trail: Sequence[TrailEntry], window: Rect, expected: int) -> list[Point]:
        echoes: list[Point] = []
        doubtful = []  # coming into the window can leave an echo too
        entering = False
        for position, in_window in trail:
            # Keys and drags report the pointer as in the window wherever it is.
            inside = in_window and window.contains(*position)
            repeats = in_window and position == self._position
            arrives = inside and not self._inside
            if repeats:
                if arrives or entering:
                    doubtful.append(len(echoes))
                echoes.append(position)
            entering = arrives and not repeats
            self._position, self._inside = position, inside
        surplus = len(echoes) - expected
        for index in reversed(doubtful[:surplus] if surplus >= 0 else doubtful):
            del echoes[index]
        return echoes


def _echo_counts(buttons: Sequence[Button]) -> list[int]:
    """How many echoes each event leaves on X11: two for a key press, one for the rest."""
    counts = []
    for name, change in buttons:
        if name.startswith(("mouse", "wheel")):
            counts.append(1)
        else:
            counts.append(2 if change == Change.RAW_DOWN else int(change == Change.RAW_UP))
    return counts
