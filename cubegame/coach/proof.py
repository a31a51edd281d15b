"""What the solver can say about a puzzle that a player has made."""

from enum import Enum, auto
from typing import NamedTuple

from cubegame.coach.hint import EFFORT
from cubegame.rules.actions import Action
from cubegame.rules.state import State

_MOST_MOVES = 64


class Finding(Enum):
    """The comments say what a proof's `figure` is."""

    NO_TILES = auto()
    NO_GOAL = auto()
    GOAL_ON_BOARD = auto()
    TILES_TOO_SMALL = auto()  # the sum of the tiles below the goal
    NO_WAY = auto()  # the most moves that were tried
    GAVE_UP = auto()  # the fewest moves that a solution could still have
    SOLVED = auto()  # par


class Proof(NamedTuple):
    finding: Finding
    figure: int = 0
    solution: tuple[Action, ...] = ()

    @property
    def par(self) -> int | None:
        return self.figure if self.finding is Finding.SOLVED else None

    @property
    def playable(self) -> bool:
        return self.finding in (Finding.NO_GOAL, Finding.GAVE_UP, Finding.SOLVED)


def proof_without_search(state: State, goal: int | None) -> Proof | None:
    """What is evident at a glance, or None if it takes the solver."""
    if not any(state.tiles):
        return Proof(Finding.NO_TILES)
    if not goal:
        return Proof(Finding.NO_GOAL)
    if goal in state.tiles:
        return Proof(Finding.GOAL_ON_BOARD)
    total = sum(tile for tile in state.tiles if tile < goal)
    return Proof(Finding.TILES_TOO_SMALL, total) if total < goal else None


def prove(state: State, goal: int) -> Proof:
    """Searches for the shortest solution. It can take seconds, so it is work for the coach."""
    from cubegame.coach.search.solver import OutOfEffort, solve
    from cubegame.coach.search.still_moves import as_actions

    if evident := proof_without_search(state, goal):
        return evident
    try:
        moves = solve(state, goal, _MOST_MOVES, EFFORT)
    except OutOfEffort as stop:
        return Proof(Finding.GAVE_UP, stop.at_least)
    if moves is None:
        return Proof(Finding.NO_WAY, _MOST_MOVES)
    return Proof(Finding.SOLVED, len(moves), as_actions(state.board, moves))
