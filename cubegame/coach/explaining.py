"""Finding the reasons for a searched plan. Every claim is read off the rules' own steps."""

from collections.abc import Sequence

from cubegame.coach import danger
from cubegame.coach.reasons import (
    BringsTogether,
    KeepsCorner,
    LeadsTo,
    LinesUp,
    Merges,
    Reason,
    Reasons,
    Remark,
    TakesCorner,
)
from cubegame.rules.actions import Action
from cubegame.rules.orientations import face_views
from cubegame.rules.slide import slide
from cubegame.rules.state import State
from cubegame.rules.step import MoveRefused, Step, apply

Plan = Sequence[Sequence[Action]]  # for each move: its turns, then the move


def explain(state: State, goal: int, plan: Plan) -> tuple[Reasons, tuple[Action, ...]]:
    """The reasons for the plan's first move, and its actions as far as its largest merge."""
    steps = _played(state._replace(new_tiles=False), goal, plan)
    merges = [step.highest_merge for step in steps]
    worth_showing = plan[: merges.index(max(merges)) + 1]
    return _reasons(steps), tuple(action for move in worth_showing for action in move)


def made_of(steps: Sequence[Step]) -> frozenset[int]:
    """The squares, before the steps, of the tiles that end up in their largest merge."""
    peak = max(steps, key=lambda step: step.highest_merge)
    squares = {n for n in peak.merges if peak.after.tiles[n] == peak.highest_merge}
    for step in reversed(steps[: steps.index(peak) + 1]):
        if step.action.rotates:
            squares = {step.after.board.sources[step.action][square] for square in squares}
        else:
            arrived = {target for _, target in step.travels}
            squares = squares - arrived | {s for s, target in step.travels if target in squares}
    return frozenset(squares)


def _played(state: State, goal: int, plan: Plan) -> list[Step]:
    """The plan's moves, up to the goal or a dead end."""
    steps: list[Step] = []
    for *turns, move in plan:
        for turn in turns:
            state = apply(state, turn).after
        try:
            steps.append(apply(state, move))
        except MoveRefused:
            break
        state = steps[-1].after
        if steps[-1].highest_merge == goal:
            break
    return steps


def _reasons(steps: list[Step]) -> Reasons:
    now, gains = steps[0], _gains(steps)
    if danger.can_be_lost(now.before.board):
        if danger.risk(now.after):
            return *(gains or [_why_no_merge(now.before)]), Remark.RISKY
        if safety := _safety(now):
            return *gains, safety
    return gains or (_why_no_merge(now.before),)


def _gains(steps: list[Step]) -> Reasons:
    """What the first move merges or prepares. Empty if the plan has no merge."""
    now, merges = steps[0], [step.highest_merge for step in steps]
    peak = max(merges)
    merged = (_merges(now),) if now.merges else ()
    if now.highest_merge == peak:
        return merged
    prepared, leads = _preparation(steps), LeadsTo(peak, 1 + merges.index(peak))
    if prepared and merges[1] == peak:
        return *merged, prepared
    # The largest merge is always named, as its tiles are the ones that a hint outlines.
    return (prepared, leads) if prepared and not merged else (*merged, leads)


def _why_no_merge(state: State) -> Remark:
    on_offer = any(_can_merge(state, tile) for tile in set(state.tiles) - {0})
    return Remark.MERGE_CAN_WAIT if on_offer else Remark.NO_MERGE_IN_SIGHT


def _safety(now: Step) -> Reason | None:
    """What the move does for staying alive, the most pressing first."""
    before, after = now.before, now.after
    outcomes = []
    if before.board.flat or danger.is_tight(before):
        outcomes = list(danger.outcomes(before))
    if len(outcomes) == 1:
        return Remark.ONLY_MOVE
    if any(map(danger.risk, outcomes)):
        return Remark.SAFE
    if danger.holds_corner(after) and not danger.holds_corner(before):
        return TakesCorner(max(after.tiles))
    if now.merges and danger.is_tight(before):
        return Remark.MAKES_ROOM
    if danger.holds_corner(after) and not all(map(danger.holds_corner, outcomes)):
        return KeepsCorner(max(after.tiles))
    disorder = danger.disorder(after)
    if 4 * disorder < 3 * danger.disorder(before):
        return Remark.BETTER_ORDER
    if not now.merges and sum(danger.disorder(each) <= disorder for each in outcomes) == 1:
        return Remark.BEST_ORDER
    return None


def _merges(step: Step) -> Merges:
    largest, *others = sorted(step.merges, key=lambda square: -step.after.tiles[square])
    front = step.before.board.front
    over_edge = any(target == largest and source not in front for source, target in step.travels)
    halves = tuple(step.after.tiles[square] // 2 for square in others)
    return Merges(step.highest_merge // 2, over_edge, halves)


def _preparation(steps: list[Step]) -> Reason | None:
    """What the first move does for the largest merge of the second, if it is plain to see."""
    now, then = steps[0], steps[1]
    half = then.highest_merge // 2
    if not half or then.highest_merge <= now.highest_merge:
        return None
    if _side_by_side(now.after, half) and not _side_by_side(now.before, half):
        return BringsTogether(half)
    return None if _can_merge(now.before, half) else LinesUp(half)


def _side_by_side(state: State, tile: int) -> bool:
    return any(state.tiles[a] == tile for a, _ in state.equal_neighbours())


def _can_merge(state: State, tile: int) -> bool:
    for view in face_views(state.board).values():
        turned = [state.tiles[square] for square in view]
        for direction in state.board.lines:
            slid = slide(state.board, turned, direction, state.edge_merges)
            if any(slid.tiles[square] == 2 * tile for square in slid.merges):
                return True
    return False
