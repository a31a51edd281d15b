"""Expectimax: the mean over the new tiles of the best slide after each, and so on.

The tree is built a layer at a time, so that numpy works on thousands of positions at once. All is
in whole numbers, so every machine finds the same values.
"""

from typing import NamedTuple

import numpy as np

from cubegame.coach.search.flat.grids import Grids, Held
from cubegame.coach.search.worth import Flags, Numbers

DEEPEST = 8  # new tiles
FOURS_ALWAYS = 2  # of the new tiles may be a 4. Later ones only where a 4 can end the game:
FOURS_MATTER = 2  # with this few empty squares
DEFEAT = 1_600_000  # how far a lost game is below the worst position in sight
_SLIDES = 4


class Outlook(NamedTuple):
    values: Numbers  # [start]
    positions: int  # how many were looked at


class _Deals(NamedTuple):
    """Every new tile that can land on some positions, those of one position together."""

    counts: Numbers  # [position]
    squares: Numbers
    ranks: Numbers

    def means(self, scores: Numbers) -> Numbers:
        """The best slide after each deal, averaged over the deals of each position."""
        odds, firsts = 17 - 8 * self.ranks, self.counts.cumsum() - self.counts  # 9 to 1
        total: Numbers = np.add.reduceat(scores.max(axis=0) * odds, firsts)
        return total // np.add.reduceat(odds, firsts)


class _Layer(NamedTuple):
    deals: _Deals
    allowed: Flags  # [slide, deal]
    children: (
        Numbers  # for each allowed slide, its position in the next layer, which has no repeats
    )


def outlook(grids: Grids, starts: Held, budget: int) -> Outlook:
    """The value of each start, which awaits its new tile, as deep as the budget goes."""
    layers: list[_Layer] = []
    boards, deals, positions = starts, _deals(grids.empty(starts), 0), 0
    while True:
        dealt = boards.repeat(deals.counts, axis=-1)
        grids.deal(dealt, deals.squares, deals.ranks)
        after, allowed = grids.slid(dealt)
        positions += allowed.size
        # The next layer's boards will have about as much room as these, and half will be repeats.
        twos = int((deals.ranks == 1).sum())
        ahead = _SLIDES * int(allowed.sum()) * twos // len(deals.counts) // 2
        if not ahead or positions + ahead > budget or len(layers) + 1 == DEEPEST:
            break
        boards = after.reshape(*boards.shape[:-1], -1).compress(allowed.ravel(), axis=-1)
        _, firsts, children = np.unique(grids.keys(boards), return_index=True, return_inverse=True)
        boards = boards.take(firsts, axis=-1)
        layers.append(_Layer(deals, allowed, children))
        deals = _deals(grids.empty(boards), len(layers))

    worths = grids.worths(after).astype(np.int64)
    lost = worths.min() - DEFEAT
    values = deals.means(np.where(allowed, worths, lost))
    for layer in reversed(layers):
        scores = np.full(layer.allowed.shape, lost)
        scores[layer.allowed] = values[layer.children]
        values = layer.deals.means(scores)
    return Outlook(values, positions)


def _deals(empty: Flags, depth: int) -> _Deals:
    fours = empty if depth < FOURS_ALWAYS else empty & (empty.sum(axis=1) <= FOURS_MATTER)[:, None]
    either = np.concatenate((empty, fours), axis=1)
    ranks, squares = np.divmod(np.flatnonzero(either) % either.shape[1], empty.shape[1])
    return _Deals(either.sum(axis=1), squares, ranks + 1)
