"""The kinds of mistake on a flat board, told from what the move and the better plan really do."""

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
    PASSED = auto()
    PARTING = auto()
    HASTE = auto()


def fault_of(mine: Step, plan: Sequence[Step]) -> Fault | None:
    """The kind of mistake that `mine` is beside the better plan, or None if no kind fits.

    Both are played without new tiles. On a cube the better move's technique is the lesson instead.
    """
    before, better, peak = mine.before, plan[0], max(step.highest_merge for step in plan)
    if not before.board.flat:
        return None
    if risk(mine.after) > risk(better.after):
        return Fault.RISK
    if holds_corner(before) and holds_corner(better.after) and not holds_corner(mine.after):
        return Fault.CORNER
    if is_tight(before) and len(better.merges) > len(mine.merges):
        return Fault.ROOM
    if disorder(mine.after) > max(disorder(before), disorder(better.after)):
        return Fault.ORDER
    if better.points > mine.points:
        return Fault.PASSED
    pair = _largest_pair(before)
    if (
        _largest_pair(mine.after) < pair <= _largest_pair(better.after)
        and mine.highest_merge <= pair
    ):
        return Fault.PARTING
    return Fault.HASTE if mine.merges and peak > mine.highest_merge else None


def _largest_pair(state: State) -> int:
    return max((state.tiles[square] for square, _ in state.equal_neighbours()), default=0)
