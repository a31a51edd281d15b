"""A review under way: it feeds a game to the coach a few moves at a time."""

from collections.abc import Iterator
from concurrent.futures import Future
from itertools import islice
from typing import NamedTuple

from cubegame.coach.hint import Hint
from cubegame.coach.judging import Verdict, judge_each
from cubegame.coach.process import Coach
from cubegame.game.timeline import Timeline
from cubegame.rules.actions import Action
from cubegame.rules.state import State
from cubegame.rules.step import steps_of

_BATCH = 12  # small, so that a cancelled review frees the coach at once
_MOMENTS = 5
_APART = 4  # moves; one oversight often costs on several moves in a row


class Played(NamedTuple):
    position: int  # in the game's actions
    before: State
    action: Action


class CostlyMove(NamedTuple):
    played: Played
    cost: float
    better: Hint


def _moves(timeline: Timeline) -> Iterator[Played]:
    for position, step in enumerate(steps_of(timeline.start, timeline.actions)):
        if step.action.is_move:
            yield Played(position, step.before, step.action)


class Review:
    def __init__(self, coach: Coach, timeline: Timeline, goal: int | None) -> None:
        self.total = timeline.state.moves
        self.costs: list[float] = []  # one for each move judged so far
        self.failed = False
        self._coach, self._goal = coach, goal
        self._unasked = _moves(timeline.copy_as_played())
        self._costly: list[CostlyMove] = []
        self._asked: list[tuple[list[Played], Future[list[Verdict]]]] = []
        self._ask()
        self._ask()  # a second batch waits, so the coach is never idle

    @property
    def finished(self) -> bool:
        return len(self.costs) == self.total

    def poll(self) -> None:
        while self._asked and self._asked[0][1].done():
            batch, answer = self._asked.pop(0)
            if answer.exception():
                self.failed = True
                self.cancel()
                return
            for played, (cost, better, _) in zip(batch, answer.result(), strict=True):
                self.costs.append(cost)
                if cost > 0 and better:
                    self._costly.append(CostlyMove(played, cost, better))
            self._costly.sort(key=lambda move: -move.cost)
            del self._costly[2 * _APART * _MOMENTS :]
            self._ask()

    def cancel(self) -> None:
        while self._asked:
            self._asked.pop()[1].cancel()

    def moments(self) -> list[CostlyMove]:
        """The handful that cost the most, worst first."""
        chosen: list[CostlyMove] = []
        for move in self._costly:
            number = move.played.before.moves
            if all(abs(number - other.played.before.moves) >= _APART for other in chosen):
                chosen.append(move)
        return chosen[:_MOMENTS]

    def _ask(self) -> None:
        if batch := list(islice(self._unasked, _BATCH)):
            moves = [(each.before.without_seed(), each.action) for each in batch]
            self._asked.append((batch, self._coach.ask(judge_each, moves, self._goal)))
