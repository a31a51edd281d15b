"""What the solver can say about a puzzle that a player has made."""

from typing import NamedTuple

from cubegame.coach.hint import EFFORT
from cubegame.rules.actions import Action
from cubegame.rules.state import State

_MOST_MOVES = 64


class Proof(NamedTuple):
    heading: str
    words: str
    par: int | None = None
    solution: tuple[Action, ...] = ()
    playable: bool = False


def evident_fault(state: State, goal: int) -> Proof | None:
    """What takes no search to see."""
    if goal in state.tiles:
        return Proof("Nothing to solve", f"The goal, {goal}, is on the {state.board.noun} already.")
    total = sum(tile for tile in state.tiles if tile < goal)
    if total < goal:
        return Proof("No solution", f"The tiles below {goal} add up to only {total}.")
    return None


def prove(state: State, goal: int) -> Proof:
    from cubegame.coach.search.solver import OutOfEffort, solve
    from cubegame.coach.search.still_moves import as_actions

    if fault := evident_fault(state, goal):
        return fault
    try:
        line = solve(state, goal, _MOST_MOVES, EFFORT)
    except OutOfEffort as stop:
        words = f"There is no way in under {stop.at_least} moves. It can be played without a par."
        return Proof("The solver gave up", words, playable=True)
    if line is None:
        return Proof("No solution", f"No line of up to {_MOST_MOVES} moves makes {goal}.")
    words = f"Proved: there is no shorter way to {goal}."
    return Proof(f"Par {len(line)}", words, len(line), as_actions(state.board, line), True)
