"""The name of a control that shows only an icon."""

from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect

_HEIGHT, _GAP = 26, 8


def draw_tooltip(canvas: Canvas, control: Control) -> None:
    """Under the control, or over it at the foot of the window."""
    size, rect = canvas.scale.sizes["small"], control.rect
    width = round(canvas.text_width(control.tip, size, "semibold")) + 2 * _GAP
    x = min(max(round(rect.centre[0] - width / 2), _GAP), canvas.width - width - _GAP)
    has_room = rect.bottom + _HEIGHT + 2 * _GAP <= canvas.height
    tip = Rect(x, rect.bottom + _GAP if has_room else rect.y - _GAP - _HEIGHT, width, _HEIGHT)
    canvas.box(tip, canvas.theme.text, 7)
    canvas.text(control.tip, tip.centre, size, canvas.theme.panel, "semibold", "centre")
