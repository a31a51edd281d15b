"""The moves of a board that is held still: four slides on each face, and every twist.

Turns are free, so the coach and the solver never make one. They slide any face where it lies, and
the turns are put in afterwards.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from cubegame.rules.actions import Action
from cubegame.rules.board import Board
from cubegame.rules.orientations import Orientation, orientation_after, orientations


class FaceSlide(NamedTuple):
    # Each is the square over the edge, then those from the wall. A flat board has no edge and
    # never merges over one, so its square at the wall stands in.
    lines: tuple[tuple[int, ...], ...]


class LayerTwist(NamedTuple):
    sources: tuple[int, ...]  # for each square, where its tile comes from


StillMove = FaceSlide | LayerTwist


def _still_move(board: Board, held: Orientation, move: Action) -> StillMove:
    """What the move does to the board as it first lay, when made in this orientation."""
    if move.kind == "slide":
        lines = (
            tuple(held[n] for n in (line[0] if edge is None else edge, *line))
            for edge, line in board.lines[move.direction]
        )
        return FaceSlide(tuple(sorted(lines)))
    sources = dict(zip(held, board.rotated(held, move), strict=True))
    return LayerTwist(tuple(sources[square] for square in board.squares))


@cache
def still_move_of(board: Board) -> dict[tuple[Orientation, Action], StillMove]:
    return {
        (held, move): _still_move(board, held, move)
        for held in orientations(board)
        for move in board.moves
    }


@cache
def still_moves(board: Board) -> tuple[StillMove, ...]:
    """The board's distinct moves, those that take the fewest turns first."""
    return tuple(dict.fromkeys(still_move_of(board).values()))


def as_actions(board: Board, moves: Iterable[StillMove]) -> tuple[Action, ...]:
    """The same moves as a player makes them, each after the fewest turns that it takes."""
    actions: list[Action] = []
    turned: list[Action] = []
    for wanted in moves:
        turns, move = next(
            (turns, move)
            for turns in orientations(board).values()
            for held in [orientation_after(board, (*turned, *turns))]
            for move in board.moves
            if still_move_of(board)[held, move] == wanted
        )
        turned += turns
        actions += (*turns, move)
    return tuple(actions)
