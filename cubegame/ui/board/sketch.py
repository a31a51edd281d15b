"""A few tiles and arrows on a small grid, which show an idea at a glance."""

from math import ceil

from cubegame.coach.techniques import Technique
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.layout import Drawing, Node
from cubegame.ui.toolkit.shapes import Rect

# A sketch has / between its rows, . for an empty square, and | for an edge of the cube.
MERGE_SKETCH = ". . . / 8 ← 8 / . . ."
CORNER_SKETCH = "64 32 16 / 2 4 8 / . . ."
TECHNIQUE_SKETCHES = {
    Technique.CHAIN: ". . 16 / . . ↑ / 8 → 8",
    Technique.DOUBLE: "8 → 8 / . . . / 32 → 32",
    Technique.LINE_UP: "32 . . / ↓ . . / . . 32",
    Technique.FETCH: "64 . . | . / . . . | . / ← ← ← | 64",
    Technique.SPIN: "→ → ↓ / 16 . ↓ / ↑ ← ←",
    Technique.EDGE: ". . . | . / 8 → . | 8 / . . . | .",
    Technique.KEEP_SUM: ". . | 64 . / . 32 | 32 ← / . . | . .",
}
_EDGE_WIDTH = 0.25  # in squares


def sketch_of(sketch: str, height: float) -> Node:
    """All of one height are equally wide, so that the words beside them line up."""
    width = ceil(height / 3 * (4 + _EDGE_WIDTH))
    return Drawing(draw_sketch, sketch, still=True, width=width, height=height)


def draw_sketch(canvas: Canvas, area: Rect, sketch: str) -> None:
    theme, rows = canvas.theme, [row.split() for row in sketch.split("/")]
    across = sum(_EDGE_WIDTH if sign == "|" else 1 for sign in rows[0])
    pitch = min(area.width // across, area.height // len(rows))
    gap, y = max(2, round(pitch / 12)), round(area.centre[1] - len(rows) * pitch / 2)
    for row in rows:
        x = round(area.centre[0] - across * pitch / 2)
        for sign in row:
            if sign == "|":
                width = round(_EDGE_WIDTH * pitch)
                canvas.box(Rect(x + width // 2 - 1, y, 2, pitch), theme.soft_text)
                x += width
            else:
                _draw_square(canvas, Rect(x, y, pitch, pitch).inset(gap / 2), sign)
                x += round(pitch)
        y += round(pitch)


def _draw_square(canvas: Canvas, rect: Rect, sign: str) -> None:
    if sign.isdigit():
        draw_tile(canvas, rect, int(sign))
        return
    canvas.box(rect, canvas.theme.map_square, round(rect.width * 0.16))
    if sign != ".":
        size = round(rect.width * 0.8)
        canvas.text(sign, rect.centre, size, canvas.theme.accent_line, "bold", "centre")
