"""What Panda3D leaves out on X11, done through a second connection to the X server.

It does not report that the window was uncovered, cannot sleep until input arrives, and sets
neither a smallest size nor an icon.
"""

import ctypes
import select
from ctypes import c_char_p, c_int, c_long, c_ulong, c_void_p

import numpy as np

from cubegame.desktop.icon import Image

# Key press, pointer motion, exposure, resizing and focus. Only one client may ask for presses of
# mouse buttons, and that is Panda3D, so clicks and drags are heard only on its connection.
_EVENT_MASK = 1 << 0 | 1 << 6 | 1 << 15 | 1 << 17 | 1 << 21
_EXPOSE = 12
_EVENT_LONGS = 24  # the size of an XEvent
_CARDINAL, _WM_NORMAL_HINTS, _WM_SIZE_HINTS = 6, 40, 41  # predefined atoms
_MIN_SIZE_FLAG = 1 << 4

_SIGNATURES: dict[str, tuple[type, list[type]]] = {
    "XOpenDisplay": (c_void_p, [c_char_p]),
    "XCloseDisplay": (c_int, [c_void_p]),
    "XConnectionNumber": (c_int, [c_void_p]),
    "XSelectInput": (c_int, [c_void_p, c_ulong, c_long]),
    "XPending": (c_int, [c_void_p]),
    "XNextEvent": (c_int, [c_void_p, c_void_p]),
    "XSync": (c_int, [c_void_p, c_int]),
    "XInternAtom": (c_ulong, [c_void_p, c_char_p, c_int]),
    "XChangeProperty": (
        c_int,
        [c_void_p, c_ulong, c_ulong, c_ulong, c_int, c_int, c_void_p, c_int],
    ),
}


def _opengl_display() -> int | None:
    """Panda3D keeps its connection to itself, but the current OpenGL context names it."""
    current_display = ctypes.CDLL("libGL.so.1").glXGetCurrentDisplay
    current_display.restype = c_void_p
    display: int | None = current_display()
    return display


class X11Watcher:
    """Raises OSError if Xlib or the server cannot be reached."""

    def __init__(self, window_id: int, uses_opengl: bool) -> None:
        pandas_display = _opengl_display() if uses_opengl else None
        self.hears_clicks = pandas_display is not None
        self._xlib = ctypes.CDLL("libX11.so.6")
        for name, (result, arguments) in _SIGNATURES.items():
            function = getattr(self._xlib, name)
            function.restype, function.argtypes = result, arguments
        self._display = self._xlib.XOpenDisplay(None)
        if not self._display:
            raise OSError("no second connection to the X server")
        self._window = window_id
        displays = filter(None, (self._display, pandas_display))
        self._sockets = [self._xlib.XConnectionNumber(display) for display in displays]
        self._event = (c_long * _EVENT_LONGS)()
        self._event_type = c_int.from_buffer(self._event)
        self._xlib.XSelectInput(self._display, window_id, _EVENT_MASK)
        self._xlib.XSync(self._display, False)

    def was_uncovered(self) -> bool:
        """Whether part of the window lost its picture since the last call."""
        uncovered = False
        while self._xlib.XPending(self._display):
            self._xlib.XNextEvent(self._display, self._event)
            uncovered |= self._event_type.value == _EXPOSE
        return uncovered

    def sleep(self, seconds: float) -> bool:
        """Return True, early, if something happens to the window."""
        if not select.select(self._sockets, [], [], seconds)[0]:
            return False
        # A held key repeats as a release and a press, which Panda3D takes for a new press unless
        # it reads them together. After a round trip the server has sent both.
        self._xlib.XSync(self._display, False)
        return True

    def set_smallest_size(self, width: int, height: int) -> None:
        hints = [_MIN_SIZE_FLAG, 0, 0, 0, 0, width, height] + [0] * 11
        self._set_property(_WM_NORMAL_HINTS, _WM_SIZE_HINTS, hints)

    def set_icon(self, icon: Image) -> None:
        argb = np.ascontiguousarray(icon[..., [2, 1, 0, 3]]).view("<u4")
        name = self._xlib.XInternAtom(self._display, b"_NET_WM_ICON", False)
        self._set_property(name, _CARDINAL, [*icon.shape[:2], *argb.ravel().tolist()])

    def close(self) -> None:
        self._xlib.XCloseDisplay(self._display)

    def _set_property(self, name: int, kind: int, values: list[int]) -> None:
        data = (c_ulong * len(values))(*values)  # Xlib takes 32-bit items as longs
        self._xlib.XChangeProperty(self._display, self._window, name, kind, 32, 0, data, len(data))
        self._xlib.XSync(self._display, False)
