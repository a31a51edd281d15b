"""Draws a gamepad's buttons. Their signs are shapes, as the game's font lacks most of them."""

from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.pad import PadCap
from cubegame.ui.toolkit.shapes import Rect

# Strokes, in units of a cap's height from its middle.
_STROKES = {
    "cross": [[(-0.19, -0.19), (0.19, 0.19)], [(-0.19, 0.19), (0.19, -0.19)]],
    "square": [[(-0.2, -0.2), (0.2, -0.2), (0.2, 0.2), (-0.2, 0.2), (-0.2, -0.2)]],
    "triangle": [[(0, -0.26), (0.24, 0.16), (-0.24, 0.16), (0, -0.26)]],
    "menu": [[(-0.2, y), (0.2, y)] for y in (-0.17, 0, 0.17)],
    "view": [
        [(-0.08, -0.04), (0.24, -0.04), (0.24, 0.2), (-0.08, 0.2), (-0.08, -0.04)],
        [(-0.24, 0.06), (-0.24, -0.2), (0.1, -0.2)],
    ],
}


def pad_cap_width(canvas: Canvas, cap: PadCap, height: float) -> float:
    if cap in ("L", "R"):  # a Switch pad's shoulders, which must not look like a stick
        return round(height * 1.4)
    if cap.sign or len(cap) == 1:
        return height
    return round(canvas.text_width(cap, _type_size(height), "bold") + height * 0.5)


def draw_pad_cap(canvas: Canvas, cap: PadCap, left: float, middle: float, height: float) -> float:
    """Returns where it ends."""
    fill, ink = canvas.theme.text, canvas.theme.panel
    rect = Rect(left, middle - height / 2, pad_cap_width(canvas, cap, height), height)
    x, y = rect.centre
    if cap.sign == "dpad":
        arm = 2 * round(height * 0.18)
        canvas.box(Rect.around((x, y), height, arm), fill, 2)
        canvas.box(Rect.around((x, y), arm, height), fill, 2)
    elif cap.sign == "stick":
        canvas.box(rect, fill, height / 2, stroke=1.5)
        canvas.box(rect.inset(3), fill, height / 2 - 3)
        canvas.text("R", (x, y), _type_size(height) - 2, ink, "bold", "centre")
    else:
        canvas.box(rect, fill, height / 2)
        if cap.sign == "circle":
            canvas.box(rect.inset(height * 0.23), ink, height * 0.27, stroke=1.7)
        for line in _STROKES.get(cap.sign, ()):
            canvas.stroke(tuple((x + dx * height, y + dy * height) for dx, dy in line), ink, 1.6)
        if not cap.sign:
            canvas.text(cap, (x, y), _type_size(height), ink, "bold", "centre")
    return rect.right


def _type_size(height: float) -> int:
    return round(height * 0.62)
