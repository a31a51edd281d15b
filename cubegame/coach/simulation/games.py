"""Playing whole games without a window."""

import time
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from cubegame.coach.simulation.players import PLAYERS
from cubegame.jobs import report_progress
from cubegame.rules.board import CUBE, Board
from cubegame.rules.state import State, starting_state
from cubegame.rules.step import apply


class Result(NamedTuple):
    seed: int
    reached: bool
    moves: int
    score: int
    highest: int
    seconds: float  # of processor time


class Series(NamedTuple):
    """What the games of one simulation have in common."""

    player: str
    edge_merges: bool
    goal: int
    board: Board = CUBE

    def play(self, seed: int) -> Result:
        start = starting_state(seed, self.edge_merges, board=self.board)
        return play_from(start, self.player, self.goal)


def positions(state: State, player: str, goal: int) -> Iterator[State]:
    """The start, and the position after each move until the goal or the end."""
    dice = Random(state.seed)
    yield state
    while max(state.tiles) < goal and not state.over:
        for action in PLAYERS[player](state.without_seed(), goal, dice):
            state = apply(state, action).after
        yield state


def play_from(start: State, player: str, goal: int) -> Result:
    started, end = time.process_time(), start
    for state in positions(start, player, goal):
        report_progress()
        end = state
    highest, seconds = max(end.tiles), time.process_time() - started
    return Result(start.seed, highest >= goal, end.moves, end.score, highest, seconds)
