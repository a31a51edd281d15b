"""What is pointed out in a position, and the badges that do the pointing on cube and map."""

from functools import lru_cache
from typing import NamedTuple

from cubegame.rules.board import Board
from cubegame.rules.slide import edge_merges_on_offer
from cubegame.rules.state import State
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Point, Rect, rgb

_INK, _PAPER = rgb("1B1D26"), rgb("FFFFFF")


class Marks(NamedTuple):
    pairs: tuple[tuple[int, int], ...] = ()  # neighbouring squares that get an = between them
    outlined: frozenset[int] = frozenset()  # the last pairs of a full cube
    new_tile: int | None = None  # where the last tile landed, if that was off the front


@lru_cache(maxsize=4)
def marks_for(state: State, new_tile: int | None) -> Marks:
    if state.full:
        pairs = state.equal_neighbours()
        return Marks(tuple(pairs), frozenset().union(*pairs), new_tile)
    offers = edge_merges_on_offer(state.board, state.tiles) if state.edge_merges else []
    return Marks(tuple(offers), frozenset(), new_tile)


def faces_with(board: Board, squares: frozenset[int]) -> list[str]:
    return list(dict.fromkeys(board.face_of(square).name for square in sorted(squares)))


def draw_badge(canvas: Canvas, centre: Point, size: float, sign: str) -> None:
    """A disc with = for a pair or + for a new tile, ringed so that it shows on any colour."""
    size = round(size)
    rect = Rect.around(centre, size, size)
    canvas.box(rect, _INK, size / 2)
    canvas.box(rect.inset(1.5), _PAPER if sign == "=" else canvas.theme.accent, size / 2 - 1.5)
    (x, y), arm, width = centre, size * 0.17, max(1.3, size * 0.09)
    if sign == "=":
        for offset in (-0.12 * size, 0.12 * size):
            canvas.stroke(((x - arm, y + offset), (x + arm, y + offset)), _INK, width)
    else:
        canvas.stroke(((x - arm, y), (x + arm, y)), _INK, width)
        canvas.stroke(((x, y - arm), (x, y + arm)), _INK, width)
