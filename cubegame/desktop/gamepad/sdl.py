"""SDL's game controllers, read as plain events. Importing this loads SDL."""

import math
import sys
import warnings
from collections.abc import Iterator
from typing import Any

from cubegame.desktop.gamepad.stick import Stick
from cubegame.ui.toolkit.pad import (
    Make,
    PadButton,
    PadDown,
    PadEvent,
    PadGone,
    PadLean,
    PadRepeat,
    PadUp,
    Push,
)

if sys.platform == "win32":
    from cubegame.desktop.systems.windows import deliver_messages

warnings.filterwarnings("ignore", "Using SDL2 binaries")
import sdl2  # noqa: E402

_HINTS = (
    b"SDL_NO_SIGNAL_HANDLERS",
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS",  # SDL has no window, and cannot know who has the focus
    b"SDL_JOYSTICK_THREAD",  # on Windows, its own message loop; Xbox pads are mute without one
    b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS",  # a Switch pad's A is the button marked A
)
_BUTTONS: dict[int, PadButton | Push] = {
    sdl2.SDL_CONTROLLER_BUTTON_A: PadButton.A,
    sdl2.SDL_CONTROLLER_BUTTON_B: PadButton.B,
    sdl2.SDL_CONTROLLER_BUTTON_X: PadButton.X,
    sdl2.SDL_CONTROLLER_BUTTON_Y: PadButton.Y,
    sdl2.SDL_CONTROLLER_BUTTON_LEFTSHOULDER: PadButton.LB,
    sdl2.SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: PadButton.RB,
    sdl2.SDL_CONTROLLER_BUTTON_BACK: PadButton.VIEW,
    sdl2.SDL_CONTROLLER_BUTTON_START: PadButton.MENU,
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_LEFT: Push("left"),
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_RIGHT: Push("right"),
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_UP: Push("up"),
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_DOWN: Push("down"),
}
_TRIGGERS = {
    sdl2.SDL_CONTROLLER_AXIS_TRIGGERLEFT: PadButton.LT,
    sdl2.SDL_CONTROLLER_AXIS_TRIGGERRIGHT: PadButton.RT,
}
_MAKES: dict[int, Make] = {
    sdl2.SDL_CONTROLLER_TYPE_PS3: "playstation4",
    sdl2.SDL_CONTROLLER_TYPE_PS4: "playstation4",
    sdl2.SDL_CONTROLLER_TYPE_PS5: "playstation5",
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: "switch",
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: "switch",
}
_STEAM_DECK = 0x28DE, 0x1205  # its vendor and product; SDL has no type for it
_FULL_TRAVEL = 32767
_PULLED, _LET_GO = 0.3, 0.2  # of a trigger's travel; early, so that it is there before a direction
_FIRST_REPEAT, _NEXT_REPEAT = 0.4, 0.11  # seconds
_SLIP_SECONDS = 0.05  # a second direction this soon is a thumb on the D-pad's corner


