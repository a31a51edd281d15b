"""Judging a move from the position before it, so that luck in its new tile plays no part."""

from typing import NamedTuple

from cubegame.coach.hint import Hint, consider, hint_from
from cubegame.rules.actions import Action
from cubegame.rules.state import State
from cubegame.rules.step import apply


class Verdict(NamedTuple):
    cost: float  # the share of the coach's plan that the move gave up, from 0 to 1
    better: Hint | None  # None when the move was as good as the coach's


def judge(state: State, action: Action, goal: int | None) -> Verdict:
    """Turns and settings cost nothing. Raises as the rules do if the action cannot be played."""
    apply(state, action)
    if not action.is_move:
        return Verdict(0.0, None)
    choice = consider(state, goal)
    loss = 0 if choice.actions == (action,) else choice.best_value - choice.value_of(action)
    if loss <= 0:
        return Verdict(0.0, None)
    return Verdict(loss / max(loss, abs(choice.best_value)), hint_from(choice))


def judge_each(moves: list[tuple[State, Action]], goal: int | None) -> list[Verdict]:
    return [judge(state, action, goal) for state, action in moves]
