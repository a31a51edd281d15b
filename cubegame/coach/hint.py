"""The answer to a question: exact from the solver where no luck is in play, else the coach's.

The searches, and numpy with them, load at the first question.
"""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from cubegame.coach.costs import unit_for
from cubegame.coach.explaining import Plan, explain, made_of
from cubegame.coach.reasons import (
    GoalIsMade,
    KnownWay,
    MakesGoal,
    NoWay,
    Reasons,
    Remark,
    SearchStopped,
    ShortestWay,
)
from cubegame.game.question import Question, Route
from cubegame.rules.actions import Action, first_move
from cubegame.rules.orientations import orientations
from cubegame.rules.state import State, next_goal
from cubegame.rules.step import Step, steps_of

# The solver's limit. It counts positions, not seconds, so a hint is the same on every machine.
EFFORT = 1_000_000


class Odds(NamedTuple):
    """How often the coach makes the goal from a position, from 0 to 1."""

    goal: int
    chance: float


class Hint(NamedTuple):
    """The move to make, the reasons for it, and the plan that it begins."""

    actions: tuple[Action, ...]  # turns, then one move; none if there is nothing to suggest
    reasons: Reasons = ()
    later: tuple[Action, ...] = ()  # the rest of the plan, which a new tile can spoil
    odds: Odds | None = None  # only where the coach itself can lose

    def with_plan(self, plan: tuple[Action, ...]) -> "Hint":
        """The same hint with other actions, of which the first move is the one to make."""
        actions = first_move(plan)
        return self._replace(actions=actions, later=plan[len(actions) :])

    def steps(self, state: State) -> list[Step]:
        """The whole plan, with no new tiles."""
        return list(steps_of(state._replace(new_tiles=False), self.actions + self.later))

    def telling_steps(self, state: State) -> list[Step]:
        """The steps that the hint is about: a move for room stands alone, whatever follows it."""
        steps = self.steps(state)
        return steps[: len(self.actions)] if Remark.MAKES_ROOM in self.reasons else steps

    def squares(self, state: State) -> frozenset[int]:
        """The squares of the tiles that matter: those that end up in the largest merge."""
        return made_of(self.telling_steps(state))


class Analysis(Protocol):
    """A search's findings on one position, which is not over and does not yet hold the goal."""

    state: State
    goal: int
    positions: int  # how many it looked at

    @property
    def actions(self) -> tuple[Action, ...]:
        """The turns and the move that the coach would make; empty on a bare flat board."""

    def plan(self) -> Plan:
        """That move, and those planned after it if no new tile came."""

    def chance(self) -> float:
        """How often the coach makes the goal from here, from 0 to 1."""

    def outlook(self) -> float:
        """What a review's graph shows: that chance, or the moves that the coach still needs."""

    def costs(self) -> dict[Action, float]:
        """The cost of each allowed move of the board as it is held, in `unit_for(state)`."""


def hint_for(question: Question) -> Hint:
    state, goal = question.state, question.goal
    if goal and not state.new_tiles:
        return _solvers_hint(question, goal)
    if state.over:
        return Hint((), (Remark.GAME_OVER,))
    if state.board.flat and not any(state.tiles):
        return Hint((), (Remark.NO_TILES,))
    analysis = analyse(state, goal)
    odds = Odds(analysis.goal, analysis.chance()) if unit_for(state) == "chance" else None
    return hint_from(analysis)._replace(odds=odds)


def analyse(state: State, goal: int | None) -> Analysis:
    """Searches the position. A goal that is on the board already gives way to the next tile up."""
    from cubegame.coach.search.analysis import CubeAnalysis
    from cubegame.coach.search.flat.analysis import FlatAnalysis
    from cubegame.coach.search.pocket.analysis import PocketAnalysis

    search: Callable[[State, int], Analysis] = CubeAnalysis
    if state.board.flat:
        search = FlatAnalysis
    elif state.board.name == "cube2" and not state.edge_merges:
        search = PocketAnalysis
    return search(state.without_seed(), max(goal or next_goal(state), 2 * max(state.tiles)))


def hint_from(analysis: Analysis) -> Hint:
    reasons, plan = explain(analysis.state, analysis.goal, analysis.plan())
    return Hint(analysis.actions, reasons, plan[len(analysis.actions) :])


def _solvers_hint(question: Question, goal: int) -> Hint:
    from cubegame.coach.search.solver import OutOfEffort, solve
    from cubegame.coach.search.still_moves import as_actions

    state, par = question.state, question.par
    go_back = (Remark.GO_BACK,) if state.moves else ()
    try:
        solution = solve(state, goal, effort=EFFORT)
    except OutOfEffort as stop:
        stopped = Hint((), (SearchStopped(goal, stop.at_least), *go_back))
        return _along(question.route, state) or stopped
    if solution is None:
        return Hint((), (NoWay(goal), *go_back))
    if not solution:
        return Hint((), (GoalIsMade(goal),))
    reasons: Reasons = (MakesGoal(goal) if len(solution) == 1 else ShortestWay(len(solution)),)
    if par and state.moves and state.moves + len(solution) > par:
        reasons += (Remark.OVER_PAR,)
    actions = as_actions(state.board, solution[:1])
    return Hint(actions, reasons, as_actions(state.board, solution)[len(actions) :])


def _along(route: Route, state: State) -> Hint | None:
    """The next move of the puzzle's own solution, if the position lies on it."""
    turned = {
        tuple(state.tiles[square] for square in orientation): turns
        for orientation, turns in reversed(orientations(state.board).items())
    }
    for left, (before, move) in enumerate(reversed(route), 1):
        if before in turned:
            return Hint((*turned[before], move), (KnownWay(left),))
    return None
