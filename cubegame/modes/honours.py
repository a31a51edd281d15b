"""What the player has won over all time outside the long games, as Records shows it."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from cubegame.game.results import SurvivalResult
from cubegame.game.survival import record_of
from cubegame.modes.daily import best_streak, daily_results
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
    days, survival = daily_results(library), record_of(library.results(SurvivalResult).values())
    medals = Counter(map(medal_of, days.values()))
    return Honours(
        tuple(medals[medal] for medal in Medal),
        best_streak(today, days),
        survival.best,
        survival.runs,
        puzzle_standing(library),
    )
