"""The kinds of mistake. Each is told from what the player's move and the better plan really do."""

from collections.abc import Sequence
from enum import Enum, auto

from cubegame.coach.danger import disorder, holds_corner, is_tight, risk
from cubegame.rules.state import State
from cubegame.rules.step import Step


class Fault(Enum):
    """A kind of mistake. `review/words.py` has the title and the remedy of each."""

    RISK = auto()
    CORNER = auto()
    ROOM = auto()
    ORDER = auto()
    ELSEWHERE = auto()
    EDGE = auto()
    PASSED = auto()
    PARTING = auto()
    HASTE = auto()
    FETCH = auto()


def fault_of(mine: Step, plan: Sequence[Step]) -> Fault | None:
    """The kind of mistake that `mine` is beside the better plan, or None if no kind fits.

    Both are played without new tiles.
    """
    better = next(step for step in plan if step.action.is_move)
    before, peak = mine.before, max(step.highest_merge for step in plan)
    if risk(mine.after) > risk(better.after):
        return Fault.RISK
    if holds_corner(before) and holds_corner(better.after) and not holds_corner(mine.after):
        return Fault.CORNER
    if is_tight(before) and len(better.merges) > len(mine.merges):
        return Fault.ROOM
    if disorder(mine.after) > max(disorder(before), disorder(better.after)):
        return Fault.ORDER
    if better.points > mine.points:
        if better is not plan[0]:
            return Fault.ELSEWHERE
        over_edge = any(source not in before.board.front for source, _ in better.travels)
        return Fault.EDGE if over_edge else Fault.PASSED
    pair = _largest_pair(before)
    if (
        _largest_pair(mine.after) < pair <= _largest_pair(better.after)
        and mine.highest_merge <= pair
    ):
        return Fault.PARTING
    if mine.merges:
        return Fault.HASTE if peak > mine.highest_merge else None
    return Fault.FETCH if better.action.kind == "twist" and peak else None


def _largest_pair(state: State) -> int:
    return max((state.tiles[square] for square, _ in state.equal_neighbours()), default=0)
