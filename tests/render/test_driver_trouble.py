"""A graphics driver that fails, in a real window. The software renderer stands in for a GPU."""

import re

import pytest
from PIL import ImageStat

from tests.real_game import still_picture, wait_for_first_frame
from tests.waiting import wait_until
from tests.xserver import ROOT

GAME = """
import ctypes, sys
from cubegame.app import App
from cubegame.cli import main
from cubegame.render import painter
from cubegame.render.scene import materials, multisampling
painter.is_software = lambda renderer: False
{trouble}
draw = App._draw
def telling(app):
    if drew := draw(app):
        print(app._painter.stage.quality, len(app.shell.messages.notices), flush=True)
    return drew
App._draw = telling
main(["--size", "800x600", "--seed", "5"])
"""
BROKEN_SHADER = """
make = materials.Shader.make
class Shader(materials.Shader):
    def make(language, vertex, fragment):
        return make(language, vertex, fragment + ("nonsense" if {words!r} in fragment else ""))
materials.Shader = Shader
"""
# OpenGL refuses samples of this size, and Panda3D then skips the buffer in silence.
OVERSIZED_BUFFER = """
before_frame = multisampling.MultisampledBuffer.before_frame
multisampling.MultisampledBuffer.before_frame = lambda buffer, size, changed: before_frame(
    buffer, (100_000, 8), changed
)
"""
# Panda3D looks for errors once a second, or with this setting after nearly every call.
ERRORS_IN_EVERY_FRAME = """
from panda3d.core import load_prc_file_data
load_prc_file_data("", "gl-check-errors true")
paint = painter.Painter.paint
def erring(*arguments):
    for _ in range(30):
        ctypes.CDLL("libGL.so.1").glEnable(0)
        paint(*arguments)
painter.Painter.paint = erring
painter.is_software = lambda renderer: True
"""


def start(desktop, trouble, **variables):
    game = desktop.launch("-c", GAME.format(trouble=trouble), **variables)
    wait_until(lambda: game.output or game.process.poll(), "the first frame")
    assert game.output, game.errors
    wait_for_first_frame(game)
    return game


def frames(game):
    """Each distinct quality and number of notices that a frame ended with."""
    return set(game.output.splitlines())


def board_of(game):
    return still_picture(game).crop((100, 220, 420, 480))


def lacking(*extensions):
    override = " ".join(f"-GL_{name}" for name in extensions)
    return {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_EXTENSION_OVERRIDE": override}


@pytest.mark.parametrize(
    ("trouble", "variables", "quality"),
    [
        (BROKEN_SHADER.format(words="#define FULL"), {}, "light"),
        (BROKEN_SHADER.format(words="distance field"), {}, "plain"),
        (OVERSIZED_BUFFER, {}, "light"),
        ("", lacking("ARB_framebuffer_object", "EXT_framebuffer_multisample"), "light"),
    ],
    ids=["full shaders", "a shader of every quality", "an incomplete buffer", "no multisampling"],
)
def test_it_steps_down_to_a_quality_that_works_and_says_so(desktop, trouble, variables, quality):
    game = start(desktop, trouble, **variables)
    before = board_of(game)
    assert len(before.getcolors(2**20)) > 50
    assert 30 < ImageStat.Stat(before.convert("L")).median[0] < 90  # the dark theme's cubies
    game.keys("1", "4")
    wait_until(lambda: board_of(game) != before, "the moves to show")
    assert game.close() == 0
    assert frames(game) == {f"{quality} 1"}


def test_a_later_start_does_not_say_it_again(desktop):
    for notices in (1, 0):
        game = start(desktop, OVERSIZED_BUFFER)
        assert game.close() == 0
        assert frames(game) == {f"light {notices}"}


def test_a_good_driver_keeps_the_full_quality_at_any_size(desktop):
    game = start(desktop, "")
    drawn = len(game.output)
    game.resize(1203, 611)
    wait_until(lambda: len(game.output) > drawn, "another frame")
    assert (game.close(), game.errors, frames(game)) == (0, "", {"full 0"})


def test_it_keeps_drawing_after_many_opengl_errors(desktop):
    game = start(desktop, ERRORS_IN_EVERY_FRAME)
    before = board_of(game)
    assert game.errors.count("invalid enumerant") > 20
    game.keys("1", "4")
    wait_until(lambda: board_of(game) != before, "the moves to show")


@pytest.mark.parametrize("path", sorted((ROOT / "shaders").iterdir()), ids=lambda path: path.name)
def test_no_shader_calls_a_function_that_is_undefined_for_some_numbers(path):
    risky = ["pow", "sqrt", "inversesqrt", "log", "log2", "asin", "acos", "atan", "mod"]
    if path.suffix == ".frag":  # a varying may have no length
        risky.append("normalize")
    assert not set(re.findall(r"(\w+)\(", path.read_text())) & set(risky)
