"""Where the player stands in each part of the game, as Home shows it."""

from datetime import date, timedelta
from typing import NamedTuple

from cubegame.game.rating import ratings
from cubegame.game.results import DailyResult, EndlessResult, PuzzleResult
from cubegame.modes.daily import by_date, streak
from cubegame.modes.puzzles import all_puzzles
from cubegame.storage.library import Library

_RATINGS_SHOWN = 30


class DailyStanding(NamedTuple):
    today: date
    week: tuple[DailyResult | None, ...]  # the last seven days, ending with today
    streak: int


class PuzzleStanding(NamedTuple):
    stars: int
    puzzles: int  # in the chapters
    ratings: tuple[int, ...]  # the latest, ending with the present one


def is_unplayed(day: date, library: Library) -> bool:
    """Whether that day's scramble is still to be begun."""
    return day.isoformat() not in library.results(DailyResult)


def daily_standing(today: date, library: Library) -> DailyStanding:
    return library.worked_out(DailyResult, _daily_standing, today)


def _daily_standing(stored: dict[str, DailyResult], today: date) -> DailyStanding:
    results = by_date(stored)
    week = tuple(results.get(today - timedelta(ago)) for ago in reversed(range(7)))
    return DailyStanding(today, week, streak(today, results))


def rating_history(library: Library) -> list[int]:
    """The rating before the first endless puzzle and after each."""
    return library.worked_out(EndlessResult, _ratings_of)


def _ratings_of(results: dict[str, EndlessResult]) -> list[int]:
    return ratings(results.values())


def puzzle_standing(library: Library) -> PuzzleStanding:
    results, puzzles = library.results(PuzzleResult), all_puzzles()
    stars = sum(puzzle.earns_a_star(results.get(puzzle.id or "")) for puzzle in puzzles)
    rated = rating_history(library)
    return PuzzleStanding(stars, len(puzzles), tuple(rated[-_RATINGS_SHOWN:]))
