"""The player's rating at endless puzzles. It is worked out from the results, and never stored."""

from collections.abc import Iterable
from itertools import accumulate

from cubegame.game.results import EndlessResult

FIRST_RATING = 800
_BASE, _PER_PAR = 400, 200  # a puzzle's own rating; a player with as much gets half the points
# The most that one puzzle can change. It starts high, so that a new player soon finds their level.
_FIRST_SWING, _SETTLED_SWING, _SETTLING = 240, 80, 16


def ratings(results: Iterable[EndlessResult]) -> list[int]:
    """The rating before the first puzzle and after each, by Elo's formula."""

    def after(rating: int, numbered: tuple[int, EndlessResult]) -> int:
        done, result = numbered
        expected = 1 / (1 + 10 ** ((_BASE + _PER_PAR * result.par - rating) / 400))
        swing = max(_SETTLED_SWING, _FIRST_SWING - _SETTLING * done)
        return max(_BASE, rating + round(swing * (result.points - expected)))

    return list(accumulate(enumerate(sorted(results)), after, initial=FIRST_RATING))


def par_for(rating: int, pars: range) -> int:
    """The par of the puzzles that are rated nearest to the player."""
    return min(max(round((rating - _BASE) / _PER_PAR), pars[0]), pars[-1])
