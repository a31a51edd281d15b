"""Each day's result and the streak, worked out from the attempts."""

from collections import defaultdict
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from cubegame.game.keeping.attempt import Attempt
from cubegame.game.keeping.scorecard import Scorecard
from cubegame.modes.daily.medals import Medal, medal_for

SCRAMBLE = "scramble"
_FORGIVEN = timedelta(days=2)  # one missing date is no gap: a flight over the date line skips one


class DayResult(NamedTuple):
    """The best of a day's attempts."""

    finished: bool  # one has ended
    under_way: bool  # one can be played on
    moves: int | None = None  # to the goal; None if it was not reached
    coach: int | None = None  # the coach's moves from the same start, once known
    late: bool = False  # begun after its day, or ended after the next one
    kind: str = SCRAMBLE  # what the day's game was

    @property
    def medal(self) -> Medal | None:
        return medal_for(self.moves, self.coach) if self.moves and self.kind == SCRAMBLE else None

    @property
    def is_decided(self) -> bool:
        """Whether it adds to a streak or ends one."""
        return not self.late and bool(self.moves or not self.under_way)


Results = dict[date, DayResult]


def results_of(attempts: list[Attempt]) -> Results:
    days: defaultdict[date, list[Scorecard]] = defaultdict(list)
    for card, _ in attempts:
        days[date.fromisoformat(card.task_name.partition(":")[0])].append(card)
    return {day: _best_of(cards) for day, cards in sorted(days.items())}


def _best_of(cards: list[Scorecard]) -> DayResult:
    touched = [card for card in cards if not card.is_blank] or cards
    ended = [card for card in touched if card.ended]
    deciding = [card for card in ended if card.result] or ended or touched
    # By task first, so that a scramble, which can win a medal, comes before any other kind.
    best = min(deciding, key=lambda card: (card.task, card.result or 0))
    # The highest count of those that have ended, since no import can lower or replace that.
    coach = (card.notes.get("coach", 0) for card in ended or touched if card.task == best.task)
    return DayResult(
        finished=bool(ended),
        under_way=len(ended) < len(touched),
        moves=best.result,
        coach=max(coach) or None,
        late=all(card.notes.get("late") for card in deciding),
        kind=best.task_name.partition(":")[2] or SCRAMBLE,
    )


def streak(today: date, results: Results) -> int:
    """The days won on time since the last loss or gap.

    Days won ahead of today, on a clock that has been corrected since, count and stand in for
    missing ones.
    """
    decided = {day: each for day, each in results.items() if each.is_decided}
    days = spare = sum(1 for day, each in decided.items() if day > today and each.moves)
    past = sorted((day for day in decided if day <= today), reverse=True)
    for later, day in pairwise([today, *past]):
        spare -= max(0, (later - day - _FORGIVEN).days)
        if spare < 0 or not decided[day].moves:
            break
        days += 1
    return days


def best_streak(attempts: list[Attempt], today: date) -> int:
    """The longest that `streak` has been, also before a day lost elsewhere was imported."""
    results = results_of(attempts)
    best = max([streak(today, results), *(card.notes.get("streak", 0) for card, _ in attempts)])
    days, last_day = 0, date.min
    for day, result in results.items():
        if not result.is_decided:
            continue
        if day - last_day > _FORGIVEN:
            days = 0
        days, last_day = days + 1 if result.moves else 0, day
        best = max(best, days)
    return int(best)


def fewest_before(day: date, results: Results) -> int | None:
    """The player's best scramble of the earlier days."""
    earlier = (each for when, each in results.items() if when < day and each.kind == SCRAMBLE)
    return min((each.moves for each in earlier if each.moves), default=None)
