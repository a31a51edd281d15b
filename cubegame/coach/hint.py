"""The answer to a question: exact from the solver where no luck is in play, else the coach's.

The searches, and numpy with them, load at the first question.
"""

from typing import NamedTuple, Protocol

from cubegame.coach.reasons import Line, explain, instruction, made_of
from cubegame.game.question import Question, Route
from cubegame.rules.actions import Action
from cubegame.rules.orientations import orientations
from cubegame.rules.state import State, next_goal
from cubegame.rules.step import Step, steps_of
from cubegame.wording import sentence

# The solver's, in positions rather than seconds, so that a hint is the same on every machine.
EFFORT = 1_000_000


class Hint(NamedTuple):
    actions: tuple[Action, ...]  # turns, then one move; none if there is nothing to suggest
    reason: str  # stands by itself
    purpose: str = ""  # the same, for beside the actions
    later: tuple[Action, ...] = ()  # the rest of the plan, which a new tile can spoil

    def after_its_first_turn(self) -> "Hint":
        return self._replace(actions=self.actions[1:])

    def steps(self, state: State) -> list[Step]:
        """The whole plan, with no new tiles."""
        return list(steps_of(state._replace(new_tiles=False), self.actions + self.later))

    def squares(self, state: State) -> frozenset[int]:
        """Where the tiles lie now that the plan's largest merge is made of."""
        return made_of(self.steps(state))


class Opinion(Protocol):
    """What a search makes of one position, which is not over and does not yet hold the goal."""

    state: State
    goal: int
    positions: int  # how many it looked at

    @property
    def actions(self) -> tuple[Action, ...]:
        """The turns and the move that the coach would make. None on a flat board with no tiles."""

    def line(self) -> Line:
        """That move, and those planned after it if no new tile came."""

    def cost_of(self, action: Action) -> float:
        """Of an allowed move: from 0, as good as the coach's, to 1."""


def hint_for(question: Question) -> Hint:
    state, goal = question.state, question.goal
    if goal and not state.new_tiles:
        return _solvers_hint(question, goal)
    if state.over:
        return Hint((), "The game is over: no move is left.")
    if state.board.flat and not any(state.tiles):
        return Hint((), "There is no tile to slide.")
    return hint_from(consider(state, goal))


def consider(state: State, goal: int | None) -> Opinion:
    """A goal that is on the board already gives way to the next tile up."""
    from cubegame.coach.search.choice import Choice
    from cubegame.coach.search.flat.choice import FlatChoice

    search = FlatChoice if state.board.flat else Choice
    return search(state.without_seed(), max(goal or next_goal(state), 2 * max(state.tiles)))


def hint_from(choice: Opinion) -> Hint:
    purpose, plan = explain(choice.state, choice.goal, choice.line())
    actions = choice.actions
    reason = sentence(f"{instruction(actions)}: {purpose}")
    return Hint(actions, reason, sentence(purpose), plan[len(actions) :])


def _solvers_hint(question: Question, goal: int) -> Hint:
    from cubegame.coach.search.solver import OutOfEffort, solve
    from cubegame.coach.search.still_moves import as_actions

    state, par = question.state, question.par
    advice = " Undo or restart." if state.moves else ""
    try:
        line = solve(state, goal, effort=EFFORT)
    except OutOfEffort as stop:
        found = f"No way to {goal} in under {stop.at_least} moves, and the search stops there."
        return _along(question.route, state) or Hint((), found + advice)
    if line is None:
        return Hint((), f"There is no way to {goal} from here.{advice}")
    if not line:
        return Hint((), f"{goal} is made already.")
    reason = f"The shortest way from here takes {len(line)} moves."
    if len(line) == 1:
        reason = f"This makes {goal}."
    if par and state.moves and state.moves + len(line) > par:
        reason += " For par, undo."
    actions = as_actions(state.board, line[:1])
    return Hint(actions, reason, reason, as_actions(state.board, line)[len(actions) :])


def _along(route: Route, state: State) -> Hint | None:
    turned = {
        tuple(state.tiles[square] for square in orientation): turns
        for orientation, turns in reversed(orientations(state.board).items())
    }
    for left, (before, move) in enumerate(reversed(route), 1):
        if before in turned:
            reason = f"The puzzle's own solution takes {left} moves from here."
            return Hint((*turned[before], move), reason, reason)
    return None
