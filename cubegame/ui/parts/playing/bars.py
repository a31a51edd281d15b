"""The bar along the top, and the line along the bottom."""

from collections.abc import Callable, Sequence

from cubegame.ui.board.layout import FOOTER, margin
from cubegame.ui.pad.prompts import PromptLine, draw_prompts
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import button, chevron, register
from cubegame.wording import tr

_GAP = 8
_MIDDLE = 40
_FITS = ((17, 32), (16, 22), (15, 18), (14, 14))  # the size of a label, and the padding round it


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
    # Long labels first cost the title its place, and then make the bar's type smaller.
    for size, padding in _FITS[not roomy :]:
        widths = [_label_width(canvas, spec, size) + padding for spec in buttons]
        chip_width = round(canvas.text_width(chip, size - 2, "semibold"))
        chip_width += 50 if open_chip else 30
        spare = right - left - sum(widths) - _GAP * len(widths)
        if chip_width <= spare:
            break
    chip_width = min(chip_width, round(spare))
    places: list[Rect] = []
    for width in reversed(widths):
        places.insert(0, Rect(right - width, _MIDDLE - 20, width, 40))
        right -= width + _GAP

    title_size = 26 if roomy else 22
    title_width = round(canvas.text_width(title, title_size, "bold"))
    if left + title_width + chip_width + 16 <= right:
        canvas.text(title, (left, _MIDDLE), title_size, weight="bold")
        left += title_width + 16
    if chip:
        _draw_chip(canvas, Rect(left, _MIDDLE - 18, chip_width, 36), chip, size, open_chip)
    for place, spec in zip(places, buttons, strict=True):
        button(canvas, place, spec, size)


def _label_width(canvas: Canvas, spec: Button, size: int) -> int:
    return round(max(canvas.text_width(spec.label, size, "semibold"), 46 * (spec.id == "hint")))


def _draw_chip(
    canvas: Canvas, rect: Rect, chip: str, size: int, open_chip: Callable[[], object] | None
) -> None:
    theme = canvas.theme
    hovered = open_chip and canvas.hovered == "chip"
    canvas.surface(
        rect, theme.button_hover if hovered else theme.button if open_chip else theme.panel, 18
    )
    ink = theme.text if hovered else theme.soft_text
    room = rect.width - (49 if open_chip else 29)
    canvas.text(chip, (rect.x + 15, _MIDDLE), size - 2, ink, "semibold", fit=room)
    if open_chip:
        chevron(canvas, (rect.right - 19, _MIDDLE), "down", 4, ink)
        register(canvas, Control("chip", rect, "button", tr("Board"), open_chip, value=chip), 18)


def key_line(*parts: str) -> str:
    """What several keys do, as one bottom line."""
    return "   ·   ".join(parts)


def draw_footer(canvas: Canvas, text: str, strong: bool) -> None:
    theme, at = canvas.theme, (canvas.width / 2, canvas.height - FOOTER / 2 - 2)
    room = canvas.width - 2 * margin(canvas.width)
    if isinstance(text, PromptLine):
        with canvas.read_as(text):
            draw_prompts(canvas, text, at, room)
    elif strong:
        canvas.text(text, at, 16, theme.text, "semibold", "centre", room)
    else:
        canvas.text(text, at, 15, theme.soft_text, align="centre", fit=room)


def draw_objection(canvas: Canvas, text: str, under: float) -> None:
    """A refusal, lit up in the bottom line, as nearly under that x as its length allows."""
    theme, edge = canvas.theme, margin(canvas.width)
    width = min(round(canvas.text_width(text, 16, "semibold")) + 28, canvas.width - 2 * edge)
    left = min(max(round(under - width / 2), edge), canvas.width - edge - width)
    pill = Rect(left, canvas.height - FOOTER + 3, width, 30)
    canvas.box(pill, theme.text, 15)
    canvas.text(text, pill.centre, 16, theme.panel, "semibold", "centre", width - 24)
