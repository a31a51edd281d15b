"""`chance` against play on the flat boards: `python -m benchmarks.flat_chance [PART...]`.

Few positions there are in doubt, so thousands are asked about to fill the middle bands. Each comes
from the end of a game by a quick search with some blind presses, and the goal is the next tile up.
"""

from argparse import ArgumentParser
from collections import deque
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from statistics import fmean

from benchmarks.verdicts import BANDS, FIRST_SEED, blind_move, start_of
from cubegame import chance
from cubegame.coach.search.flat.analysis import FlatAnalysis
from cubegame.coach.simulation.games import positions
from cubegame.rules.state import State, next_goal
from cubegame.rules.step import apply

# name: the rules, the shares of blind presses, and the tiles to start from
PARTS = {
    "classic": ("classic", (1, 1, 0.5, 0.25, 0.1), ()),
    "classic-late": ("classic", (0.05, 0.02, 0), (8192, 4096, 2048, 1024, 2, 2, 128, 512)),
    "5x5": ("5x5", (1,), ()),
    "6x6": ("6x6", (1,), ()),
}
LAST = 30  # moves of each game
MOST_GAMES = 10  # for each position that a band wants


def endings(part: str, seed: int) -> Iterator[list[State]]:
    """The last positions of each game, until it is lost or doubles the tile that it began with."""
    name, blind_shares, given = PARTS[part]
    for number in count(seed):
        state, dice = start_of(name, number), Random(number)
        if given:
            state = state._replace(tiles=given + (0,) * (len(state.tiles) - len(given)))
        share, last = dice.choice(blind_shares), deque[State](maxlen=LAST)
        while not state.over and not (given and max(state.tiles) > max(given)):
            last.append(state)
            if dice.random() < share:
                state = blind_move(state, dice).after
            else:
                state = apply(state, *FlatAnalysis(state, next_goal(state), 1_000).actions).after
        yield list(last)


def makes_it(start: State) -> bool:
    """A larger board counts as saved once it is half empty, as its goal is a long way off."""
    for state in positions(start, "coach", 2 * max(start.tiles)):
        if state.board.size > 4 and 2 * state.tiles.count(0) >= len(state.tiles):
            return True
    return max(state.tiles) > max(start.tiles)


def report(part: str, seed: int, wanted: int, repeats: int) -> Iterator[str]:
    dice = Random(seed)
    bands: list[list[tuple[float, State]]] = [[] for _ in range(BANDS)]
    for game in islice(endings(part, seed), MOST_GAMES * wanted):
        for state in dict.fromkeys([*game[-4:], *dice.choices(game, k=2)]):
            said = chance(state.tiles, False, 2 * max(state.tiles), state.board.name)
            bands[min(int(said * BANDS), BANDS - 1)].append((said, state))
        if min(map(len, bands)) >= wanted:
            break
    for number, band in enumerate(bands):
        label = f"{part}, {number / BANDS:.0%} to {(number + 1) / BANDS:.0%}"
        if not band:
            yield f"{label}: no position"
            continue
        chosen = dice.sample(band, min(wanted, len(band)))
        made = [makes_it(s._replace(seed=dice.getrandbits(62))) for _, s in chosen * repeats]
        yield (
            f"{label}: said {fmean(said for said, _ in chosen):.0%}, made {fmean(made):.0%} "
            f"({len(chosen)} positions, {len(made)} play-outs)"
        )


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.flat_chance", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--positions", type=int, default=50, help="in each band")
    parser.add_argument("--repeats", type=int, default=3, help="play-outs from each position")
    options = parser.parse_args()
    if not set(options.parts) <= set(PARTS) or min(options.positions, options.repeats) < 1:
        parser.error(f"it takes at least one play-out, and the parts are {', '.join(PARTS)}")
    for part in options.parts or PARTS:
        for line in report(part, options.seed, options.positions, options.repeats):
            print(line, flush=True)


if __name__ == "__main__":
    main()
