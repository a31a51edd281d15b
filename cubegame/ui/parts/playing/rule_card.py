"""The card beside a puzzle whose edge rule is not the last one's."""

from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.parts.playing.cards import SideCard
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.layout import Drawing
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import tr

_TILE = 30


def rule_card(edge_merges: bool) -> SideCard:
    if edge_merges:
        title, text = tr("Edge merges are on here"), tr("Equal tiles merge over an edge too.")
    else:
        title, text = tr("Edge merges are off here"), tr("Tiles merge only on their own face.")
    picture = Drawing(_draw_rule, edge_merges, still=True, height=_TILE + 4)
    return SideCard(title, text, "accent", picture=picture, gives_way=True)


def _draw_rule(canvas: Canvas, rect: Rect, edge_merges: bool) -> None:
    """Two tiles on either side of an edge, and what comes of them."""
    left, y = rect.x + _TILE / 2, rect.centre[1]
    for offset in 0, 40:
        draw_tile(canvas, Rect.around((left + offset, y), _TILE, _TILE), 8)
    canvas.box(Rect.around((left + 20, y), 2, rect.height), canvas.theme.text, 1)
    canvas.text("→", (left + 73, y), 18, weight="bold", align="centre")
    x = left + 105
    if edge_merges:
        draw_tile(canvas, Rect.around((x, y), _TILE, _TILE), 16)
    else:
        for way in -9, 9:
            canvas.stroke(((x - 9, y - way), (x + 9, y + way)), canvas.theme.warning, 4)
