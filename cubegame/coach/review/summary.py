"""A reviewed game: what each move cost, its mistakes, and its turning points."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from math import fsum
from typing import NamedTuple

from cubegame.coach.costs import MISTAKE, Unit
from cubegame.coach.faults import Fault
from cubegame.coach.hint import Hint
from cubegame.coach.judging import Verdict, accuracy
from cubegame.rules.actions import Action
from cubegame.rules.state import State

_TURNING_POINTS = 5
_APART = 3  # moves; one oversight often costs on several moves in a row


class PlayedMove(NamedTuple):
    """A move, with the position before it and the tile that it is judged against."""

    before: State  # without its seed
    action: Action
    goal: int

    @property
    def number(self) -> int:
        return self.before.moves + 1


class Mistake(NamedTuple):
    played: PlayedMove
    verdict: Verdict
    better: Hint

    @property
    def number(self) -> int:
        return self.played.number


def mistake_in(played: PlayedMove, verdict: Verdict | None) -> Mistake | None:
    if verdict and verdict.is_mistake and verdict.better:
        return Mistake(played, verdict, verdict.better)
    return None


@dataclass
class Review:
    """The verdicts on a game's moves, all in one unit."""

    unit: Unit
    skipped: int = 0  # the first moves of a very long game, which were not looked at
    costs: list[float] = field(default_factory=list)  # one for each later move
    mistakes: list[Mistake] = field(default_factory=list)  # in the order of play
    goals: set[int] = field(default_factory=set)  # several if the game went on past 2048
    left_out: int = 0  # of the later moves, those that got no verdict
    _random_cost: float = 0.0
    _chances: list[float] = field(default_factory=list)  # at the start and after each move

    def add(self, played: PlayedMove, verdict: Verdict | None) -> None:
        """Takes the verdict on the game's next move, or None for a move that is left out."""
        self.costs.append(verdict.cost if verdict else 0.0)
        if verdict is None:
            self.left_out += 1
            self._chances += self._chances[-1:]
            return
        self.goals.add(played.goal)
        self._random_cost += verdict.random_cost
        self._chances = self._chances or [verdict.outlook] * len(self.costs)
        self._chances.append(verdict.chance_left)
        if mistake := mistake_in(played, verdict):
            self.mistakes.append(mistake)

    @property
    def total(self) -> int:
        return self.skipped + len(self.costs)

    @property
    def judged(self) -> int:
        return len(self.costs) - self.left_out

    @property
    def cost(self) -> float:
        return fsum(self.costs)

    @property
    def had_stakes(self) -> bool:
        """False if even random moves would have cost less than one mistake, as in an opening."""
        return bool(self.mistakes) or self._random_cost >= MISTAKE[self.unit]

    @property
    def accuracy(self) -> int:
        return accuracy(self.cost, self._random_cost) if self.had_stakes else 100

    def habit(self) -> tuple[Fault, int] | None:
        """The kind of mistake that was made most often, if that was more than once."""
        faults = Counter(fault for each in self.mistakes if (fault := each.verdict.fault))
        return next((each for each in faults.most_common(1) if each[1] > 1), None)

    def turning_points(self) -> list[Mistake]:
        """The few costliest mistakes, in the order of play."""
        chosen: list[Mistake] = []
        for mistake in sorted(self.mistakes, key=lambda each: -each.verdict.cost):
            if all(abs(mistake.number - other.number) >= _APART for other in chosen):
                chosen.append(mistake)
            if len(chosen) == _TURNING_POINTS:
                break
        return sorted(chosen, key=lambda each: each.number)

    def course(self) -> list[float]:
        """Before and after each move looked at: the moves lost so far, or the chance left."""
        if self.unit == "moves":
            return list(accumulate(self.costs, initial=0.0))
        chances = list(self._chances)
        for point in self.turning_points():  # so that its whole fall shows, whatever luck preceded
            chances[point.number - self.skipped - 1] = point.verdict.outlook
        return chances
