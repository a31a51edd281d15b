"""A hint's first step: the tiles to look at, and what to ask of them. It never names the move."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from cubegame.coach.focus import MOST_TILES, Focus
from cubegame.coach.hint import Hint
from cubegame.coach.merges import shifts
from cubegame.coach.reasons import KeepsCorner, Remark, TakesCorner
from cubegame.rules.state import State


class Aim(Enum):
    """What the player is to do with the tiles."""

    MERGE_NOW = auto()
    MERGE_LATER = auto()
    MERGE_BOTH = auto()
    MERGE_AND_PREPARE = auto()  # one pair now, and the other later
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
    """The tiles that the move merges or prepares to merge, or else the largest that it shifts."""
    focus, highest = hint.focus(state), max(state.tiles)
    if Remark.SAFE in hint.reasons:
        return Clue(Aim.SURVIVE, highest, focus.squares or _shifted(hint, state))
    if focus.squares:
        return _clue_to_merge(focus)
    if TakesCorner(highest) in hint.reasons:
        return Clue(Aim.TAKE_CORNER, highest, _highest(state))
    if KeepsCorner(highest) in hint.reasons:
        return Clue(Aim.KEEP_CORNER, highest, _highest(state))
    return Clue(Aim.ARRANGE, highest, _shifted(hint, state))


def _clue_to_merge(focus: Focus) -> Clue:
    now, later = focus
    if later is None:
        aim = Aim.MERGE_BOTH if len(now) > 1 else Aim.MERGE_NOW
        return Clue(aim, now[0].tile // 2, focus.squares)
    if len(later.squares) > 2:
        return Clue(Aim.BUILD, later.tile, focus.squares)
    return Clue(Aim.MERGE_AND_PREPARE if now else Aim.MERGE_LATER, later.tile // 2, focus.squares)


def _highest(state: State) -> frozenset[int]:
    count = min(state.tiles.count(max(state.tiles)), MOST_TILES)
    return _largest(state, state.board.squares, count)


def _shifted(hint: Hint, state: State) -> frozenset[int]:
    return _largest(state, shifts(state, hint.actions) or state.board.squares, 2)


def _largest(state: State, squares: Iterable[int], count: int) -> frozenset[int]:
    largest = sorted(squares, key=lambda square: -state.tiles[square])[:count]
    return frozenset(square for square in largest if state.tiles[square])
