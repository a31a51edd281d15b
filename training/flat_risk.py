"""Fits models/flat_risk.npz: `python -m training.flat_risk`. It takes about ten minutes.

Careless players get into trouble, and the coach plays on from there. Each of its searches says that
a board's risk is the share of its lines that are lost, plus the mean risk where the others end. A
network for each size of board learns to agree with them all. Every seed is below 1,000,000.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random
from typing import Any, NamedTuple

import numpy as np

from cubegame.coach.search.flat.analysis import FlatAnalysis
from cubegame.coach.search.flat.choosing import Search, best_slide, searches_of
from cubegame.coach.search.flat.features import Floats, features
from cubegame.coach.search.flat.grids import Grids, grids_for
from cubegame.coach.search.flat.risk import SOON, WEIGHTS, RiskNetwork
from cubegame.coach.search.flat.rows import Ranks
from cubegame.rules.board import BOARDS, Board
from cubegame.rules.state import State, next_goal, starting_state
from cubegame.rules.step import MoveRefused, Step, apply

LESSONS = {"flat4": 60_000, "flat5": 20_000, "flat6": 15_000}
PLAYED_ON = 8  # moves from each trouble
AS_GOOD = 20_000  # as the best slide, within this much value
ENDS = 8  # of a search's lines are kept, drawn by how likely they are
BUDGET = 60_000  # of the coach's search, cut short to afford more lessons
CARELESS_BUDGET = 1_000
BLIND_SHARES = (1, 1, 0.5, 0.25, 0.1, 0.03)  # of a careless player's moves on Classic
UNITS, ROUNDS, BATCH, RATE, DECAY = 48, 120, 256, 0.005, 0.02


class Lesson(NamedTuple):
    """The risk of `board` is `lost` plus `rest` times the mean risk of `ends`."""

    board: Ranks
    lost: float
    rest: float
    ends: Ranks  # [square, end]


def careless_steps(state: State, blind_share: float) -> Iterator[Step]:
    dice = Random(state.seed)
    while not state.over:
        if dice.random() < blind_share:
            slide = dice.choice(state.board.slides)
        else:
            (slide,) = FlatAnalysis(state, next_goal(state), CARELESS_BUDGET).actions
        with suppress(MoveRefused):
            step = apply(state, slide)
            yield step
            state = step.after


def careless_game(board: Board, dice: Random) -> list[State]:
    """On Classic a third of them begin late, with large tiles in order along the top."""
    start = starting_state(dice.randrange(10**6), board=board)
    blind_share = dice.choice(BLIND_SHARES) if board.size == 4 else 1
    if board.size == 4 and dice.random() < 1 / 3:
        ranks = sorted(dice.sample(range(7, 15), dice.randint(2, 6)), reverse=True)
        tiles = [2**rank for rank in ranks] + [2] + [0] * (15 - len(ranks))
        tiles[4:8] = reversed(tiles[4:8])
        start, blind_share = start._replace(tiles=tuple(tiles)), blind_share / 3
    return [step.before for step in careless_steps(start, blind_share)]


def troubles(board: Board, dice: Random) -> Iterator[State]:
    """Positions of careless games, most of them from just before the end, with new seeds."""
    while True:
        game = careless_game(board, dice)
        spans = (1, 2, 4, 8, 16, 50, len(game))
        for span in spans:
            yield dice.choice(game[-span:])._replace(seed=dice.randrange(10**6))


def lessons(board: Board) -> Iterator[Lesson]:
    dice = np.random.default_rng(board.size)
    for state in troubles(board, Random(board.size)):
        for _ in range(PLAYED_ON):
            if state.over:
                break
            search = searches_of(state, BUDGET)[-1]
            yield from lessons_of(search, grids_for(state), dice)
            state = apply(state, best_slide(state, next_goal(state), search)).after


def lessons_of(search: Search, grids: Grids, dice: np.random.Generator) -> Iterator[Lesson]:
    """Only of good slides: the network is asked about no others, and bad ones can look alike."""
    tree, starts = search.tree, grids.ranks(search.starts)
    losses, ends, shares = tree.ends()
    for number in np.flatnonzero(tree.values >= tree.values.max() - AS_GOOD):
        start, lost, rest = starts[:, number], losses[number], shares[number].sum()
        if rest:
            drawn = grids.ranks(
                ends[..., dice.choice(ends.shape[-1], ENDS, p=shares[number] / rest)]
            )
            yield Lesson(start, lost, rest * (1 - 1 / SOON) ** tree.sound_depth, drawn)
        else:
            yield Lesson(start, lost, 0, start[:, None].repeat(ENDS, axis=1))


def fit(taught: list[Lesson]) -> RiskNetwork:
    """Each round finds the targets with the network so far, and makes one pass of Adam."""
    boards, lost, rest, ends = (np.array(part) for part in zip(*taught, strict=True))
    table, end_table = features(boards.T), features(np.concatenate(ends, axis=1))
    scaling = _scaling(table)
    table, end_table = table @ scaling, end_table @ scaling
    dice = np.random.default_rng(0)
    inner = dice.normal(0, len(scaling) ** -0.5, (len(scaling), UNITS)).astype(np.float32)
    network = RiskNetwork(inner, np.zeros(UNITS, np.float32), np.zeros(len(inner), np.float32))
    means, squares = ([np.zeros_like(part) for part in network] for _ in range(2))
    for number in range(ROUNDS):
        later = network.risks(end_table).reshape(-1, ENDS).mean(axis=1) if number else 0
        targets, rate = (lost + rest * later).astype(np.float32), RATE * (1 - number / ROUNDS)
        for batch in np.array_split(dice.permutation(len(table)), len(table) // BATCH):
            slopes = _slopes(network, table[batch], targets[batch])
            for weights, slope, mean, square in zip(network, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope**2 - square)
                weights -= rate * (mean / (np.sqrt(square) + 1e-8) + DECAY * weights)
    return RiskNetwork(scaling @ network.inner, network.outer, scaling @ network.direct)


def _scaling(table: Floats) -> Floats:
    """The matrix that gives each feature but the constant a mean of 0 and a deviation under 1."""
    scaling: Floats = np.diag(1 / (table.std(axis=0) + 0.1))
    scaling[0] = -table.mean(axis=0) * scaling.diagonal()
    scaling[0, 0] = 1
    return scaling


def _slopes(network: RiskNetwork, table: Floats, targets: Floats) -> tuple[Floats, ...]:
    """Of the cross-entropy, by each part of the network."""
    hidden, errors = network.hidden(table), (network.risks(table) - targets) / len(table)
    by_unit = np.outer(errors, network.outer) * (hidden > 0)
    return table.T @ by_unit, errors @ hidden, errors @ table


def main() -> None:
    stored: dict[str, Any] = {}
    for name, wanted in LESSONS.items():
        board = BOARDS[name]
        network = fit(list(islice(lessons(board), wanted)))
        stored |= {f"{part}{board.size}": each for part, each in network._asdict().items()}
        print(f"Fitted {name}", flush=True)
    np.savez(WEIGHTS, **stored)


if __name__ == "__main__":
    main()
