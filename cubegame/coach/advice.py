"""The coach's move and its reason. The search, and numpy with it, loads at the first question."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cubegame.coach.reasons import explain
from cubegame.coach.suggestion import Suggestion
from cubegame.rules.state import WINNING_TILE, State

if TYPE_CHECKING:
    from cubegame.coach.search.choice import Choice


def next_goal(tiles: Sequence[int]) -> int:
    """2048, or after that the next tile above the highest."""
    return max(WINNING_TILE, 2 * max(tiles))


def advise(tiles: Sequence[int], edge_merges: bool, goal: int) -> Suggestion | None:
    """None when the game is over. A goal already on the cube gives way to the next tile up."""
    if State(tuple(tiles), 0, edge_merges).over:
        return None
    return advice_from(consider(tiles, edge_merges, goal))


def consider(tiles: Sequence[int], edge_merges: bool, goal: int) -> "Choice":
    from cubegame.coach.search.choice import Choice

    return Choice(tiles, edge_merges, max(goal, 2 * max(tiles)))


def advice_from(choice: "Choice") -> Suggestion:
    reason = explain(choice.tiles, choice.edge_merges, choice.goal, choice.line())
    return Suggestion(choice.actions, reason)
