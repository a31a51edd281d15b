"""The unfolded map: a panel for each face."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from math import dist
from typing import NamedTuple

from cubegame.rules.board import Board
from cubegame.rules.orientations import turns_to_front
from cubegame.rules.state import State
from cubegame.rules.words import stage_label
from cubegame.ui.board.map.poses import MapTile
from cubegame.ui.board.marks import Marks, draw_badge
from cubegame.ui.board.tiles import draw_muted_tile, draw_tile
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Colour, Point, Rect
from cubegame.wording import in_context, tr

_ROOMY = 400  # a narrower map needs its width for the numbers, not for gaps between faces
_FACE_NAMES = {
    "top": in_context("face", "Top"),
    "right": in_context("face", "Right"),
    "bottom": in_context("face", "Bottom"),
    "left": in_context("face", "Left"),
    "back": in_context("face", "Back"),
}


class MapFace(NamedTuple):
    """The id of a face's panel."""

    name: str


class MapGrid:
    """Where the squares lie in the largest map that fits in the middle of `area`."""

    def __init__(self, board: Board, area: Rect) -> None:
        self.board = board
        across, down = (1, 1) if board.flat else (4, 3)
        self.padding, gap = (
            (4, 8) if area.width >= _ROOMY else (2, 6) if area.width > 250 else (1, 2)
        )
        self._between_faces: float = gap + 2 * self.padding
        self.pitch = max(
            4,
            min(
                (room + gap - faces * self._between_faces) // (faces * board.size)
                for room, faces in ((area.width, across), (area.height, down))
            ),
        )
        self.side = self.pitch - (3 if self.pitch > 32 else 2 if self.pitch > 14 else 1)
        self._between_faces -= self.pitch - self.side
        face = (board.size - 1) * self.pitch + self.side
        step = board.size * self.pitch + self._between_faces
        self._left = round(area.centre[0] - ((across - 1) * step + face) / 2)
        self._top = round(area.centre[1] - ((down - 1) * step + face) / 2)
        self.squares = [self.cell(*board.map_cell(square)) for square in board.squares]
        self.faces = {
            name: Rect(*self.squares[squares[0]][:2], face, face).inset(-self.padding)
            for name, squares in board.face_squares.items()
        }

    def cell(self, column: float, row: float) -> Rect:
        return Rect(
            self._left + self._along(column), self._top + self._along(row), self.side, self.side
        )

    def pick(self, x: float, y: float) -> int | None:
        return next(
            (n for n, rect in enumerate(self.squares) if rect.inset(-1).contains(x, y)), None
        )

    def _along(self, cells: float) -> float:
        """A tile between two faces is that far across the gap between them too."""
        faces, within = divmod(cells, self.board.size)
        return (
            cells * self.pitch
            + (faces + max(0, within - self.board.size + 1)) * self._between_faces
        )


@lru_cache(maxsize=32)
def grid_in(board: Board, area: Rect) -> MapGrid:
    return MapGrid(board, area)


def draw_thumbnail(canvas: Canvas, area: Rect, state: State) -> MapGrid:
    grid = grid_in(state.board, area)
    canvas.reuse(_draw_empty_squares, grid, frozenset[int]())
    for rect, value in zip(grid.squares, state.tiles, strict=True):
        if value:
            draw_tile(canvas, rect, value)
    return grid


def draw_map(
    canvas: Canvas,
    grid: MapGrid,
    tiles: Iterable[MapTile],
    lit: frozenset[int],
    marks: Marks,
    bring_to_front: Callable[[str], None] | None,
    muted_below: int = 0,
) -> None:
    canvas.reuse(_draw_panels, grid)
    canvas.reuse(_draw_empty_squares, grid, lit)
    for tile in tiles:
        canvas.reuse(_draw_tile, grid, tile, tile.value < muted_below)
    for face, rect in grid.faces.items():
        if bring_to_front and face != "front":
            turns = tuple(turns_to_front(grid.board, face))
            name, press = stage_label(turns), partial(bring_to_front, face)
            canvas.controls.append(
                Control(MapFace(face), rect, "button", name, press, shortcut=turns)
            )
    _draw_marks(canvas, grid, marks)


def outline_square(canvas: Canvas, grid: MapGrid, square: int, colour: Colour, width: int) -> None:
    canvas.box(grid.squares[square].inset(-2), colour, round(grid.side * 0.16) + 2, stroke=width)


def _draw_panels(canvas: Canvas, grid: MapGrid) -> None:
    theme = canvas.theme
    for face, rect in grid.faces.items():
        canvas.surface(rect, theme.panel, 8)
        if face == "front":
            canvas.box(rect.inset(-2), theme.text, 10, stroke=2)
            continue
        if canvas.hovered == MapFace(face):
            canvas.box(rect.inset(-1), theme.soft_text, 9, stroke=1)
        if face in ("top", "bottom"):
            at = (rect.x - 10, rect.centre[1] - 4)
            canvas.text(tr(_FACE_NAMES[face]), at, 14, theme.soft_text, align="right")
        else:
            at = (rect.centre[0], rect.y - 12)
            canvas.text(tr(_FACE_NAMES[face]), at, 14, theme.soft_text, align="centre")


def _draw_empty_squares(canvas: Canvas, grid: MapGrid, lit: frozenset[int]) -> None:
    theme, radius = canvas.theme, round(grid.side * 0.16)
    for square, rect in enumerate(grid.squares):
        if square in lit:  # larger than a tile, so that the layer shows on a full cube too
            canvas.box(rect.inset(-2), theme.map_square_lit, radius + 2)
        else:
            canvas.box(rect, theme.map_square, radius)


def _draw_tile(canvas: Canvas, grid: MapGrid, tile: MapTile, muted: bool) -> None:
    rect = grid.cell(tile.column, tile.row)
    if tile.scale != 1:
        # Even sizes only: every size is a sprite and a set of glyphs to make.
        rect = rect.inset(round(grid.side * (1 - tile.scale) / 2))
    if rect.width > 3:
        (draw_muted_tile if muted else draw_tile)(canvas, rect, tile.value)


def _draw_marks(canvas: Canvas, grid: MapGrid, marks: Marks) -> None:
    size, theme = max(11, grid.side * 0.38), canvas.theme
    for square in marks.equal - marks.hinted:
        outline_square(canvas, grid, square, theme.text, 2)
    for square in marks.hinted:
        outline_square(canvas, grid, square, theme.accent_line, 3)
    for a, b in marks.pairs:
        first, second = grid.squares[a], grid.squares[b]
        if dist(first.centre, second.centre) < 1.7 * grid.pitch:
            draw_badge(canvas, _between(first, second), size, "=")
        else:  # the map is cut between them, or one has to slide to the other: each gets a badge
            for rect in (first, second):
                draw_badge(canvas, (rect.x + 2, rect.y + 2), size, "=")
    if marks.new_tile is not None:
        rect = grid.squares[marks.new_tile]
        draw_badge(canvas, (rect.right - 1, rect.y + 1), size + 2, "+")


def _between(first: Rect, second: Rect) -> Point:
    """On the border of two squares; side by side, it sits above their numbers."""
    x, y = (first.centre[0] + second.centre[0]) / 2, (first.centre[1] + second.centre[1]) / 2
    return x, y - (first.height * 0.36 if first.y == second.y else 0)
