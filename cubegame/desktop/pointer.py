"""Turns Panda3D's mouse buttons and pointer trail into events, each at its true position.

Panda3D reports buttons without positions and positions without buttons. By the time a frame
reads them a flick may be over, and its start decides which row is twisted. What links the two
lists is that some button and key events add an echo to the trail: an entry that repeats the
position. Counting the echoes tells where each button went down or up. On X11 every event has its
echo, on Windows only presses do, and on macOS there are none.
"""

from collections.abc import Sequence

from cubegame.desktop.buttons import ButtonChange, ButtonReport, System, TrailEntry
from cubegame.ui.toolkit.events import (
    Event,
    PointerDown,
    PointerLeft,
    PointerMove,
    PointerUp,
    Scroll,
)
from cubegame.ui.toolkit.shapes import Point, Rect

_DRAG_BUTTONS = ("mouse1", "mouse2", "mouse3")  # left, middle, right
_WHEEL = {"wheel_up": -1, "wheel_down": 1}
# Seconds without a click of the wheel that end one swipe. A Mac's swipe coasts to a slow stop.
_WHEEL_PAUSE = {System.X11: 0.06, System.WINDOWS: 0.06, System.MAC: 0.25}


class Pointer:
    def __init__(self, system: System) -> None:
        self._system = system
        self._position: Point = (-1, -1)  # the end of the trail
        self._inside = False
        self._told: Point | None = None  # the last position reported; None once it has left
        self._held: str | None = None
        self._swipe: str | None = None  # the way the wheel is still turning
        self._swipe_seen = 0.0

    def locate(
        self, buttons: Sequence[ButtonReport], trail: Sequence[TrailEntry], window: Rect
    ) -> list[Point]:
        """Follow one batch's trail, and return the position of each of its button events."""
        before = self._position if self._inside or self._held else None
        counts = [_echo_count(button, self._system) for button in buttons]
        echoes = self._echoes(trail, window, sum(counts))
        places = [entry.position for entry in trail]
        if self._system is System.X11:
            return _by_echoes(buttons, counts, [places[at] for at in echoes], self._position)
        if self._system is System.WINDOWS and 0 < sum(counts) <= len(echoes):
            return _by_echoes_of_presses(counts, echoes, places)
        # On Windows a press with no echo is itself the first entry, as when a finger lands.
        first = next((position for position, in_window in trail if in_window), self._position)
        start = before if before and self._system is System.MAC else first
        return _by_ends(buttons, start, self._position)

    def read(
        self, button: ButtonReport, position: Point, scale: float, shift: bool = False
    ) -> list[Event]:
        name, change = button
        x, y = position[0] / scale, position[1] / scale
        if change == ButtonChange.DOWN and name in _WHEEL and name != self._swipe:
            self._swipe = name
            return [*self._move(position, scale), Scroll(_WHEEL[name])]
        if change == ButtonChange.DOWN and name in _DRAG_BUTTONS and self._held in (None, name):
            self._held = name
            return [*self._move(position, scale), PointerDown(x, y, name != "mouse1", shift)]
        if change == ButtonChange.UP and name == self._held:
            self._held = None
            return [*self._move(position, scale), PointerUp(x, y)]
        return []

    def watch_wheel(self, buttons: Sequence[ButtonReport], now: float) -> None:
        """Ends a swipe after a pause. Only an empty batch does, so a slow frame cannot split it."""
        if any(button.name in _WHEEL for button in buttons):
            self._swipe_seen = now
        elif now - self._swipe_seen >= _WHEEL_PAUSE[self._system]:
            self._swipe = None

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

    def _echoes(self, trail: Sequence[TrailEntry], window: Rect, expected: int) -> list[int]:
        echoes: list[int] = []
        doubtful = []  # coming into the window can leave an echo too
        entering = False
        for at, (position, in_window) in enumerate(trail):
            # Keys and drags report the pointer as in the window wherever it is.
            inside = in_window and window.contains(*position)
            repeats = in_window and position == self._position
            arrives = inside and not self._inside
            if repeats:
                if arrives or entering:
                    doubtful.append(len(echoes))
                echoes.append(at)
            entering = arrives and not repeats
            self._position, self._inside = position, inside
        surplus = len(echoes) - expected
        for index in reversed(doubtful[:surplus] if surplus >= 0 else doubtful):
            del echoes[index]
        return echoes


def _by_echoes(
    buttons: Sequence[ButtonReport], counts: list[int], echoes: list[Point], end: Point
) -> list[Point]:
    # If the count is still off, presses take the earliest echo that could be theirs and
    # releases the latest, which keeps a drag whole.
    surplus = max(len(echoes) - sum(counts), 0)
    positions, index = [], 0
    for button, count in zip(buttons, counts, strict=True):
        own = index + surplus if button.change == ButtonChange.UP else index
        positions.append(echoes[own] if own < len(echoes) else end)
        index += count
    return positions


def _by_echoes_of_presses(counts: list[int], echoes: list[int], places: list[Point]) -> list[Point]:
    # Keys and the wheel add entries too, but for where the pointer is by the time they are read.
    strays = [at for at in echoes if places[at] == places[-1]][: len(echoes) - sum(counts)]
    presses = [at for at in echoes if at not in strays][: sum(counts)]
    positions, last = [], 0
    for is_press in counts:
        if is_press:
            last = presses.pop(0)
        elif presses:  # Windows joins up waiting moves, so a single one leads to the next press
            last = max(last, presses[0] - 2)
        positions.append(places[last if is_press or presses else -1])
    return positions


def _by_ends(buttons: Sequence[ButtonReport], start: Point, end: Point) -> list[Point]:
    """Puts the first press at `start` and the rest at `end`: a hand rests before it presses."""
    first = next((at for at, each in enumerate(buttons) if each.name in _DRAG_BUTTONS), None)
    return [
        start if at == first and button.change == ButtonChange.DOWN else end
        for at, button in enumerate(buttons)
    ]


def _echo_count(button: ButtonReport, system: System) -> int:
    if system is System.WINDOWS:
        return int(button.change == ButtonChange.DOWN and button.name in _DRAG_BUTTONS)
    if button.of_mouse:
        return 1
    return (
        2 if button.change == ButtonChange.RAW_DOWN else int(button.change == ButtonChange.RAW_UP)
    )
