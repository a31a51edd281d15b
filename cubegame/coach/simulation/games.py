"""Playing whole games without a window."""

import time
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from cubegame.coach.simulation.players import PLAYERS
from cubegame.jobs import report_progress
from cubegame.rules.actions import Action
from cubegame.rules.board import CUBE, Board
from cubegame.rules.state import State, starting_state
from cubegame.rules.step import Step, apply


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


def steps_played(state: State, player: str, goal: int) -> Iterator[Step]:
    """The player's turns and moves, until the goal or the end."""
    dice = Random(state.seed)
    while max(state.tiles) < goal and not state.over:
        for action in PLAYERS[player](state.without_seed(), goal, dice):
            yield (step := apply(state, action))
            state = step.after


def coachs_actions(start: State, goal: int) -> list[Action]:
    actions = []
    for step in steps_played(start, "coach", goal):
        report_progress()
        actions.append(step.action)
    return actions


def positions(state: State, player: str, goal: int) -> Iterator[State]:
    """The start, and the position after each move until the goal or the end."""
    yield state
    yield from (step.after for step in steps_played(state, player, goal) if step.action.is_move)


def play_from(start: State, player: str, goal: int) -> Result:
    started, end = time.process_time(), start
    for state in positions(start, player, goal):
        report_progress()
        end = state
    highest, seconds = max(end.tiles), time.process_time() - started
    return Result(start.seed, highest >= goal, end.moves, end.score, highest, seconds)
