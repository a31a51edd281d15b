"""The pointer's dealings with controls: hovering, holding, dragging and clicking."""

from collections.abc import Callable, Hashable
from math import dist
from typing import Protocol

from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Grab
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.events import (
    Event,
    FocusLost,
    PointerDown,
    PointerLeft,
    PointerMove,
    PointerUp,
)
from cubegame.ui.toolkit.in_flight import InFlight
from cubegame.ui.toolkit.scroller import Scroller
from cubegame.ui.toolkit.shapes import Point

_CLICK_REACH = 14  # a pointer that moves further than this while pressed is dragging
_NO_CONTROL = object()  # held by a press that nothing is to hear of


class _Surface(Protocol):
    """What lies under the controls, and gets all that they do not take."""

    def handle(self, event: Event) -> None: ...


class Mouse:
    def __init__(self, canvas: Callable[[], Canvas], in_flight: InFlight) -> None:
        self.at: Point | None = None
        self.held: Hashable = None  # the control under a pressed button
        self._canvas, self._in_flight = canvas, in_flight
        self._press = PointerDown(0, 0)
        self._scroller: Scroller | None = None  # the list under a pressed button

    def over(self, controls: list[Control]) -> Hashable:
        at = self.at
        return next((each.id for each in controls if at and each.rect.contains(*at)), None)

    def handle(self, event: Event, surface: _Surface, now: float) -> bool:
        """Gives the event to a control, or else to the surface. True if it dragged something."""
        if isinstance(event, PointerDown | PointerMove | PointerUp):
            self.at = (event.x, event.y)
        elif isinstance(event, PointerLeft | FocusLost):
            self.at = self.held = self._scroller = None
        if isinstance(event, PointerDown):
            self._take_hold(event, surface, now)
        elif isinstance(event, PointerMove | PointerUp) and self._dragged_list(event):
            return True
        if self.held is None or not isinstance(event, PointerDown | PointerMove | PointerUp):
            surface.handle(event)
            return False
        control = next((each for each in self._canvas().controls if each.id == self.held), None)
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
                self._in_flight.note_click((surface, control.id), event[:2], now)
                control.press()
        return bool(control and control.drag)

    def _take_hold(self, press: PointerDown, surface: _Surface, now: float) -> None:
        canvas, self._press = self._canvas(), press
        self.held = None if press.right_button else self.over(canvas.controls)
        is_early = self.held is not None and self._in_flight.at(now)
        if is_early or self._in_flight.is_stray_click((surface, self.held), press[:2], now):
            self.held = _NO_CONTROL
        drags_itself = any(each.drag for each in canvas.controls if each.id == self.held)
        lists = (
            each for each in canvas.scrollers if each.hidden and each.rect.contains(*press[:2])
        )
        self._scroller = None if drags_itself or press.right_button else next(lists, None)
        if self._scroller and self._scroller.grab(press.x, press.y):
            self.held = _NO_CONTROL

    def _dragged_list(self, event: PointerMove | PointerUp) -> bool:
        """False while it may still be a click."""
        if (scroller := self._scroller) is None:
            return False
        is_drag = self.held is _NO_CONTROL or abs(event.y - self._press.y) > _CLICK_REACH
        if is_drag:
            self.held = _NO_CONTROL
            scroller.drag(event.y)
        if isinstance(event, PointerUp):
            self._scroller = None
            self.held = None if is_drag else self.held
        return is_drag
