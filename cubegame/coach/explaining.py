"""Finding the reasons for a searched plan. Every claim is read off the rules' own steps."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from cubegame.coach import danger
from cubegame.coach.focus import Focus, focus_of, keeps_the_sum
from cubegame.coach.merges import Merge, merges_in, merges_on_offer, pieces_of, shifts
from cubegame.coach.reasons import (
    BringsTogether,
    KeepsCorner,
    KeepsSum,
    LeadsTo,
    LinesUp,
    MakesWay,
    Merges,
    MergesAgain,
    PassesOver,
    Reason,
    Reasons,
    Remark,
    SetsUp,
    TakesCorner,
    Why,
)
from cubegame.coach.techniques import Technique, technique_of
from cubegame.rules.actions import Action, first_move
from cubegame.rules.state import State
from cubegame.rules.step import MoveRefused, Step, apply, steps_of

Plan = Sequence[Sequence[Action]]  # for each move: its turns, then the move


class Explanation(NamedTuple):
    """What there is to say of a plan's first move."""

    reasons: Reasons
    actions: tuple[Action, ...]  # the plan, as far as it is worth showing
    technique: Technique | None
    least: int  # the smallest tile that counts


def explain(state: State, goal: int, plan: Plan) -> Explanation:
    """Explains a plan in a game, where new tiles can spoil it and can end the game."""
    steps = _played(state._replace(new_tiles=False), goal, plan)
    merges = [step.highest_merge for step in steps]
    actions = tuple(chain(*plan[: len(steps)]))
    least = 0 if danger.is_tight(state) else _least_that_counts(state, goal)
    focus = focus_of(state, actions, least)
    shown = max(merges.index(max(merges)) + 1, focus.later.move if focus.later else 0)
    gains = _gains(state, actions, focus)
    return Explanation(
        _with_safety(steps[0], gains, _instead(state, actions, focus, least)),
        tuple(chain(*plan[:shown])),
        technique_of(state, actions, focus),
        least,
    )


def explain_solution(state: State, goal: int, actions: tuple[Action, ...]) -> Explanation:
    """Explains a puzzle's solution, in which nothing is left to luck."""
    least = _least_that_counts(state, goal)
    focus = focus_of(state, actions, least)
    reasons = *_gains(state, actions, focus), *_instead(state, actions, focus, least)
    return Explanation(reasons, actions, technique_of(state, actions, focus), least)


def _least_that_counts(state: State, goal: int) -> int:
    """Once the largest tiles add up to the goal, the rest are spare."""
    return min(pieces_of(state.tiles, goal), default=0)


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


def _with_safety(now: Step, gains: Reasons, instead: Reasons) -> Reasons:
    """Where the game can be lost, staying alive is the last word."""
    if danger.can_be_lost(now.before.board):
        if danger.risk(now.after):
            return *gains, *instead, Remark.RISKY
        if (safety := _safety(now)) in (Remark.ONLY_MOVE, Remark.SAFE):
            return *gains, safety
        if safety:
            return *gains, safety, *instead
    return (*gains, *instead) or (Remark.NO_MERGE_IN_SIGHT,)


def _gains(state: State, plan: tuple[Action, ...], focus: Focus) -> Reasons:
    """What the first move does with the tiles in focus."""
    merged: Reasons = ()
    if focus.now:
        largest, *others = focus.now
        pairs = len(merges_in(state, first_move(plan))) if others else 1
        other = others[0].tile // 2 if others else 0
        merged = (Merges(largest.tile // 2, largest.over_edge, other, pairs),)
    if not (later := focus.later):
        return merged
    if focus.is_chain:
        kept, made = keeps_the_sum(state, plan, focus.now[0], later), focus.now[0].tile
        return *merged, KeepsSum(made) if kept else MergesAgain(made)
    return *merged, _preparation(state, plan, later)


def _preparation(state: State, plan: tuple[Action, ...], later: Merge) -> Reason:
    """What the first move does for a later merge, in the plainest words that are true."""
    if len(later.squares) > 2:
        return LeadsTo(later.tile, later.move)
    goes_to, tile = shifts(state, first_move(plan)), later.tile // 2
    if later.squares.isdisjoint(goes_to):
        return MakesWay(tile)
    if later.move > 2 or any(each.squares == later.squares for each in merges_on_offer(state)):
        return SetsUp(tile)
    after = {goes_to.get(square, square) for square in later.squares}
    touch = after in map(set, state.board.neighbour_pairs(state.edge_merges))
    return BringsTogether(tile) if touch else LinesUp(tile)


def _instead(state: State, plan: tuple[Action, ...], focus: Focus, least: int) -> Reasons:
    """Why the move leaves a larger merge than its own, or bothers with a spare one."""
    offers, taken = merges_on_offer(state), focus.now[0].tile if focus.now else 0
    largest = max((offer.tile for offer in offers), default=0)
    if largest <= taken:
        return (Remark.NOTHING_LARGER,) if 0 < taken <= least and not focus.later else ()
    passed = [offer for offer in offers if offer.tile == largest]
    why = Why.SPARE if largest <= least else _why_it_waits(state, plan, passed)
    return (PassesOver(largest // 2, why),)


def _why_it_waits(state: State, plan: tuple[Action, ...], passed: list[Merge]) -> Why:
    """What becomes of a pair that could have merged at once."""
    merges, pairs = merges_in(state, plan), {offer.squares for offer in passed}
    if merge := next((each for each in merges if each.squares in pairs), None):
        if sum(each.move == merge.move for each in merges) > 1:
            return Why.SHARES_A_SLIDE
        if any(each.move == merge.move + 1 and each.squares > merge.squares for each in merges):
            return Why.STARTS_A_CHAIN
        return Why.KEEPS
    *_, now = steps_of(state._replace(new_tiles=False), first_move(plan))
    still_there = any(offer.tile == passed[0].tile for offer in merges_on_offer(now.after))
    return Why.KEEPS if still_there else Why.WORTH_LESS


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
