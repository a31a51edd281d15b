"""The exhaustive puzzle solver: the fewest moves to a goal tile when no new tiles are dealt.

It tries every line of one move, then of two, and so on. It leaves out only positions that it has
in hand already, and those that fail this test: a tile doubles at most once a move, so with `n`
moves left the goal can only be made of tiles of at least goal / 2^n, and these must add up to it.
"""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from cubegame.coach.search.sliding import slide_lines
from cubegame.coach.search.still_moves import FaceSlide, LayerTwist, StillMove, still_moves
from cubegame.jobs import report_progress
from cubegame.rules.new_tiles import splitmix64
from cubegame.rules.state import State

# Positions side by side: a row for each square, holding its tile's rank (2 is 1, 4 is 2; 0 empty).
RankBoards = NDArray[np.uint8]
Indices = NDArray[np.intp]

_BATCH = 4096  # positions expanded together; this bounds the memory


class OutOfEffort(Exception):
    """The search was stopped. No line shorter than `at_least` moves reaches the goal."""

    def __init__(self, at_least: int) -> None:
        super().__init__(f"no solution of fewer than {at_least} moves")
        self.at_least = at_least


def solve(
    state: State,
    goal: int,
    most_moves: int = 64,
    effort: float = math.inf,
    moves: Sequence[StillMove] = (),
) -> list[StillMove] | None:
    """A shortest line that puts the goal on the board, or None if none is within `most_moves`.

    Raises OutOfEffort once it has expanded `effort` positions. `moves` narrows the choice.
    """
    tiles = state.tiles
    if goal in tiles:
        return []
    if sum(tile for tile in tiles if tile < goal) < goal:
        return None
    start = np.array([[_rank(tile)] for tile in tiles], np.uint8)
    search = _Search(state.edge_merges, _rank(goal), moves or still_moves(state.board), effort)
    for length in range(1, most_moves + 1):
        search.length = length
        if found := search.line_from(start, length):
            return found[1]
    return None


def _rank(tile: int) -> int:
    return max(tile.bit_length() - 1, 0)


class _Search:
    def __init__(
        self, edge_merges: bool, goal: int, moves: Sequence[StillMove], effort: float
    ) -> None:
        self.length = 0  # of the lines being tried
        self._edge_merges, self._goal, self._effort = edge_merges, goal, effort
        self._moves = moves
        slides = [move.lines for move in moves if isinstance(move, FaceSlide)]
        self._slide_numbers = [n for n, move in enumerate(moves) if isinstance(move, FaceSlide)]
        self._squares = np.array(slides).T  # by place in the line, line and slide

    def line_from(self, boards: RankBoards, length: int) -> tuple[int, list[StillMove]] | None:
        """Finds a line of this length to the goal, and the number of the board it starts from."""
        for first in range(0, boards.shape[1], _BATCH):
            report_progress()
            batch = np.ascontiguousarray(boards[:, first : first + _BATCH])
            self._effort -= batch.shape[1]
            if self._effort < 0:
                raise OutOfEffort(self.length)
            if found := self._line_from_batch(batch, length):
                return first + found[0], found[1]
        return None

    def _line_from_batch(
        self, boards: RankBoards, length: int
    ) -> tuple[int, list[StillMove]] | None:
        families = list(self._successors(boards, length - 1))
        if not families:
            return None
        numbers = np.concatenate([np.full(len(each), number) for number, each, _ in families])
        parents = np.concatenate([each for _, each, _ in families])
        # By parent, so that among equally short lines those with few turns are met early.
        order = np.argsort(parents, kind="stable")
        rest: list[StillMove] = []
        child = order[0]
        if length > 1:
            children = np.concatenate([each for _, _, each in families], axis=1)
            if length > 2:  # trying a last move twice costs less than finding the repeats
                order = order[_distinct(children.take(order, axis=1))]
            found = self.line_from(children.take(order, axis=1), length - 1)
            if found is None:
                return None
            child, rest = order[found[0]], found[1]
        return int(parents[child]), [self._moves[numbers[child]], *rest]

    def _successors(
        self, boards: RankBoards, left: int
    ) -> Iterator[tuple[int, Indices, RankBoards]]:
        """For each move: its number, the boards on which it passes the test, and what it makes."""
        lowest = max(self._goal - left, 1)
        missing = self._missing(boards, lowest)
        can_twist = np.flatnonzero((missing <= 0) & ~boards.all(axis=0))
        twistable = boards.take(can_twist, axis=1)
        slid = dict(self._slid(boards, lowest, missing))
        for number, move in enumerate(self._moves):
            if number in slid:
                yield number, *slid[number]
            elif isinstance(move, LayerTwist) and len(can_twist):
                yield number, can_twist, twistable[list(move.sources)]

    def _missing(self, boards: RankBoards, lowest: int) -> NDArray[np.int64]:
        """How far the tiles from rank `lowest` up fall short of the goal, in lowest tiles."""
        missing = np.ones(boards.shape[1], np.int64)
        for rank in range(self._goal - 1, lowest - 1, -1):
            missing = 2 * missing - (boards == rank).sum(axis=0, dtype=np.uint8)
        return missing

    def _slid(
        self, boards: RankBoards, lowest: int, missing: NDArray[np.int64]
    ) -> Iterator[tuple[int, tuple[Indices, RankBoards]]]:
        # With few boards the time goes on numpy's calls, so many slides share each one.
        together = 2 * _BATCH // boards.shape[1]
        for first in range(0, len(self._slide_numbers), together):
            squares = self._squares[:, :, first : first + together]
            before = boards[squares]
            after = np.empty_like(before)
            merged = np.stack(slide_lines(before, self._edge_merges, after)) != 0
            after[1:-1] += merged

            gained = (merged & (after[1:-1] == lowest)).sum(axis=(0, 1), dtype=np.uint8)
            passed = (gained >= missing) & (after != before).any(axis=(0, 1))
            for slide in np.flatnonzero(passed.any(axis=1)):
                parents = np.flatnonzero(passed[slide])
                children = boards.take(parents, axis=1)
                for place, tiles in zip(squares[:, :, slide], after[:, :, slide], strict=True):
                    children[place] = tiles.take(parents, axis=1)
                yield self._slide_numbers[first + slide], (parents, children)


def _distinct(boards: RankBoards) -> Indices:
    """Drops repeats. The hash only brings them together: equality is checked in full."""
    padded = np.zeros((boards.shape[1], -(-len(boards) // 8) * 8), np.uint8)
    padded[:, : len(boards)] = boards.T
    words = padded.view(np.uint64)
    weights = np.array([splitmix64(0, n) | 1 for n in range(words.shape[1])], np.uint64)
    order = np.argsort((words ^ (words >> np.uint64(29))) @ weights, kind="stable")
    words = words[order]
    return np.sort(order[np.append(True, (words[1:] != words[:-1]).any(axis=1))])