class _Pad:
    def __init__(self, controller: Any) -> None:
        self.controller = controller
        usb = sdl2.SDL_GameControllerGetVendor, sdl2.SDL_GameControllerGetProduct
        is_deck = tuple(number(controller) for number in usb) == _STEAM_DECK
        kind = sdl2.SDL_GameControllerGetType(controller)
        self._make: Make = "deck" if is_deck else _MAKES.get(kind, "xbox")
        self._sticks = Stick(), Stick()
        self._down: dict[PadButton | Push, float] = {}  # since when
        self._repeat: tuple[PadButton | Push, float] | None = None  # and when it is due

    def button(self, what: PadButton | Push, down: bool, now: float) -> Iterator[PadEvent]:
        pushed_at = [at for each, at in self._down.items() if isinstance(each, Push)]
        slips = isinstance(what, Push) and now - max(pushed_at, default=-math.inf) < _SLIP_SECONDS
        if down and what not in self._down and not slips:
            self._down[what] = now
            yield self._pressed(what, now)
        elif not down and self._down.pop(what, None) is not None:
            yield self._released(what)

    def axis(self, axis: int, share: float, now: float) -> Iterator[PadEvent]:
        if trigger := _TRIGGERS.get(axis):
            pulled = share > (_LET_GO if trigger in self._down else _PULLED)
            yield from self.button(trigger, pulled, now)
        else:
            setattr(self._sticks[axis // 2], "xy"[axis % 2], share)

    def settle(self, now: float) -> Iterator[PadEvent]:
        for is_right, stick in zip((False, True), self._sticks, strict=True):
            pushed, leans = stick.pushed, stick.leans
            stick.settle(now)
            if stick.leans != leans and not is_right:
                yield PadLean(stick.leans)
            if pushed and stick.pushed != pushed:
                yield self._released(Push(pushed, is_right))
            if stick.pushed and stick.pushed != pushed:
                yield self._pressed(Push(stick.pushed, is_right), now)
        if self._repeat and now >= self._repeat[1]:
            self._repeat = self._repeat[0], now + _NEXT_REPEAT
            yield PadRepeat(self._repeat[0])

    def take_sticks_as_they_lie(self) -> None:
        axes = (sdl2.SDL_GameControllerGetAxis(self.controller, axis) for axis in range(4))
        left_x, left_y, right_x, right_y = (value / _FULL_TRAVEL for value in axes)
        self._sticks = Stick(left_x, left_y), Stick(right_x, right_y)

    def _pressed(self, what: PadButton | Push, now: float) -> PadDown:
        self._repeat = what, now + _FIRST_REPEAT
        return PadDown(what, self._make)

    def _released(self, what: PadButton | Push) -> PadUp:
        if self._repeat and self._repeat[0] == what:
            self._repeat = None
        return PadUp(what)


class Pads:
    """All pads that are plugged in. Make it, read it and close it in one thread.

    Only SDL's controllers are started: it opens no display and handles no signal.
    """

    def __init__(self) -> None:
        for hint in _HINTS:
            sdl2.SDL_SetHint(hint, b"1")
        if sdl2.SDL_Init(sdl2.SDL_INIT_GAMECONTROLLER) < 0:
            raise OSError(sdl2.SDL_GetError().decode(errors="replace"))
        self._pads: dict[int, _Pad] = {}
        self._event = sdl2.SDL_Event()

    def __len__(self) -> int:
        return len(self._pads)

    def read(self, now: float) -> list[PadEvent]:
        """What has happened since the last call, in order."""
        if sys.platform == "win32":
            # A hidden window hears of new PlayStation and Switch pads. SDL leaves its messages
            # to its video, which is not started.
            deliver_messages()
        events: list[PadEvent] = []
        while sdl2.SDL_PollEvent(self._event):
            events += self._translate(self._event, now)
        for pad in self._pads.values():
            events += pad.settle(now)
        return events

    def close(self) -> None:
        self._pads.clear()
        sdl2.SDL_Quit()

    def _translate(self, event: Any, now: float) -> Iterator[PadEvent]:
        if event.type == sdl2.SDL_CONTROLLERDEVICEADDED:
            self._open_new_ones()
        elif event.type == sdl2.SDL_CONTROLLERDEVICEREMOVED:
            if pad := self._pads.pop(event.cdevice.which, None):
                sdl2.SDL_GameControllerClose(pad.controller)
                yield PadGone()
            self._open_new_ones()
        elif event.type == sdl2.SDL_CONTROLLERAXISMOTION:
            if pad := self._pads.get(event.caxis.which):
                yield from pad.axis(event.caxis.axis, event.caxis.value / _FULL_TRAVEL, now)
        elif event.type in (sdl2.SDL_CONTROLLERBUTTONDOWN, sdl2.SDL_CONTROLLERBUTTONUP):
            pad, what = self._pads.get(event.cbutton.which), _BUTTONS.get(event.cbutton.button)
            if pad and what:
                yield from pad.button(what, bool(event.cbutton.state), now)

    def _open_new_ones(self) -> None:
        """Looks at all, as SDL's news of a pad is wrong or lost if another goes at that moment."""
        for index in filter(sdl2.SDL_IsGameController, range(sdl2.SDL_NumJoysticks())):
            id = sdl2.SDL_JoystickGetDeviceInstanceID(index)
            if id not in self._pads and (controller := sdl2.SDL_GameControllerOpen(index)):
                self._pads[id] = pad = _Pad(controller)
                sdl2.SDL_GameControllerUpdate()
                pad.take_sticks_as_they_lie()
