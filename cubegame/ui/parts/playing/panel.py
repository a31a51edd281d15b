"""The head of the side panel: the figures, the goal and the free squares."""

from collections.abc import Sequence
from typing import NamedTuple

from cubegame.rules.state import State
from cubegame.ui.board.tiles import draw_tile, tile_label
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.passages import spoken
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import tr, trn

_GAP = 18  # between figures


class Figure(NamedTuple):
    name: str
    value: str
    note: str = ""  # beside the name, such as the points just made
    lit: bool = False


def figure_in_words(figure: Figure) -> str:
    name, value, note, _ = figure
    if note:
        return tr("{name}: {value} ({note})", name=name, value=value, note=note)
    return tr("{name}: {value}", name=name, value=value)


def draw_figures(canvas: Canvas, rect: Rect, figures: Sequence[Figure], lead: float = 1.0) -> None:
    """Draws the figures in a row. The first is `lead` times as large as the others."""
    theme, size, x = canvas.theme, round(rect.height * 0.5), rect.x
    scales = [lead, *[1.0] * (max(len(figures), 3) - 1)]
    needs = [
        _width_needed(canvas, figure, round(size * scale))
        for figure, scale in zip(figures, scales, strict=False)
    ]
    for figure, scale, width in zip(
        figures, scales, _shares(rect.width, scales, needs), strict=False
    ):
        name, room = figure.name.upper(), width - _GAP
        with canvas.read_as(figure_in_words(figure) if canvas.listening else "", "figure"):
            canvas.text(name, (x, rect.y + 7), 12, theme.soft_text, "semibold", fit=room + _GAP / 2)
            if figure.note:
                at = (x + round(canvas.text_width(name, 12, "semibold")) + 8, rect.y + 7)
                canvas.text(figure.note, at, 14, theme.accent_line, "bold")
            colour = theme.accent_line if figure.lit else theme.text
            at = (x, rect.bottom - size * (0.3 + 0.32 * scale))
            canvas.text(figure.value, at, round(size * scale), colour, "bold", fit=room)
        x += round(width)


def _width_needed(canvas: Canvas, figure: Figure, size: int) -> float:
    name = canvas.text_width(figure.name.upper(), 12, "semibold")
    return max(name, canvas.text_width(figure.value, size, "bold")) + _GAP + 1


def _shares(width: float, scales: list[float], needs: list[float]) -> list[float]:
    """Fixed columns, so that figures stand still as they change, until one needs more."""
    fixed = [width * scale / sum(scales) for scale in scales]
    if all(need <= share for need, share in zip(needs, fixed, strict=False)):
        return fixed
    spare = width - sum(needs)
    return [need + spare / len(needs) if spare > 0 else need * width / sum(needs) for need in needs]


def is_crowded(state: State) -> bool:
    return state.tiles.count(0) <= max(3, len(state.tiles) // 6)


def draw_progress(
    canvas: Canvas, rect: Rect, highest: int, goal: int | None, free: int, crowded: bool
) -> None:
    """The highest tile and the goal, or else the next tile up. Apart from them, the free room."""
    theme, side, x, y = canvas.theme, rect.height, rect.x, rect.centre[1]
    aim = goal or max(2 * highest, 4)
    name = tr("Goal") if goal else tr("Next goal")
    figures = Figure(tr("Highest tile"), str(highest)), Figure(name, str(aim))
    with canvas.read_as(spoken(map(figure_in_words, figures)), "figure"):
        if highest and highest != aim:
            draw_tile(canvas, Rect(x, rect.y, side, side), highest)
            canvas.text("→", (x + side + 10, y), 14, theme.soft_text, align="centre")
            x += side + 20
        draw = draw_tile if highest == aim else draw_tile_to_come
        draw(canvas, Rect(x, rect.y, side, side), aim)
    x += side + 8

    room = (
        trn("{count} square free", "{count} squares free", free) if free else tr("No square free")
    )
    width = round(min(canvas.text_width(room, 14, "semibold") + 20, 0.62 * (rect.right - x)))
    pill = Rect(rect.right - width, y - 13, width, 26)
    with canvas.unread():
        canvas.text(name, (x, y), 14, theme.soft_text, fit=pill.x - x - 10)
    canvas.surface(pill, theme.warning if crowded else theme.panel, 13)
    ink = theme.panel if crowded else theme.soft_text
    canvas.text(room, pill.centre, 14, ink, "semibold", "centre", width - 16)


def draw_tile_to_come(canvas: Canvas, rect: Rect, value: int) -> None:
    """Only an outline, so that it is not taken for a tile on the board."""
    ink, side = canvas.theme.soft_text, rect.width
    canvas.box(rect, ink, round(side * 0.16), stroke=1)
    size, fit = round(side * 0.5), side * 0.72 + 2
    canvas.text(tile_label(value), rect.centre, size, ink, "bold", "centre", fit)
