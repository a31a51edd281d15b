"""What the player has won over all time outside the long games, as Records shows it."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from cubegame.game.results import DailyResult, SurvivalResult
from cubegame.game.survival import SurvivalRecord, record_of
from cubegame.modes.daily import best_streak, by_date
from cubegame.modes.medals import Medal, medal_of
from cubegame.modes.standing import PuzzleStanding, puzzle_standing
from cubegame.storage.library import Library


class Honours(NamedTuple):
    medals: tuple[int, ...]  # how many of each `Medal`
    best_streak: int
    best_rounds: int  # of Survival
    runs: int
    puzzles: PuzzleStanding


def honours(today: date, library: Library) -> Honours:
    medals, streak = library.worked_out(DailyResult, _medals_and_best_streak, today)
    survival = library.worked_out(SurvivalResult, _survival_record)
    return Honours(medals, streak, survival.best, survival.runs, puzzle_standing(library))


def _survival_record(results: dict[str, SurvivalResult]) -> SurvivalRecord:
    return record_of(results.values())


def _medals_and_best_streak(
    results: dict[str, DailyResult], today: date
) -> tuple[tuple[int, ...], int]:
    medals = Counter(map(medal_of, results.values()))
    return tuple(medals[medal] for medal in Medal), best_streak(today, by_date(results))
