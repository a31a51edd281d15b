"""Fits the cube's verdicts to the coach's own games: `python -m training.cube_moves`.

It prints `FITS` and `LOSSES` for cubegame/coach/search/moves_left.py, in about six minutes.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np

from cubegame.coach.search.analysis import CubeAnalysis
from cubegame.coach.search.moves_left import LAGS, Fit, Sight, wait_for
from cubegame.rules.board import BOARDS, Board
from cubegame.rules.state import State, starting_state
from cubegame.rules.step import apply, steps_of

SEED = 18
GAMES = {("cube3", True): 130, ("cube3", False): 70, ("cube2", True): 110}
CATCH_UPS = (5, 10, 15, 20, 30, 45, 70)  # the values tried for `Fit.catch_up`
DETOUR = 5  # moves: another than the coach's, and then the coach's again
DETOUR_SHARE = 0.2  # of the positions with nothing to wait for
RUNS, RUN = 40, 5  # for each rule, so many runs of so many random moves
WAITS = range(8, 30)  # moves, where such a run starts


class Detour(NamedTuple):
    """Another move than the coach's, and where both ways stand a few moves later."""

    at: int  # in the game
    lag: float
    sights: list[Sight]  # the positions after it


class Played(NamedTuple):
    sights: list[Sight]  # before each move
    detours: list[Detour]


def random_start(board: Board, edge_merges: bool, dice: Random) -> tuple[State, int]:
    """Scattered pieces of a goal, or of a sum that falls short of it, among some small tiles."""
    goal, room = dice.choice((64, 256, 1024, 2048, 2048, 2048)), len(board.squares)
    short = min(goal - 4, 2 * dice.choice((0, 0, 0, 0, 0, 0, 10, 25, 50, 100)))
    tiles = [1 << bit for bit in range(goal.bit_length()) if (goal - short) >> bit & 1]
    wanted = dice.randint(2, room // 2)
    while len(tiles) < wanted and max(tiles) > 2:
        whole = dice.choice([tile for tile in tiles if tile > 2 and 16 * tile >= max(tiles)])
        tiles.remove(whole)
        tiles += [whole // 2] * 2
    tiles += dice.choices((2, 2, 4, 4, 8), k=dice.choice((0, 0, 0, room // 10, room // 4)))
    tiles += [0] * (room - len(tiles))
    dice.shuffle(tiles)
    return starting_state(dice.getrandbits(19), edge_merges, tiles, board=board), goal


def coachs_way(state: State, goal: int) -> Iterator[tuple[State, CubeAnalysis]]:
    while max(state.tiles) < goal and not state.over:
        analysis = CubeAnalysis(state.without_seed(), goal)
        yield state, analysis
        *_, step = steps_of(state, analysis.actions)
        state = step.after


def play(start: State, goal: int, dice: Random) -> Played:
    game = Played([], [])
    for at, (state, analysis) in enumerate(coachs_way(start, goal)):
        game.sights.append(analysis.sight())
        if not wait_for(state, goal) and dice.random() < DETOUR_SHARE:
            lags = analysis.lags()
            # The least of three often enough tries the moves that are nearly as good.
            move = min(dice.choices(list(lags), k=dice.choice((1, 1, 3))), key=lags.__getitem__)
            way = islice(coachs_way(apply(state, move).after, goal), DETOUR)
            game.detours.append(Detour(at, lags[move], [each.sight() for _, each in way]))
    return game


def games_of(board: str, edge_merges: bool) -> list[Played]:
    dice = Random(f"{SEED} {board} {edge_merges}")
    return [
        play(*random_start(BOARDS[board], edge_merges, dice), dice)
        for _ in range(GAMES[board, edge_merges])
    ]


def fit_to(games: list[Played]) -> tuple[Fit, float]:
    """Least squares on the moves that were really left. Also gives the root mean squared error."""
    seen = [(sight, len(g.sights) - at) for g in games for at, sight in enumerate(g.sights)]
    planned = [(sight.planned - 1, left - 1) for sight, left in seen if sight.planned]
    stretch = sum(made for _, made in planned) / sum(moves for moves, _ in planned)
    seen = [(sight, left) for sight, left in seen if not sight.planned]
    work = np.array([left - wait_for(sight.state, sight.goal) for sight, left in seen])
    fits = []
    for catch_up in CATCH_UPS:
        terms = np.array([sight.terms(catch_up) for sight, _ in seen])
        weights = np.linalg.lstsq(terms, work)[0]
        error = float(np.std(terms @ weights - work))
        fits.append((Fit(catch_up, round(stretch, 2), tuple(weights.round(2).tolist())), error))
    return min(fits, key=lambda each: each[1])


def detours_lost(games: list[Played], fit: Fit) -> Iterator[tuple[float, float]]:
    """Each detour's lag, and how many more moves it takes than the game that it left."""

    def moves_left(sights: list[Sight]) -> float:
        return len(sights) if len(sights) < DETOUR else DETOUR - 1 + sights[-1].moves_needed(fit)

    for game in games:
        for at, lag, sights in game.detours:
            yield lag, moves_left(sights) - moves_left(game.sights[at + 1 : at + 1 + DETOUR])


def losses_from(detours: list[tuple[float, float]]) -> tuple[float, ...]:
    """The straight lines between `LAGS` that fit best, from 0 and never falling."""
    lags, lost = np.array(detours).T
    hats = np.array([np.interp(lags, LAGS, hat) for hat in np.eye(len(LAGS))[1:]]).T
    losses = np.maximum.accumulate([0, *np.linalg.lstsq(hats, lost)[0]])
    return tuple(losses.round(2).tolist())


def slack_of(games: list[Played], fit: Fit, losses: tuple[float, ...]) -> int:
    """The `Fit.slack` at which runs of random moves, made while waiting, cost what they lose."""
    dice, waits, lags, lost = Random(SEED), [], [], 0.0
    sights = [sight for game in games for sight in game.sights]
    sights = [sight for sight in sights if int(wait_for(sight.state, sight.goal)) in WAITS]
    for sight in dice.sample(sights, RUNS):
        state, goal = sight.state._replace(seed=dice.getrandbits(19)), sight.goal
        for _ in range(RUN):
            move, lag = dice.choice(list(CubeAnalysis(state, goal).lags().items()))
            waits.append(wait_for(state, goal))
            lags.append(lag)
            state = apply(state, move).after
        lost += RUN + len(list(coachs_way(state, goal))) - sight.moves_needed(fit)
    full = np.interp(lags, LAGS, losses)
    return min(range(1, 200), key=lambda slack: abs(full @ np.exp(-np.array(waits) / slack) - lost))


def main() -> None:
    games = {rule: games_of(*rule) for rule in GAMES}
    fits = {rule: fit_to(games[rule]) for rule in GAMES}
    detours = [each for rule, (fit, _) in fits.items() for each in detours_lost(games[rule], fit)]
    losses = losses_from(detours)
    for rule, (fit, error) in fits.items():
        fit = fit._replace(slack=slack_of(games[rule], fit, losses))
        print(f"{rule}: {fit},  # off by {error:.1f} moves", flush=True)
    print(f"LOSSES = {losses}  # from {len(detours)} detours")


if __name__ == "__main__":
    main()
