"""The editor's row of tiles to choose from, a page of them at a time."""

from functools import partial

from cubegame.game.formats.file_contents import MAX_TILE
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.parts.playing.panel import Figure, figure_in_words
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.passages import Passage
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import tr

_TILES = tuple(2**rank for rank in range(1, MAX_TILE.bit_length()))
_TILES_A_PAGE = 12
_LAST_PAGE = (len(_TILES) - 1) // _TILES_A_PAGE
_WIDEST_PITCH, _GAP, _ARROW_WIDTH = 54, 8, 32


class Palette:
    """`tile` is the one that a click places, or 0 to erase. It is always on the page shown."""

    def __init__(self) -> None:
        self.tile = _TILES[0]
        self._page = 0

    def choose_place(self, place: int) -> None:
        """Counts from the left, where 0 is Erase."""
        self.tile = self._shown[place]

    def step(self, by: int) -> None:
        choices = (0, *_TILES)
        self.tile = choices[min(max(choices.index(self.tile) + by, 0), len(_TILES))]
        self._page = max(choices.index(self.tile) - 1, 0) // _TILES_A_PAGE

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        shown, (middle, y) = self._shown, rect.centre
        pitch = min(_WIDEST_PITCH, (rect.width - 2 * (_ARROW_WIDTH + _GAP)) // len(shown))
        side, row = pitch - _GAP, Rect.around(rect.centre, pitch * len(shown), pitch)
        for place, tile in enumerate(shown):
            x = round(middle + pitch * (place - (len(shown) - 1) / 2))
            self._draw_swatch(canvas, Rect.around((x, y), side, side), tile)
        on = partial(self.step, 1)
        whole = Control("tile", row, "choice", tr("Tile to place"), on, self.step)
        widgets.register(canvas, whole._replace(value=_tile_name(self.tile)))
        if canvas.focused != whole.id:  # keys change it from anywhere
            words = figure_in_words(Figure(whole.name, _tile_name(self.tile)))
            canvas.tell(Passage(words, "news", rect=row))
        reach = (row.width + _ARROW_WIDTH + _GAP) / 2
        for by, id, sign, name in (
            (-1, "smaller", "←", tr("Smaller tiles")),
            (1, "larger", "→", tr("Larger tiles")),
        ):
            exists = 0 <= self._page + by <= _LAST_PAGE
            arrow = Button(id, sign, partial(self._turn_page, by), enabled=exists, name=name)
            place_of_arrow = Rect.around((round(middle + by * reach), y), _ARROW_WIDTH, side)
            widgets.button(canvas, place_of_arrow, arrow)

    @property
    def _shown(self) -> tuple[int, ...]:
        return 0, *_TILES[self._page * _TILES_A_PAGE :][:_TILES_A_PAGE]

    def _turn_page(self, by: int) -> None:
        self._page = min(max(self._page + by, 0), _LAST_PAGE)
        self.choose_place(1)

    def _draw_swatch(self, canvas: Canvas, swatch: Rect, tile: int) -> None:
        theme = canvas.theme
        if tile:
            draw_tile(canvas, swatch, tile)
        else:
            canvas.surface(swatch, theme.map_square, 7)
            room = swatch.width - 4
            canvas.text(tr("Erase"), swatch.centre, 13, theme.text, "semibold", "centre", fit=room)
        if tile == self.tile or canvas.hovered == ("tile", tile):
            ring = theme.accent_line if tile == self.tile else theme.soft_text
            canvas.box(swatch.inset(-4), ring, 11, stroke=2)
        choose = partial(setattr, self, "tile", tile)
        control = Control(("tile", tile), swatch, "option", _tile_name(tile), choose)
        canvas.controls.append(control._replace(selected=tile == self.tile, part_of="tile"))


def _tile_name(tile: int) -> str:
    return str(tile) if tile else tr("Erase")
