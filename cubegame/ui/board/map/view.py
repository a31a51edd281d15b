"""The unfolded map of all six faces."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from math import dist

from cubegame.rules.board import Board
from cubegame.ui.board.layout import MAP_HEADING, MAP_PADDING
from cubegame.ui.board.map.poses import MapTile
from cubegame.ui.board.marks import Marks, draw_badge
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.toolkit.canvas import Canvas, Control
from cubegame.ui.toolkit.shapes import Point, Rect

_ROOMY = 400  # a narrower map needs its width for the numbers, not for gaps between faces


class MapGrid:
    """Where the squares of a cube's map lie, when its four faces in a row fill `width`."""

    def __init__(self, board: Board, left: float, top: float, width: float) -> None:
        self.board, columns = board, 4 * board.size
        self._left, self._top = left, top
        self._face_gap = 6 if width >= _ROOMY else 2  # added to the gap between squares
        self.pitch = (width - 3 * self._face_gap + 2) // columns
        self.side = self.pitch - (2 if self.pitch > 14 else 1)
        self._left += (width - (columns - 1) * self.pitch - self.side - 3 * self._face_gap) // 2
        self.squares = [self.cell(*board.map_cell(square)) for square in board.squares]
        face = (board.size - 1) * self.pitch + self.side
        self.faces = {
            name: Rect(*self.squares[squares[0]][:2], face, face)
            for name, squares in board.face_squares.items()
        }

    def cell(self, column: float, row: float) -> Rect:
        x = self._left + column * self.pitch + (column + 0.5) // self.board.size * self._face_gap
        y = self._top + row * self.pitch + (row + 0.5) // self.board.size * self._face_gap
        return Rect(x, y, self.side, self.side)


@lru_cache(maxsize=16)
def grid_in(board: Board, panel: Rect) -> MapGrid:
    left, width = panel.x + MAP_PADDING - 3, panel.width - 2 * MAP_PADDING + 6
    return MapGrid(board, left, panel.y + MAP_HEADING, width)


def draw_squares(
    canvas: Canvas, grid: MapGrid, tiles: Iterable[MapTile], lit: frozenset[int] = frozenset()
) -> None:
    canvas.reuse(_draw_empty_squares, grid, lit)
    for tile in tiles:
        canvas.reuse(_draw_tile, grid, tile)


def _draw_empty_squares(canvas: Canvas, grid: MapGrid, lit: frozenset[int]) -> None:
    theme, radius = canvas.theme, round(grid.side * 0.16)
    for square, rect in enumerate(grid.squares):
        canvas.box(rect, theme.map_square_lit if square in lit else theme.map_square, radius)


def _draw_tile(canvas: Canvas, grid: MapGrid, tile: MapTile) -> None:
    rect = grid.cell(tile.column, tile.row)
    if tile.scale != 1:
        # Even sizes only: every size is a sprite and a set of glyphs to make.
        rect = rect.inset(round(grid.side * (1 - tile.scale) / 2))
    if rect.width > 3:
        draw_tile(canvas, rect, tile.value)


def draw_map(
    canvas: Canvas,
    board: Board,
    panel: Rect,
    heading: str,
    tiles: Iterable[MapTile],
    lit: frozenset[int],
    marks: Marks,
    bring_to_front: Callable[[str], None] | None,
) -> None:
    theme, grid = canvas.theme, grid_in(board, panel)
    canvas.surface(panel, theme.panel, 14)
    canvas.text(heading, (panel.x + 16, panel.y + 20), 15, theme.soft_text, "semibold")
    canvas.reuse(_draw_face_names, grid)
    for square in lit:
        # Behind the tiles, so that the ring shows on a full cube too.
        canvas.box(grid.squares[square].inset(-2), theme.text, round(grid.side * 0.16) + 2)
    draw_squares(canvas, grid, tiles, lit)
    for face, rect in grid.faces.items():
        name = f"map:{face}"
        if face == "front":
            canvas.box(rect.inset(-3), theme.accent_line, 8, stroke=2)
        elif bring_to_front:
            canvas.controls.append(Control(name, rect, partial(bring_to_front, face)))
            if canvas.hovered == name:
                canvas.box(rect.inset(-3), theme.text, 8, stroke=2)
    _draw_marks(canvas, grid, marks)


def _draw_face_names(canvas: Canvas, grid: MapGrid) -> None:
    colour = canvas.theme.soft_text
    for face in ("left", "right", "back"):
        rect = grid.faces[face]
        canvas.text(face.title(), (rect.centre[0], rect.y - 13), 13, colour, align="centre")
    for face in ("top", "bottom"):
        rect = grid.faces[face]
        canvas.text(face.title(), (rect.x - 10, rect.centre[1]), 13, colour, align="right")


def _draw_marks(canvas: Canvas, grid: MapGrid, marks: Marks) -> None:
    size = max(11, grid.side * 0.36)
    for square in marks.outlined:
        canvas.box(grid.squares[square].inset(-2), canvas.theme.text, 7, stroke=2)
    for a, b in marks.pairs:
        first, second = grid.squares[a], grid.squares[b]
        if dist(first.centre, second.centre) < 1.3 * grid.pitch:
            draw_badge(canvas, _between(first, second), size, "=")
        else:  # the map is cut between them: each gets a badge
            for rect in (first, second):
                draw_badge(canvas, (rect.x + 2, rect.y + 2), size, "=")
    if marks.new_tile is not None:
        rect = grid.squares[marks.new_tile]
        canvas.box(rect.inset(-2), canvas.theme.accent_line, 7, stroke=2)
        draw_badge(canvas, (rect.right - 1, rect.y + 1), size + 2, "+")


def _between(first: Rect, second: Rect) -> Point:
    """On the border of two squares; side by side, it sits above their numbers."""
    x, y = (first.centre[0] + second.centre[0]) / 2, (first.centre[1] + second.centre[1]) / 2
    return x, y - (first.height * 0.36 if first.y == second.y else 0)
