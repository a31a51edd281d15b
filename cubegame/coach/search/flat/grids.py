"""Two ways to hold many flat boards at once. In both, an array's last axis is the position."""

from functools import cache
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from cubegame.coach.search.flat.rows import RANKS, WIDTH, Ranks, row_worths
from cubegame.coach.search.sliding import slide_lines
from cubegame.coach.search.worth import Flags, Numbers
from cubegame.rules.board import Board
from cubegame.rules.new_tiles import splitmix64
from cubegame.rules.state import State

Words = NDArray[np.uint64]
Worths = NDArray[np.int32]
Held = NDArray[Any]  # as one kind of grid holds them

_PACKED_RANKS = 16
_SHIFTS = np.arange(0, 64, 4, dtype=np.uint64)


class Grids(Protocol):
    def hold(self, ranks: Ranks) -> Held:
        """One position, in this way of holding boards."""

    def ranks(self, boards: Held) -> Ranks:
        """[square, position]: the rank on the square."""

    def empty(self, boards: Held) -> Flags:
        """[position, square]: whether the square is empty."""

    def deal(self, boards: Held, squares: Numbers, ranks: Numbers) -> None:
        """Puts one tile on each board."""

    def slid(self, boards: Held) -> tuple[Held, Flags]:
        """[slide, position]: the next boards, perhaps mirrored, and whether anything moved."""

    def worths(self, boards: Held) -> Worths: ...

    def keys(self, boards: Held) -> Words:
        """A key for each board; boards with the same key have the same future."""


def grids_for(state: State) -> Grids:
    fits = state.board.size == WIDTH and sum(state.tiles) < 2**_PACKED_RANKS - 100
    return _packed() if fits else _loose(state.board)


class Packed:
    """Classic in one 64-bit word, four bits to a square. A row slides by one look-up."""

    def __init__(self) -> None:
        rows = np.arange(_PACKED_RANKS**WIDTH, dtype=np.uint16)
        shifts = _SHIFTS[:WIDTH, None].astype(np.uint16)
        ranks = (rows >> shifts & 15).astype(np.uint8)
        left, right = _slid(ranks), _slid(ranks[::-1])[::-1]
        self._slides = [(each << shifts).sum(axis=0, dtype=np.uint16) for each in (left, right)]
        self._worths = row_worths(_PACKED_RANKS)

    def hold(self, ranks: Ranks) -> Words:
        word: Words = (ranks << _SHIFTS).sum(keepdims=True)
        return word

    def ranks(self, boards: Words) -> Ranks:
        shifts = _SHIFTS.reshape(-1, *[1] * boards.ndim)
        ranks: Ranks = (boards >> shifts).astype(np.uint8) & np.uint8(15)
        return ranks

    def empty(self, boards: Words) -> Flags:
        empty: Flags = boards[:, None] & (np.uint64(15) << _SHIFTS) == 0
        return empty

    def deal(self, boards: Words, squares: Numbers, ranks: Numbers) -> None:
        boards |= (ranks << 4 * squares).view(np.uint64)

    def slid(self, boards: Words) -> tuple[Words, Flags]:
        before = np.stack((boards, _transposed(boards)))
        rows = before.view(np.uint16).astype(np.intp)
        # Every row is in the table, and "wrap" skips the slow check that it is.
        after = np.stack([table.take(rows, mode="wrap") for table in self._slides], axis=1)
        words = after.view(np.uint64)
        return words.reshape(4, -1), (words != before[:, None]).reshape(4, -1)

    def worths(self, boards: Words) -> Worths:
        lines = self._worths.take(boards.view(np.uint16), mode="wrap")
        lines += self._worths.take(_transposed(boards).view(np.uint16), mode="wrap")
        return lines[..., ::4] + lines[..., 1::4] + lines[..., 2::4] + lines[..., 3::4]

    def keys(self, boards: Words) -> Words:
        return np.minimum(boards, _transposed(boards))


class Loose:
    """Any board and any tiles, a byte to a square. A row of six has too many forms for a table, so
    it is slid as the solver slides, and is worth its first four squares and its last four."""

    def __init__(self, board: Board) -> None:
        self._size = board.size
        lines = [[line.squares for line in board.lines[each.direction]] for each in board.slides]
        self._lines = np.array(lines).T  # [place from the wall, line, slide] -> square
        self._weights = np.array([splitmix64(0, square) for square in board.squares], np.uint64)

    def hold(self, ranks: Ranks) -> Ranks:
        return ranks[:, None]

    def ranks(self, boards: Ranks) -> Ranks:
        return boards

    def empty(self, boards: Ranks) -> Flags:
        empty: Flags = boards.T == 0
        return empty

    def deal(self, boards: Ranks, squares: Numbers, ranks: Numbers) -> None:
        boards[squares, np.arange(len(squares))] = ranks

    def slid(self, boards: Ranks) -> tuple[Ranks, Flags]:
        before = boards[self._lines]
        after = _slid(before)
        return after.reshape(len(boards), 4, -1), (after != before).any(axis=(0, 1))

    def worths(self, boards: Ranks) -> Worths:
        ranks = boards.clip(max=RANKS - 1).astype(np.uint16)
        grids = ranks.reshape(self._size, self._size, *boards.shape[1:])
        total = np.zeros(boards.shape[1:], np.int32)
        for lines in grids, grids.swapaxes(0, 1):
            for first in {0, self._size - WIDTH}:
                a, b, c, d = lines[first : first + WIDTH]
                rows = ((a * RANKS + b) * RANKS + c).astype(np.intp) * RANKS + d
                total += row_worths(RANKS).take(rows, mode="wrap").sum(axis=0, dtype=np.int32)
        return total

    def keys(self, boards: Ranks) -> Words:
        keys: Words = self._weights @ boards
        return keys


_packed, _loose = cache(Packed), cache(Loose)


def _slid(lines: Ranks) -> Ranks:
    """The lines after a slide. The first axis counts from the wall."""
    before = np.concatenate((lines[:1], lines))  # nothing merges over the edge, so anything will do
    after = np.empty_like(before)
    for place, merged in enumerate(slide_lines(before, False, after), 1):
        after[place] += merged != 0
    return after[1:]


def _transposed(boards: Words) -> Words:
    """Swaps squares across the diagonal of each 2×2 block, and then the blocks."""
    for mask, distance in (0x0000F0F00000F0F0, 12), (0x00000000FF00FF00, 24):
        shift = np.uint64(distance)
        differ: Words = (boards ^ (boards >> shift)) & np.uint64(mask)
        boards = boards ^ differ ^ (differ << shift)
    return boards
