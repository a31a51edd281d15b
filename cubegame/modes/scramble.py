"""The daily scramble's cube. The draws are fixed for good: a day is the same in every release."""

from datetime import date

from cubegame.rules.board import CUBE
from cubegame.rules.new_tiles import draw
from cubegame.rules.state import State, starting_state

_TILES = (512, *[256] * 2, *[128] * 3, *[64] * 6, *[32] * 8)
_FIRST_DRAW = 2**32  # far from those that deal the new tiles


def scramble_for(day: date) -> State:
    seed = day.year * 10_000 + day.month * 100 + day.day
    tiles, free = [0] * len(CUBE.squares), list(CUBE.squares)
    for number, tile in enumerate(_TILES, _FIRST_DRAW):
        tiles[free.pop(int(draw(seed, number) * len(free)))] = tile
    return starting_state(seed, edge_merges=True, tiles=tiles)
