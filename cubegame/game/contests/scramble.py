"""The daily scramble's cube. The draws are fixed for good: a day is the same in every release."""

from contextlib import suppress
from datetime import date

from cubegame.rules.new_tiles import scattered
from cubegame.rules.state import State, starting_state

_TILES = (512, *[256] * 2, *[128] * 3, *[64] * 6, *[32] * 8)
_YEARS = range(1900, 3000)


def scramble_for(day: date) -> State:
    return scramble_of(day.year * 10_000 + day.month * 100 + day.day)


def scramble_of(seed: int) -> State:
    return starting_state(seed, edge_merges=True, tiles=scattered(_TILES, seed))


def day_of(seed: int) -> date | None:
    """The day whose scramble has that seed, if there is one."""
    with suppress(ValueError):
        if seed // 10_000 in _YEARS:
            return date(seed // 10_000, seed // 100 % 100, seed % 100)
    return None
