"""A reviewed game: what each move cost, its mistakes, and its costliest moves."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate, takewhile
from math import fsum
from typing import NamedTuple

from cubegame.coach.costs import MISTAKE, Unit
from cubegame.coach.faults import Fault
from cubegame.coach.hint import Hint
from cubegame.coach.judging import Verdict, accuracy
from cubegame.coach.review.long_game import LongGame
from cubegame.coach.techniques import Technique
from cubegame.game.keeping.pace import pieces_for
from cubegame.game.timeline import Timeline
from cubegame.rules.actions import Action
from cubegame.rules.state import State
from cubegame.rules.step import Step, apply, steps_of

_WORST = 3  # moves that a review asks about
_APART = 3  # moves; one oversight often costs on several moves in a row


class PlayedMove(NamedTuple):
    """A move, with the position before it and the tile that it is judged against."""

    before: State  # without its seed
    action: Action
    goal: int

    @property
    def number(self) -> int:
        return self.before.moves + 1

    @property
    def smallest_piece(self) -> int:
        """Of the tiles that add up to the goal on a cube; 0 if there are no such tiles."""
        pieces = () if self.before.board.flat else pieces_for(self.goal, self.before)
        return min(pieces, default=0)


class Mistake(NamedTuple):
    """A move that had a better one. Only one that costs enough counts among a game's mistakes."""

    played: PlayedMove
    verdict: Verdict
    better: Hint

    @property
    def number(self) -> int:
        return self.played.number

    @property
    def step(self) -> Step:
        """The move alone, with no new tile."""
        return apply(self.played.before._replace(new_tiles=False), self.played.action)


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
    slips: list[Mistake] = field(default_factory=list)  # each move that had a better one, in order
    goals: set[int] = field(default_factory=set)  # several if the game went on past 2048
    left_out: int = 0  # of the later moves, those that got no verdict
    game: Timeline | None = None  # what was reviewed
    long_game: LongGame | None = None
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
        if verdict.better:
            self.slips.append(Mistake(played, verdict, verdict.better))

    @property
    def mistakes(self) -> list[Mistake]:
        return [each for each in self.slips if each.verdict.is_mistake]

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
        """On a flat board, the commonest kind of mistake, if it came up more than once."""
        faults = Counter(fault for each in self.mistakes if (fault := each.verdict.fault))
        return next((each for each in faults.most_common(1) if each[1] > 1), None)

    def costliest_technique(self) -> tuple[Technique, int] | None:
        """On a cube, the technique whose misses cost the most, and how many they were."""
        costs: dict[Technique, list[float]] = {}
        for _, verdict, better in self.slips:
            if better.technique:
                costs.setdefault(better.technique, []).append(verdict.cost)
        costliest = max(costs, key=lambda name: fsum(costs[name]), default=None)
        return (costliest, len(costs[costliest])) if costliest else None

    def worst(self) -> list[Mistake]:
        """The costliest moves, in the order of play. Of equals, it takes those that are apart."""
        chosen: list[Mistake] = []

        def rank(slip: Mistake) -> tuple[float, bool]:
            apart = all(abs(slip.number - other.number) >= _APART for other in chosen)
            return slip.verdict.cost, apart

        for _ in self.slips[:_WORST]:
            chosen.append(max((each for each in self.slips if each not in chosen), key=rank))
        return sorted(chosen, key=lambda each: each.number)

    def line_played(self, mistake: Mistake) -> list[Step]:
        """That move and what followed it in the game, for as many moves as the coach's plan has."""
        if self.game is None:
            return [mistake.step]
        game, planned = self.game, mistake.better.steps(mistake.played.before)
        position, last = game.position_after(mistake.number) - 1, planned[-1].after.moves
        steps = steps_of(game.state_at(position), game.actions[position:])
        return list(takewhile(lambda step: step.before.moves < last, steps))

    def course(self) -> list[float]:
        """Before and after each move looked at: the room, the moves lost so far or the chance."""
        if self.long_game:
            return list(self.long_game.room[self.skipped :])
        if self.unit == "moves":
            return list(accumulate(self.costs, initial=0.0))
        chances = list(self._chances)
        for point in self.worst():  # so that its whole fall shows, whatever luck preceded
            chances[point.number - self.skipped - 1] = point.verdict.outlook
        return chances
