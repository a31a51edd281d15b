"""A small, flat picture of a position, for a card: a cube's faces lie unfolded in it."""

from functools import lru_cache

from cubegame.rules.board import Board
from cubegame.rules.state import State
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Rect


@lru_cache(maxsize=32)
def squares_in(board: Board, area: Rect) -> tuple[Rect, ...]:
    """Where the squares lie in the largest picture that fits in the middle of `area`."""
    across, down = (1, 1) if board.flat else (4, 3)
    margin, gap = (4, 8) if area.width >= 400 else (2, 6) if area.width > 250 else (1, 2)
    between_faces = gap + 2 * margin
    fitting = (
        (room + gap - faces * between_faces) // (faces * board.size)
        for room, faces in ((area.width, across), (area.height, down))
    )
    pitch = max(4, min(fitting))
    side = pitch - (3 if pitch > 32 else 2 if pitch > 14 else 1)

    def along(cells: int) -> float:
        return cells * pitch + cells // board.size * (between_faces - pitch + side)

    left = round(area.centre[0] - (along(across * board.size - 1) + side) / 2)
    top = round(area.centre[1] - (along(down * board.size - 1) + side) / 2)
    cells = map(board.map_cell, board.squares)
    return tuple(Rect(left + along(column), top + along(row), side, side) for column, row in cells)


def draw_thumbnail(canvas: Canvas, area: Rect, state: State) -> None:
    for rect, value in zip(squares_in(state.board, area), state.tiles, strict=True):
        canvas.box(rect, canvas.theme.map_square, round(rect.width * 0.16))
        if value:
            draw_tile(canvas, rect, value)
