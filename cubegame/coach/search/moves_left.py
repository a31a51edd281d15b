"""The moves that the coach still needs on a cube, and how many of them a poor move adds.

`python -m training.cube_moves` fits the numbers in `FITS` to the coach's own games.
"""

from math import exp, log, log2
from typing import NamedTuple

import numpy as np

from cubegame.coach.search.worth import pieces_of
from cubegame.rules.new_tiles import CHANCE_OF_TWO
from cubegame.rules.state import State

MEAN_NEW_TILE = 2 * CHANCE_OF_TWO + 4 * (1 - CHANCE_OF_TWO)
LEAST_WORK = 4.0  # moves, when no plan makes the goal
LAGS = (0.0, 0.3, 1.0, 2.0, 4.0)  # where `Fit.losses` are given; straight lines join them
# Lag is made up while the goal waits for new tiles, unless there is so much that the cube fills up.
LEAST_PRESSURE = 0.02
ROOM_FADE = 0.5  # of the pressure on a full cube, for each empty square


class Fit(NamedTuple):
    """What was fitted for one board and rule."""

    catch_up: float  # in this many moves of waiting, all but 1/e of the work in hand gets done
    stretch: float  # the moves really made for each that is planned, as new tiles get in the way
    weights: tuple[float, ...]  # of `terms`
    losses: tuple[float, ...]  # the moves really lost at each of `LAGS`, under full pressure


_GUESS = Fit(25, 1.1, (-8, 2.4, 0.5, 0.8, 0.5, 0.05, -1), (0, 0.1, 0.9, 1.5, 2.2))
FITS = {
    ("cube3", True): _GUESS,
    ("cube3", False): _GUESS,
    ("cube2", True): _GUESS,
    ("cube2", False): _GUESS,
}


def wait_for(state: State, goal: int) -> float:
    """The moves until new tiles have brought the board's sum up to the goal."""
    return min(max(goal - sum(state.tiles), 0), 2**1000) / MEAN_NEW_TILE  # a float's range


def terms(state: State, goal: int, pace: float, catch_up: float) -> list[float]:
    """What the moves beyond that wait depend on. `pace` is the plan's worth in highest merges."""
    pieces = pieces_of(state.tiles, goal) or [tile for tile in state.tiles if tile] or [2]
    spares = len(state.tiles) - state.tiles.count(0) - len(pieces)
    doublings = log2(goal) - log2(pieces[-1])
    urgent = exp(-wait_for(state, goal) / catch_up)
    later = (1, log2(goal))
    now = (1, len(pieces) - 1, doublings, spares, log(max(pace, 0.1)))
    return [(1 - urgent) * term for term in later] + [urgent * term for term in now]


def moves_needed(state: State, goal: int, pace: float, planned: int) -> float:
    """How long the coach takes to make the goal, on average. Its plan does in `planned`, or 0."""
    fit = FITS[state.board.name, state.edge_merges]
    if planned:
        return 1 + (planned - 1) * fit.stretch
    work = np.dot(fit.weights, terms(state, goal, pace, fit.catch_up))
    return wait_for(state, goal) + max(float(work), LEAST_WORK)


def pressure(state: State, goal: int, catch_up: float) -> float:
    """The share of a lag that is lost for good: all of it with nothing to wait for, or no room."""
    urgent = exp(-wait_for(state, goal) / catch_up)
    return max(urgent, ROOM_FADE ** state.tiles.count(0), LEAST_PRESSURE)


def moves_lost(state: State, goal: int, lags: list[float]) -> list[float]:
    """What it costs to fall behind the coach's plan by each of these numbers of moves."""
    fit = FITS[state.board.name, state.edge_merges]
    losses = np.interp(lags, LAGS, fit.losses) * pressure(state, goal, fit.catch_up)
    return [float(loss) for loss in losses]
