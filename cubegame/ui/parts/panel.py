"""The head of the side panel: the figures, the highest tiles and the free squares."""

from collections.abc import Sequence
from typing import NamedTuple

from cubegame.rules.state import State
from cubegame.ui.board.tiles import draw_tile, tile_label
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import tr, trn

_RUNGS = 4  # tiles shown before the goal


class Figure(NamedTuple):
    name: str
    value: str
    note: str = ""  # beside the name, such as the points just made
    lit: bool = False


def draw_figures(canvas: Canvas, rect: Rect, figures: Sequence[Figure], lead: float = 1.0) -> None:
    """Draws the figures in a row. The first is `lead` times as large as the others."""
    theme, size = canvas.theme, round(rect.height * 0.5)
    share = rect.width / (max(len(figures), 3) + lead - 1)
    x = rect.x
    for number, figure in enumerate(figures):
        scale, name = 1 if number else lead, figure.name.upper()
        canvas.text(name, (x, rect.y + 7), 12, theme.soft_text, "semibold")
        if figure.note:
            at = (x + round(canvas.text_width(name, 12, "semibold")) + 8, rect.y + 7)
            canvas.text(figure.note, at, 14, theme.accent_line, "bold")
        colour = theme.accent_line if figure.lit else theme.text
        at = (x, rect.bottom - size * (0.3 + 0.32 * scale))
        canvas.text(figure.value, at, round(size * scale), colour, "bold", fit=share * scale - 10)
        x += round(share * scale)


def is_crowded(state: State) -> bool:
    return state.tiles.count(0) <= max(3, len(state.tiles) // 6)


def draw_progress(
    canvas: Canvas, rect: Rect, highest: int, goal: int | None, free: int, crowded: bool
) -> None:
    """The highest tiles so far, the goal or else the next tile up, and the room that is left."""
    theme, side, x = canvas.theme, rect.height, rect.x
    rungs = _RUNGS - (rect.width < 300)
    for tile in (highest >> steps for steps in reversed(range(rungs))):
        if tile >= 2:
            draw_tile(canvas, Rect(x, rect.y, side, side), tile)
            x += side + side // 5
    aim = goal or max(2 * highest, 4)
    if aim != highest:
        chip = Rect(x, rect.y, side, side)
        canvas.box(chip, theme.soft_text, round(side * 0.16), stroke=1)
        size, fit = round(side * 0.5), side * 0.72 + 2
        canvas.text(tile_label(aim), chip.centre, size, theme.soft_text, "bold", "centre", fit)
        x += side
    x, y = x + 12, rect.centre[1]
    canvas.text(tr("Goal") if goal else tr("Next goal"), (x, y - 9), 14, theme.soft_text)
    room = (
        trn("{count} square free", "{count} squares free", free) if free else tr("No square free")
    )
    if crowded:
        canvas.text(room, (x, y + 9), 15, theme.warning, "bold", fit=rect.right - x)
    else:
        canvas.text(room, (x, y + 9), 15, theme.soft_text, fit=rect.right - x)
