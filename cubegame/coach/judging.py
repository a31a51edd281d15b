"""Judging a move from the position before it, so that luck in its new tile plays no part."""

from collections.abc import Sequence
from typing import NamedTuple

from cubegame.coach.advice import advice_from, consider
from cubegame.coach.suggestion import Suggestion
from cubegame.rules.actions import MOVES
from cubegame.rules.state import State
from cubegame.rules.step import apply


class Verdict(NamedTuple):
    cost: float  # the share of the coach's plan that the move gave up, from 0 to 1
    better: Suggestion | None  # None when the move was as good as the coach's


def judge(tiles: Sequence[int], edge_merges: bool, action: str, goal: int) -> Verdict:
    """Turns and settings cost nothing. Raises as the rules do if the action cannot be played."""
    apply(State(tuple(tiles), 0, edge_merges, new_tiles=False), action)
    if action not in MOVES:
        return Verdict(0.0, None)
    choice = consider(tiles, edge_merges, goal)
    loss = 0 if choice.actions == (action,) else choice.best_value - choice.value_of(action)
    if loss <= 0:
        return Verdict(0.0, None)
    return Verdict(loss / max(loss, abs(choice.best_value)), advice_from(choice))
