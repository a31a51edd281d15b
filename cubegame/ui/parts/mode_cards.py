"""What the modes' cards are made of, on Home and under Records."""

from typing import NamedTuple

from cubegame.ui.parts.pages import draw_plate
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Point, Rect
from cubegame.wording import number

RECORD_PADDING = 16


class Sizes(NamedTuple):
    """Measures that grow with the room that the cards have."""

    room: float  # 0 in the smallest window, and 1 from 1280×800 up

    def between(self, tight: float, roomy: float) -> int:
        return round(tight + (roomy - tight) * self.room)

    @property
    def padding(self) -> int:
        return self.between(14, 24)

    @property
    def title(self) -> int:
        return self.between(19, 24)

    @property
    def text(self) -> int:
        return self.between(14, 16)


def draw_button_card(canvas: Canvas, control: Control) -> None:
    """The surface of a card that is one large button."""
    theme, is_lit = canvas.theme, canvas.hovered == control.id
    canvas.surface(control.rect, theme.button if is_lit else theme.panel, 14)
    widgets.register(canvas, control, 14)


def draw_home_frame(
    canvas: Canvas, rect: Rect, sizes: Sizes, title: str, line: str, lit: bool = False
) -> tuple[Rect, Rect]:
    """Draws a wide card's title and line. Returns the room for its picture, and for its figures."""
    inner, size = rect.inset(sizes.padding), sizes.text
    canvas.text(title, (inner.x, inner.y + 8), sizes.title, weight="bold", fit=inner.width)
    y = inner.y + sizes.between(11, 18)
    for part in canvas.lines(line, size, inner.width, most=2):
        y += size + 3
        canvas.text(
            part, (inner.x, y), size, canvas.theme.accent_line if lit else canvas.theme.soft_text
        )
    foot = Rect(inner.x, inner.bottom - 22, inner.width, 22)
    top = y + sizes.between(11, 18)
    return Rect(inner.x, top, inner.width, foot.y - sizes.between(3, 12) - top), foot


def draw_home_figure(
    canvas: Canvas, rect: Rect, sizes: Sizes, figure: str, caption: str, flush: bool = False
) -> None:
    """A large number and what it counts. `flush` puts them at the right of `rect`."""
    size, y = sizes.between(21, 32), rect.centre[1]
    width = canvas.text_width(figure, size, "bold") + sizes.between(4, 7)
    spare = rect.width - width - canvas.text_width(caption, sizes.text, "regular")
    x = rect.x + max(spare, 0) * flush
    canvas.text(figure, (x, y), size, weight="bold")
    at = (x + width, y + (size - sizes.text) * 0.33)
    canvas.text(caption, at, sizes.text, canvas.theme.soft_text, fit=rect.width - width)


def draw_record_frame(canvas: Canvas, rect: Rect, title: str, foot: str) -> Point:
    """Draws a card with its first and last line. Returns where the middle one begins."""
    x, room = rect.x + RECORD_PADDING, rect.width - 2 * RECORD_PADDING
    draw_plate(canvas, rect)
    canvas.text(title, (x, rect.y + 20), 17, weight="bold", fit=room)
    canvas.text(foot, (x, rect.bottom - 18), 14, canvas.theme.soft_text, fit=room)
    return x, rect.centre[1] + 1


def draw_record_figure(canvas: Canvas, at: Point, right: float, figure: int, caption: str) -> None:
    with canvas.read_as(f"{number(figure)} {caption}", "line"):
        canvas.text(number(figure), at, 24, weight="bold")
        x = at[0] + canvas.text_width(number(figure), 24, "bold") + 6
        canvas.text(caption, (x, at[1] + 3), 15, canvas.theme.soft_text, fit=right - x)
