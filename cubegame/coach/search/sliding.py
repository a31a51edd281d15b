"""The rules' slide, for many lines of squares at once."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Code = TypeVar("Code", np.uint8, np.uint16)  # stands for a tile; 0 is an empty square


def slide_lines(
    before: NDArray[Code], edge_merges: bool, after: NDArray[Code]
) -> tuple[NDArray[Code], NDArray[Code]]:
    """Fills `after`. The first axis is the square over the edge, then three from the wall.

    A merge leaves one of its two tiles, for the caller to double in its own code. Returns those
    tiles, at the wall and next to it, with 0 where nothing merged.
    """
    beyond, wall, middle, far = before

    # Multiplying by a mask is several times quicker than np.where.
    gap = middle == 0
    middle, far = middle + far * gap, far * ~gap
    gap = wall == 0
    wall, middle, far = wall + middle * gap, middle + (far - middle) * gap, far * ~gap

    over_edge = (beyond == wall) & (wall != 0) if edge_merges else np.zeros_like(gap)
    at_wall = (wall == middle) & (wall != 0) & ~over_edge
    behind = (middle == far) & (middle != 0) & ~at_wall

    after[0] = beyond * ~over_edge
    after[1] = wall
    after[2] = middle + (far - middle) * at_wall
    after[3] = far * ~(at_wall | behind)
    return wall * (over_edge | at_wall), middle * behind
