"""What a row of four is worth. A board is worth the sum over its rows and columns.

The terms and their weights are those of nneonneo's 2048-ai, in whole numbers.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import isqrt

import numpy as np
from numpy.typing import NDArray

Ranks = NDArray[np.uint8]  # of tiles: 2 is 1 and 4 is 2; an empty square is 0

WIDTH = 4
RANKS = 24  # the most that a table tells apart
EMPTY_WORTH = 270
PAIR_WORTH = 700  # for each tile that has its equal next to it, gaps aside
DISORDER_COST = 47  # times the fourth powers of the ranks that go against the row's slope
TILE_COST = 11  # times its rank to the power of 3.5, so that large merges pay
_WIDEST_GAP = 4  # between two ranks, once they have to be closed up


def ranks_of(tiles: Sequence[int]) -> Ranks:
    """Each tile's rank. Huge tiles are ranked closer together, keeping order and merges."""
    ranks = [max(tile.bit_length() - 1, 0) for tile in tiles]
    if max(ranks) >= RANKS - _WIDEST_GAP:
        closer = {0: 0}
        for low, high in pairwise(sorted({0, 1, 2, *ranks})):
            closer[high] = closer[low] + min(high - low, _WIDEST_GAP)
        ranks = [closer[rank] for rank in ranks]
    return np.array(ranks, np.uint8)


@cache
def row_worths(ranks: int) -> NDArray[np.int32]:
    """The worth of every row, indexed by its ranks as the digits of a number in base `ranks`."""
    row = np.ix_(*[np.arange(ranks, dtype=np.int32)] * WIDTH)
    weight = np.array([isqrt(TILE_COST**2 * rank**7) for rank in range(ranks)], np.int32)
    rises = [later**4 - earlier**4 for earlier, later in pairwise(row)]
    up, down = (sum(np.maximum(way * rise, 0) for rise in rises) for way in (1, -1))
    table = -DISORDER_COST * np.minimum(up, down)
    for place, rank in enumerate(row):
        beside = _first_tile(row[:place][::-1]), _first_tile(row[place + 1 :])
        paired = (rank == beside[0]) | (rank == beside[1])
        table += np.where(rank == 0, EMPTY_WORTH, PAIR_WORTH * paired - weight[rank])
    return np.ravel(table).astype(np.int32)


def _first_tile(ranks: Sequence[NDArray[np.int32]]) -> NDArray[np.int32]:
    found = np.zeros((), np.int32)
    for rank in reversed(ranks):
        found = np.where(rank, rank, found)
    return found
