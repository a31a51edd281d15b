"""The 42 distinct moves of a cube that is never turned, numbered and laid out for the search.

Moves 0-23 are slides (six faces, four ways) and 24-41 twists (nine layers, two ways).
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from cubegame.coach.search.still_moves import STILL_MOVE_OF, STILL_MOVES, FaceSlide, LayerTwist
from cubegame.rules.actions import MOVES
from cubegame.rules.geometry import FRONT, SQUARES
from cubegame.rules.orientations import ORIENTATIONS, Orientation


class Option(NamedTuple):
    """A move, and the face that is in front for it and so gets the new tile."""

    move: int
    face: int


_SLIDES = [move for move in STILL_MOVES if isinstance(move, FaceSlide)]
_TWISTS = [move for move in STILL_MOVES if isinstance(move, LayerTwist)]
_NUMBERS = {move: number for number, move in enumerate([*_SLIDES, *_TWISTS])}
MOVE_COUNT, SLIDE_COUNT = len(_NUMBERS), len(_SLIDES)

# What each action is, for each way to hold the cube.
OPTION_OF = {
    (held, action): Option(_NUMBERS[move], held[FRONT[4]] // 9)
    for (held, action), move in STILL_MOVE_OF.items()
}
OPTIONS = tuple(dict.fromkeys(OPTION_OF.values()))

# [place, line, slide] -> square. Place 0 is over the edge and place 1 at the wall.
LINES = np.array([slide.lines for slide in _SLIDES]).transpose(2, 1, 0)

# A position's "pool" is its 54 squares, then LINES after their slides. Every square of every
# next position is in there: [square, move] -> row of the pool.
POOL_ROWS = np.array([SQUARES] * SLIDE_COUNT + [twist.sources for twist in _TWISTS]).T
POOL_ROWS[LINES, np.arange(SLIDE_COUNT)] = len(SQUARES) + np.arange(LINES.size).reshape(LINES.shape)


@cache
def shortest_actions(held: Orientation) -> dict[Option, tuple[str, ...]]:
    """The fewest turns, then the action, that make each option from this way to hold the cube."""
    found: dict[Option, tuple[str, ...]] = {}
    for turned, turns in ORIENTATIONS.items():
        then = tuple(held[square] for square in turned)
        for action in MOVES:
            found.setdefault(OPTION_OF[then, action], (*turns, action))
    return found
