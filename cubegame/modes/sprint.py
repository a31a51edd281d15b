"""The daily sprint: one seed a day, and the fewest moves to 256."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import NamedTuple

from cubegame.game.kept_game import KeptGame
from cubegame.game.timeline import Timeline
from cubegame.rules.state import State, starting_state

GOAL = 256


class Result(NamedTuple):
    """Of a day's first attempt. The field names are part of the store's format."""

    game: str  # its id
    moves: int | None  # None if it ran out of moves
    coach: int | None = None  # the coach's moves on the same seed, once known


def seed_for(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def new_attempt(day: date) -> KeptGame:
    return KeptGame(Timeline(starting_state(seed_for(day), edge_merges=True)), "daily")


def reached_goal(state: State) -> bool:
    return max(state.tiles) >= GOAL


def streak(today: date, result_of: Callable[[date], Result | None]) -> int:
    """Days in a row that reached the goal. Today breaks it only once it has been lost."""
    day = today if result_of(today) else today - timedelta(1)
    days = 0
    while (result := result_of(day - timedelta(days))) and result.moves:
        days += 1
    return days


def shareable(day: date, moves: int | None, coach: int | None, practice: bool) -> str:
    outcome = f"{GOAL} in {moves} moves" if moves else f"out of moves before {GOAL}"
    notes = f" (coach: {coach})" * bool(coach) + " (practice)" * practice
    return f"Cube 2048 daily {day.isoformat()}: {outcome}{notes}"
