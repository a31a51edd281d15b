"""How the coach plays a cube: `python -m benchmarks.techniques [PART...]`.

`names` and `long` count the techniques of its moves, beside those of a player who makes the most
merges now. `room` counts its tiles. All three take about three minutes of processor time.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterable
from datetime import timedelta
from random import Random
from statistics import fmean, pstdev

from benchmarks.coach import FIRST_DAY, FIRST_SEED
from cubegame.coach.hint import analyse, hint_from
from cubegame.coach.simulation.games import positions
from cubegame.coach.simulation.players import PLAYERS
from cubegame.coach.techniques import Technique
from cubegame.game.contests.scramble import scramble_for
from cubegame.rules.board import BOARDS
from cubegame.rules.state import WINNING_TILE, State, starting_state
from cubegame.rules.step import steps_of

LEAST_NAMED, MOST_FOR_ONE_NAME = 0.75, 0.5  # of the coach's moves in the daily scrambles


def techniques_in(starts: Iterable[State]) -> tuple[Counter[Technique | None], list[str]]:
    """The names of the coach's moves, and how it compares with taking merges on the same cubes."""
    names: Counter[Technique | None] = Counter()
    passed = same = 0
    for state in starts:
        dice = Random(state.seed)
        while not (state.won or state.over):
            hint = hint_from(analyse(state, WINNING_TILE))
            *_, step = steps_of(state, hint.actions)
            *_, greedy = steps_of(state, PLAYERS["greedy"](state, WINNING_TILE, dice))
            names[hint.technique] += 1
            if len(step.merges) < len(greedy.merges):
                passed += 1
            elif step.merges:
                same += 1
            state = step.after
    moves = names.total()
    return names, [
        f"It makes the most merges on offer: {same / moves:.0%}",
        f"It makes fewer: {passed / moves:.0%}",
        f"None is on offer: {(moves - same - passed) / moves:.0%}",
    ]


def report(title: str, starts: Iterable[State]) -> Counter[Technique | None]:
    names, comparison = techniques_in(starts)
    print(f"{title}, {names.total():,} moves")
    for name, count in names.most_common():
        print(f"  {name or 'no name':<14}{count / names.total():6.1%}")
    print(*(f"  {line}" for line in comparison), sep="\n", flush=True)
    return names


def names() -> None:
    days = (FIRST_DAY + timedelta(number) for number in range(100))
    found = report(f"100 daily scrambles from {FIRST_DAY}", map(scramble_for, days))
    named = 1 - found[None] / found.total()
    commonest = max(found[each] for each in Technique) / found.total()
    print(f"Named: {named:.0%}, at least {LEAST_NAMED:.0%} wanted")
    print(f"The commonest name: {commonest:.0%}, at most {MOST_FOR_ONE_NAME:.0%} wanted")
    if named < LEAST_NAMED or commonest > MOST_FOR_ONE_NAME:
        raise SystemExit("The techniques miss their targets.")


def long() -> None:
    report("Two games to 2048", (starting_state(FIRST_SEED + game) for game in range(2)))


def room() -> None:
    """The tiles that the coach holds beyond the fewest that have the same sum."""
    for name, edge_merges in ("cube3", True), ("cube3", False), ("cube2", True):
        start = starting_state(FIRST_SEED, edge_merges, board=BOARDS[name])
        spares = [
            len(state.tiles) - state.tiles.count(0) - sum(state.tiles).bit_count()
            for state in positions(start, "coach", WINNING_TILE)
        ]
        rule = "on" if edge_merges else "off"
        print(f"{name}, edge merges {rule}: {fmean(spares):.1f} ± {pstdev(spares):.1f} spare tiles")


def main() -> None:
    parts = {"names": names, "long": long, "room": room}
    parser = ArgumentParser(prog="python -m benchmarks.techniques", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    wanted = parser.parse_args().parts or list(parts)
    if not set(wanted) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    for part in wanted:
        parts[part]()


if __name__ == "__main__":
    main()
