"""The bar along the top, with its figures and buttons, and the line along the bottom."""

from collections.abc import Sequence

from cubegame.ui.board.layout import FOOTER, MARGIN
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Colour, Rect
from cubegame.ui.toolkit.widgets import RADIUS, Button, button

_GAP = 8
_MIDDLE = 40


def draw_top_bar(
    canvas: Canvas, title: str, figures: Sequence[tuple[str, str]], buttons: Sequence[Button]
) -> None:
    roomy = canvas.width >= 1180
    right = canvas.width - MARGIN
    for spec in reversed(buttons):
        width = round(max(canvas.text_width(spec.label, 17, "semibold"), 50 * spec.primary))
        width += 40 if roomy else 26
        button(canvas, Rect(right - width, _MIDDLE - 21, width, 42), spec)
        right -= width + _GAP

    figure_width = 116 if roomy else 98
    left = float(MARGIN)
    title_width = canvas.text_width(title, 28, "bold")
    title_room = right - left - len(figures) * (figure_width + _GAP) - 32
    if title_room >= title_width * 0.65:
        canvas.text(title, (left + 8, _MIDDLE), 28, weight="bold", fit=title_room)
        left += round(min(title_width, title_room)) + 32
    for name, value in figures:
        draw_figure(
            canvas, Rect(left, _MIDDLE - 28, figure_width, 56), name, value, canvas.theme.panel
        )
        left += figure_width + _GAP


def draw_figure(canvas: Canvas, rect: Rect, name: str, value: str, fill: Colour) -> None:
    theme, (x, y) = canvas.theme, rect.centre
    canvas.surface(rect, fill, RADIUS)
    canvas.text(name.upper(), (x, y - 13), 12, theme.soft_text, "semibold", "centre")
    canvas.text(value, (x, y + 9), 24, weight="bold", align="centre", fit=rect.width - 12)


def draw_footer(canvas: Canvas, text: str) -> None:
    at = (canvas.width / 2, canvas.height - FOOTER / 2)
    canvas.text(text, at, 16, canvas.theme.soft_text, align="centre", fit=canvas.width - 2 * MARGIN)
