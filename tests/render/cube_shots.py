"""Draws a board offscreen. Tests call `shoot`, which runs this file in a process of its own,
because a process chooses its renderer and GL version once."""

import os
import pickle
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np

from cubegame.rules.board import CUBE
from cubegame.ui.board.seats import square_seats
from cubegame.ui.picture import Picture, TilePose

# The renderer, and the setting `graphics`.
LIGHT, FULL = ("p3headlessgl", "light"), ("p3headlessgl", "full")
NO_OPENGL = ("p3tinydisplay", "auto")


def pose(square, value, board=CUBE, wings=False, **changes):
    return TilePose(value, square, square_seats(board, wings)[square], **changes)


def poses(tiles, board=CUBE, wings=False):
    return tuple(pose(square, value, board, wings) for square, value in enumerate(tiles) if value)


def shoot(mode, size, pictures, **environment):
    """RGB arrays of (board, theme) pairs, the shading language's version, and Panda3D's errors."""
    done = subprocess.run(
        [sys.executable, "-m", "tests.render.cube_shots"],
        input=pickle.dumps((mode, size, pictures)),
        capture_output=True,
        cwd=Path(__file__).parents[2],
        env=os.environ | environment,
        timeout=120,
        check=False,
    )
    assert done.returncode == 0, done.stderr.decode()
    return *pickle.loads(done.stdout), done.stderr.decode()


def open_buffer(renderer, size):
    from panda3d import core

    core.load_prc_file_data("", "model-cache-dir\nnotify-level error")
    selection = core.GraphicsPipeSelection.get_global_ptr()
    if renderer == NO_OPENGL[0]:
        # Asked for by name: this module's default pipe would connect to X display 0.
        pipe = selection.make_pipe("TinyOffscreenGraphicsPipe", renderer)
    else:
        pipe = selection.make_module_pipe(renderer)
    bits = core.FrameBufferProperties()
    bits.set_rgba_bits(8, 8, 8, 0)
    bits.set_depth_bits(16)
    engine = core.GraphicsEngine.get_global_ptr()
    shape = core.WindowProperties.size(*size)
    buffer = engine.make_output(pipe, "test", 0, bits, shape, core.GraphicsPipe.BF_refuse_window)
    engine.open_windows()
    return buffer


def _main():
    from cubegame.render.painter import Painter

    (renderer, graphics), size, pictures = pickle.load(sys.stdin.buffer)
    buffer = open_buffer(renderer, size)
    window = SimpleNamespace(
        output=buffer,
        size=size,
        pixel_size=size,
        scale=1.0,
        needs_repaint=False,
        keeps_last_frame=False,
        present=buffer.get_engine().render_frame,
    )
    painter, images = Painter(window), []
    for board, theme in pictures:
        painter.paint(Picture(theme, board, []), graphics)
        assert graphics in ("auto", painter.stage.quality)
        pixels = bytes(buffer.get_screenshot().get_ram_image_as("RGB"))
        images.append(np.frombuffer(pixels, np.uint8).reshape(size[1], size[0], 3)[::-1])
    gsg = buffer.get_gsg()
    version = gsg.get_driver_shader_version_major(), gsg.get_driver_shader_version_minor()
    pickle.dump((images, version), sys.stdout.buffer)


if __name__ == "__main__":
    _main()
