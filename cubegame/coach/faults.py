"""The kinds of mistake. Each is told from what the player's move and the better plan really do."""

from collections.abc import Sequence
from enum import Enum

from cubegame.coach.survival import disorder, holds_corner, is_tight, risk
from cubegame.rules.state import State
from cubegame.rules.step import Step


class Fault(Enum):
    RISK = "Risking the game", "With one square left, see that a 2 or a 4 there leaves a pair."
    CORNER = "Leaving the corner", "Slide away from your highest tile only when its line is full."
    ROOM = "Running out of room", "When few squares are free, take the move that merges the most."
    ORDER = "Breaking the order", "Keep each row and column running from large to small."
    ELSEWHERE = "Missing a merge on another face", "Turns are free: look round before you move."
    EDGE = "Missing a merge over an edge", "Look for the = on the edges of the front face."
    PASSED = "Passing over a merge", "Look along every row and column before you move."
    PARTING = "Parting a pair", "Before a move, see which equal neighbours it would pull apart."
    HASTE = "Merging small too soon", "First see whether another move sets up a larger merge."
    FETCH = "Leaving partners apart", "When nothing merges, twist a tile round to its partner."

    def __init__(self, title: str, remedy: str) -> None:
        self.title, self.remedy = title, remedy


def fault_of(mine: Step, plan: Sequence[Step]) -> Fault | None:
    """Both are without new tiles. None if the difference lies deeper than any of these."""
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
