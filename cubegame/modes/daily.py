"""The daily sprint: one seed a day, and the fewest moves to 256."""

from contextlib import suppress
from datetime import date, timedelta

from cubegame.game.kept_game import KeptGame
from cubegame.game.results import DailyResult
from cubegame.game.session import Change, Policy, Session
from cubegame.game.timeline import Timeline
from cubegame.rules.state import State, starting_state
from cubegame.storage.library import GameUnavailable, Library

GOAL = 256
_ON_SCREEN = "daily_on_screen"

Results = dict[date, DailyResult]


def start_for(day: date) -> State:
    return starting_state(day.year * 10_000 + day.month * 100 + day.day, edge_merges=True)


def daily_results(library: Library) -> Results:
    return {date.fromisoformat(day): each for day, each in library.results(DailyResult).items()}


def day_on_screen(library: Library) -> date | None:
    """The day whose attempt the window was showing when it closed."""
    day = library.recall(_ON_SCREEN)
    return date.fromisoformat(day) if day else None


def note_on_screen(library: Library, day: date | None) -> None:
    if day != day_on_screen(library):
        library.remember(_ON_SCREEN, day and day.isoformat())


def streak(today: date, results: Results) -> int:
    """Days in a row that reached the goal. Today breaks it only once it has been lost."""
    day = today if today in results and results[today].finished else today - timedelta(1)
    days = 0
    while (result := results.get(day - timedelta(days))) and result.moves:
        days += 1
    return days


class DailySession(Session):
    """The day's counting attempt, begun or resumed; or practice, once that has ended."""

    def __init__(self, day: date, library: Library, practising: KeptGame | None = None) -> None:
        game = practising or KeptGame(Timeline(start_for(day)), "daily")
        self.day, self._library = day, library
        self.result = daily_results(library).get(day) or DailyResult(game.card.id, "sprint")
        self.practice = self.result.finished
        if not self.practice:
            game.card.id = self.result.game
            with suppress(GameUnavailable):  # one with no moves is not kept
                game = library.load(self.result.game)
            self._offer(self.result)
        super().__init__(game, Policy(GOAL, allows_help=self.practice), library.save)

    @property
    def moves_to_goal(self) -> int | None:
        return self.state.moves if self.reached_goal else None

    def note_coach(self, moves: int | None) -> None:
        self._offer(self.result._replace(coach=moves))

    def shareable(self) -> str:
        moves, coach = self.moves_to_goal, self.result.coach
        outcome = f"{GOAL} in {moves} moves" if moves else f"out of moves before {GOAL}"
        notes = f" (coach: {coach})" * bool(coach) + " (practice)" * self.practice
        return f"Cube 2048 daily {self.day.isoformat()}: {outcome}{notes}"

    def _changed(self, change: Change) -> Change:
        if self.finished and not self.result.finished:
            self._offer(self.result._replace(finished=True, moves=self.moves_to_goal))
        return super()._changed(change)

    def _offer(self, result: DailyResult) -> None:
        self.result = result
        self._library.offer(self.day.isoformat(), result)
