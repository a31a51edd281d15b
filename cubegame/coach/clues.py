"""A hint's first step: the tiles to look at, and what to ask of them. It never names the move."""

from enum import Enum, auto
from typing import NamedTuple

from cubegame.coach.explaining import made_of
from cubegame.coach.hint import Hint
from cubegame.coach.reasons import KeepsCorner, Remark, TakesCorner
from cubegame.rules.state import State


class Aim(Enum):
    """What the player is to do with the tiles."""

    MERGE_NOW = auto()
    MERGE_LATER = auto()
    BUILD = auto()  # more than two tiles go into one
    TAKE_CORNER = auto()
    KEEP_CORNER = auto()
    SURVIVE = auto()
    ARRANGE = auto()


class Clue(NamedTuple):
    aim: Aim
    tile: int  # the tile that is to be built, or else the largest of those to look at
    squares: frozenset[int]


def clue_for(hint: Hint, state: State) -> Clue:
    """The tiles of the plan's largest merge, unless the move is about something else."""
    steps, highest = hint.telling_steps(state), max(state.tiles)
    made = max(step.highest_merge for step in steps)
    if Remark.SAFE in hint.reasons:
        return Clue(Aim.SURVIVE, highest, _with_a_partner(state) or _holding(state, highest))
    if made:
        squares = made_of(steps)
        if len(squares) > 2:
            return Clue(Aim.BUILD, made, squares)
        now = steps[len(hint.actions) - 1].highest_merge == made
        return Clue(Aim.MERGE_NOW if now else Aim.MERGE_LATER, made // 2, squares)
    if TakesCorner(highest) in hint.reasons:
        return Clue(Aim.TAKE_CORNER, highest, _holding(state, highest))
    if KeepsCorner(highest) in hint.reasons:
        return Clue(Aim.KEEP_CORNER, highest, _holding(state, highest))
    return Clue(Aim.ARRANGE, highest, _holding(state, *sorted(state.tiles)[-2:]))


def _holding(state: State, *tiles: int) -> frozenset[int]:
    return frozenset(n for n, tile in enumerate(state.tiles) if tile and tile in tiles)


def _with_a_partner(state: State) -> frozenset[int]:
    return frozenset(square for pair in state.equal_neighbours() for square in pair)
