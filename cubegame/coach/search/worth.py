"""What tiles are worth to the search.

A square holds its tile's worth instead of its value. Equal tiles still compare equal, scoring
needs no look-up, and tiles of any size fit in 16 bits.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Boards = NDArray[np.uint16]  # [square, position]: whole rows are what numpy is quick at
Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]

WORTH_OF_TWO = 16
GROWTH_PERCENT = 140  # for each doubling
NEEDED_PERCENT = 250  # the step up from the spare tiles to the smallest that the goal needs
CROWDED = 24  # with fewer empty squares, size counts for less and less: any merge makes room
LONGEST_LINE = 8  # moves, and so doublings of one tile
# Above this a doubling adds only 1, so that the pairs one move touches sum within 16 bits.
_STEEP_UNTIL = 1200


class Scale(NamedTuple):
    worth: dict[int, int]  # by tile value
    rise: NDArray[np.uint16]  # by worth: what a merge adds to it
    half_goal: int  # the worth of the tiles that merge into the goal; 0 if out of reach
    highest: int  # the worth of the highest tile

    def boards(self, tiles: Sequence[int]) -> Boards:
        return np.array([[self.worth[tile]] for tile in tiles], np.uint16)


def scale_for(tiles: Sequence[int], goal: int) -> Scale:
    room = min(tiles.count(0), CROWDED)
    growth = 100 + (GROWTH_PERCENT - 100) * room // CROWDED
    needed = _smallest_needed(tiles, goal) if room == CROWDED else 0
    return _scale(frozenset(tiles) - {0} | {2, 4}, goal, growth, needed)


def _smallest_needed(tiles: Sequence[int], goal: int) -> int:
    """The last of the largest tiles that add up to the goal, or 0 while all of them fall short."""
    for tile in sorted(tiles, reverse=True):
        goal -= tile
        if goal <= 0:
            return tile
    return 0


@lru_cache(maxsize=256)
def _scale(present: frozenset[int], goal: int, growth: int, needed: int) -> Scale:
    reachable = sorted({tile << merges for tile in present for merges in range(LONGEST_LINE + 1)})
    worths = [WORTH_OF_TWO]
    for tile in reachable[1:]:
        percent = 100 if tile < needed else NEEDED_PERCENT if tile == needed else growth
        worths.append(max(worths[-1] + 1, min(worths[-1] * percent // 100, _STEEP_UNTIL)))
    rise = np.zeros(worths[-1] + 1, np.uint16)
    rise[worths[:-1]] = np.diff(worths)
    worth = dict(zip(reachable, worths, strict=True)) | {0: 0}
    return Scale(worth, rise, worth.get(goal // 2, 0), worth[max(present)])
