"""Making every move in many positions at once, without new tiles."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cubegame.coach.search.sliding import slide_lines
from cubegame.coach.search.tables import MoveTables
from cubegame.coach.search.worth import Flags, Numbers, WorthBoards, WorthScale


class Successors(NamedTuple):
    """The next positions. Few are ever built: they are scored straight from the pool."""

    tables: MoveTables
    pool: WorthBoards  # see Tables.pool_rows; one more row of zeros pads the tables of pairs
    merged: NDArray[np.uint16]  # [move, position]: the worth of one tile of each merge
    allowed: Flags  # [move, position]
    wins: Flags  # [move, position]: the move makes the goal

    def boards(self, moves: Numbers, positions: Numbers) -> WorthBoards:
        places: Numbers = self.tables.pool_rows.take(moves, axis=1) * self.pool.shape[1] + positions
        return self.pool.take(places)


def successors(
    tables: MoveTables, boards: WorthBoards, scale: WorthScale, edge_merges: bool, unseen: int = 0
) -> Successors:
    """Makes every move on every board. `unseen` new tiles are not on them, but take up room."""
    before, slides = boards[tables.lines], tables.slide_count
    pool = np.zeros((len(boards) + tables.lines.size + 1, boards.shape[1]), np.uint16)
    pool[: len(boards)] = boards
    after = pool[len(boards) : -1].reshape(before.shape)
    halves = np.stack(slide_lines(before, edge_merges, after))
    after[1:-1] += scale.rise.take(halves)

    shape = tables.move_count, boards.shape[1]
    merged, allowed, wins = np.zeros(shape, np.uint16), np.ones(shape, bool), np.zeros(shape, bool)
    merged[:slides] = halves.sum(axis=(0, 1), dtype=np.uint16)
    allowed[:slides] = (after != before).any(axis=(0, 1))
    room = (boards == 0).sum(axis=0, dtype=np.uint8) > unseen
    allowed &= room | (merged != 0)
    if scale.half_goal:
        wins[:slides] = (halves == scale.half_goal).any(axis=(0, 1))
    return Successors(tables, pool, merged, allowed, wins)


def waiting_pairs(after: Successors, edge_merges: bool) -> NDArray[np.int32]:
    """[move, position]: the worth of the equal neighbours in each next position."""
    pool, (pairs, made, broken) = after.pool, _pair_tables(after.tables, edge_merges)
    now = _worth_if_equal(pool, pairs)
    gained = _worth_if_equal(pool, made).sum(axis=0, dtype=np.uint16)
    lost = now[broken].sum(axis=0, dtype=np.uint16)
    waiting: NDArray[np.int32] = now.sum(axis=0, dtype=np.int32) + gained - lost
    return waiting


def _worth_if_equal(pool: WorthBoards, pairs: Numbers) -> WorthBoards:
    worth: WorthBoards = pool[pairs[0]]
    worth *= worth == pool[pairs[1]]
    return worth


@cache
def _pair_tables(tables: MoveTables, edge_merges: bool) -> tuple[Numbers, Numbers, Numbers]:
    """The neighbouring pairs, and those that each move makes and breaks.

    A move leaves most pairs alone, so counting the difference saves two thirds of the work.
    """
    pairs = tables.board.neighbour_pairs(edge_merges)
    changes = []
    for rows in tables.pool_rows.T.tolist():
        after = {(min(rows[a], rows[b]), max(rows[a], rows[b])) for a, b in pairs}
        gone = [number for number, pair in enumerate(pairs) if pair not in after]
        changes.append((sorted(after.difference(pairs)), gone))
    most = max(len(gone) for _, gone in changes)
    nothing = (-1, -1)  # the pool's row of zeros
    made = [new + [nothing] * (most - len(new)) for new, _ in changes]
    broken = [gone + [len(pairs)] * (most - len(gone)) for _, gone in changes]
    return np.array([*pairs, nothing]).T, np.array(made).T, np.array(broken).T
