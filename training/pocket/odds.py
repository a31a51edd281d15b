"""Fitting the chance of a goal to play-outs. Each one answers for every goal."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cubegame.coach.search.pocket.odds import SLOPES, Doubles, Odds, signs_of
from training.pocket.play_outs import WEAK_MOVES, PlayOut

GOAL_RANKS = range(3, 16)
FIRST_MOVES, THEN_EVERY = (0, 1, 3, 7), 8  # the positions of a play-out that become examples
UNITS, STEPS, BATCH, RATE = 32, 30_000, 512, 0.02


class Examples(NamedTuple):
    signs: Doubles
    made: NDArray[np.bool_]
    undecided: NDArray[np.bool_]  # the play-out stopped first, so its last position answers
    last_signs: Doubles


def examples_from(play_outs: Iterable[PlayOut]) -> Examples:
    rows = []
    for boards, values, in_reach, ended in play_outs:
        for move in (*FIRST_MOVES, *range(WEAK_MOVES, len(boards), THEN_EVERY)):
            if move < len(boards):
                now, last = (boards[move], values[move]), (boards[-1], values[-1])
                rows.append((*now, *last, in_reach[move], in_reach[move:].max(), ended))
    now_boards, now_values, last_boards, last_values, reach, top, over = map(
        np.array, zip(*rows, strict=True)
    )
    by_goal = []
    for goal in GOAL_RANKS:
        columns = Examples(
            signs_of(now_boards.T, now_values, goal),
            top >= goal,
            (top < goal) & ~over,
            signs_of(last_boards.T, last_values, goal),
        )
        by_goal.append([column[reach < goal] for column in columns])  # the search sees the rest
    return Examples(*map(np.concatenate, zip(*by_goal, strict=True)))


def fit(examples: Examples, dice: np.random.Generator) -> Odds:
    """Lessens the log loss with RMSProp, keeping each weight on the side that `SLOPES` asks for."""
    inner = dice.normal(0, 0.5, (len(SLOPES), UNITS))
    odds = Odds(inner, dice.normal(0, 0.5, UNITS), np.full(UNITS, 0.3), np.zeros(1))
    squares = [np.full_like(part, 1e-3) for part in odds]
    for step in range(STEPS):
        batch = dice.integers(len(examples.made), size=BATCH)
        signs, made, undecided, last_signs = Examples._make(each[batch] for each in examples)
        errors = odds.chances(signs) - np.where(undecided, odds.chances(last_signs), made)
        units = odds.units(signs)
        behind = errors[:, None] * odds.outer * (1 - units**2)
        gradients = signs.T @ behind, behind.sum(0), errors @ units, errors.sum()
        for part, square, gradient in zip(odds, squares, gradients, strict=True):
            square += 0.01 * (gradient**2 - square)
            part -= RATE * (1 - step / STEPS) * gradient / np.sqrt(square + 1e-9)
        odds.inner[odds.inner * SLOPES[:, None] < 0] = 0
        odds.outer[odds.outer < 0] = 0
    return odds
