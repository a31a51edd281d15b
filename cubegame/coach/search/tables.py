"""The distinct moves of a cube that is never turned, numbered and laid out for the search."""

from functools import cache
from typing import NamedTuple

import numpy as np

from cubegame.coach.search.still_moves import FaceSlide, LayerTwist, still_move_of, still_moves
from cubegame.rules.actions import Action
from cubegame.rules.board import Board
from cubegame.rules.orientations import Orientation, orientations


class FacedMove(NamedTuple):
    """A move, and the face that is in front for it and so gets the new tile."""

    move: int
    face: str


class MoveTables:
    """A cube's moves as arrays of squares. The slides are numbered first, then the twists."""

    def __init__(self, board: Board) -> None:
        self.board = board
        slides = [move for move in still_moves(board) if isinstance(move, FaceSlide)]
        twists = [move for move in still_moves(board) if isinstance(move, LayerTwist)]
        numbers = {move: number for number, move in enumerate([*slides, *twists])}
        self.move_count, self.slide_count = len(numbers), len(slides)

        # What each action is, for each way to hold the cube.
        self.option_of = {
            (held, action): FacedMove(numbers[move], board.face_of(held[board.front[0]]).name)
            for (held, action), move in still_move_of(board).items()
        }
        self.options = tuple(dict.fromkeys(self.option_of.values()))

        # [place, line, slide] -> square. Place 0 is over the edge and place 1 at the wall.
        self.lines = np.array([slide.lines for slide in slides]).transpose(2, 1, 0)

        # A position's "pool" is its squares, then `lines` after their slides. Every square of
        # every next position is in there: [square, move] -> row of the pool.
        self.pool_rows = np.array([board.squares] * len(slides) + [t.sources for t in twists]).T
        slid = len(board.squares) + np.arange(self.lines.size).reshape(self.lines.shape)
        self.pool_rows[self.lines, np.arange(len(slides))] = slid


@cache
def tables_for(board: Board) -> MoveTables:
    return MoveTables(board)


@cache
def shortest_actions(tables: MoveTables, held: Orientation) -> dict[FacedMove, tuple[Action, ...]]:
    """The fewest turns, then the action, that make each option from this way to hold the cube."""
    found: dict[FacedMove, tuple[Action, ...]] = {}
    for turned, turns in orientations(tables.board).items():
        then = tuple(held[square] for square in turned)
        for action in tables.board.moves:
            found.setdefault(tables.option_of[then, action], (*turns, action))
    return found
