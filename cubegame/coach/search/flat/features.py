"""What tells of danger on a flat board, as counts that a network can weigh."""

from math import isqrt, prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cubegame.coach.search.flat.rows import Ranks

Floats = NDArray[np.float32]
_Grid = NDArray[np.int16]  # [row, column, board]

_STEEP = 4  # ranks; neighbours that are further apart get on no worse
_WALL = 999  # the rank of what lies beyond the edge


def features(ranks: Ranks) -> Floats:
    """[board, feature], of boards given as [square, board]. The first is always 1."""
    size, boards = isqrt(len(ranks)), ranks.shape[1]
    grid = ranks.astype(np.int16).reshape(size, size, boards)
    columns = [np.ones(boards), *_tiles(grid), *_lines(grid), *_surroundings(grid)]
    return np.array(columns, np.float32).T


def _tiles(grid: _Grid) -> list[Floats]:
    """Which tiles there are, and where the large ones stand."""
    edge = len(grid) - 1
    in_order = np.sort(grid.reshape(len(grid) ** 2, grid.shape[-1]), axis=0)
    lower, rises = in_order[:-1], np.diff(in_order, axis=0)
    return [
        np.log1p(_total(grid == 0)),
        *(_total(grid >= rank) for rank in (1, 2, 3, 4, 5, 6, 7, 9)),
        *(_total((rises == 0) & (lower >= rank)) for rank in (3, 5, 7)),  # twins
        _total((rises == 1) & (lower >= 5)),  # links of a chain, which one more tile sets off
        *(_total(grid[1:-1, 1:-1] >= rank) for rank in (4, 7)),
        _total(grid[::edge, ::edge] == in_order[-1]).clip(max=1),
    ]


def _lines(grid: _Grid) -> list[Floats]:
    """How neighbours in the rows and columns get on."""
    lines = np.stack((grid, grid.swapaxes(0, 1)), axis=1)
    lower = np.minimum(lines[:-1], lines[1:])
    gaps = np.abs(np.diff(lines, axis=0)).clip(max=_STEEP)
    pairs = (gaps == 0) & (lower > 0)
    return [
        np.log1p(_total(pairs)),
        1 / (1 + _total(pairs) + _total(grid == 0)),
        *(_total(pairs & (lower >= rank)) for rank in (3, 5, 7)),
        *(_total((gaps == 1) & (lower >= rank)) for rank in (1, 3, 6)),
        _total(gaps * (lower > 0)),
        *(_disorder(np.maximum(lines, rank)) for rank in (0, 3, 6)),
    ]


def _disorder(lines: _Grid) -> Floats:
    """How far the lines run against their slopes."""
    rises = np.diff(lines, axis=0).clip(-_STEEP, _STEEP)
    up, down = (np.maximum(way * rises, 0).sum(axis=0, dtype=np.int16) for way in (1, -1))
    return _total(np.minimum(up, down))


def _surroundings(grid: _Grid) -> list[Floats]:
    """Whether the small tiles and the empty squares can reach each other."""
    walled = np.full((len(grid) + 2, len(grid) + 2, grid.shape[-1]), _WALL, np.int16)
    walled[1:-1, 1:-1] = grid
    lowest = np.minimum(
        np.minimum(walled[:-2, 1:-1], walled[2:, 1:-1]),
        np.minimum(walled[1:-1, :-2], walled[1:-1, 2:]),
    )
    return [
        _total((grid > 0) & (lowest > grid)),
        _total(lowest > grid + 2),
        *(_total((grid == rank) & (lowest == 0)) for rank in (0, 1, 2)),
        _total((grid == 0) & (lowest > 2)),
    ]


def _total(each: NDArray[Any]) -> Floats:
    """[board]: the sum over every other axis."""
    rows = each.reshape(prod(each.shape[:-1]), each.shape[-1])
    totals: Floats = rows.sum(axis=0, dtype=np.int16).astype(np.float32)
    return totals
