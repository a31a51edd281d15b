"""Trains the network for Pocket with edge merges off. The defaults give the one in models/."""

from argparse import ArgumentParser
from pathlib import Path

from cubegame.coach.search.pocket.network import FILE_NAME
from cubegame.shipped import asset_folder
from training.pocket.network import GAMES, MOVES, SEED, train


def main() -> None:
    parser = ArgumentParser(prog="python -m training.pocket", description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--moves", type=int, default=MOVES, help="of self-play, for the values")
    parser.add_argument("--games", type=int, default=GAMES, help="with search, for the odds")
    parser.add_argument("--out", type=Path, default=asset_folder("models") / FILE_NAME)
    options = parser.parse_args()
    if options.moves < 100 or options.games < 1 or not 0 <= options.seed < 2**32:
        parser.error("it takes at least 100 moves, a game, and a seed from 0 to 2^32 - 1")
    if options.out.is_dir() or not options.out.parent.is_dir():
        parser.error(f"{options.out} is not a file in a folder that exists")
    train(options.seed, options.moves, options.games).write(options.out)
    print(f"Wrote {options.out}")


if __name__ == "__main__":
    main()
