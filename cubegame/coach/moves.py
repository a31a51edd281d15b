"""The 42 distinct moves of a cube that is never turned, as tables derived from the rules'.

Moves 0-23 are slides (six faces, four ways) and 24-41 twists (nine layers, two ways).
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from cubegame.rules.actions import MOVES, SLIDES, SOURCES
from cubegame.rules.geometry import FRONT, SQUARES
from cubegame.rules.orientations import ORIENTATIONS, Orientation


class Option(NamedTuple):
    """A move, and the face that is in front for it and so gets the new tile."""

    move: int
    face: int


def _effect(orientation: Orientation, action: str) -> tuple[tuple[int, ...], ...]:
    """A slide's three lines, or a twist's sources, as squares of the unturned cube."""
    if action in SLIDES:
        lines = ((line.beyond, *line.squares) for line in SLIDES[action])
        return tuple(sorted(tuple(orientation[square] for square in line) for line in lines))
    moved = {orientation[square]: orientation[SOURCES[action][square]] for square in SQUARES}
    return (tuple(moved[square] for square in SQUARES),)


_EFFECTS = {(held, action): _effect(held, action) for held in ORIENTATIONS for action in MOVES}
_DISTINCT = sorted(dict.fromkeys(_EFFECTS.values()), key=len, reverse=True)

MOVE_COUNT = len(_DISTINCT)
SLIDE_COUNT = sum(len(effect) > 1 for effect in _DISTINCT)

# What each action is, for each way to hold the cube.
OPTION_OF = {
    (held, action): Option(_DISTINCT.index(effect), held[FRONT[4]] // 9)
    for (held, action), effect in _EFFECTS.items()
}
OPTIONS = tuple(dict.fromkeys(OPTION_OF.values()))

# [place, line, slide] -> square. Place 0 is over the edge and place 1 at the wall.
LINES = np.array(_DISTINCT[:SLIDE_COUNT]).transpose(2, 1, 0)

# A position's "pool" is its 54 squares, then LINES after their slides. Every square of every
# next position is in there: [square, move] -> row of the pool.
POOL_ROWS = np.array([SQUARES] * SLIDE_COUNT + [twist for (twist,) in _DISTINCT[SLIDE_COUNT:]]).T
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
