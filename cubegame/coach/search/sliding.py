"""The rules' slide, for many lines of squares at once."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Code = TypeVar("Code", np.uint8, np.uint16)  # stands for a tile; 0 is an empty square


def slide_lines(
    before: NDArray[Code], edge_merges: bool, after: NDArray[Code]
) -> list[NDArray[Code]]:
    """Fills `after`. The first axis is the square over the edge, then those from the wall.

    A merge leaves one of its two tiles, for the caller to double in its own code. Returns those
    tiles for each place from the wall but the last, with 0 where nothing merged.
    """
    beyond, *line = before
    last = len(line) - 1

    # Multiplying by a mask is several times quicker than np.where.
    def close_up(place: int, where: NDArray[np.bool_]) -> None:
        for each in range(place, last):
            line[each] = line[each] + (line[each + 1] - line[each]) * where
        line[last] = line[last] * ~where

    for place in reversed(range(last)):
        gap = line[place] == 0
        line[place] = line[place] + line[place + 1] * gap
        close_up(place + 1, gap)

    over_edge = (beyond == line[0]) & (beyond != 0) if edge_merges else np.zeros_like(gap)
    merged = []
    for place in range(last):
        pair = (line[place] == line[place + 1]) & (line[place] != 0)
        merged.append(line[place] * (pair if place else pair | over_edge))
        close_up(place + 1, pair if place else pair & ~over_edge)

    after[0] = beyond * ~over_edge
    for place, tiles in enumerate(line, 1):
        after[place] = tiles
    return merged
