"""macOS. A zoomed window is just a large one, so only the monitors need asking for."""

import ctypes
from ctypes import byref, c_double, c_uint32

from cubegame.desktop.placement import Area
from cubegame.desktop.systems.native import NativeWindow

_CORE_GRAPHICS = "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics"
_MOST_MONITORS = 16


class _Bounds(ctypes.Structure):
    _fields_ = [(name, c_double) for name in Area._fields]


class MacWindow(NativeWindow):
    @staticmethod
    def monitors() -> list[Area]:
        """In points, as Panda3D places its window."""
        graphics = ctypes.CDLL(_CORE_GRAPHICS)
        graphics.CGDisplayBounds.restype, graphics.CGDisplayBounds.argtypes = _Bounds, [c_uint32]
        displays, found = (c_uint32 * _MOST_MONITORS)(), c_uint32()
        graphics.CGGetActiveDisplayList(_MOST_MONITORS, displays, byref(found))
        bounds = map(graphics.CGDisplayBounds, displays[: found.value])
        return [Area(*(round(getattr(each, name)) for name in Area._fields)) for each in bounds]
