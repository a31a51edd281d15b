"""macOS: the monitors, full screen and the smallest size. A zoomed window is just a large one."""

import ctypes
from ctypes import byref, c_bool, c_char_p, c_double, c_uint32, c_ulong, c_void_p
from functools import partial
from typing import Any

from cubegame.desktop.placement import Area
from cubegame.desktop.systems.native import NativeWindow
from cubegame.desktop.systems.reader_link import Handlers, ReaderLink

_CORE_GRAPHICS = "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics"
_OBJECTIVE_C = "/usr/lib/libobjc.A.dylib"
_MOST_MONITORS = 16
_MAY_FILL_A_SCREEN = 1 << 7  # NSWindowCollectionBehaviorFullScreenPrimary
_FILLS_A_SCREEN = 1 << 14  # NSWindowStyleMaskFullScreen


class _Bounds(ctypes.Structure):
    _fields_ = [(name, c_double) for name in Area._fields]


class _Size(ctypes.Structure):
    _fields_ = (("width", c_double), ("height", c_double))


def _send(receiver: int, selector: str, *arguments: Any, result: Any = None) -> Any:
    """Calls an Objective-C method. Apple Silicon needs the exact signature of each call."""
    runtime = ctypes.CDLL(_OBJECTIVE_C)
    register = ctypes.CFUNCTYPE(c_void_p, c_char_p)(("sel_registerName", runtime))
    signature = ctypes.CFUNCTYPE(result, c_void_p, c_void_p, *map(type, arguments))
    return signature(("objc_msgSend", runtime))(receiver, register(selector.encode()), *arguments)


def _class(name: bytes) -> int:
    find_class = ctypes.CFUNCTYPE(c_void_p, c_char_p)(("objc_getClass", ctypes.CDLL(_OBJECTIVE_C)))
    return int(find_class(name))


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
        graphics = ctypes.CDLL(_CORE_GRAPHICS)
        graphics.CGDisplayBounds.restype, graphics.CGDisplayBounds.argtypes = _Bounds, [c_uint32]
        displays, found = (c_uint32 * _MOST_MONITORS)(), c_uint32()
        graphics.CGGetActiveDisplayList(_MOST_MONITORS, displays, byref(found))
        bounds = map(graphics.CGDisplayBounds, displays[: found.value])
        return [Area(*(round(getattr(each, name)) for name in Area._fields)) for each in bounds]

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
