"""Draws off screen, on OpenGL and on the software renderer; neither needs a display."""

from math import pi

import numpy as np
import pytest
from panda3d.core import (
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsPipe,
    GraphicsPipeSelection,
    Texture,
    WindowProperties,
)

from cubegame.render.fonts import text_width
from cubegame.render.overlay.view import OverlayView
from cubegame.ui.toolkit.shapes import Box, Rect, Stroke, TextLine, rgb

WHITE, RED, BLUE = rgb("FFFFFF"), rgb("FF0000"), rgb("0000FF")
SIDE = 512
PIPES = {
    "opengl": ("eglGraphicsPipe", "p3headlessgl"),
    "software": ("TinyOffscreenGraphicsPipe", "p3tinydisplay"),
}


class Sheet:
    def __init__(self, output):
        self.output = output
        self.texture = Texture()
        output.add_render_texture(self.texture, output.RTM_copy_ram)
        output.set_clear_color((0, 0, 0, 1))
        self.view = OverlayView(output, 0)

    def draw(self, *shapes, scale=1):
        self.view.draw(list(shapes), (SIDE / scale, SIDE / scale), scale)
        self.output.get_engine().render_frame()
        pixels = np.frombuffer(bytes(self.texture.get_ram_image_as("RGB")), np.uint8)
        return pixels.reshape(SIDE, SIDE, 3)[::-1] / 255

    def ink(self, *shapes, scale=1):
        return self.draw(*shapes, scale=scale)[..., 0]


@pytest.fixture(params=PIPES)
def sheet(request):
    pipe = GraphicsPipeSelection.get_global_ptr().make_pipe(*PIPES[request.param])
    buffers = FrameBufferProperties()
    buffers.set_rgba_bits(8, 8, 8, 8)
    size, flags = WindowProperties(size=(SIDE, SIDE)), GraphicsPipe.BF_refuse_window
    engine = GraphicsEngine.get_global_ptr()
    output = pipe and pipe.is_valid() and engine.make_output(pipe, "sheet", 0, buffers, size, flags)
    if not output:
        pytest.skip(f"no off-screen {request.param} renderer")
    yield Sheet(output)
    engine.remove_window(output)


only_opengl = pytest.mark.parametrize("sheet", ["opengl"], indirect=True)


def extent(ink):
    rows, columns = np.nonzero(ink > 0.4)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


@only_opengl
@pytest.mark.parametrize("scale", [1, 2])
def test_shapes_cover_their_true_area_once(sheet, scale):
    half = rgb("FFFFFF", 0.5)  # an overlap or a seam would show
    for shape, area in [
        (Box(Rect(10, 10, 30, 20), half), 600),
        (Box(Rect(10, 10, 40, 40), half, 20), pi * 400),
        (Box(Rect(10, 10, 200, 150), half, 30), 30000 - (4 - pi) * 900),
        (Box(Rect(10, 10, 200, 200), half, 100, 4), pi * (100**2 - 96**2)),
        (Box(Rect(10, 10, 200, 100), half, 0, 2), 20000 - 196 * 96),
        (Stroke(((20, 20), (50, 60)), half, 4), 200 + pi * 4),
    ]:
        ink = sheet.ink(shape, scale=scale)
        assert ink.sum() * 2 == pytest.approx(area * scale**2, rel=0.015), shape
        assert ink.max() == pytest.approx(0.5, abs=0.01), shape


def test_a_long_line_runs_through_its_points(sheet):
    ink = sheet.ink(Stroke(((20, 20), (320, 420), (420, 420)), WHITE, 6))
    assert min(ink[220, 170], ink[420, 320], ink[420, 370]) > 0.95
    assert ink.sum() == pytest.approx(600 * 6, rel=0.15)


def test_later_shapes_cover_earlier_ones_across_batches(sheet):
    picture = sheet.draw(
        Box(Rect(0, 0, 40, 40), WHITE, 4),
        Box(Rect(20, 20, 300, 300), RED, 8),
        Box(Rect(100, 100, 40, 40), BLUE, 4),
        Box(Rect(120, 0, 300, 300), rgb("000000", 0.5)),
    )
    colours = [picture[at, at] for at in (10, 30, 110, 130, 200)]
    expected = [(1, 1, 1), (1, 0, 0), (0, 0, 1), (0, 0, 0.5), (0.5, 0, 0)]
    assert np.allclose(colours, expected, atol=0.03)
    assert not sheet.draw().any()


@pytest.mark.parametrize(("align", "left"), [("left", 1), ("centre", 0.5), ("right", 0)])
def test_text_lies_where_its_measurements_say(sheet, align, left):
    width = text_width("2048", 30, "bold")
    ink = sheet.ink(TextLine("2048", 120, 100, 30, WHITE, "bold", align), scale=2)
    start = 120 + (left - 1) * width
    x0, y0, x1, y1 = extent(ink)
    assert (x0, x1) == pytest.approx((2 * start, 2 * (start + width)), abs=3)
    assert (y0 + y1) / 2 == pytest.approx(200, abs=1)


def test_small_digits_reach_full_ink_and_keep_their_look_as_they_move(sheet):
    first = sheet.ink(TextLine("1024", 50, 50, 13, WHITE, "bold"))
    moved = sheet.ink(TextLine("1024", 350.3, 249.8, 13, WHITE, "bold"))
    assert first.max() > 0.95
    assert np.allclose(np.roll(first, (200, 300), (0, 1)), moved, atol=0.02)


def test_a_full_atlas_starts_again_without_growing_or_changing_the_picture(sheet):
    steady = TextLine("Score 18,412", 20, 20, 18, WHITE)
    before = sheet.draw(steady)[:40]
    for size in range(100, 260, 4):  # several atlases' worth of glyphs
        after = sheet.draw(steady, TextLine("2048", 0, 300, size, WHITE))[:40]
        assert np.array_equal(before, after)
    assert sheet.view._atlas.side == 1024
    assert len(sheet.view._pieces) < 40


def test_shapes_that_are_gone_are_forgotten(sheet):
    for x in range(2000):
        sheet.view.draw([TextLine("2", x, 20, 18, WHITE)], (800, 600), 1)
    assert len(sheet.view._pieces) < 600


def test_the_atlas_grows_for_a_frame_that_needs_it(sheet):
    crowd = [TextLine("2048", 0, 300, size, WHITE) for size in range(200, 260, 2)]
    last = TextLine("Score", 20, 20, 18, WHITE)
    assert np.array_equal(sheet.draw(last)[:40], sheet.draw(*crowd, last)[:40])


def test_empty_shapes_draw_nothing_and_any_text_is_accepted(sheet):
    assert not sheet.draw(
        Box(Rect(10, 10, 0, 10), WHITE),
        Box(Rect(10, 10, 10, -4), WHITE, 3),
        Box(Rect(10, 10, 10, 10), rgb("FFFFFF", -0.1)),
        TextLine("", 10, 10, 20, WHITE),
        TextLine("2", 10, 10, 0, WHITE),
        TextLine("\n\0\t\udc80", 10, 10, 20, WHITE),
        Stroke((), WHITE, 2),
    ).any()
    assert sheet.draw(TextLine("Ц→é漢🙂", 10, 30, 20, WHITE)).any()


def test_text_is_kerned(sheet):
    apart = text_width("T", 60) + text_width("o", 60)
    assert text_width("To", 60) < apart - 2
    assert extent(sheet.ink(TextLine("To", 0, 100, 60, WHITE)))[2] < apart - 3
