"""The player's rating at endless puzzles. It is worked out from the results, and never stored."""

from collections.abc import Iterable
from typing import NamedTuple

FIRST_RATING = 800
FULL, HALF, NOTHING = 1.0, 0.5, 0.0  # the points that a puzzle can earn
_BASE, _PER_PAR = 400, 200  # a puzzle's own rating; a player with as much gets half the points
# The most that one puzzle can change. It starts high, so that a new player soon finds their level.
_FIRST_SWING, _SETTLED_SWING, _SETTLING = 240, 80, 16


class Rated(NamedTuple):
    """How a puzzle first ended."""

    number: int  # its place in the run; two computers can give the same one
    day: str
    par: int
    points: float


def rating_after(rating: int, done: int, par: int, points: float) -> int:
    """By Elo's formula, for a player who has had `done` puzzles rated."""
    expected: float = 1 / (1 + 10 ** ((_BASE + _PER_PAR * par - rating) / 400))
    swing = max(_SETTLED_SWING, _FIRST_SWING - _SETTLING * done)
    return max(_BASE, rating + round(swing * (points - expected)))


def ratings(results: Iterable[Rated]) -> list[int]:
    """The rating before the first puzzle and after each."""
    found = [FIRST_RATING]
    for done, result in enumerate(sorted(results)):
        found.append(rating_after(found[-1], done, result.par, result.points))
    return found


def par_for(rating: int, pars: range) -> int:
    """The par of the puzzles that are rated nearest to the player."""
    return min(max(round((rating - _BASE) / _PER_PAR), pars[0]), pars[-1])
