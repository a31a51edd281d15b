"""Where each tile is on the unfolded map at one moment."""

from collections import defaultdict
from functools import cache, lru_cache
from math import atan2
from typing import NamedTuple

from cubegame.rules.actions import Action
from cubegame.rules.board import Board
from cubegame.ui.board.animation.animator import Moment

Cell = tuple[int, int]


class MapTile(NamedTuple):
    """A tile at a cell of `Board.map_cell`, or between two."""

    value: int
    column: float
    row: float
    scale: float = 1.0


class _Hop(NamedTuple):
    """From one square of a ring to the next."""

    source: Cell
    target: Cell
    # Only where the map is cut between the two: the headings out of one and into the other.
    cut: tuple[Cell, Cell] | None = None


def map_tiles(board: Board, moment: Moment) -> list[MapTile]:
    """Later tiles cover earlier ones. One that is crossing a cut appears on both sides of it."""
    progress = max(0.0, min(1.0, moment.map_progress))
    routes: dict[int, tuple[_Hop, ...]] = {}
    if moment.rotating is not None:
        routes = _routes(board, moment.rotating)
    elif moment.step is not None:
        routes = {
            source: (_Hop(board.map_cell(source), board.map_cell(target)),)
            for source, target in moment.step.travels
            if source != target
        }
    standing: list[MapTile] = []
    travelling: list[MapTile] = []
    if moment.vanishing is not None:
        value, square, scale = moment.vanishing
        if moment.rotating is not None and square in routes:
            standing += _on_route(value, scale, routes[square], progress)
        else:
            standing.append(MapTile(value, *board.map_cell(square), scale))
    for square, value in enumerate(moment.tiles):
        if not value:
            continue
        scale = moment.scales.get(square, 1.0)
        if square in routes:
            travelling += _on_route(value, scale, routes[square], progress)
        else:
            standing.append(_standing(board, value, square, scale))
    return standing + travelling


@lru_cache(maxsize=1024)
def _standing(board: Board, value: int, square: int, scale: float) -> MapTile:
    return MapTile(value, *board.map_cell(square), scale)


def _on_route(value: int, scale: float, route: tuple[_Hop, ...], progress: float) -> list[MapTile]:
    index = min(int(progress * len(route)), len(route) - 1)
    done = progress * len(route) - index
    left = 1 - done
    (column, row), (to_column, to_row), cut = route[index]
    if cut is None:
        return [MapTile(value, column * left + to_column * done, row * left + to_row * done, scale)]
    # Each part shrinks against the cut, so it stays in its cell and clear of its neighbours.
    (out_x, out_y), (in_x, in_y) = cut
    leaving = MapTile(value, column + out_x * done / 2, row + out_y * done / 2, scale * left)
    entering = MapTile(value, to_column - in_x * left / 2, to_row - in_y * left / 2, scale * done)
    return [part for part in (leaving, entering) if part.scale > 0]


@cache
def _routes(board: Board, action: Action) -> dict[int, tuple[_Hop, ...]]:
    """For each square whose tile moves in a twist or turn, its hops: a quarter of its ring."""
    routes = {}
    for ring in _rings(board, action):
        cells = [board.map_cell(square) for square in ring]
        hops = [
            _hop(*(cells[(n + k) % len(ring)] for k in (-1, 0, 1, 2))) for n in range(len(ring))
        ]
        for n, square in enumerate(ring):
            routes[square] = tuple((hops + hops)[n : n + len(ring) // 4])
    return routes


def _rings(board: Board, action: Action) -> list[list[int]]:
    """The squares round each layer, and round the middle of a spinning face, in travel order."""
    axis, sign, _ = board.rotations[action]
    u, v, centres = (axis + 1) % 3, (axis + 2) % 3, board.centres
    rings = defaultdict(list)
    for square in sorted(board.squares, key=lambda n: sign * atan2(centres[n][v], centres[n][u])):
        if board.destinations[action][square] != square:
            centre = centres[square]
            rings[centre[axis], max(abs(centre[u]), abs(centre[v]))].append(square)
    return list(rings.values())


def _hop(previous: Cell, source: Cell, target: Cell, following: Cell) -> _Hop:
    if sum(map(abs, _heading(source, target))) == 1:
        return _Hop(source, target)
    return _Hop(source, target, (_heading(previous, source), _heading(target, following)))


def _heading(source: Cell, target: Cell) -> Cell:
    return target[0] - source[0], target[1] - source[1]
