"""Beam search from many positions at once, each with a beam of its own.

Scores are integers and every tie is broken by rule, so all machines find the same lines.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cubegame.coach.search.batch import Successors, successors, waiting_pairs
from cubegame.coach.search.nearness import near_pairs
from cubegame.coach.search.tables import MoveTables
from cubegame.coach.search.worth import Numbers, WorthBoards, WorthScale
from cubegame.rules.new_tiles import splitmix64

PAIR_PERCENT = 50  # equal neighbours at the end of a line, against merging them
GATHERING_PAIR_PERCENT = 25  # the same when gathering, on top of NEAR_PERCENT
NEAR_PERCENT = 50  # the nearest pair of each size that the goal needs
GOAL_WORTH = 8  # in merges of the highest tile
DEAD_END_COST = 8  # likewise


class Beam(NamedTuple):
    width: int
    depth: int

    def positions(self, tables: MoveTables) -> int:
        """How many positions are scored for each start."""
        return tables.move_count * (1 + self.width * (self.depth - 1))


class Found(NamedTuple):
    values: Numbers  # [start]
    lines: Numbers  # [start, ply] -> move


def earnings(after: Successors, scale: WorthScale, ply: int) -> Numbers:
    """[move, position]: what each move earns as move number `ply` of a line, from 0."""
    earned = after.merged.astype(np.int64)
    earned[after.wins] = GOAL_WORTH * scale.highest
    earned[~after.allowed] = -DEAD_END_COST * scale.highest
    earned *= scale.weights[ply]
    return earned


def search(
    tables: MoveTables, starts: WorthBoards, scale: WorthScale, edge_merges: bool, beam: Beam
) -> Found:
    """The best line from each start, which is one move into the future."""
    count = starts.shape[1]
    each = np.arange(count)[:, None]
    boards = starts
    earned = np.zeros((count, 1), np.int64)
    lines = np.zeros((count, 1, 0), np.int64)
    for ply in range(1, beam.depth + 1):
        after = successors(tables, boards, scale, edge_merges, unseen=ply - 1)
        goes_on = after.allowed & ~after.wins
        totals = earnings(after, scale, ply) + earned.ravel()
        promise = totals + _prospects(after, scale, edge_merges, ply + 1) * goes_on
        promise = promise.T.reshape(count, -1)

        last = ply == beam.depth
        best = promise.argmax(axis=1)[:, None] if last else _best(promise, 2 * beam.width)
        parents, moves = np.divmod(best, tables.move_count)
        lines = np.concatenate((lines[each, parents], moves[..., None]), axis=2)
        if last:
            break
        positions = each * earned.shape[1] + parents
        # A line that has ended goes on as an empty cube, where nothing more can be earned.
        boards = after.boards(moves, positions) * goes_on[moves, positions]
        kept = _distinct_first(boards)[:, : beam.width]
        boards = boards.reshape(len(starts), -1).take((each * best.shape[1] + kept).ravel(), 1)
        earned, lines = totals[moves, positions][each, kept], lines[each, kept]
    return Found(promise[each, best][:, 0], lines[:, 0])


def _prospects(after: Successors, scale: WorthScale, edge_merges: bool, ply: int) -> Numbers:
    """[move, position]: what the merges still to come count for, from move number `ply` on."""
    weight, pairs = np.int64(scale.weights[ply]), waiting_pairs(after, edge_merges)
    if not scale.needed:
        return pairs * (weight * PAIR_PERCENT // 100)
    near = near_pairs(after, scale, edge_merges)
    return pairs * (weight * GATHERING_PAIR_PERCENT // 100) + near * (weight * NEAR_PERCENT // 100)


def _best(scores: Numbers, count: int) -> Numbers:
    """The columns of each row's highest scores, best first; between equals, the lower column."""
    bits = scores.shape[1].bit_length()
    keys = np.arange(scores.shape[1]) - (scores << bits)
    if count < keys.shape[1]:
        keys = np.partition(keys, count, axis=1)[:, :count]
    columns: Numbers = np.sort(keys, axis=1) & ((1 << bits) - 1)
    return columns


@cache
def _hash_weights(squares: int) -> NDArray[np.uint32]:
    return np.array([[[splitmix64(0, square) >> 32]] for square in range(squares)], np.uint32)


def _distinct_first(boards: WorthBoards) -> Numbers:
    """An order for each start's boards that puts repeats last. Many moves commute."""
    hashes = (boards * _hash_weights(len(boards))).sum(axis=0, dtype=np.uint32)
    earlier = np.tri(hashes.shape[1], k=-1, dtype=bool)
    repeats = ((hashes[:, :, None] == hashes[:, None, :]) & earlier).any(axis=2)
    return np.argsort(repeats, axis=1, kind="stable")
