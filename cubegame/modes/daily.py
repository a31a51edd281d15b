"""The daily game: one cube a day, one attempt that counts, and the streak."""

from collections.abc import Callable
from datetime import date, timedelta
from itertools import pairwise

from cubegame.game.kept_game import KeptGame
from cubegame.game.results import DailyKind, DailyResult
from cubegame.game.scramble import scramble_for, scramble_of
from cubegame.game.session import Change, Policy, Session
from cubegame.game.timeline import Timeline
from cubegame.jobs import Job
from cubegame.rules.actions import Action
from cubegame.rules.new_tiles import random_seed
from cubegame.rules.state import State, starting_state
from cubegame.rules.step import MoveRefused, Refusal
from cubegame.storage.library import GameUnavailable, Library

# No sprint is begun any more, but a store can hold one that is still to be finished.
GOALS: dict[DailyKind, int] = {"scramble": 2048, "sprint": 256}
_ON_SCREEN = "daily_on_screen"
_TIME_TO_FINISH = timedelta(days=1)  # after its date, so that midnight spoils no attempt

Results = dict[date, DailyResult]


def start_for(day: date, kind: DailyKind) -> State:
    scramble = scramble_for(day)
    return scramble if kind == "scramble" else starting_state(scramble.seed, edge_merges=True)


def goal_of(game: KeptGame) -> int | None:
    """The goal of a daily game, or None for any other game."""
    if game.card.origin != "daily":
        return None
    return GOALS["sprint" if game.timeline.start.dealt else "scramble"]


def daily_results(library: Library) -> Results:
    return library.worked_out(DailyResult, by_date)


def by_date(results: dict[str, DailyResult]) -> Results:
    return {date.fromisoformat(day): each for day, each in results.items()}


def day_on_screen(library: Library) -> date | None:
    """The day whose attempt the window was showing when it closed."""
    day = library.recall(_ON_SCREEN)
    return date.fromisoformat(day) if day else None


def note_on_screen(library: Library, day: date | None) -> None:
    if day != day_on_screen(library):
        library.remember(_ON_SCREEN, day and day.isoformat())


def is_overdue(day: date, today: date) -> bool:
    """Whether it is too late to finish an attempt that was begun on `day`."""
    return today - day > _TIME_TO_FINISH


def streak(today: date, results: Results) -> int:
    """The days won on time since the last loss or gap.

    One missing date is no gap, because a flight over the date line skips one. Days won ahead of
    today, on a clock that has been corrected since, count and stand in for missing ones.
    """
    ended = {day: each for day, each in results.items() if each.finished and not each.late}
    days = spare = sum(bool(each.moves) for day, each in ended.items() if day > today)
    past = sorted((day for day in ended if day <= today), reverse=True)
    for later, day in pairwise([today, *past]):
        # Sprints had no such grace, and their streaks stay as they were.
        grace = not all(each in ended and ended[each].kind == "sprint" for each in (later, day))
        spare -= max(0, (later - day).days - 1 - grace)
        if spare < 0 or not ended[day].moves:
            break
        days += 1
    return days


def best_streak(today: date, results: Results) -> int:
    """The longest that `streak` has been."""
    ended = sorted((day, each) for day, each in results.items() if each.finished and not each.late)
    best, days = streak(today, results), 0
    for (earlier, before), (day, result) in pairwise([*ended[:1], *ended]):
        grace = "scramble" in (before.kind, result.kind)
        days = (days if (day - earlier).days <= 1 + grace else 0) + 1 if result.moves else 0
        best = max(best, days)
    return best


def fetch_game(day: date, library: Library) -> Job[KeptGame] | None:
    """Reads the game of that day's attempt, so that `DailySession` finds it in memory.

    None if there is no game to read.
    """
    result = library.results(DailyResult).get(day.isoformat())
    return library.fetch(result.game) if result and _is_kept(result, library) else None


def _is_kept(result: DailyResult, library: Library) -> bool:
    card = library.scorecard(result.game)
    return bool(card and card.begun and not card.deleted)


class DailySession(Session):
    """A date's counting attempt: begun, resumed, or on show once it has ended.

    Raises GameUnavailable if another window is playing it. Call `leave` when done.
    """

    def __init__(self, day: date, library: Library, today: Callable[[], date] = date.today) -> None:
        self.day, self._library, self._today = day, library, today
        self._lock = f"daily-{day.isoformat()}"
        library.hold(self._lock)
        try:
            standing = library.results(DailyResult).get(day.isoformat())
            game = self._game_of(standing)
        except GameUnavailable:
            library.let_go(self._lock)
            raise
        self.result = standing or DailyResult(game.card.id, "scramble", late=day < today())
        super().__init__(game, Policy(GOALS[self.result.kind], allows_help=False), library.save)
        if self.result.finished:
            self.leave()
        else:
            self._offer(self.result)
            library.save_now()  # the attempt has begun, even if the game is killed at once
            # A kill may have come between its last move and its result.
            self._note_end(min(today(), date.fromtimestamp(game.card.played)))

    @property
    def counts(self) -> bool:
        """False if the store turned out to hold an earlier attempt."""
        return self.result.game == self.game.card.id

    @property
    def late(self) -> bool:
        """Whether it is marked as late, or will be if it ends today."""
        result = self.result
        return result.late or (not result.finished and is_overdue(self.day, self._today()))

    @property
    def finished(self) -> bool:
        return super().finished or (self.counts and self.result.finished)

    @property
    def moves_to_goal(self) -> int | None:
        if self.counts and self.result.finished:
            return self.result.moves  # the game itself may have been deleted
        return self.state.moves if self.reached_goal else None

    def play(self, action: Action) -> Change:
        if action.is_move and self.finished:
            raise MoveRefused("this attempt has ended", cause=Refusal.ATTEMPT_HAS_ENDED)
        return super().play(action)

    def give_up(self) -> None:
        self._offer(self.result._replace(finished=True, late=self.late))

    def note_coach(self, moves: int | None) -> None:
        self._offer(self.result._replace(coach=moves))

    def leave(self) -> None:
        """Lets another window take the attempt up, with every move that was made here."""
        self._save = lambda game: None
        self._library.let_go(self._lock)

    def _game_of(self, result: DailyResult | None) -> KeptGame:
        if result and _is_kept(result, self._library):
            return self._library.load(result.game)
        game = KeptGame(
            Timeline(start_for(self.day, result.kind if result else "scramble")), "daily"
        )
        if result:  # a game with no moves is not kept
            game.card.id = result.game
        return game

    def _changed(self, change: Change) -> Change:
        change = super()._changed(change)
        self._note_end(self._today())
        return change

    def _note_end(self, ended: date) -> None:
        if self.counts and self.finished and not self.result.finished:
            late = self.result.late or is_overdue(self.day, ended)
            self._offer(self.result._replace(finished=True, moves=self.moves_to_goal, late=late))

    def _offer(self, result: DailyResult) -> None:
        self._library.offer(self.day.isoformat(), result)
        self.result = self._library.results(DailyResult)[self.day.isoformat()]


def practice_on(start: State, goal: int | None, library: Library) -> Session:
    """A game that does not count, and so has undo and hints."""
    return Session(KeptGame(Timeline(start), "daily"), Policy(goal), library.save)


def another_scramble() -> State:
    return scramble_of(random_seed())


def fewest_before(day: date, results: Results) -> int | None:
    """The player's best scramble of the earlier days."""
    earlier = (each for when, each in results.items() if when < day and each.kind == "scramble")
    return min((each.moves for each in earlier if each.moves), default=None)
