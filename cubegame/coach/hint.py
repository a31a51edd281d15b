"""The answer to a question: exact from the solver where no luck is in play, else the coach's.

The searches, and numpy with them, load at the first question.
"""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from cubegame.coach.costs import RankedMove, unit_for
from cubegame.coach.explaining import Explanation, Plan, explain, explain_solution
from cubegame.coach.focus import Focus, focus_of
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
from cubegame.coach.techniques import Technique
from cubegame.game.question import Question, Route
from cubegame.rules.actions import Action, first_move
from cubegame.rules.orientations import orientations
from cubegame.rules.state import State, next_goal
from cubegame.rules.step import Step, steps_of

# The solver's limit. It counts positions, not seconds, so a hint is the same on every machine.
EFFORT = 1_000_000
_OPTIONS_ON_A_CUBE = 3


class GoalOdds(NamedTuple):
    """How often the coach makes the goal from a position, from 0 to 1."""

    goal: int
    chance: float


class Hint(NamedTuple):
    """The move to make, the reasons for it, and the plan that it begins."""

    actions: tuple[Action, ...]  # turns, then one move; none if there is nothing to suggest
    reasons: Reasons = ()
    later: tuple[Action, ...] = ()  # the rest of the plan, which a new tile can spoil
    odds: GoalOdds | None = None  # only where the coach itself can lose
    technique: Technique | None = None
    least: int = 0  # the smallest tile that counts
    options: tuple[RankedMove, ...] = ()  # the best moves in order, from the board as it was held

    def with_plan(self, plan: tuple[Action, ...]) -> "Hint":
        """The same hint with other actions, of which the first move is the one to make."""
        actions = first_move(plan)
        return self._replace(actions=actions, later=plan[len(actions) :])

    def steps(self, state: State) -> list[Step]:
        """The whole plan, with no new tiles."""
        return list(steps_of(state._replace(new_tiles=False), self.actions + self.later))

    def focus(self, state: State) -> Focus:
        """The merges that the move makes or prepares."""
        if not any(action.is_move for action in self.actions):
            return Focus()
        return focus_of(state, self.actions + self.later, self.least)

    def squares(self, state: State) -> frozenset[int]:
        """The squares of the tiles that the move is about."""
        return self.focus(state).squares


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

    def ranking(self, count: int) -> list[RankedMove]:
        """At most that many different moves, of any face: the coach's, then the cheapest."""


def hint_for(question: Question, with_options: bool = False) -> Hint:
    """A game on a flat board gets its options unasked, as they cost nothing more to find."""
    state, goal = question.state, question.goal
    count = len(state.board.slides) if state.board.flat else _OPTIONS_ON_A_CUBE
    if goal and not state.new_tiles:
        return _solvers_hint(question, goal, count if with_options else 0)
    if state.over:
        return Hint((), (Remark.GAME_OVER,))
    if state.board.flat and not any(state.tiles):
        return Hint((), (Remark.NO_TILES,))
    analysis = analyse(state, goal)
    odds = GoalOdds(analysis.goal, analysis.chance()) if unit_for(state) == "chance" else None
    options = tuple(analysis.ranking(count)) if with_options or state.board.flat else ()
    return hint_from(analysis)._replace(odds=odds, options=options)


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
    return _hint_of(explain(analysis.state, analysis.goal, analysis.plan()))


def _hint_of(found: Explanation) -> Hint:
    hint = Hint((), found.reasons, technique=found.technique, least=found.least)
    return hint.with_plan(found.actions)


def _solvers_hint(question: Question, goal: int, options: int) -> Hint:
    from cubegame.coach.search.detours import ranked_moves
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
    hint = _hint_of(explain_solution(state, goal, as_actions(state.board, solution)))
    reasons = (*hint.reasons, ShortestWay(len(solution))) if hint.later else (MakesGoal(goal),)
    if par and state.moves and state.moves + len(solution) > par:
        reasons += (Remark.OVER_PAR,)
    ranked = ranked_moves(state, goal, solution, options, EFFORT) if options else []
    return hint._replace(reasons=reasons, options=tuple(ranked))


def _along(route: Route, state: State) -> Hint | None:
    """The next move of the puzzle's own solution, if the position lies on it."""
    turned = {
        tuple(state.tiles[square] for square in orientation): turns
        for orientation, turns in reversed(orientations(state.board).items())
    }
    for left, (before, move) in enumerate(reversed(route), 1):
        if before in turned:
            actions = (*turned[before], move)
            return Hint(actions, (KnownWay(left),), options=(RankedMove(actions, 0),))
    return None
