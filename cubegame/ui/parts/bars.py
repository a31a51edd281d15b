"""The bar along the top, and the line along the bottom."""

from collections.abc import Callable, Sequence

from cubegame.ui.board.layout import FOOTER, margin
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import Button, button, chevron, register
from cubegame.wording import tr

_GAP = 8
_MIDDLE = 40


def draw_top_bar(
    canvas: Canvas,
    title: str,
    chip: str,
    open_chip: Callable[[], object] | None,
    buttons: Sequence[Button],
) -> None:
    """The title, a chip that names the board and the rule, and the buttons."""
    roomy = canvas.width >= 1100
    left, right = margin(canvas.width) + 4, canvas.width - margin(canvas.width)
    size = 17 if roomy else 16
    places: list[Rect] = []
    for spec in reversed(buttons):
        width = round(
            max(canvas.text_width(spec.label, size, "semibold"), 46 * (spec.id == "hint"))
        )
        width += 32 if roomy else 22
        places.insert(0, Rect(right - width, _MIDDLE - 20, width, 40))
        right -= width + _GAP

    chip_width = round(canvas.text_width(chip, size - 2, "semibold")) + (50 if open_chip else 30)
    title_size = 26 if roomy else 22
    title_width = round(canvas.text_width(title, title_size, "bold"))
    if left + title_width + chip_width + 16 <= right:
        canvas.text(title, (left, _MIDDLE), title_size, weight="bold")
        left += title_width + 16
    if chip:
        _draw_chip(canvas, Rect(left, _MIDDLE - 18, chip_width, 36), chip, size, open_chip)
    for place, spec in zip(places, buttons, strict=True):
        button(canvas, place, spec, size)


def _draw_chip(
    canvas: Canvas, rect: Rect, chip: str, size: int, open_chip: Callable[[], object] | None
) -> None:
    theme = canvas.theme
    hovered = open_chip and canvas.hovered == "chip"
    canvas.surface(
        rect, theme.button_hover if hovered else theme.button if open_chip else theme.panel, 18
    )
    ink = theme.text if hovered else theme.soft_text
    canvas.text(chip, (rect.x + 15, _MIDDLE), size - 2, ink, "semibold")
    if open_chip:
        chevron(canvas, (rect.right - 19, _MIDDLE), "down", 4, ink)
        register(canvas, Control("chip", rect, "button", tr("Board"), open_chip, value=chip), 18)


def key_line(*parts: str) -> str:
    """What several keys do, as one bottom line."""
    return "   ·   ".join(parts)


def draw_footer(canvas: Canvas, text: str, strong: bool) -> None:
    theme, at = canvas.theme, (canvas.width / 2, canvas.height - FOOTER / 2 - 2)
    room = canvas.width - 2 * margin(canvas.width)
    if strong:
        canvas.text(text, at, 16, theme.text, "semibold", "centre", room)
    else:
        canvas.text(text, at, 15, theme.soft_text, align="centre", fit=room)
