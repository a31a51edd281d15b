"""Presses keys and reads pixels through Xlib, since starting xdotool takes as long as a frame."""

import ctypes
import time
from ctypes import POINTER, Structure, c_char_p, c_int, c_uint, c_ulong, c_void_p

from tests.waiting import PATIENCE
from tests.xserver import KEY_CODES

_ALL_PLANES, _Z_PIXMAP = 0xFFFFFFFF, 2


class _Image(Structure):
    """The start of an XImage."""

    _fields_ = (("width", c_int), ("height", c_int), ("unused", c_int * 2), ("data", c_void_p))


class Screen:
    def __init__(self, display: str) -> None:
        self._xlib, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._xlib.XOpenDisplay.restype = c_void_p
        self._xlib.XGetImage.restype = POINTER(_Image)
        self._display = c_void_p(self._xlib.XOpenDisplay(c_char_p(display.encode())))

    def close(self) -> None:
        self._xlib.XCloseDisplay(self._display)

    def press(self, chord: str) -> None:
        codes = [KEY_CODES[key] for key in chord.split("+")]
        for down, keys in ((True, codes), (False, codes[::-1])):
            for code in keys:
                self._xtest.XTestFakeKeyEvent(self._display, c_uint(code), down, c_ulong(0))
        self._xlib.XFlush(self._display)

    def row(self, window: int, y: int, width: int) -> bytes:
        """One row of the window's pixels, as the X server holds them."""
        image = self._xlib.XGetImage(
            self._display, c_ulong(window), 0, y, width, 1, c_ulong(_ALL_PLANES), _Z_PIXMAP
        )
        pixels = ctypes.string_at(image.contents.data, 4 * width)
        self._xlib.XDestroyImage(image)
        return pixels

    def seconds_to_change(self, chord: str, window: int, y: int, width: int) -> float:
        """From pressing the keys until that row of pixels differs."""
        before, began = self.row(window, y, width), time.monotonic()
        self.press(chord)
        while self.row(window, y, width) == before:
            if time.monotonic() > began + PATIENCE:
                raise RuntimeError(f"{chord} did not change the picture")
            time.sleep(0.001)
        return time.monotonic() - began
