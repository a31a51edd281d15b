"""How near equal tiles are to merging, which leads the search to merges past its horizon.

Without it, lines that merge nothing all look alike and the coach wanders. It makes a move about
three times as slow, so it counts only while the goal's pieces are being gathered.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from cubegame.coach.search.batch import Successors, successors
from cubegame.coach.search.tables import MoveTables
from cubegame.coach.search.worth import Flags, Numbers, WorthScale, scale_for

Bytes = NDArray[np.uint8]

FADE_PERCENT = 70  # for each further move that a pair is from merging
MANY = 4  # of this many equal tiles, some two are taken to be two moves from merging


def near_pairs(after: Successors, scale: WorthScale, edge_merges: bool) -> NDArray[np.int32]:
    """[move, position]: for each size that the goal needs, the faded worth of its nearest pair."""
    tables = after.tables
    nearness = _nearness(tables, edge_merges)
    total = np.zeros(after.merged.shape, np.int32)
    for worth in scale.needed:
        equal = after.pool == worth
        if _most_after_a_move(equal, tables).max() > 1:
            total += nearness.take(_placings(equal, tables)) * np.int32(worth)
    return total // 100


def _most_after_a_move(equal: Flags, tables: MoveTables) -> NDArray[np.int8]:
    """[position]: the most tiles of a size that a move can leave, from where the pool has them."""
    ones, size = equal.view(np.int8), len(tables.board.squares)
    before = ones[tables.lines]
    gained = (ones[size:-1].reshape(before.shape) - before).sum(axis=(0, 1), dtype=np.int8)
    most: NDArray[np.int8] = ones[:size].sum(axis=0, dtype=np.int8) + gained.max(axis=0, initial=0)
    return most


@cache
def moves_apart(tables: MoveTables, edge_merges: bool) -> Numbers:
    """[square, square]: the fewest moves that merge two equal tiles on an otherwise empty cube."""
    size = len(tables.board.squares)
    first, last = np.triu_indices(size, 1)
    scale = scale_for([2, 2], goal=4)
    squares = np.arange(size)[:, None]
    boards = ((squares == first) | (squares == last)) * np.uint16(scale.worth[2])
    after = successors(tables, boards, scale, edge_merges)
    held = after.pool[tables.pool_rows] != 0
    lower, upper = held.argmax(axis=0), size - 1 - held[::-1].argmax(axis=0)

    # A merged pair lies on the diagonal, at 0 moves.
    apart = size * (1 - np.eye(size, dtype=np.int64))
    while ((fewest := 1 + apart[lower, upper].min(axis=0)) < apart[first, last]).any():
        apart[first, last] = apart[last, first] = np.minimum(fewest, size)
    return apart


def _placings(equal: Flags, tables: MoveTables) -> NDArray[np.int32]:
    """[move, position]: where the move leaves a size's tiles, as an index into `_nearness`."""
    held = equal.view(np.uint8).take(tables.pool_rows, axis=0)  # large, so it is changed in place
    size, count = len(held), held.sum(axis=0, dtype=np.uint8)
    held *= np.arange(1, size + 1, dtype=np.uint8)[:, None, None]
    last, total = held.max(axis=0), held.sum(axis=0, dtype=np.uint8)
    held -= np.uint8(1)  # an empty square wraps round
    first = held.min(axis=0) + np.uint8(1)
    middle = (total - first - last) * (count == 3)
    first *= (count > 1) & (count < MANY)
    last *= count >= 2
    index: NDArray[np.int32] = (first.astype(np.int32) * (size + 1) + middle) * (size + 1) + last
    return index


@cache
def _nearness(tables: MoveTables, edge_merges: bool) -> Bytes:
    """[first, middle, last], squares counted from 1: the nearest pair's percentage.

    A pair has no middle, `MANY` tiles have only a last, and fewer than two have none.
    """
    apart = moves_apart(tables, edge_merges)
    fades = [0] + [100 * FADE_PERCENT**moves // 100**moves for moves in range(apart.max())]
    pair = np.pad(np.array(fades, np.uint8)[apart], (1, 0))
    nearest: Bytes = np.maximum(np.maximum(pair[:, :, None], pair[:, None, :]), pair[None, :, :])
    nearest[0, 0, 1:] = fades[2]
    return nearest.ravel()
