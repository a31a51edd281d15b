"""What Panda3D leaves out on X11, done through a second connection to the X server.

It does not report that the window was uncovered or maximised, cannot sleep until input arrives,
sets neither a smallest size nor an icon, and aborts if the server goes away.
"""

import ctypes
import select
import socket
from collections.abc import Callable
from contextlib import suppress
from ctypes import POINTER, byref, c_char_p, c_int, c_long, c_ulong, c_void_p
from functools import cache

import numpy as np

from cubegame.desktop.icon import Image
from cubegame.desktop.placement import TITLE_BAR, Area, Pixels
from cubegame.desktop.systems.native import NativeWindow
from cubegame.desktop.systems.reader_link import Handlers, ReaderLink

# Key press, pointer motion, exposure, resizing and focus. Only one client may ask for presses of
# mouse buttons, and that is Panda3D, so clicks and drags are heard only on its connection.
_EVENT_MASK = 1 << 0 | 1 << 6 | 1 << 15 | 1 << 17 | 1 << 21
_EXPOSE = 12
_EVENT_LONGS = 24  # the size of an XEvent
_CARDINAL, _WM_NORMAL_HINTS, _WM_SIZE_HINTS = 6, 40, 41  # predefined atoms
_MIN_SIZE_FLAG = 1 << 4
_CLIENT_MESSAGE, _TO_THE_MANAGER, _ATOM = 33, 1 << 19 | 1 << 20, 4
_REMOVE, _ADD = 0, 1
_FOR_THE_PLAYER = 2  # as a taskbar asks; a program's own wish may only make its button blink
_MAXIMISED = b"_NET_WM_STATE_MAXIMIZED_VERT", b"_NET_WM_STATE_MAXIMIZED_HORZ"
_LostHandler = ctypes.CFUNCTYPE(c_int, c_void_p)

_SIGNATURES: dict[str, tuple[type, list[type]]] = {
    "XOpenDisplay": (c_void_p, [c_char_p]),
    "XCloseDisplay": (c_int, [c_void_p]),
    "XConnectionNumber": (c_int, [c_void_p]),
    "XSelectInput": (c_int, [c_void_p, c_ulong, c_long]),
    "XPending": (c_int, [c_void_p]),
    "XNextEvent": (c_int, [c_void_p, c_void_p]),
    "XSync": (c_int, [c_void_p, c_int]),
    "XInternAtom": (c_ulong, [c_void_p, c_char_p, c_int]),
    "XDefaultRootWindow": (c_ulong, [c_void_p]),
    "XTranslateCoordinates": (c_int, [c_void_p, c_ulong, c_ulong, c_int, c_int, *[c_void_p] * 3]),
    "XFree": (c_int, [c_void_p]),
    "XSendEvent": (c_int, [c_void_p, c_ulong, c_int, c_long, c_void_p]),
    "XSetIOErrorHandler": (c_void_p, [c_void_p]),
    "XGetWindowProperty": (
        c_int,
        [c_void_p, c_ulong, c_ulong, c_long, c_long, c_int, c_ulong, *[c_void_p] * 5],
    ),
    "XChangeProperty": (
        c_int,
        [c_void_p, c_ulong, c_ulong, c_ulong, c_int, c_int, c_void_p, c_int],
    ),
}


class _Monitor(ctypes.Structure):
    _fields_ = (
        ("name", c_ulong),
        *((name, c_int) for name in ("primary", "automatic", "outputs", *Area._fields)),
        ("millimetres", c_int * 2),
        ("output_list", c_void_p),
    )


class _Message(ctypes.Structure):
    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("sent", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("subject", c_ulong),
        ("format", c_int),
        ("data", c_long * _EVENT_LONGS),
    )


@cache
def _xlib() -> ctypes.CDLL:
    xlib = ctypes.CDLL("libX11.so.6")
    for name, (result, arguments) in _SIGNATURES.items():
        function = getattr(xlib, name)
        function.restype, function.argtypes = result, arguments
    return xlib


def _connect() -> int:
    display: int | None = _xlib().XOpenDisplay(None)
    if not display:
        raise OSError("no second connection to the X server")
    return display


def _opengl_display() -> int | None:
    """Panda3D's own connection to the server, which only the current OpenGL context names."""
    current_display = ctypes.CDLL("libGL.so.1").glXGetCurrentDisplay
    current_display.restype = c_void_p
    display: int | None = current_display()
    return display


