"""From one batch of Panda3D's input to plain events, in order and the same on every system."""

import time
from collections.abc import Callable
from typing import NamedTuple

from panda3d.core import ButtonEvent, ButtonMap, InputDevice

from cubegame.desktop.buttons import ButtonChange, ButtonReport, System, TrailEntry
from cubegame.desktop.keyboard import Keyboard
from cubegame.desktop.pointer import Pointer
from cubegame.ui.toolkit.events import Event, FocusLost
from cubegame.ui.toolkit.shapes import Rect


class Batch(NamedTuple):
    """The input that has arrived since it was last taken."""

    buttons: list[ButtonReport]
    trail: list[TrailEntry]
    lost_focus: bool
    time: float


def take_input(device: InputDevice, lost_focus: bool) -> Batch:
    buttons, trail = [], []
    if device.has_button_event():
        happened = device.get_button_events()
        buttons = [_button(event) for event in happened.events]
    if device.has_pointer_event():
        moves = device.get_pointer_events()
        trail = [
            TrailEntry((moves.get_xpos(index), moves.get_ypos(index)), moves.get_in_window(index))
            for index in range(moves.get_num_events())
        ]
    return Batch(buttons, trail, lost_focus, time.perf_counter())


def _button(event: ButtonEvent) -> ButtonReport:
    name = chr(event.keycode) if int(event.type) == ButtonChange.TEXT else event.button.name
    return ButtonReport(name, event.type)


class InputReader:
    def __init__(
        self,
        system: System,
        read_layout: Callable[[], ButtonMap | None],
        num_lock_is_on: Callable[[], bool],
    ) -> None:
        self.keyboard = Keyboard(system, read_layout, num_lock_is_on)
        self._pointer = Pointer(system)

    def read(self, batch: Batch, window: Rect, scale: float) -> list[Event]:
        buttons, pointer = batch.buttons, self._pointer
        if batch.lost_focus:
            buttons = _without_forced_releases(buttons)
        events: list[Event] = []
        pointer.watch_wheel(buttons, batch.time)
        for index, position in enumerate(pointer.locate(buttons, batch.trail, window)):
            if buttons[index].of_mouse:
                events += pointer.read(buttons[index], position, scale, self.keyboard.shift_is_held)
            else:
                events += self.keyboard.read(buttons, index)
        if batch.lost_focus:
            self.keyboard.focus_lost()
            pointer.abandon_drag()
            events.append(FocusLost())
        return events + pointer.settle(scale)


def _without_forced_releases(buttons: list[ButtonReport]) -> list[ButtonReport]:
    """Drops the mouse releases that Panda3D adds when the focus goes: they would end a drag."""
    end = len(buttons)
    while end and buttons[end - 1].change == ButtonChange.UP:
        end -= 1
    return buttons[:end] + [button for button in buttons[end:] if not button.of_mouse]
