"""A review under way: it feeds a game to the coach a few moves at a time."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from cubegame.coach.faults import Fault
from cubegame.coach.hint import Hint
from cubegame.coach.judging import Verdict, judge_each
from cubegame.coach.process import Coach
from cubegame.game.timeline import Timeline
from cubegame.jobs import Job
from cubegame.rules.actions import Action
from cubegame.rules.state import State
from cubegame.rules.step import Step, steps_of

_BATCH = 12  # small, so that a cancelled review frees the coach at once
_MOMENTS = 3
_MISTAKE = 0.1  # a smaller cost is a matter of taste
_APART = 4  # moves; one oversight often costs on several moves in a row


class Played(NamedTuple):
    position: int  # in the game's actions
    before: State
    action: Action


class CostlyMove(NamedTuple):
    played: Played
    cost: float
    better: Hint
    fault: Fault | None

    @property
    def title(self) -> str:
        return self.fault.title if self.fault else "Missing a stronger plan"


def _moves(timeline: Timeline) -> Iterator[Played]:
    for position, step in enumerate(steps_of(timeline.start, timeline.actions)):
        if step.action.is_move:
            yield Played(position, step.before, step.action)


class Review:
    def __init__(self, coach: Coach, timeline: Timeline, goal: int | None) -> None:
        self.total = timeline.state.moves
        self.costs: list[float] = []  # one for each move judged so far
        self.failed = False
        self.goal, self._coach, self._timeline = goal, coach, timeline.copy_as_played()
        self._unasked = _moves(self._timeline)
        self._faults: Counter[Fault] = Counter()
        self._costly: list[CostlyMove] = []
        self._asked: list[tuple[list[Played], Job[list[Verdict]]]] = []
        self._ask()
        self._ask()  # a second batch waits, so the coach is never idle

    @property
    def finished(self) -> bool:
        return len(self.costs) == self.total

    @property
    def accuracy(self) -> int:
        """In percent: the share of the coach's plans that the moves kept. 100 only if all of it."""
        return int(100 - 100 * sum(self.costs) / max(len(self.costs), 1))

    @property
    def mistakes(self) -> int:
        return sum(cost >= _MISTAKE for cost in self.costs)

    def habit(self) -> tuple[Fault, int] | None:
        """The kind of mistake that was made most often, if that was more than once."""
        return next((each for each in self._faults.most_common(1) if each[1] > 1), None)

    def lines(self, moment: CostlyMove) -> tuple[list[Step], list[Step]]:
        """What the player did from there, and the better plan, for as many moves as both have."""
        position, before, _ = moment.played
        better = moment.better.steps(before)
        last = min(better[-1].after.moves, self.total)
        better = [step for step in better if step.before.moves < last]
        end = self._timeline.position_after(last)
        return [self._timeline.step_at(each) for each in range(position, end)], better

    def poll(self) -> None:
        while self._asked and self._asked[0][1].done:
            batch, answer = self._asked.pop(0)
            if answer.error:
                self.failed = True
                self.cancel()
                return
            for played, (cost, better, fault) in zip(batch, answer.result, strict=True):
                self.costs.append(cost)
                if cost > 0 and better:
                    self._costly.append(CostlyMove(played, cost, better, fault))
                if fault and cost >= _MISTAKE:
                    self._faults[fault] += 1
            self._costly.sort(key=lambda move: -move.cost)
            del self._costly[2 * _APART * _MOMENTS :]
            self._ask()

    def cancel(self) -> None:
        while self._asked:
            self._asked.pop()[1].cancel()

    def moments(self) -> list[CostlyMove]:
        """The few that cost the most, worst first."""
        chosen: list[CostlyMove] = []
        for move in self._costly:
            number = move.played.before.moves
            if all(abs(number - other.played.before.moves) >= _APART for other in chosen):
                chosen.append(move)
        return chosen[:_MOMENTS]

    def _ask(self) -> None:
        if batch := list(islice(self._unasked, _BATCH)):
            moves = [(each.before.without_seed(), each.action) for each in batch]
            self._asked.append((batch, self._coach.ask(judge_each, moves, self.goal)))
