"""A review of a whole game: what each move cost, and the costliest of them."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from cubegame.coach.faults import Fault
from cubegame.coach.hint import Hint
from cubegame.coach.judging import Verdict, judge_each
from cubegame.coach.process import Coach
from cubegame.game.timeline import Timeline
from cubegame.jobs import Job, in_thread, report_progress
from cubegame.rules.actions import Action
from cubegame.rules.state import State
from cubegame.rules.step import Step, steps_of

_BATCH = 4  # moves; few, so that a hint or a cancelled review has the coach at once
_SHOWN = 3  # of the costliest moves
_MISTAKE = 0.1  # a smaller cost is a matter of taste
_APART = 4  # moves; one oversight often costs on several moves in a row


class PlayedMove(NamedTuple):
    position: int  # in the game's actions
    before: State
    action: Action


class CostlyMove(NamedTuple):
    played: PlayedMove
    cost: float
    better: Hint
    fault: Fault | None


class Review:
    """The coach's verdicts on a game's moves, summed up."""

    def __init__(self, timeline: Timeline, goal: int | None) -> None:
        self.goal, self._timeline = goal, timeline
        self.total = timeline.state.moves
        self.costs: list[float] = []  # one for each move
        self._faults: Counter[Fault] = Counter()
        self._costly: list[CostlyMove] = []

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

    def lines(self, move: CostlyMove) -> tuple[list[Step], list[Step]]:
        """What the player did from there, and the better plan, for as many moves as both have."""
        position, before, _ = move.played
        better = move.better.steps(before)
        last = min(better[-1].after.moves, self.total)
        better = [step for step in better if step.before.moves < last]
        end = self._timeline.position_after(last)
        return [self._timeline.step_at(each) for each in range(position, end)], better

    def costliest(self) -> list[CostlyMove]:
        """The few moves that cost the most, worst first."""
        chosen: list[CostlyMove] = []
        for move in self._costly:
            number = move.played.before.moves
            if all(abs(number - other.played.before.moves) >= _APART for other in chosen):
                chosen.append(move)
        return chosen[:_SHOWN]

    def add(self, played: PlayedMove, verdict: Verdict) -> None:
        """Takes the verdict on the game's next move."""
        cost, better, fault = verdict.cost, verdict.better, verdict.fault
        self.costs.append(cost)
        if fault and cost >= _MISTAKE:
            self._faults[fault] += 1
        if cost > 0 and better:
            self._costly.append(CostlyMove(played, cost, better, fault))
            self._costly.sort(key=lambda move: -move.cost)
            del self._costly[2 * _APART * _SHOWN :]


def start_review(coach: Coach, timeline: Timeline, goal: int | None) -> Job[Review]:
    """Reviews the game as it stands now. The job's progress is the share of moves judged."""
    return in_thread(_review, coach, timeline.copy_as_played(), goal)


def _review(coach: Coach, timeline: Timeline, goal: int | None) -> Review:
    # The game is replayed here and only judged in the coach's process, which never gets the seed.
    review, moves = Review(timeline, goal), _moves(timeline)
    while batch := list(islice(moves, _BATCH)):
        asked = [(each.before.without_seed(), each.action) for each in batch]
        for played, verdict in zip(batch, coach.ask(judge_each, asked, goal).wait(), strict=True):
            review.add(played, verdict)
        report_progress(len(review.costs) / review.total)
    return review


def _moves(timeline: Timeline) -> Iterator[PlayedMove]:
    for position, step in enumerate(steps_of(timeline.start, timeline.actions)):
        if step.action.is_move:
            yield PlayedMove(position, step.before, step.action)
