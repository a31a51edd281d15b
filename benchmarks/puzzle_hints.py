"""How often, and how soon, a puzzle's hint finds a way after the player has gone astray."""

import random
import statistics
import time
from contextlib import suppress

from cubegame.coach.hint import hint_for
from cubegame.coach.words import hint_text
from cubegame.game.question import Question
from cubegame.modes.puzzles import Puzzle, all_puzzles
from cubegame.rules.board import CUBE
from cubegame.rules.state import State, starting_state
from cubegame.rules.step import MoveRefused, apply

PLAYABLE = CUBE.moves + CUBE.turns


def astray(puzzle: Puzzle, moves: int) -> State:
    state, rng = puzzle.start, random.Random(f"{puzzle.id} {moves}")
    for _ in range(1000):  # not endless: a full cube's only move may be the one that solves it
        if state.moves == moves:
            break
        with suppress(MoveRefused):
            if not puzzle.is_solved(after := apply(state, rng.choice(PLAYABLE)).after):
                state = after
    return state


def main() -> None:
    print("random moves | found | median s | longest s (processor time)")
    for moves in (0, 1, 3, 8):
        seconds, found = [], 0
        for puzzle in all_puzzles():
            state, began = astray(puzzle, moves), time.process_time()
            found += bool(hint_for(Question(state, puzzle.goal, puzzle.par)).actions)
            seconds.append(time.process_time() - began)
        median = statistics.median(seconds)
        print(f"{moves} | {found} of {len(seconds)} | {median:.2f} | {max(seconds):.2f}")

    # Eight 2s far apart: most twists pass the solver's test, so it runs to its limit.
    tiles = [2 * (square in (0, 4, 13, 22, 31, 40, 49, 53)) for square in CUBE.squares]
    began = time.process_time()
    hint = hint_for(Question(starting_state(0, False, tiles, new_tiles=False), 16))
    print(f"scattered tiles | {time.process_time() - began:.1f} s | {hint_text(hint)}")


if __name__ == "__main__":
    main()
