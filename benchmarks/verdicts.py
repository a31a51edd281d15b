"""Whether the coach's verdicts are true, checked against play.

python -m benchmarks.verdicts [--boards NAME...] [--seed N] [--scale X] [PART...]
"""

import argparse
import time
from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial
from itertools import islice
from random import Random
from statistics import fmean, median

from cubegame import chance
from cubegame.coach.costs import unit_for
from cubegame.coach.hint import analyse
from cubegame.coach.judging import Verdict, accuracy, judge
from cubegame.coach.simulation.games import play_from
from cubegame.game.contests.scramble import scramble_for
from cubegame.rules.board import BOARDS
from cubegame.rules.state import State, next_goal, starting_state
from cubegame.rules.step import MoveRefused, Step, apply

FIRST_SEED = 2_000_000  # nothing was tuned or fitted on seeds from 1,000,000
GOAL, NO_GOAL = 2048, 2**40
RULES = {
    "cube": ("cube3", True),
    "cube-off": ("cube3", False),
    "pocket": ("cube2", True),
    "pocket-off": ("cube2", False),
    "classic": ("flat4", False),
    "5x5": ("flat5", False),
    "6x6": ("flat6", False),
}
BANDS = 5
LEAST_PLAY_OUTS = 90  # of a band, however few positions it has
MORE_BLIND_GAMES = {"pocket-off": 1500}  # to fill the middle bands, where few positions fall
JUDGED = 300  # moves of a longer game: its last ones, where it is won or lost


def start_of(name: str, seed: int) -> State:
    board, edge_merges = RULES[name]
    return starting_state(seed, edge_merges, board=BOARDS[board])


def blind_move(state: State, dice: Random) -> Step:
    """Presses keys, turns among them, until one makes a move."""
    keys = [*state.board.moves, *(each for each in state.board.actions if each.kind == "turn")]
    keys.sort(key=lambda action: action.byte)
    while True:
        try:
            step = apply(state, dice.choice(keys))
        except MoveRefused:
            continue
        if step.action.is_move:
            return step
        state = step.after


def coachs_move(state: State, goal: int) -> Step:
    for action in analyse(state, goal).actions:
        step = apply(state, action)
        state = step.after
    return step


def moves_of(state: State, blind_share: float, goal: int = GOAL) -> Iterator[Step]:
    """A game in which that share of the moves is blind, and the rest are the coach's."""
    dice = Random(state.seed)
    while max(state.tiles) < goal and not state.over:
        step = blind_move(state, dice) if dice.random() < blind_share else coachs_move(state, goal)
        yield step
        state = step.after


def verdicts_on(steps: list[Step]) -> list[Verdict]:
    return [judge(step.before, step.action, next_goal(step.before)) for step in steps]


