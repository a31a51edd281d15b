"""How far scripted players get in Survival: `python -m benchmarks.survival [--runs N]`.

One run of every player takes about seven seconds of processor time.
"""

from argparse import ArgumentParser
from random import Random
from statistics import median

from cubegame.coach.simulation.players import PLAYERS
from cubegame.game.contests.survival import Run
from cubegame.rules.state import WINNING_TILE

FIRST_SEED = 1_000_000

# name: the player, and the share of its moves that are random
SKILLS = {
    "Makes the most merges now": ("greedy", 0.0),
    "The coach, 60% random": ("coach", 0.6),
    "The coach, 40% random": ("coach", 0.4),
    "The coach, 20% random": ("coach", 0.2),
    "The coach": ("coach", 0.0),
}


def rounds_cleared(seed: int, player: str, random_share: float) -> int:
    run, dice = Run(seed), Random(seed)
    while not run.over:
        choose = PLAYERS["random" if dice.random() < random_share else player]
        for action in choose(run.state.without_seed(), WINNING_TILE, dice):
            run.play(action)
    return run.cleared


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9, help="for each player")
    seeds = range(FIRST_SEED, FIRST_SEED + parser.parse_args().runs)
    for name, skill in SKILLS.items():
        rounds = sorted(rounds_cleared(seed, *skill) for seed in seeds)
        print(f"{name}: median {median(rounds):g}, {rounds[0]} to {rounds[-1]}", flush=True)


if __name__ == "__main__":
    main()
