"""The native side of a window, for the system that the game runs on."""

import sys
from contextlib import suppress

from panda3d.core import GraphicsPipe, GraphicsWindow

from cubegame.desktop.icon import draw_icon
from cubegame.desktop.placement import Area
from cubegame.desktop.systems.native import NativeWindow

if sys.platform == "win32":
    from typing import cast

    from panda3d.core import GraphicsWindowInputDevice

    from cubegame.desktop.systems.windows import WindowsWindow as _Native

    def _attach(output: GraphicsWindow) -> NativeWindow:
        keyboard = cast(GraphicsWindowInputDevice, output.get_input_device(0))
        handle = output.get_window_handle().get_int_handle()
        return _Native(handle, lambda unit: keyboard.keystroke(unit, 0))

elif sys.platform == "darwin":
    from cubegame.desktop.systems.mac import MacWindow as _Native

    def _attach(output: GraphicsWindow) -> NativeWindow:
        return _Native(output.get_window_handle().get_int_handle())

else:
    from cubegame.desktop.systems.x11 import X11Window as _Native

    def _attach(output: GraphicsWindow) -> NativeWindow:
        uses_opengl = output.get_pipe().get_interface_name() == "OpenGL"
        native = _Native(output.get_window_handle().get_int_handle(), uses_opengl)
        native.set_icon(draw_icon())
        return native


origin_for = _Native.origin_for


def native_window(output: GraphicsWindow) -> NativeWindow:
    with suppress(OSError):
        return _attach(output)
    return NativeWindow()


def monitors(pipe: GraphicsPipe) -> list[Area]:
    """At least one monitor, the main one first."""
    found = []
    with suppress(OSError):
        found = _Native.monitors()
    return found or [
        Area(0, 0, pipe.get_display_width() or 1920, pipe.get_display_height() or 1080)
    ]
