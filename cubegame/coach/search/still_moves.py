"""The 42 moves of a cube that is held still: four slides on each face, and 18 twists.

Turns are free, so the coach and the solver never make one. They slide any face where it lies, and
the turns are put in afterwards.
"""

from collections.abc import Iterable
from typing import NamedTuple

from cubegame.rules.actions import MOVES, SLIDES, SOURCES
from cubegame.rules.geometry import SQUARES
from cubegame.rules.orientations import ORIENTATIONS, Orientation, orientation_after


class FaceSlide(NamedTuple):
    lines: tuple[tuple[int, ...], ...]  # each is the square over the edge, then three from the wall


class LayerTwist(NamedTuple):
    sources: tuple[int, ...]  # for each square, where its tile comes from


StillMove = FaceSlide | LayerTwist


def _still_move(orientation: Orientation, move: str) -> StillMove:
    """What the move does to the cube as it first lay, when made in this orientation."""
    if move in SLIDES:
        lines = (tuple(orientation[n] for n in (edge, *line)) for edge, line in SLIDES[move])
        return FaceSlide(tuple(sorted(lines)))
    sources = {orientation[n]: orientation[SOURCES[move][n]] for n in SQUARES}
    return LayerTwist(tuple(sources[square] for square in SQUARES))


STILL_MOVE_OF = {(held, move): _still_move(held, move) for held in ORIENTATIONS for move in MOVES}
# Those that take the fewest turns come first.
STILL_MOVES = tuple(dict.fromkeys(STILL_MOVE_OF.values()))


def as_actions(moves: Iterable[StillMove]) -> tuple[str, ...]:
    """The same moves as a player makes them, each after the fewest turns that it takes."""
    actions: list[str] = []
    turned: list[str] = []
    for wanted in moves:
        turns, move = next(
            (turns, move)
            for turns in ORIENTATIONS.values()
            for orientation in [orientation_after((*turned, *turns))]
            for move in MOVES
            if STILL_MOVE_OF[orientation, move] == wanted
        )
        turned += turns
        actions += (*turns, move)
    return tuple(actions)
