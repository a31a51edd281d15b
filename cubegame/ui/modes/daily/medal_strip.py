"""The medals beside a scramble: all three before the first move, then the one within reach."""

from cubegame.modes.daily.medals import Medal
from cubegame.ui.parts.awards import draw_medal, medal_name
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import progress_bar
from cubegame.wording import tr, trn

_FEW = 3  # moves


def draw_medals(canvas: Canvas, row: Rect) -> None:
    width, y = row.width / len(Medal), row.centre[1]
    for place, medal in enumerate(Medal):
        x = row.x + place * width
        draw_medal(canvas, (x + row.height / 2, y), row.height, medal)
        fit = width - row.height - 12
        canvas.text(medal_name(medal), (x + row.height + 7, y), 16, weight="semibold", fit=fit)


def draw_reach(canvas: Canvas, row: Rect, medal: Medal | None, moves: int) -> None:
    theme, y = canvas.theme, row.centre[1]
    if medal is None:
        words = tr("No medal this time, but you can still finish.")
        canvas.text(words, (row.x, y), 15, theme.soft_text, fit=row.width)
        return
    draw_medal(canvas, (row.x + row.height / 2, y), row.height, medal)
    left, x = medal - moves, row.x + row.height + 10
    ink = theme.warning if left <= _FEW else theme.text
    canvas.text(_moves_left(medal, left), (x, y - 8), 16, ink, "semibold", fit=row.right - x)
    progress_bar(canvas, Rect(x, y + 7, row.right - x, 6), left / medal)


def _moves_left(medal: Medal, left: int) -> str:
    if medal is Medal.GOLD:
        return trn("{count} move left for gold", "{count} moves left for gold", left)
    if medal is Medal.SILVER:
        return trn("{count} move left for silver", "{count} moves left for silver", left)
    return trn("{count} move left for bronze", "{count} moves left for bronze", left)
