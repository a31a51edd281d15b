"""How the coach judges another strong player: `python -m benchmarks.second_player [PART...]`.

A fair coach calls at most a tenth of that player's moves mistakes.
"""

from argparse import ArgumentParser
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.verdicts import FIRST_SEED, GOAL, accuracy_of, start_of
from cubegame.coach.costs import unit_for
from cubegame.coach.hint import Analysis
from cubegame.coach.judging import Verdict, judge
from cubegame.coach.search.analysis import CubeAnalysis, Rounds
from cubegame.coach.search.beam import Beam
from cubegame.coach.search.flat.analysis import FlatAnalysis
from cubegame.coach.search.pocket.analysis import PocketAnalysis
from cubegame.coach.search.pocket.network import read_network
from cubegame.game.contests.scramble import scramble_for
from cubegame.rules.board import CUBE
from cubegame.rules.state import State
from cubegame.rules.step import apply

Player = Callable[[State, int], Analysis]

SECOND_NETWORK = Path("build/second_pocket.npz")
POCKET_PIECES = (512, 512, 256, 256, 128, 128, 64, 64, 64, 64)  # they add up to the goal


def second_network() -> Player:
    """Trained from another seed at first use, which takes a minute and the extra `train`."""
    if not SECOND_NETWORK.is_file():
        from training.pocket.network import SEED, train

        SECOND_NETWORK.parent.mkdir(exist_ok=True)
        train(SEED + 1, moves=6_000_000, games=4).write(SECOND_NETWORK)
    network = read_network(SECOND_NETWORK)
    return lambda state, goal: PocketAnalysis(state, goal, network)


def second_beam() -> Player:
    """Narrower than the coach's beams, and a move deeper."""
    rounds = Rounds(Beam(width=5, depth=5), Beam(width=2, depth=4), Beam(width=6, depth=5))
    return lambda state, goal: CubeAnalysis(state, goal, rounds)


def shallow_search() -> Player:
    """Two or three new tiles deep, where the coach looks four to eight."""
    return lambda state, goal: FlatAnalysis(state, goal, budget=3_000)


# The name of the rules in `verdicts.RULES`: what makes their second player.
PLAYERS: dict[str, Callable[[], Player]] = {
    "pocket-off": second_network,
    "pocket": second_beam,
    "cube": second_beam,
    "cube-off": second_beam,
    "classic": shallow_search,
    "5x5": shallow_search,
    "6x6": shallow_search,
}


def start_for(name: str, number: int) -> State:
    """Where the cost is in moves, large pieces lie scattered, as only then does each move count."""
    start = start_of(name, FIRST_SEED + number)
    if unit_for(start) == "chance":
        return start
    if start.board is CUBE:
        scramble = scramble_for(date(2031, 1, 1) + timedelta(number))
        return scramble._replace(edge_merges=start.edge_merges)
    tiles = [*POCKET_PIECES, *[0] * (len(start.tiles) - len(POCKET_PIECES))]
    Random(start.seed).shuffle(tiles)
    return start._replace(tiles=tuple(tiles))


def judged_game(state: State, player: Player) -> tuple[list[Verdict], bool]:
    """The verdicts on a game, and whether it made the goal."""
    verdicts = []
    while max(state.tiles) < GOAL and not state.over:
        *turns, move = player(state.without_seed(), GOAL).actions
        for turn in turns:
            state = apply(state, turn).after
        verdicts.append(judge(state, move, GOAL))
        state = apply(state, move).after
    return verdicts, max(state.tiles) >= GOAL


def report(name: str, games: int) -> str:
    player = PLAYERS[name]()
    played = [judged_game(start_for(name, number), player) for number in range(games)]
    verdicts = [verdict for game, _ in played for verdict in game]
    mistakes = sum(verdict.is_mistake for verdict in verdicts)
    return (
        f"{name}: made {GOAL} in {sum(made for _, made in played)} of {games} games; {mistakes} of "
        f"{len(verdicts):,} moves ({mistakes / len(verdicts):.1%}) are called mistakes; median "
        f"accuracy {median(accuracy_of(game) for game, _ in played):g}"
    )


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.second_player", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PLAYERS))
    parser.add_argument("--games", type=int, default=10)
    options = parser.parse_args()
    if not set(options.parts) <= set(PLAYERS) or options.games < 1:
        parser.error(f"it takes at least one game, and the parts are {', '.join(PLAYERS)}")
    for name in options.parts or PLAYERS:
        print(report(name, options.games), flush=True)


if __name__ == "__main__":
    main()
