"""macOS: the monitors, the window's place and smallest size, full screen and logging out.

A zoomed window is just a large one.
"""

import ctypes
from collections.abc import Callable
from ctypes import byref, c_bool, c_char_p, c_double, c_uint32, c_ulong, c_void_p
from functools import partial
from typing import Any

from cubegame.desktop.placement import Area, Pixels
from cubegame.desktop.systems.native import NativeWindow
from cubegame.desktop.systems.reader_link import Handlers, ReaderLink

_CORE_GRAPHICS = "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics"
_OBJECTIVE_C = "/usr/lib/libobjc.A.dylib"
_MOST_MONITORS = 16
_MAY_FILL_A_SCREEN = 1 << 7  # NSWindowCollectionBehaviorFullScreenPrimary
_FILLS_A_SCREEN = 1 << 14  # NSWindowStyleMaskFullScreen
_TERMINATE_NOW = 1
_ShouldTerminate = ctypes.CFUNCTYPE(c_ulong, c_void_p, c_void_p, c_void_p)


class _Bounds(ctypes.Structure):
    _fields_ = [(name, c_double) for name in Area._fields]


class _Size(ctypes.Structure):
    _fields_ = (("width", c_double), ("height", c_double))


class _Point(ctypes.Structure):
    """On the screen, y goes up from the bottom of the main monitor."""

    _fields_ = (("x", c_double), ("y", c_double))


def _runtime(function: str, result: Any, *parameters: Any) -> Any:
    return ctypes.CFUNCTYPE(result, *parameters)((function, ctypes.CDLL(_OBJECTIVE_C)))


def _selector(name: str) -> int:
    return int(_runtime("sel_registerName", c_void_p, c_char_p)(name.encode()))


def _send(receiver: int, selector: str, *arguments: Any, result: Any = None) -> Any:
    """Calls an Objective-C method. Apple Silicon needs the exact signature of each call."""
    call = _runtime("objc_msgSend", result, c_void_p, c_void_p, *map(type, arguments))
    return call(receiver, _selector(selector), *arguments)


def _class(name: bytes) -> int:
    return int(_runtime("objc_getClass", c_void_p, c_char_p)(name))


def _graphics() -> ctypes.CDLL:
    graphics = ctypes.CDLL(_CORE_GRAPHICS)
    graphics.CGDisplayBounds.restype, graphics.CGDisplayBounds.argtypes = _Bounds, [c_uint32]
    return graphics


def _main_height() -> int:
    """Asked of the main display itself, as the list of monitors is empty while they sleep."""
    graphics = _graphics()
    return round(float(graphics.CGDisplayBounds(graphics.CGMainDisplayID()).height))


def _voice_over_is_on() -> bool:
    workspace = _send(_class(b"NSWorkspace"), "sharedWorkspace", result=c_void_p)
    return bool(_send(workspace, "isVoiceOverEnabled", result=c_bool))


class MacWindow(NativeWindow):
    def __init__(self, view: int) -> None:
        """Panda3D's handle of a window is the address of its NSView."""
        self._view, self._window = view, _send(view, "window", result=c_void_p)
        _send(self._window, "setCollectionBehavior:", c_ulong(_MAY_FILL_A_SCREEN))

    @staticmethod
    def monitors() -> list[Area]:
        """In points, as Panda3D places its window."""
        graphics = _graphics()
        displays, found = (c_uint32 * _MOST_MONITORS)(), c_uint32()
        graphics.CGGetActiveDisplayList(_MOST_MONITORS, displays, byref(found))
        bounds = map(graphics.CGDisplayBounds, displays[: found.value])
        return [Area(*(round(getattr(each, name)) for name in Area._fields)) for each in bounds]

    def position(self) -> Pixels:
        """Panda3D measures from the top of the window's monitor, as if that were the main one."""
        corner = _send(self._window, "convertPointToScreen:", self._top_left(), result=_Point)
        return round(corner.x), round(_main_height() - corner.y)

    def correct_position(self, position: Pixels) -> None:
        """Panda3D centres a window that is to open left of the main monitor, or above it."""
        (left, top), corner = position, self._top_left()
        origin = _Point(left - corner.x, _main_height() - top - corner.y)
        _send(self._window, "setFrameOrigin:", origin)

    def before_forced_end(self, save: Callable[[], object]) -> None:
        """Answers the request to quit in place of Panda3D, whose refusal would abort a logout."""

        def save_and_agree(*_: int) -> int:
            save()
            return _TERMINATE_NOW

        self._answer = _ShouldTerminate(save_and_agree)  # the runtime holds only its address
        replace = _runtime("class_replaceMethod", c_void_p, *[c_void_p] * 3, c_char_p)
        question = _selector("applicationShouldTerminate:")
        replace(_class(b"CocoaPandaAppDelegate"), question, self._answer, b"Q@:@")

    def bring_to_front(self) -> None:
        application = _send(_class(b"NSApplication"), "sharedApplication", result=c_void_p)
        _send(application, "activateIgnoringOtherApps:", c_bool(True))
        if _send(self._window, "isMiniaturized", result=c_bool):
            _send(self._window, "deminiaturize:", c_void_p())
        _send(self._window, "makeKeyAndOrderFront:", c_void_p())
        _send(self._window, "orderFrontRegardless")  # macOS 14 may refuse the activation

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Does what the window's green button does, unless the player has used that already."""
        if fullscreen != bool(_send(self._window, "styleMask", result=c_ulong) & _FILLS_A_SCREEN):
            _send(self._window, "toggleFullScreen:", c_void_p())

    def set_smallest_size(self, width: int, height: int) -> None:
        _send(self._window, "setContentMinSize:", _Size(width, height))

    def link_to_readers(self, handlers: Handlers) -> ReaderLink:
        from cubegame.desktop.systems.mac_reader import VoiceOverLink

        backing_scale = partial(_send, self._window, "backingScaleFactor", result=c_double)
        link = VoiceOverLink(self._view, backing_scale, handlers)
        if _voice_over_is_on():  # it asked as the window opened, and found nothing
            _send(self._view, "accessibilityFocusedUIElement", result=c_void_p)
        return link

    def _top_left(self) -> Any:
        """The view's origin, measured from the window's, which is its bottom left corner."""
        return _send(self._view, "convertPoint:toView:", _Point(), c_void_p(), result=_Point)
