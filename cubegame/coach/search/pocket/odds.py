"""The chance of making a goal: a very small neural net, fitted to games that were played out."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cubegame.coach.search.pocket.options import PocketBoards
from cubegame.rules.new_tiles import CHANCE_OF_TWO

Doubles = NDArray[np.float64]

MEAN_NEW_TILE = 4 - 2 * CHANCE_OF_TWO
MOST_MOVES = 16_000  # no game lasts as long
# Which way each of `signs_of` must move the chance. So a better or roomier position, or a smaller
# goal, never has less.
SLOPES = np.array([1, -1, -1, 1, 0])


def signs_of(boards: PocketBoards, moves_left: Doubles, goal_rank: int) -> Doubles:
    """[board, sign]: what the chance depends on, each scaled to about -2 to 2."""
    tiles = np.where(boards, 2.0**boards, 0)
    sums = np.sort(tiles, 0)[::-1].cumsum(0)
    goal, total = 2.0**goal_rank, sums[-1]
    to_deal = np.clip((goal - total) / MEAN_NEW_TILE, 0, MOST_MOVES)
    to_merge = np.minimum((sums < goal).sum(0), (boards > 0).sum(0)) + to_deal
    return np.stack(
        [
            np.log(np.clip(moves_left, 0, MOST_MOVES) + 5) - 5,
            np.log1p(to_deal) / 2 - 2,
            np.log1p(to_merge) / 2 - 2,
            np.log1p((boards == 0).sum(0)) - 2,
            np.log1p(np.minimum(total, MOST_MOVES)) / 2 - 3,
        ],
        axis=1,
    )


class Odds(NamedTuple):
    inner: Doubles  # [sign, unit]
    shifts: Doubles  # by unit
    outer: Doubles  # by unit; none is negative
    bias: Doubles

    def units(self, signs: Doubles) -> Doubles:
        return np.asarray(np.tanh(signs @ self.inner + self.shifts))

    def chances(self, signs: Doubles) -> Doubles:
        return np.asarray(1 / (1 + np.exp(-self.units(signs) @ self.outer - self.bias)))
