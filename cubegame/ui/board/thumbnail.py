"""A small, flat picture of a position, for a card: a cube's faces lie unfolded in it."""

from functools import lru_cache

from cubegame.rules.board import Board
from cubegame.rules.state import State
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Rect

_ROOMY = 400  # a narrower map needs its width for the numbers, not for gaps between faces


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

    def cell(self, column: int, row: int) -> Rect:
        return Rect(
            self._left + self._along(column), self._top + self._along(row), self.side, self.side
        )

    def _along(self, cells: int) -> float:
        return cells * self.pitch + cells // self.board.size * self._between_faces


@lru_cache(maxsize=32)
def grid_in(board: Board, area: Rect) -> MapGrid:
    return MapGrid(board, area)


def draw_thumbnail(canvas: Canvas, area: Rect, state: State) -> MapGrid:
    grid = grid_in(state.board, area)
    for rect, value in zip(grid.squares, state.tiles, strict=True):
        canvas.box(rect, canvas.theme.map_square, round(grid.side * 0.16))
        if value:
            draw_tile(canvas, rect, value)
    return grid
