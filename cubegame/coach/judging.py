"""Judging a move from the position before it, so that luck in its new tile plays no part."""

from statistics import fmean
from typing import NamedTuple

from cubegame.coach.costs import LEAST_COST, MISTAKE, Unit, unit_for
from cubegame.coach.faults import Fault, fault_of
from cubegame.coach.hint import Hint, analyse, hint_from
from cubegame.rules.actions import Action
from cubegame.rules.state import State
from cubegame.rules.step import apply


class Verdict(NamedTuple):
    """The coach's judgement of one move."""

    unit: Unit
    cost: float
    random_cost: float  # the mean cost of the allowed moves, as the board was held
    outlook: float  # before the move: the coach's chance, or the moves that it still needed
    better: Hint | None = None  # None when the move was as good as the coach's
    fault: Fault | None = None
    dead_end: bool = False  # in a puzzle, the move left no way to the goal

    @property
    def is_mistake(self) -> bool:
        return self.cost >= MISTAKE[self.unit]

    @property
    def chance_left(self) -> float:
        """After the move and before its new tile, where the unit is chance."""
        return max(self.outlook - self.cost, 0.0)

    def mends(self, mistake: "Verdict") -> bool:
        """Whether this move is a right answer to "find a better move than that mistake"."""
        return not self.is_mistake and self.cost <= mistake.cost / 2


def judge(state: State, move: Action, goal: int | None) -> Verdict:
    """Judges one slide or twist. Raises as `apply` does."""
    step = apply(state._replace(new_tiles=False), move)
    analysis, unit = analyse(state, goal), unit_for(state)
    costs = analysis.costs()
    verdict = Verdict(unit, costs[move], fmean(costs.values()), analysis.outlook())
    if verdict.cost < LEAST_COST:
        return verdict
    better = hint_from(analysis)
    return verdict._replace(better=better, fault=fault_of(step, better.steps(state)))


def accuracy(cost: float, random_cost: float) -> int:
    """From 0 for moves that cost as much as random ones would have, to 100 for no cost."""
    return max(0, round(100 - 100 * cost / random_cost)) if random_cost else 100
