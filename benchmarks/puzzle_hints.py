"""How often, and how soon, a puzzle's hint finds a way after the player has gone astray."""

import random
import statistics
import time
from contextlib import closing, suppress

from cubegame.coach.hint import hint_for
from cubegame.coach.process import Coach
from cubegame.coach.words import hint_text
from cubegame.game.question import Question
from cubegame.modes.puzzle.task import Puzzle, all_puzzles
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
    hopeless = Question(starting_state(0, False, tiles, new_tiles=False), 16)
    hint = hint_for(hopeless)
    print(f"scattered tiles | {time.process_time() - began:.1f} s | {hint_text(hint)}")

    print("a hint behind that solver | median ms (wall time) | against a free coach")
    with closing(Coach()) as coach:
        wait_for_a_hint(coach)  # starts the process
        free = statistics.median(wait_for_a_hint(coach) for _ in range(5))
        print(f"none | {1000 * free:.0f} | 1")
        for name, cancel in ("cancelled", True), ("left to run", False):
            wait = statistics.median(wait_behind(coach, hopeless, cancel) for _ in range(5))
            print(f"{name} | {1000 * wait:.0f} | {wait / free:.1f}")


def wait_for_a_hint(coach: Coach) -> float:
    began = time.perf_counter()
    coach.ask(hint_for, Question(starting_state(1).without_seed())).wait()
    return time.perf_counter() - began


def wait_behind(coach: Coach, question: Question, cancel: bool) -> float:
    solver = coach.ask(hint_for, question)
    time.sleep(0.3)
    if cancel:
        solver.cancel()
    return wait_for_a_hint(coach)


if __name__ == "__main__":
    main()
