"""Draws the cube offscreen. Tests call `shoot`, which runs this file in a process of its own,
because a process chooses its renderer and GL version once."""

import os
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np

from cubegame.rules.board import CUBE
from cubegame.ui.picture import TilePose

OPENGL, SOFTWARE = "p3headlessgl", "p3tinydisplay"


def pose(square, value, **changes):
    face = CUBE.face_of(square)
    return TilePose(value, square, CUBE.centres[square], face.normal, face.right)._replace(
        **changes
    )


def poses(tiles):
    return tuple(pose(square, value) for square, value in enumerate(tiles) if value)


def shoot(renderer, size, pictures, **environment):
    """RGB arrays of (cube, theme) pairs, the shading language's version, and Panda3D's errors."""
    done = subprocess.run(
        [sys.executable, "-m", "tests.render.cube_shots"],
        input=pickle.dumps((renderer, size, pictures)),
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
    if renderer == SOFTWARE:
        # Asked for by name: this module's default pipe would connect to X display 0.
        pipe = selection.make_pipe("TinyOffscreenGraphicsPipe", renderer)
    else:
        pipe = selection.make_module_pipe(renderer)
    bits = core.FrameBufferProperties()
    bits.set_rgba_bits(8, 8, 8, 0)
    engine = core.GraphicsEngine.get_global_ptr()
    shape = core.WindowProperties.size(*size)
    buffer = engine.make_output(pipe, "test", 0, bits, shape, core.GraphicsPipe.BF_refuse_window)
    buffer.set_clear_color_active(True)
    return buffer


def _main():
    from cubegame.render.scene.view import CubeView

    renderer, size, pictures = pickle.load(sys.stdin.buffer)
    buffer = open_buffer(renderer, size)
    view = CubeView(buffer, 0)
    images = []
    for cube, theme in pictures:
        buffer.set_clear_color(theme.background)
        view.draw(cube, theme, size, 1.0)
        buffer.get_engine().render_frame()
        pixels = bytes(buffer.get_screenshot().get_ram_image_as("RGB"))
        images.append(np.frombuffer(pixels, np.uint8).reshape(size[1], size[0], 3)[::-1])
    gsg = buffer.get_gsg()
    version = gsg.get_driver_shader_version_major(), gsg.get_driver_shader_version_minor()
    pickle.dump((images, version), sys.stdout.buffer)


if __name__ == "__main__":
    _main()
