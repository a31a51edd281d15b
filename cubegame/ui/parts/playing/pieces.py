"""The card that lists the tiles which count, in the daily scramble and in Survival."""

from dataclasses import dataclass
from math import ceil

from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.board.view import BoardView
from cubegame.ui.toolkit.buttons import Card
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.kept import Kept
from cubegame.ui.toolkit.layout import Node
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.texts import Text
from cubegame.wording import tr

_ACROSS, _GAP = 7, 3


def pieces_card(view: BoardView) -> Node:
    """The tiles that stand out on that board, largest first."""
    return Kept(_card, view.state.tiles, view.muted_below)


def _card(tiles: tuple[int, ...], smallest: int) -> Node:
    pieces = sorted((tile for tile in tiles if tile >= smallest), reverse=True)
    words = tr("Pieces to merge: {tiles}", tiles=", ".join(map(str, pieces)))
    name = Text(tr("Pieces"), "label", "soft", lines=1)
    return Card(name, _TileRows(tuple(pieces)), words=words, kind="figure")


@dataclass
class _TileRows(Node):
    tiles: tuple[int, ...]

    def _height_at(self, canvas: Canvas, width: float) -> float:
        return ceil(len(self.tiles) / _ACROSS) * _pitch(width) - _GAP

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        pitch = _pitch(rect.width)
        for place, tile in enumerate(self.tiles):
            row, column = divmod(place, _ACROSS)
            corner = rect.x + column * pitch, rect.y + row * pitch
            draw_tile(canvas, Rect(*corner, pitch - _GAP, pitch - _GAP), tile)


def _pitch(width: float) -> float:
    return (width + _GAP) // _ACROSS
