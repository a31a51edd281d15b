"""The daily game: one cube a day, one attempt that counts, and the streak."""

from datetime import date
from itertools import pairwise

from cubegame.game.kept_game import KeptGame
from cubegame.game.results import DailyKind, DailyResult
from cubegame.game.session import Change, GoalReached, Policy, Session
from cubegame.game.timeline import Timeline
from cubegame.modes.scramble import scramble_for
from cubegame.rules.actions import Action
from cubegame.rules.state import State, starting_state
from cubegame.storage.library import GameUnavailable, Library

# No sprint is begun any more, but a store can hold one that is still to be finished.
GOALS: dict[DailyKind, int] = {"scramble": 2048, "sprint": 256}
_ON_SCREEN = "daily_on_screen"

Results = dict[date, DailyResult]


def start_for(day: date, kind: DailyKind) -> State:
    scramble = scramble_for(day)
    return scramble if kind == "scramble" else starting_state(scramble.seed, edge_merges=True)


def goal_of(game: KeptGame) -> int | None:
    """None unless it is a daily game."""
    if game.card.origin != "daily":
        return None
    return GOALS["sprint" if game.timeline.start.dealt else "scramble"]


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


class DailySession(Session):
    """A date's counting attempt: begun, resumed, or on show once it has ended.

    Raises GameUnavailable if another window is playing it. Call `leave` when done.
    """

    def __init__(self, day: date, library: Library, late: bool = False) -> None:
        self.day, self._library = day, library
        self._lock = f"daily-{day.isoformat()}"
        library.hold(self._lock)
        try:
            standing = daily_results(library).get(day)
            game = self._game_of(standing)
        except GameUnavailable:
            library.let_go(self._lock)
            raise
        self.result = standing or DailyResult(game.card.id, "scramble", late=late)
        super().__init__(game, Policy(GOALS[self.result.kind], allows_help=False), library.save)
        if self.result.finished:
            self.leave()
        else:
            self._offer(self.result)
            library.flush()  # the attempt has begun, even if the game is killed at once
            self._note_end()  # a kill may have come between its last move and its result

    @property
    def counts(self) -> bool:
        """False if the store turned out to hold an earlier attempt."""
        return self.result.game == self.game.card.id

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
            raise GoalReached("this attempt has ended")
        return super().play(action)

    def give_up(self) -> None:
        self._offer(self.result._replace(finished=True))

    def note_coach(self, moves: int | None) -> None:
        self._offer(self.result._replace(coach=moves))

    def leave(self) -> None:
        """Another window may take the attempt up, with every move that was made here."""
        self._save = lambda game: None
        self._library.flush()
        self._library.let_go(self._lock)

    def shareable(self) -> str:
        moves, result, goal = self.moves_to_goal, self.result, self.policy.goal
        outcome = f"{goal} in {moves} moves" if moves else f"{goal} not reached"
        notes = f" (coach: {result.coach})" * bool(result.coach)
        notes += " (late)" * result.late if self.counts else " (practice)"
        return f"Cube 2048 daily {self.day.isoformat()}: {outcome}{notes}"

    def _game_of(self, result: DailyResult | None) -> KeptGame:
        kept = {card.id for card in self._library.scorecards() if not card.deleted}
        if result and result.game in kept:
            return self._library.load(result.game)
        game = KeptGame(
            Timeline(start_for(self.day, result.kind if result else "scramble")), "daily"
        )
        if result:  # a game with no moves is not kept
            game.card.id = result.game
        return game

    def _changed(self, change: Change) -> Change:
        change = super()._changed(change)
        self._note_end()
        return change

    def _note_end(self) -> None:
        if self.counts and self.finished and not self.result.finished:
            self._offer(self.result._replace(finished=True, moves=self.moves_to_goal))

    def _offer(self, result: DailyResult) -> None:
        self._library.offer(self.day.isoformat(), result)
        self.result = daily_results(self._library)[self.day]


def practice_after(attempt: DailySession, library: Library) -> Session:
    """The same cube again, with undo and hints."""
    game = KeptGame(Timeline(attempt.game.timeline.start), "daily")
    return Session(game, Policy(attempt.policy.goal), library.save)