def chance_against_play(name: str, seed: int, scale: float, far: bool = False) -> str:
    """Games of every strength give positions, each of which is played on with new seeds.

    The goal is two or four times the highest tile, or 2048 if that is nearer, so that a
    play-out is short enough to repeat. With `far` it is always 2048, as in a hint.
    """
    dice, wanted = Random(seed), max(2, round(30 * scale))
    bands: list[list[tuple[float, State, int]]] = [[] for _ in range(BANDS)]
    mixed = round(120 * scale)
    for number in range(mixed + round(MORE_BLIND_GAMES.get(name, 0) * scale)):
        share = (1.0, 1.0, 0.6, 0.3, 0.1, 0.03)[number % 6] if number < mixed else 1.0
        start = start_of(name, seed + number)
        if unit_for(start) == "moves":  # only the very end of a blind game is in doubt
            game = list(moves_of(start, 1))
            steps = dice.sample(game[-4:], 3) + dice.sample(game, 1)
        else:
            game = list(islice(moves_of(start, share), 1200))
            steps = dice.sample(game[-25:], 4) + dice.sample(game, 2)
        for step in steps:
            state = step.before
            goal = GOAL if far else min(GOAL, max(state.tiles) * dice.choice((2, 4)))
            said = chance(state.tiles, state.edge_merges, goal, state.board.name)
            bands[min(int(said * BANDS), BANDS - 1)].append((said, state, goal))
        if min(map(len, bands)) >= wanted:
            break
    lines = []
    for number, band in enumerate(bands):
        band = dice.sample(band, min(wanted, len(band)))
        made = [
            play_from(state._replace(seed=dice.getrandbits(62)), "coach", goal).reached
            for _, state, goal in band
            for _ in range(max(4, LEAST_PLAY_OUTS // len(band)) if number < BANDS - 1 else 1)
        ]
        label = f"{number / BANDS:.0%} to {(number + 1) / BANDS:.0%}"
        if band:
            said = fmean(each[0] for each in band)
            lines.append(
                f"\n  {label}: said {said:.0%}, made {fmean(made):.0%} "
                f"({len(band)} positions, {len(made)} play-outs)"
            )
        else:
            lines.append(f"\n  {label}: no position")
    return "".join(lines)


def opening_mistakes(name: str, seed: int, scale: float) -> str:
    starts = (start_of(name, seed + number) for number in range(max(1, round(10 * scale))))
    verdicts = verdicts_on([step for start in starts for step in islice(moves_of(start, 1), 20)])
    mistakes = sum(verdict.is_mistake for verdict in verdicts)
    return f"{mistakes} of {len(verdicts)} random moves among the first 20 are called mistakes"


def median_accuracies(name: str, seed: int, scale: float) -> str:
    """Blind games are judged whole. The coach makes its own moves in their last positions."""
    blind, coach = [], []
    for number in range(max(1, round(9 * scale))):
        start = start_of(name, seed + number)
        # Blind presses make 2048 on 6x6 with nothing at stake, so a flat game goes on to its end.
        steps = list(moves_of(start, 1, NO_GOAL if start.board.flat else GOAL))
        whole = unit_for(start) == "moves"  # every part of such a game costs
        blind.append(accuracy_of(verdicts_on(steps if whole else steps[-JUDGED:])))
        own = [coachs_move(s.before, next_goal(s.before)) for s in steps[-JUDGED // 10 :]]
        coach.append(accuracy_of(verdicts_on(own)))
    return f"blind presses {median(blind):g} {sorted(blind)}, the coach {median(coach):g}"


def accuracy_of(verdicts: list[Verdict]) -> int:
    return accuracy(sum(v.cost for v in verdicts), sum(v.random_cost for v in verdicts))


def daily_cost(seed: int, scale: float) -> str:
    """A fifth of the moves are blind. What they really lost is measured against the coach alone."""
    cost = lost = 0.0
    days = max(1, round(40 * scale))
    for number in range(days):
        start = scramble_for(date(2030, 1, 1) + timedelta(seed % 9973 + number))
        steps = list(moves_of(start, 0.2))
        cost += sum(verdict.cost for verdict in verdicts_on(steps))
        lost += len(steps) - play_from(start, "coach", GOAL).moves
    return (
        f"{days} scrambles: summed cost {cost:.0f}, really lost {lost:.0f}, ratio {cost / lost:.2f}"
    )


def review_time(name: str, seed: int, scale: float) -> str:
    """Of weak play, whose positions are crowded and whose moves need explaining."""
    games = (moves_of(start_of(name, each), 0.3) for each in range(seed, seed + 1000))
    steps = list(islice((step for game in games for step in game), round(1000 * scale)))
    started = time.process_time()
    verdicts_on(steps)
    return f"{len(steps)} moves judged in {time.process_time() - started:.1f} s of processor time"


BY_BOARD = {
    "chance": chance_against_play,
    "chance-2048": partial(chance_against_play, far=True),
    "opening": opening_mistakes,
    "accuracy": median_accuracies,
    "time": review_time,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join([*BY_BOARD, "daily"]))
    parser.add_argument("--boards", nargs="+", choices=RULES, default=list(RULES))
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--scale", type=float, default=1.0, help="of the sample's size")
    options = parser.parse_args()
    for part in options.parts or [*BY_BOARD, "daily"]:
        if part == "daily":
            print(f"daily: {daily_cost(options.seed, options.scale)}", flush=True)
        elif part in BY_BOARD:
            for name in options.boards:
                result = BY_BOARD[part](name, options.seed, options.scale)
                print(f"{part}, {name}: {result}", flush=True)
        else:
            parser.error(f"there is no part {part}")


if __name__ == "__main__":
    main()
