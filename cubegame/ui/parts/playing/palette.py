"""The editor's tiles to choose from."""

from functools import partial

from cubegame.game.formats.file_contents import MAX_TILE
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.toolkit.buttons import RADIUS, Card
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.icons import draw_icon
from cubegame.ui.toolkit.layout import Drawing, Node, Stack
from cubegame.ui.toolkit.lists import ScrollList
from cubegame.ui.toolkit.passages import Passage
from cubegame.ui.toolkit.scroller import Scroller
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.texts import Figure, Text
from cubegame.wording import tr

_TILES = (0, *(2**rank for rank in range(1, MAX_TILE.bit_length())))
_ID = "tile"


class Palette:
    """`tile` is the one that a click places, or 0 to erase."""

    def __init__(self) -> None:
        self.tile = 2
        self._scroller = Scroller()

    def choose_place(self, place: int) -> None:
        """0 is Erase, 1 is a 2, and so on."""
        place = min(max(place, 0), len(_TILES) - 1)
        self.tile = _TILES[place]
        self._scroller.show(place)

    def step(self, by: int) -> None:
        self.choose_place(_TILES.index(self.tile) + by)

    def card(self, side: int) -> Node:
        """`side` is that of a tile."""

        def swatch(tile: int) -> Node:
            return Drawing(self._draw_swatch, tile, height=side)

        tiles = ScrollList(self._scroller, _TILES, swatch, cell=side + 8, tallest=3)
        name = Text(tr("Tile to place"), "label", "soft", lines=1)
        return Card(name, Stack(tiles, Drawing(self._register)), gap="m")

    def _register(self, canvas: Canvas, rect: Rect) -> None:
        """All the tiles are one stop for the focus."""
        name, value = tr("Tile to place"), _tile_name(self.tile)
        whole = Control(_ID, rect.inset(-3), "choice", name, partial(self.step, 1), self.step)
        canvas.register(whole._replace(value=value), RADIUS)
        if canvas.focused != _ID:  # keys change it from anywhere
            canvas.tell(Passage(Figure(name, value).in_words, "news", rect))

    def _draw_swatch(self, canvas: Canvas, cell: Rect, tile: int) -> None:
        theme, id, swatch = canvas.theme, (_ID, tile), cell._replace(width=cell.height)
        if tile:
            draw_tile(canvas, swatch, tile)
        else:
            canvas.surface(swatch, theme.map_square, 7)
            draw_icon(canvas, swatch.centre, "close", theme.text)
        if tile == self.tile or canvas.hovered == id:
            ring = theme.accent_line if tile == self.tile else theme.soft_text
            canvas.box(swatch.inset(-4), ring, 11, stroke=2)
        choose, tip = partial(setattr, self, "tile", tile), "" if tile else tr("Erase")
        control = Control(id, swatch, "option", _tile_name(tile), choose, tip=tip, part_of=_ID)
        canvas.register(control._replace(selected=tile == self.tile))


def _tile_name(tile: int) -> str:
    return str(tile) if tile else tr("Erase")
