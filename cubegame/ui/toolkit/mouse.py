"""The pointer's dealings with controls: hovering, holding, dragging and clicking."""

from collections.abc import Callable, Hashable
from math import dist
from typing import NamedTuple, Protocol

from cubegame.ui.toolkit.commands import Grab
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.events import (
    DOUBLE_CLICK_SECONDS,
    Event,
    FocusLost,
    PointerDown,
    PointerLeft,
    PointerMove,
    PointerUp,
)
from cubegame.ui.toolkit.shapes import Point

_CLICK_REACH = 14  # a pointer that moves further than this while pressed is dragging
_NO_CONTROL = object()  # held by a press that nothing is to hear of


class _Surface(Protocol):
    """What lies under the controls, and gets all that they do not take."""

    def handle(self, event: Event) -> None: ...


class _Click(NamedTuple):
    surface: _Surface
    control: Hashable
    at: Point
    time: float


class Mouse:
    def __init__(self, controls: Callable[[], list[Control]]) -> None:
        self.at: Point | None = None
        self.held: Hashable = None  # the control under a pressed button
        self._controls = controls
        self._press = PointerDown(0, 0)
        self._last_click: _Click | None = None

    def over(self, controls: list[Control]) -> Hashable:
        at = self.at
        return next((each.id for each in controls if at and each.rect.contains(*at)), None)

    def handle(self, event: Event, surface: _Surface, now: float) -> bool:
        """Gives the event to a control, or else to the surface. True if it dragged a control."""
        if isinstance(event, PointerDown | PointerMove | PointerUp):
            self.at = (event.x, event.y)
        elif isinstance(event, PointerLeft | FocusLost):
            self.at = self.held = None
        if isinstance(event, PointerDown):
            self.held = None if event.right_button else self.over(self._controls())
            self._press = event
            if self._is_stray_second_click(surface, now):
                self.held = _NO_CONTROL
        if self.held is None or not isinstance(event, PointerDown | PointerMove | PointerUp):
            surface.handle(event)
            return False
        control = next((each for each in self._controls() if each.id == self.held), None)
        if control and control.yields and dist(self._press[:2], event[:2]) > _CLICK_REACH:
            self.held = None
            surface.handle(self._press)
            surface.handle(event)
            return False
        if control and control.edit and isinstance(event, PointerDown):
            control.edit(Grab(event.x, now, event.shift))
        if control and control.drag:
            control.drag(event.x)
        if isinstance(event, PointerUp):
            self.held = None
            if control and control.press and control.rect.contains(event.x, event.y):
                self._last_click = _Click(surface, control.id, event[:2], now)
                control.press()
        return bool(control and control.drag)

    def _is_stray_second_click(self, surface: _Surface, now: float) -> bool:
        """The first half of a double click has put something else under the pointer."""
        last = self._last_click
        return (
            last is not None
            and now - last.time < DOUBLE_CLICK_SECONDS
            and dist(last.at, self._press[:2]) < _CLICK_REACH
            and (last.surface, last.control) != (surface, self.held)
        )
