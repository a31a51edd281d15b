"""Where each tile is on the unfolded map at one moment."""

from collections import defaultdict
from functools import cache, lru_cache
from math import atan2, cos, pi, sin
from typing import NamedTuple

from cubegame.rules.actions import Action
from cubegame.rules.board import Board
from cubegame.ui.board.animation.animator import Sample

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


class _Spin(NamedTuple):
    """A square of a face that spins where it lies."""

    middle: tuple[float, float]  # of the face
    start: tuple[float, float]  # from the middle
    end: tuple[float, float]


def map_tiles(board: Board, sample: Sample) -> list[MapTile]:
    """Later tiles cover earlier ones. One that is crossing a cut appears on both sides of it."""
    progress = max(0.0, min(1.0, sample.map_progress))
    routes: dict[int, tuple[_Hop, ...]] = {}
    if sample.rotating is not None:
        routes = _routes(board, sample.rotating)
    elif sample.step is not None:
        routes = {
            source: (_Hop(board.map_cell(source), board.map_cell(target)),)
            for source, target in sample.step.travels
            if source != target
        }
    standing: list[MapTile] = []
    travelling: list[MapTile] = []
    spins = _spins(board, sample.rotating) if sample.rotating else {}

    def moved(square: int, value: int, scale: float) -> list[MapTile]:
        if square in spins:
            return [_spun(value, scale, spins[square], progress)]
        return _on_route(value, scale, routes[square], progress)

    if sample.vanishing is not None:
        value, square, scale = sample.vanishing
        if sample.rotating and (square in routes or square in spins):
            standing += moved(square, value, scale)
        else:
            standing.append(MapTile(value, *board.map_cell(square), scale))
    for square, value in enumerate(sample.tiles):
        if not value:
            continue
        scale = sample.scales.get(square, 1.0)
        if square in routes or square in spins:
            travelling += moved(square, value, scale)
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


def _spun(value: int, scale: float, spin: _Spin, progress: float) -> MapTile:
    """The face shrinks as it turns, to stay in its panel, and its tiles more, to stay apart."""
    before, after = round(cos(progress * pi / 2), 9), round(sin(progress * pi / 2), 9)
    shrink = 1 / (before + after)
    column, row = (
        middle + shrink * (before * start + after * end)
        for middle, start, end in zip(*spin, strict=True)
    )
    return MapTile(value, column, row, scale * shrink * max(before, after))


@cache
def _spins(board: Board, action: Action) -> dict[int, _Spin]:
    spins = {}
    for square in board.carried_by(action):
        face, landing = board.face_of(square), board.destinations[action][square]
        if board.face_of(landing) == face:
            x, y = (board.size * (faces + 0.5) - 0.5 for faces in face.in_map)
            (x0, y0), (x1, y1) = board.map_cell(square), board.map_cell(landing)
            spins[square] = _Spin((x, y), (x0 - x, y0 - y), (x1 - x, y1 - y))
    return spins


@cache
def _routes(board: Board, action: Action) -> dict[int, tuple[_Hop, ...]]:
    """For each square whose tile changes faces, its hops: a quarter of its ring."""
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
    """The squares round each layer, in travel order."""
    axis, sign, _ = board.rotations[action]
    u, v, centres = (axis + 1) % 3, (axis + 2) % 3, board.centres
    rings = defaultdict(list)
    for square in sorted(board.squares, key=lambda n: sign * atan2(centres[n][v], centres[n][u])):
        if board.face_of(board.destinations[action][square]) != board.face_of(square):
            rings[centres[square][axis]].append(square)
    return list(rings.values())


def _hop(previous: Cell, source: Cell, target: Cell, following: Cell) -> _Hop:
    if sum(map(abs, _heading(source, target))) == 1:
        return _Hop(source, target)
    return _Hop(source, target, (_heading(previous, source), _heading(target, following)))


def _heading(source: Cell, target: Cell) -> Cell:
    return target[0] - source[0], target[1] - source[1]
