"""A day's scramble as a task, its attempt, and practice after it."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from cubegame.game.contests.challenge import Contest, ContestKind
from cubegame.game.contests.scramble import scramble_for
from cubegame.game.keeping.attempt import Attempt
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.keeping.scorecard import Scorecard
from cubegame.game.session import Policy, Session
from cubegame.game.timeline import Timeline
from cubegame.modes.daily.results import DayResult, Results, results_of, streak
from cubegame.modes.tasks import AttemptSession, Report, Task, Today
from cubegame.rules.state import WINNING_TILE, State
from cubegame.storage.library import Library
from cubegame.storage.model import Model
from cubegame.wording import tr, trn

_TIME_TO_FINISH = timedelta(days=1)  # after its date, so that midnight spoils no attempt


@dataclass(frozen=True)
class Daily(Task):
    """A date's scramble. Its attempts note `late`, the `coach`'s moves, and the `streak` made."""

    day: date

    mode = "daily"
    has_cards = True

    @property
    def name(self) -> str:
        return self.day.isoformat()

    @cached_property
    def contest(self) -> Contest:
        start = scramble_for(self.day)
        return Contest(ContestKind.SCRAMBLE, start.seed, start, WINNING_TILE)

    @property
    def policy(self) -> Policy:
        return Policy(WINNING_TILE, allows_help=False)

    def ending(self, ended: list[Attempt]) -> Attempt | None:
        won = [each for each in ended if each.card.result]
        if won:
            return min(won, key=lambda each: each.card.result or 0)
        return max(ended, key=lambda each: each.card.moves, default=None)

    def opens_on(self) -> date:
        return self.day

    def session(self, library: Library, attempt: Attempt | None, today: Today) -> "DailySession":
        return DailySession(self, library, attempt, today)

    @classmethod
    def of(cls, card: Scorecard, model: Model) -> Task:
        return cls(date.fromisoformat(card.task_name))

    @classmethod
    def for_contest(cls, contest: Contest) -> Task | None:
        return cls(contest.day) if contest.day else None

    @classmethod
    def makes_sense(cls, attempt: Attempt) -> bool:
        from cubegame.storage.transfer.checks import checked_day, fits  # not for a launch

        card, (day, _, kind) = attempt.card, attempt.card.task_name.partition(":")
        return (
            attempt.recording.start in (None, cls(checked_day(day)).contest.start)
            and all(fits(card.notes.get(name, 0), int) for name in ("coach", "streak"))
            and (card.ended or not (kind or card.result))
        )

    @classmethod
    def counted(cls, count: int) -> str:
        return trn("{count} daily result", "{count} daily results", count)

    @classmethod
    def report(cls, model: Model) -> Report:
        days = {str(day): each for day, each in daily_results(model).items() if each.finished}
        shown = ("moves", "coach", "kind", "late")
        fields = {
            day: {name: getattr(each, name) for name in shown} | {"medal": _medal_word(each)}
            for day, each in days.items()
        }
        lines = [f"  {day}: {_in_words(result)}" for day, result in days.items()]
        return Report({"daily": fields}, ["Daily", *lines] if lines else [])

    @classmethod
    def reminder(cls, model: Model, today: date) -> str:
        return "" if cls(today).attempts(model) else tr("Today’s scramble is waiting.")


class DailySession(AttemptSession):
    origin = "daily"
    task: Daily

    @property
    def late(self) -> bool:
        """Whether it is marked as late, or will be if it ends today."""
        is_overdue = self.today() - self.task.day > _TIME_TO_FINISH
        return bool(self.card.notes.get("late") or (is_overdue and not self.card.ended))

    @property
    def coachs_moves(self) -> int | None:
        """The count that diamond must match: the one that the day has once this has ended."""
        day = results_of(self.task.attempts(self.library))[self.task.day]
        return max(day.coach or 0, self.card.notes.get("coach", 0)) or None

    def note_coach(self, moves: int) -> None:
        """Stores the count once, so that a better coach takes no medal away."""
        if "coach" not in self.card.notes:
            self.note(coach=self.coachs_moves or moves)

    def _begin(self) -> None:
        super()._begin()
        if self.task.day < self.today():
            self.card.notes["late"] = True

    def _end(self) -> None:
        if self.late:
            self.card.notes["late"] = True
        elif self.result:
            won = {self.task.day: DayResult(True, False, self.result)}
            self.card.notes["streak"] = streak(self.today(), daily_results(self.library) | won)
        super()._end()


def daily_results(model: Model) -> Results:
    return model.worked_out(Daily.mode, results_of)


def practice_on(start: State, library: Library) -> Session:
    """A scramble that does not count, and so has undo and hints."""
    game = KeptGame(Timeline(start), "daily")
    game.card.goal = WINNING_TILE

    def save(game: KeptGame) -> None:
        if game.card.begun:
            library.save(game)

    return Session(game, Policy(WINNING_TILE), save)


def _medal_word(result: DayResult) -> str | None:
    return result.medal.name.lower() if result.medal else None


def _in_words(result: DayResult) -> str:
    outcome = "goal not reached"
    if result.moves:
        outcome = trn("{count} move", "{count} moves", result.moves)
    facts = ", ".join(filter(None, [result.kind, outcome, _medal_word(result)]))
    return f"{facts} (late)" if result.late else facts
