"""How long a new puzzle takes, beside the solver's proof of the game's own 34."""

import statistics
import sys
import time
from collections import Counter

from cubegame.coach.puzzle_maker import make_puzzle, par_range
from cubegame.coach.search.solver import solve
from cubegame.game.formats.share_code import code_for
from cubegame.modes.puzzle.task import all_puzzles
from cubegame.rules.board import BOARDS


def baseline() -> float:
    began = time.process_time()
    for puzzle in all_puzzles():
        solve(puzzle.start, puzzle.goal)
    return time.process_time() - began


def main(seeds: int) -> None:
    proofs = min(baseline() for _ in range(3))
    print(f"baseline, proving the chapters: {proofs:.2f} s of processor time; {seeds} seeds a par")
    print("board | par | median s | longest s | median / baseline | longest code")
    for board in BOARDS.values():
        titles: Counter[str] = Counter()
        for par in par_range(board):
            seconds, lengths = [], []
            for seed in range(seeds):
                began = time.process_time()
                puzzle = make_puzzle(board, par, seed)
                seconds.append(time.process_time() - began)
                lengths.append(len(code_for(puzzle)))
                titles[puzzle.title] += 1
            median = statistics.median(seconds)
            figures = f"{median:.2f} | {max(seconds):.2f} | {median / proofs:.2f} | {max(lengths)}"
            print(f"{board.name} | {par} | {figures}", flush=True)
        print(", ".join(f"{title} {number}" for title, number in titles.most_common()))


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 20)
