"""What tiles are worth to the search.

A square holds its tile's worth instead of its value. Equal tiles still compare equal, scoring
needs no look-up, and tiles of any size fit in 16 bits.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cubegame.coach.merges import pieces_of

WorthBoards = NDArray[np.uint16]  # [square, position]: whole rows are what numpy is quick at
Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]

WORTH_OF_TWO = 16
GROWTH_PERCENT = 140  # for each doubling
CROWDED = 24  # with fewer empty squares, size counts for less and less: any merge makes room
# A merge counts for less the later it comes, as new tiles may have spoilt it by then.
PATIENCE_PERCENT = 67

# Gathering is the stage when the largest tiles add up to the goal, and only need bringing together.
GATHERING_ROOM_PERCENT = 23  # of the squares; with fewer empty, spare tiles are not left lying
NEEDED_PERCENT = 800  # the step up from the spare tiles to the smallest that the goal needs
GATHERING_GROWTH_PERCENT = 100
GATHERING_PATIENCE_PERCENT = 75

LONGEST_LINE = 8  # moves, and so doublings of one tile
# Above this a doubling adds only 1, so that the pairs one move touches sum within 16 bits.
_STEEP_UNTIL = 1200
_LEAST_SHARE = 0.1  # of the best plan's worth; a plan that is worth less is simply worthless


class WorthScale(NamedTuple):
    worth: dict[int, int]  # by tile value
    rise: NDArray[np.uint16]  # by worth: what a merge adds to it
    half_goal: int  # the worth of the tiles that merge into the goal; 0 if out of reach
    highest: int  # the worth of the highest tile
    needed: tuple[int, ...]  # when gathering: the worths of the sizes that lead to the goal
    weights: tuple[int, ...]  # by ply: what a merge counts for, in thousandths

    def boards(self, tiles: Sequence[int]) -> WorthBoards:
        return np.array([[self.worth[tile]] for tile in tiles], np.uint16)

    def lag(self, value: int, best: int) -> float:
        """By how many moves the best plan would have to be put off to be worth only `value`."""
        if value >= best:
            return 0.0
        share = 1 - (best - value) / max(abs(best), 1)
        return log(max(share, _LEAST_SHARE)) / log(self.weights[1] / self.weights[0])


def scale_for(tiles: Sequence[int], goal: int) -> WorthScale:
    room = min(tiles.count(0), CROWDED)
    growth = 100 + (GROWTH_PERCENT - 100) * room // CROWDED
    has_room = room >= len(tiles) * GATHERING_ROOM_PERCENT // 100
    needed = min(pieces_of(tiles, goal), default=0) if has_room else 0
    growth = GATHERING_GROWTH_PERCENT if needed else growth
    return _scale(frozenset(tiles) - {0} | {2, 4}, goal, growth, needed)


@lru_cache(maxsize=256)
def _scale(present: frozenset[int], goal: int, growth: int, needed: int) -> WorthScale:
    reachable = sorted({tile << merges for tile in present for merges in range(LONGEST_LINE + 1)})
    worths = [WORTH_OF_TWO]
    for tile in reachable[1:]:
        percent = 100 if tile < needed else NEEDED_PERCENT if tile == needed else growth
        worths.append(max(worths[-1] + 1, min(worths[-1] * percent // 100, _STEEP_UNTIL)))
    rise = np.zeros(worths[-1] + 1, np.uint16)
    rise[worths[:-1]] = np.diff(worths)
    worth = dict(zip(reachable, worths, strict=True)) | {0: 0}
    patience = GATHERING_PATIENCE_PERCENT if needed else PATIENCE_PERCENT
    return WorthScale(
        worth,
        rise,
        half_goal=worth.get(goal // 2, 0),
        highest=worth[max(present)],
        needed=tuple(worth[tile] for tile in reachable if 0 < needed <= tile < goal),
        weights=tuple(1000 * patience**ply // 100**ply for ply in range(LONGEST_LINE + 1)),
    )
