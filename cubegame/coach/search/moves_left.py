"""The moves that the coach still needs on a cube, and how many of them a poor move adds.

`python -m training.cube_moves` fits `FITS` and `LOSSES` to the coach's own games.
"""

from math import exp, log, log2
from typing import NamedTuple

import numpy as np

from cubegame.coach.merges import pieces_of
from cubegame.rules.board import CUBE
from cubegame.rules.new_tiles import CHANCE_OF_TWO
from cubegame.rules.state import State

MEAN_NEW_TILE = 2 * CHANCE_OF_TWO + 4 * (1 - CHANCE_OF_TWO)
LARGEST_SUM = 2**60  # of tiles that is counted, so that set-up boards keep within a float
LEAST_WORK = 4.0  # moves, when no plan makes the goal
# Lag is made up while the goal waits for new tiles, but steady lag fills the cube in the end.
LEAST_PRESSURE = 0.02
ROOM_FADE = 0.5  # of the pressure on a full cube, for each empty square


class Fit(NamedTuple):
    """What was fitted for one board and rule."""

    catch_up: float  # in this many moves of waiting, all but 1/e of the work in hand gets done
    stretch: float  # the moves made for each that is planned, as new tiles get in the way
    weights: tuple[float, ...]  # of `Sight.terms`
    slack: float = 1  # with this many moves to wait, all but 1/e of a lag is made up


FITS = {
    ("cube3", True): Fit(30, 1.05, (2.77, 1.09, -1.08, 1.04, 0.75, 0.15, -0.23), 13),
    ("cube3", False): Fit(30, 1.01, (-9.57, 3.33, -2.13, 1.31, 0.88, 0.16, 0.68), 17),
    ("cube2", True): Fit(70, 1.15, (-1.8, 1.88, -0.55, 1.31, 0.43, 0.24, -0.84), 18),
}
LAGS = (0.0, 1.0, 2.0, 4.0)  # in moves, as the search sees them
LOSSES = (0.0, 0.86, 1.96, 1.96)  # the moves really lost at each, under full pressure


class Sight(NamedTuple):
    """A position, with what the search sees ahead of it."""

    state: State
    goal: int
    pace: float  # what the plan is worth, in merges of the highest tile
    planned: int  # in how many moves the plan makes the goal; 0 if it does not

    def terms(self, catch_up: float) -> list[float]:
        """What the moves beyond the wait depend on: the goal alone, or the work in hand."""
        tiles = [tile for tile in self.state.tiles if tile]
        pieces = pieces_of(tiles, self.goal) or tiles or [2]
        doublings = log2(self.goal) - log2(min(pieces))
        spares = len(tiles) - len(pieces)
        urgency = exp(-wait_for(self.state, self.goal) / catch_up)
        later = (1, log2(self.goal))
        now = (1, len(pieces) - 1, doublings, spares, log(max(self.pace, 0.1)))
        return [(1 - urgency) * term for term in later] + [urgency * term for term in now]

    def moves_needed(self, fit: Fit) -> float:
        """How long the coach takes to make the goal, on average."""
        if self.planned:
            return 1 + (self.planned - 1) * fit.stretch
        work = float(np.dot(fit.weights, self.terms(fit.catch_up)))
        return wait_for(self.state, self.goal) + max(work, LEAST_WORK)


def fit_for(state: State) -> Fit:
    return FITS[state.board.name, state.edge_merges or state.board is not CUBE]


def moves_to_deal(total: int) -> float:
    """How many moves it takes for their new tiles to add up to this much."""
    return min(max(total, 0), LARGEST_SUM) / MEAN_NEW_TILE


def wait_for(state: State, goal: int) -> float:
    """The moves until new tiles have brought the board's sum up to the goal."""
    return moves_to_deal(goal - sum(state.tiles))


def pressure(state: State, goal: int) -> float:
    """The share of a lag that is lost for good: all of it with nothing to wait for, or no room."""
    urgency = exp(-wait_for(state, goal) / fit_for(state).slack)
    return max(urgency, ROOM_FADE ** state.tiles.count(0), LEAST_PRESSURE)


def moves_lost(state: State, goal: int, lags: list[float]) -> list[float]:
    """What it costs to fall behind the coach's plan by each of these numbers of moves."""
    return [float(loss) for loss in np.interp(lags, LAGS, LOSSES) * pressure(state, goal)]
