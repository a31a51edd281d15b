"""Expectimax: the mean over the new tiles of the best slide after each, and so on.

The tree is built a layer at a time, so that numpy works on thousands of positions at once. Its
values are whole numbers, so every machine finds the same ones.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cubegame.coach.search.flat.grids import Grids, Held, Worths
from cubegame.coach.search.worth import Flags, Numbers

Shares = NDArray[np.float64]

DEEPEST = 9  # new tiles
FOURS_MATTER = 2  # with this few empty squares a 4 is tried, as it always is for the first new tile
# The two slides that look best are followed, and any that is this close to the best. The rest wreck
# the board and would fill the tree; leaving them out buys one more new tile of depth.
CLOSE = 5_000
DEFEAT = 1_600_000  # how far a lost game is below the worst position in sight
_SLIDES = 4
_HASTY = 2  # layers
_REPEATS = 3  # ways to a position, as a rule
_BARRED = -(2**30)  # the worth of a slide that moves nothing
_CHUNK = 4096  # deals that are slid at once; more would not stay in the processor's cache


class _Deals(NamedTuple):
    """Every new tile that can land on some positions, those of one position together."""

    counts: Numbers  # [position]
    squares: Numbers
    ranks: Numbers

    def odds(self) -> Numbers:
        return 17 - 8 * self.ranks  # 9 to 1

    def totals(self, each: Numbers) -> Numbers:
        totals: Numbers = np.add.reduceat(each, self.counts.cumsum() - self.counts)
        return totals

    def means(self, scores: Worths) -> Numbers:
        odds = self.odds()
        return self.totals(scores * odds) // self.totals(odds)


class _Layer(NamedTuple):
    deals: _Deals
    after: Held  # [slide, deal]
    scores: Worths  # [slide, deal]: the worth at first, and the value once the tree is searched
    followed: Numbers  # the places in those two that the next layer goes on from
    children: Numbers  # for each of them, its position in the next layer, which has no repeats


class Ends(NamedTuple):
    """Where the best slides lead from each start."""

    lost: Shares  # [start]: how often to a lost game
    boards: Held  # [end]: the other ends, which await their new tile
    shares: Shares  # [start, end]: how often to each of them


class Tree:
    """A search from some starts, which await their new tile, as deep as the budget goes."""

    def __init__(self, grids: Grids, starts: Held, budget: int) -> None:
        self._layers: list[_Layer] = []
        self.positions = 0  # how many were looked at
        boards: Held | None = starts
        while boards is not None:
            boards = self._grow(grids, boards, budget)
        # In new tiles. The last slides are chosen with little ahead, so worse than the coach would.
        self.sound_depth = max(len(self._layers) - _HASTY, 1)
        self.values = self._back_up()  # [start]

    def _grow(self, grids: Grids, boards: Held, budget: int) -> Held | None:
        """Adds a layer, and gives the positions of the next if the budget allows one."""
        deals = _deals(grids.empty(boards), first=not self._layers)
        after, scores = _slid(grids, boards, deals)
        self.positions += scores.size
        # The next layer's boards will have about as much room as these.
        ahead = _SLIDES * 2 * len(deals.ranks) ** 2 // len(deals.counts) // _REPEATS
        last = self.positions + ahead > budget or len(self._layers) + 1 == DEEPEST
        followed = np.empty(0, np.intp) if last else _promising(scores)
        if not len(followed):
            self._layers.append(_Layer(deals, after, scores, followed, followed))
            return None
        boards = after.reshape(*boards.shape[:-1], -1).take(followed, axis=-1)
        keys, children = np.unique(grids.keys(boards), return_inverse=True)
        self._layers.append(_Layer(deals, after, scores, followed, children))
        examples = np.empty(len(keys), np.intp)
        examples[children] = np.arange(len(children))
        return boards.take(examples, axis=-1)

    def _back_up(self) -> Numbers:
        *inner, last = self._layers
        best = last.scores.max(axis=0)
        lost = best.min(where=best > _BARRED, initial=0) - DEFEAT
        values = last.deals.means(np.maximum(best, lost))
        for layer in reversed(inner):
            layer.scores.fill(_BARRED)
            layer.scores.ravel()[layer.followed] = values[layer.children]
            values = layer.deals.means(np.maximum(layer.scores.max(axis=0), lost))
        return values

    def can_lose(self, start: int) -> bool:
        """Whether the best slides can lose the game within the tree."""
        in_sight = any(layer.scores.max(axis=0).min() == _BARRED for layer in self._layers)
        return in_sight and bool(self._follow(self._layers).lost[start])

    def ends(self, won: Callable[[Held], Flags] | None = None) -> Ends:
        """Follows the best slides as deep as is sound, or until any slide would have `won`."""
        return self._follow(self._layers[: self.sound_depth], won)

    def _follow(self, layers: list[_Layer], won: Callable[[Held], Flags] | None = None) -> Ends:
        shares: Shares = np.eye(len(self.values))  # [start, position]
        lost = np.zeros(len(self.values))
        for depth, (deals, after, scores, followed, children) in enumerate(layers, 1):
            owners = np.arange(len(deals.counts)).repeat(deals.counts)
            met = np.flatnonzero(shares.sum(axis=0)[owners])
            if won:
                met = met[~won(after[..., met]).any(axis=0)]
            odds, owners = deals.odds(), owners[met]
            shares = shares[:, owners] * (odds[met] / deals.totals(odds)[owners])
            slides = scores[:, met].argmax(axis=0)
            alive = scores[slides, met] > _BARRED
            lost += shares[:, ~alive].sum(axis=1)
            slides, met, shares = slides[alive], met[alive], shares[:, alive]
            if depth < len(layers):
                reached = children[followed.searchsorted(slides * len(odds) + met)]
                size = children.max() + 1
                shares = np.array([np.bincount(reached, each, size) for each in shares])
        return Ends(lost, after[..., slides, met], shares)


def _deals(empty: Flags, first: bool) -> _Deals:
    room = empty.sum(axis=1)
    fours = first | (room <= FOURS_MATTER)
    either = np.concatenate((empty, empty & fours[:, None]), axis=1)
    ranks, squares = np.divmod(np.flatnonzero(either) % either.shape[1], empty.shape[1])
    return _Deals(room << fours, squares, ranks + 1)


def _slid(grids: Grids, boards: Held, deals: _Deals) -> tuple[Held, Worths]:
    """[slide, deal]: the board after each, and its worth."""
    dealt = boards.repeat(deals.counts, axis=-1)
    grids.deal(dealt, deals.squares, deals.ranks)
    count = dealt.shape[-1]
    after = np.empty((*dealt.shape[:-1], _SLIDES, count), dealt.dtype)
    worths = np.empty((_SLIDES, count), np.int32)
    for first in range(0, count, _CHUNK):
        part = slice(first, first + _CHUNK)
        slid, allowed = grids.slid(dealt[..., part])
        after[..., part], worths[:, part] = slid, np.where(allowed, grids.worths(slid), _BARRED)
    return after, worths


def _promising(worths: Worths) -> Numbers:
    """The places of the slides to follow. The rest, which wreck the board, would fill the tree."""
    higher, lower = np.maximum(worths[:2], worths[2:]), np.minimum(worths[:2], worths[2:])
    second = np.maximum(higher.min(axis=0), lower.max(axis=0))
    enough = np.minimum(second, higher.max(axis=0) - CLOSE)
    return np.flatnonzero(worths >= np.maximum(enough, _BARRED + 1))