class X11Window(NativeWindow):
    """Raises OSError if Xlib or the server cannot be reached."""

    def __init__(self, window_id: int, uses_opengl: bool) -> None:
        pandas_display = _opengl_display() if uses_opengl else None
        self.hears_all_input = pandas_display is not None
        self._xlib, self._display = _xlib(), _connect()
        self._window = window_id
        displays = filter(None, (self._display, pandas_display))
        self._sockets = [self._xlib.XConnectionNumber(display) for display in displays]
        self._bell, self._bell_push = socket.socketpair()
        self._bell_push.setblocking(False)
        self._event = (c_long * _EVENT_LONGS)()
        self._event_type = c_int.from_buffer(self._event)
        self._xlib.XSelectInput(self._display, window_id, _EVENT_MASK)
        self._xlib.XSync(self._display, False)

    @staticmethod
    def monitors() -> list[Area]:
        randr = ctypes.CDLL("libXrandr.so.2")
        randr.XRRGetMonitors.restype = POINTER(_Monitor)
        randr.XRRGetMonitors.argtypes = c_void_p, c_ulong, c_int, c_void_p
        display, count = _connect(), c_int()
        listed = randr.XRRGetMonitors(display, _xlib().XDefaultRootWindow(display), 1, byref(count))
        ordered = sorted(listed[: max(count.value, 0)], key=lambda each: not each.primary)
        areas = [Area(*(getattr(each, name) for name in Area._fields)) for each in ordered]
        _xlib().XFree(listed)
        _xlib().XCloseDisplay(display)
        return areas

    @staticmethod
    def origin_for(position: Pixels) -> Pixels:
        """X11 places the frame, whose size is not known until the window is open."""
        return position[0], position[1] - TITLE_BAR

    def position(self) -> Pixels:
        """The reverse of `origin_for`. After a resize, Panda3D's own is relative to the frame."""
        left, top = self._corner()
        border, _, title_bar, _ = self._property(b"_NET_FRAME_EXTENTS", _CARDINAL) or [0] * 4
        return left - border, top - title_bar + TITLE_BAR

    def is_maximised(self) -> bool:
        return {*map(self._atom, _MAXIMISED)} <= {*self._property(b"_NET_WM_STATE", _ATOM)}

    def maximise(self) -> None:
        self._ask_for_state(_ADD, *_MAXIMISED)

    def bring_to_front(self) -> None:
        self._ask_manager(b"_NET_ACTIVE_WINDOW", _FOR_THE_PLAYER)

    def set_fullscreen(self, fullscreen: bool) -> None:
        self._ask_for_state(_ADD if fullscreen else _REMOVE, b"_NET_WM_STATE_FULLSCREEN")

    def before_forced_end(self, save: Callable[[], object]) -> None:
        self._on_loss = _LostHandler(lambda _: save())  # Xlib holds only its address
        self._xlib.XSetIOErrorHandler(self._on_loss)

    def was_uncovered(self) -> bool:
        uncovered = False
        while self._xlib.XPending(self._display):
            self._xlib.XNextEvent(self._display, self._event)
            uncovered |= self._event_type.value == _EXPOSE
        return uncovered

    def sleep(self, seconds: float) -> bool:
        if not (ready := select.select([*self._sockets, self._bell.fileno()], [], [], seconds)[0]):
            return False
        if self._bell.fileno() in ready:
            self._bell.recv(4096)
        # A held key repeats as a release and a press, which Panda3D takes for a new press unless
        # it reads them together. After a round trip the server has sent both.
        self._xlib.XSync(self._display, False)
        return True

    def wake(self) -> None:
        with suppress(OSError):  # it is ringing already, or the window has closed
            self._bell_push.send(b"!")

    def link_to_readers(self, handlers: Handlers) -> ReaderLink:
        from cubegame.desktop.systems.x11_reader import AtSpiLink

        return AtSpiLink(self._corner, handlers)

    def set_smallest_size(self, width: int, height: int) -> None:
        hints = [_MIN_SIZE_FLAG, 0, 0, 0, 0, width, height] + [0] * 11
        self._set_property(_WM_NORMAL_HINTS, _WM_SIZE_HINTS, hints)

    def set_icon(self, icon: Image) -> None:
        argb = np.ascontiguousarray(icon[..., [2, 1, 0, 3]]).view("<u4")
        name = self._atom(b"_NET_WM_ICON")
        self._set_property(name, _CARDINAL, [*icon.shape[:2], *argb.ravel().tolist()])

    def close(self) -> None:
        self._bell_push.close()
        self._bell.close()
        self._xlib.XCloseDisplay(self._display)

    def _corner(self) -> Pixels:
        """Of the window's inside, on the desktop."""
        root, left, top = self._xlib.XDefaultRootWindow(self._display), c_int(), c_int()
        answers = byref(left), byref(top), byref(c_ulong())
        self._xlib.XTranslateCoordinates(self._display, self._window, root, 0, 0, *answers)
        return left.value, top.value

    def _ask_for_state(self, change: int, *states: bytes) -> None:
        """Asks the window manager, which also remembers the place to go back to."""
        self._ask_manager(b"_NET_WM_STATE", change, *map(self._atom, states))

    def _ask_manager(self, name: bytes, *data: int) -> None:
        subject = self._atom(name)
        message = _Message(_CLIENT_MESSAGE, window=self._window, subject=subject, format=32)
        message.data[: len(data)] = data
        root = self._xlib.XDefaultRootWindow(self._display)
        self._xlib.XSendEvent(self._display, root, False, _TO_THE_MANAGER, byref(message))
        self._xlib.XSync(self._display, False)

    def _atom(self, name: bytes) -> int:
        atom: int = self._xlib.XInternAtom(self._display, name, False)
        return atom

    def _property(self, name: bytes, kind: int) -> list[int]:
        unused, count, data = byref(c_ulong()), c_ulong(), POINTER(c_ulong)()
        asked = self._display, self._window, self._atom(name), 0, 64, False, kind
        self._xlib.XGetWindowProperty(*asked, unused, unused, byref(count), unused, byref(data))
        values: list[int] = data[: count.value]
        self._xlib.XFree(data)
        return values

    def _set_property(self, name: int, kind: int, values: list[int]) -> None:
        data = (c_ulong * len(values))(*values)  # Xlib takes 32-bit items as longs
        self._xlib.XChangeProperty(self._display, self._window, name, kind, 32, 0, data, len(data))
        self._xlib.XSync(self._display, False)
