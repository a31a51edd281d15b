"""Opens a Panda3D window on the best renderer that this machine has."""

import os
from collections.abc import Callable

import panda3d
from panda3d.core import (
    ConfigVariableSearchPath,
    Filename,
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsOutput,
    GraphicsPipe,
    GraphicsPipeSelection,
    GraphicsWindow,
    WindowProperties,
    load_prc_file_data,
)

from cubegame.desktop.buttons import THIS_SYSTEM, System
from cubegame.desktop.quiet import quiet_stderr
from cubegame.errors import PlainError
from cubegame.wording import tr

USES_X11 = THIS_SYSTEM is System.X11

# The cache of converted vertices would keep those of 5,000 bygone batches, some 100 MiB.
# Panda3D stops drawing for good at gl-max-errors, and its -1 for no limit stops at the first.
_CONFIG = """
geom-cache-size 200
gl-max-errors 2000000000
dpi-window-resize true
textures-power-2 none
notify-level error
print-pipe-types false
model-cache-dir
paste-emit-keystrokes false
x-wm-class cubegame
x-wm-class-name cubegame
"""
_OPENGL, _SOFTWARE = "pandagl", "p3tinydisplay"


def open_window(describe: Callable[[GraphicsPipe], WindowProperties]) -> GraphicsWindow:
    """Opens the window with OpenGL, or else in software, which Panda3D cannot do on a Mac.

    `describe` gets the pipe, which knows the size and zoom of the screen.
    """
    name = os.environ.get("DISPLAY")
    if USES_X11 and not name:  # Panda3D would try display 0, which may be someone else's
        raise PlainError(
            tr("Cube 2048 needs a display to open its window, and DISPLAY is not set.")
        )
    load_prc_file_data("cubegame", _CONFIG)
    # Panda3D looks beside its own library, which an app reaches by a link in another folder.
    plugins = Filename.from_os_specific(panda3d.__path__[0])
    ConfigVariableSearchPath("plugin-path").prepend_directory(plugins)
    GraphicsEngine.get_global_ptr().set_auto_flip(True)  # or each frame would show one frame late
    with quiet_stderr():
        for module in (_OPENGL, _SOFTWARE):
            pipe = GraphicsPipeSelection.get_global_ptr().make_module_pipe(module)
            if pipe is None or not pipe.is_valid():
                continue
            window = _open(pipe, describe(pipe))
            if isinstance(window, GraphicsWindow):
                # The pipe owns the connection to the display, which a software window still
                # uses when Python frees it at exit. So the pipe is never freed.
                pipe.ref()
                return window
    if USES_X11:
        raise PlainError(tr("Cube 2048 could not open a window on display {name}.", name=name))
    raise PlainError(tr("Cube 2048 could not open a window on this display."))


def _open(pipe: GraphicsPipe, properties: WindowProperties) -> GraphicsOutput | None:
    buffers = FrameBufferProperties()
    buffers.set_rgb_color(True)
    buffers.set_rgba_bits(8, 8, 8, 0)
    buffers.set_back_buffers(1)
    buffers.set_depth_bits(16)
    engine = GraphicsEngine.get_global_ptr()
    flags = GraphicsPipe.BF_require_window | GraphicsPipe.BF_fb_props_optional
    output = engine.make_output(pipe, "cubegame", 0, buffers, properties, flags)
    if output is None:
        return None
    engine.open_windows()
    if not output.is_valid():
        engine.remove_window(output)
        return None
    return output
