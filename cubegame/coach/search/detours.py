"""What the other moves of a puzzle cost beside its solution."""

from collections.abc import Iterator
from contextlib import suppress

from cubegame.coach.costs import RankedMove
from cubegame.coach.search.solver import OutOfEffort, solve
from cubegame.coach.search.still_moves import StillMove, as_actions, still_moves
from cubegame.rules.actions import Action
from cubegame.rules.state import State
from cubegame.rules.step import MoveRefused, steps_of


def moves_needed(state: State, goal: int, effort: int) -> int | None:
    """None if there is no way. Where the solver gives up, the least that it has proved."""
    try:
        way = solve(state, goal, effort=effort)
    except OutOfEffort as stop:
        return stop.at_least
    return None if way is None else len(way)


def moves_lost(needed: int, then_needed: int | None) -> int:
    """A move that leaves no way to the goal loses itself and all that were needed."""
    return 1 + needed if then_needed is None else max(1 + then_needed - needed, 0)


def ranked_moves(
    state: State, goal: int, solution: list[StillMove], count: int, effort: int
) -> list[RankedMove]:
    """The solution's first move, then the cheapest of the others, up to `count` in all."""
    needed, ranked = len(solution), [RankedMove(as_actions(state.board, solution[:1]), 0)]
    others = dict(_other_moves(state, solution[0]))
    # A short search settles the cheap moves, and then the dear ones seldom need a long one.
    for lost in (0, 1):
        for actions, after in list(others.items()):
            with suppress(OutOfEffort):
                most = needed - 1 + lost
                if len(ranked) < count and solve(after, goal, most, effort) is not None:
                    ranked.append(RankedMove(actions, lost))
                    del others[actions]
    dear = (
        RankedMove(actions, moves_lost(needed, moves_needed(after, goal, effort)))
        for actions, after in others.items()
        if len(ranked) < count
    )
    return sorted([*ranked, *dear], key=lambda move: move.cost)[:count]


def _other_moves(state: State, best: StillMove) -> Iterator[tuple[tuple[Action, ...], State]]:
    for move in still_moves(state.board):
        if move != best:
            actions = as_actions(state.board, [move])
            with suppress(MoveRefused):
                *_, step = steps_of(state, actions)
                yield actions, step.after
