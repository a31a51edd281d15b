"""The daily sprint's results and its unfinished attempt, kept among the library's facts."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from cubegame.game.kept_game import KeptGame
from cubegame.modes.sprint import Result, new_attempt
from cubegame.storage.library import GameUnavailable, Library

_OPEN, _ON_SCREEN = "sprint_open", "sprint_on_screen"


class Attempt(NamedTuple):
    day: date  # the day on which it began, whatever the date is now
    game: KeptGame
    practice: bool


class Sprints:
    def __init__(self, library: Library) -> None:
        self._library = library

    def result(self, day: date) -> Result | None:
        stored = self._library.recall(f"sprint:{day.isoformat()}")
        return Result(**stored) if stored else None

    def open_day(self) -> date | None:
        """The day of the attempt that is under way."""
        stored = self._library.recall(_OPEN)
        return date.fromisoformat(stored["day"]) if stored else None

    def open_game_id(self) -> str | None:
        stored = self._library.recall(_OPEN)
        return stored["game"] if stored else None

    def attempt(self, day: date) -> Attempt:
        """Resumes that day's unfinished attempt, or else begins one."""
        practice = self.result(day) is not None
        if self.open_day() == day and (game_id := self.open_game_id()):
            with suppress(GameUnavailable):  # one with no moves is not kept
                return Attempt(day, self._library.load(game_id), practice)
        game = new_attempt(day)
        self._library.remember(_OPEN, {"day": day.isoformat(), "game": game.record.id})
        return Attempt(day, game, practice)

    def finish(self, attempt: Attempt, moves: int | None) -> None:
        self._library.remember(_OPEN, None)
        if not attempt.practice:
            self._keep(attempt.day, Result(attempt.game.record.id, moves))

    def note_coach(self, day: date, moves: int | None) -> None:
        if result := self.result(day):
            self._keep(day, result._replace(coach=moves))

    @property
    def on_screen(self) -> bool:
        """Whether the window was showing the attempt, and so should open on it again."""
        return bool(self._library.recall(_ON_SCREEN))

    @on_screen.setter
    def on_screen(self, showing: bool) -> None:
        if showing != self.on_screen:
            self._library.remember(_ON_SCREEN, showing)

    def _keep(self, day: date, result: Result) -> None:
        self._library.remember(f"sprint:{day.isoformat()}", result._asdict())
