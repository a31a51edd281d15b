"""Judging a move from the position before it, so that luck in its new tile plays no part."""

from typing import NamedTuple

from cubegame.coach.faults import Fault, fault_of
from cubegame.coach.hint import Hint, analyse, hint_from
from cubegame.rules.actions import Action
from cubegame.rules.state import State
from cubegame.rules.step import apply


class Verdict(NamedTuple):
    """The coach's judgement of one move."""

    cost: float  # from 0, as good as the coach's move, to 1
    better: Hint | None  # None when the move was as good as the coach's
    fault: Fault | None = None


def judge(state: State, action: Action, goal: int | None) -> Verdict:
    """Judges one action; turns and settings cost nothing. Raises as `apply` does."""
    step = apply(state._replace(new_tiles=False), action)
    if not action.is_move:
        return Verdict(0.0, None)
    analysis = analyse(state, goal)
    if not (cost := analysis.cost_of(action)):
        return Verdict(0.0, None)
    better = hint_from(analysis)
    return Verdict(cost, better, fault_of(step, better.steps(state)))


def judge_each(moves: list[tuple[State, Action]], goal: int | None) -> list[Verdict]:
    return [judge(state, action, goal) for state, action in moves]
