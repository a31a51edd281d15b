"""The coach's strength and speed: `python -m benchmarks.coach [--games N] [PART...]`.

All the parts together take about an hour of processor time, spread over the cores.
"""

import time
from argparse import ArgumentParser
from contextlib import suppress
from datetime import date, timedelta
from statistics import mean, median

from cubegame.coach.hint import analyse, hint_from
from cubegame.coach.simulation.games import Series, play_from, positions
from cubegame.coach.simulation.pool import play_games
from cubegame.coach.simulation.summary import summarise, summary_text
from cubegame.game.contests.scramble import scramble_for
from cubegame.rules.board import BOARDS, CUBE
from cubegame.rules.state import starting_state
from cubegame.rules.step import MoveRefused, apply

FIRST_SEED = 1_000_000  # the search was tuned on seeds below 100

FIRST_DAY = date(2027, 1, 1)

_FAR_APART = {6: 512, 10: 256, 21: 512, 26: 512, 37: 256}  # by square
_FAR_APART_SEED = 4535816993428339791
_CLASSIC, _POCKET = BOARDS["flat4"], BOARDS["cube2"]

# name: how many games, and what they have in common
SERIES = {
    "2048": (40, Series("coach", True, 2048)),
    "256": (200, Series("coach", True, 256)),
    "2048-off": (40, Series("coach", False, 2048)),
    "32768-off": (3, Series("coach", False, 32768)),
    "greedy": (40, Series("greedy", True, 2048)),
    "random": (40, Series("random", True, 2048)),
    "pocket": (40, Series("coach", True, 2048, _POCKET)),
    "pocket-off": (40, Series("coach", False, 4096, _POCKET)),
    "classic": (40, Series("coach", False, 2048, _CLASSIC)),
    "classic-16384": (20, Series("coach", False, 16384, _CLASSIC)),
    "classic-32768": (20, Series("coach", False, 32768, _CLASSIC)),
    "5x5": (5, Series("coach", False, 8192, BOARDS["flat5"])),
    "6x6": (5, Series("coach", False, 8192, BOARDS["flat6"])),
}


def strength(games: int, series: Series) -> str:
    results = play_games(series, range(FIRST_SEED, FIRST_SEED + games))
    made = (
        f"{tile} in {sum(result.highest >= tile for result in results)}"
        for tile in sorted({result.highest for result in results})
    )
    return f"{summary_text(summarise(series, results))}\nMade {', '.join(made)}"


def daily() -> str:
    days = (FIRST_DAY + timedelta(number) for number in range(100))
    results = [play_from(scramble_for(day), "coach", 2048) for day in days]
    moves = sorted(result.moves for result in results if result.reached)
    mean_ms = 1000 * sum(each.seconds for each in results) / sum(each.moves for each in results)
    return (
        f"Daily scrambles from {FIRST_DAY}: {len(moves)} of {len(results)} won, median "
        f"{median(moves):g} moves, range {moves[0]} to {moves[-1]}, {mean_ms:.1f} ms a move"
    )


def far_apart() -> str:
    """Five large tiles whose merges lie past the search's horizon. Seven moves would do."""
    tiles = [_FAR_APART.get(square, 0) for square in CUBE.squares]
    moves, *others = (
        play_from(starting_state(seed, tiles=tiles), "coach", 2048).moves
        for seed in (_FAR_APART_SEED, *range(FIRST_SEED, FIRST_SEED + 20))
    )
    return (
        f"Five tiles far apart: {moves} moves; with {len(others)} other seeds, "
        f"median {median(others):g}, range {min(others)} to {max(others)}"
    )


def speed() -> str:
    """The search and the plain rules take turns on each position of one game."""
    hints, searched, applied, rules_seconds = [], 0, 0, 0.0
    for state in list(positions(starting_state(FIRST_SEED), "coach", 2048))[:-1]:
        started = time.process_time()
        choice = analyse(state, 2048)
        hint_from(choice)
        hints.append(time.process_time() - started)
        searched += choice.positions

        state = state._replace(new_tiles=False)  # the search deals none either
        started = time.process_time()
        for move in CUBE.moves * 10:
            with suppress(MoveRefused):
                apply(state, move)
        rules_seconds += time.process_time() - started
        applied += len(CUBE.moves) * 10
    search_rate, rules_rate = searched / sum(hints), applied / rules_seconds
    return (
        f"A hint with its reason, over {len(hints)} positions: mean {1000 * mean(hints):.1f} ms, "
        f"median {1000 * median(hints):.1f} ms, longest {1000 * max(hints):.1f} ms\n"
        f"Positions scored for a hint: {searched // len(hints):,}\n"
        f"Positions a second: search {search_rate:,.0f}, rules {rules_rate:,.0f}, "
        f"ratio {search_rate / rules_rate:.0f}"
    )


def main() -> None:
    others = {"speed": speed, "daily": daily, "far-apart": far_apart}
    known = [*others, *SERIES]
    parser = ArgumentParser(prog="python -m benchmarks.coach", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(known))
    parser.add_argument("--games", type=int, help="of each series, instead of its usual number")
    options = parser.parse_args()
    if not set(options.parts) <= set(known) or (options.games is not None and options.games < 1):
        parser.error(f"it takes at least one game, and the parts are {', '.join(known)}")
    for part in options.parts or known:
        if part in others:
            print(others[part](), end="\n\n", flush=True)
        else:
            games, series = SERIES[part]
            print(strength(options.games or games, series), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
