"""A challenge's game or puzzle as a mode. It sets no record, and is never among the past games."""

from contextlib import suppress
from dataclasses import dataclass

from cubegame.game.contests.challenge import Contest, ContestKind
from cubegame.game.keeping.attempt import Attempt
from cubegame.game.keeping.scorecard import Scorecard
from cubegame.modes.puzzle.my_puzzles import MyPuzzles
from cubegame.modes.puzzle.task import Puzzle
from cubegame.modes.rivals import rival_at
from cubegame.modes.tasks import RACE, AttemptSession, Task, Today
from cubegame.rules.step import MoveRefused, apply
from cubegame.storage.library import Library
from cubegame.storage.model import Model
from cubegame.wording import trn


@dataclass(frozen=True)
class Race(Task):
    """Somebody's start, to be played against their result."""

    shared: Contest

    mode = RACE

    @property
    def name(self) -> str:
        return self.shared.id

    @property
    def contest(self) -> Contest:
        return self.shared

    @property
    def puzzle(self) -> Puzzle | None:
        contest = self.contest
        if contest.kind is not ContestKind.PUZZLE or not contest.goal:
            return None
        return Puzzle(None, contest.title, "", contest.start, contest.goal, contest.par, ())

    def tries(self, model: Model) -> list[Attempt]:
        puzzle = self.puzzle
        return self.attempts(model) + (puzzle.attempts_under_any_name(model) if puzzle else [])

    def ending(self, ended: list[Attempt]) -> Attempt | None:
        """The best, and of equals the first."""
        best, best_result = None, None
        for attempt in sorted(ended, key=lambda each: (each.card.started, not each.card.begun)):
            result = self._result_of(attempt)
            if best is None or self.contest.lead(result, best_result) > 0:
                best, best_result = attempt, result
        return best

    def session(self, library: Library, attempt: Attempt | None, today: Today) -> "RaceSession":
        return RaceSession(self, library, attempt, today)

    @classmethod
    def of(cls, card: Scorecard, model: Model) -> Task | None:
        rival = rival_at(card.task_name, model)
        return rival and cls(rival.contest)

    @classmethod
    def for_contest(cls, contest: Contest) -> Task:
        return cls(contest)

    @classmethod
    def makes_sense(cls, attempt: Attempt) -> bool:
        return bool(attempt.card.task_name)

    @classmethod
    def counted(cls, count: int) -> str:
        return trn("{count} try at a challenge", "{count} tries at challenges", count)

    def _result_of(self, attempt: Attempt) -> int | None:
        state, goal = self.contest.start, self.contest.goal
        with suppress(MoveRefused, ValueError):
            for action in attempt.recording.actions:
                state = apply(state, action).after
        if goal:
            return state.moves if goal in state.tiles else None
        return state.score


class RaceSession(AttemptSession):
    task: Race

    @property
    def can_undo(self) -> bool:
        return super().can_undo and not self.finished

    @property
    def can_redo(self) -> bool:
        return super().can_redo and not self.finished

    def _end(self) -> None:
        super()._end()
        if puzzle := self.task.puzzle:
            MyPuzzles(self.library).keep(puzzle)
