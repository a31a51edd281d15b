"""What is pointed out in a position, and the outlines, badges and dots that do the pointing."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import takewhile
from math import dist
from typing import NamedTuple

from cubegame.rules.board import Board, Pair
from cubegame.rules.slide import edge_merges_on_offer
from cubegame.rules.state import State
from cubegame.ui.board.camera import Camera
from cubegame.ui.board.seats import side_towards
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.board.vectors import bezier, blend
from cubegame.ui.picture import Outline, Vec3
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Colour, Point, Rect, rgb
from cubegame.ui.toolkit.theme import Theme

INK, PAPER = rgb("11131C"), rgb("FFFFFF")
_ALARM = rgb("FF8E8E")
_THIN, _THICK = 0.07, 0.15
_DOT_PITCH = 10
_ABOVE_NUMBERS = 0.55  # where a badge between two tiles of a row hides no digit


class Marks(NamedTuple):
    merges: tuple[Pair, ...] = ()  # a tile over an edge, and the one on the front that it can join
    new_tile: int | None = None  # where the last tile landed, if that was off the front
    equal: frozenset[int] = frozenset()  # to the tile under the pointer, or to a neighbour
    hinted: frozenset[int] = frozenset()
    touching: tuple[Pair, ...] = ()  # the square under the pointer, and one that lies far from it

    def outlines(self, camera: Camera, theme: Theme) -> tuple[Outline, ...]:
        thin = [Outline(square, PAPER, _THIN) for square in sorted(self.equal - self.hinted)]
        thick = [Outline(square, theme.accent, _THICK) for square in sorted(self.hinted)]
        return tuple(outline for outline in thin + thick if camera.sees(outline.square))


@lru_cache(maxsize=4)
def merges_over_edges(state: State) -> tuple[Pair, ...]:
    """The pairs that get an =."""
    return tuple(edge_merges_on_offer(state.board, state.tiles)) if state.edge_merges else ()


@lru_cache(maxsize=4)
def pairs_to_mark(state: State) -> tuple[Pair, ...]:
    """Those that are easy to miss: over an edge, or the last ones of a full cube."""
    if state.full and not state.board.flat:
        return tuple(state.equal_neighbours())
    return merges_over_edges(state)


@cache
def parted_pairs(board: Board) -> frozenset[Pair]:
    """The neighbours that the wings have pulled apart, each in both orders."""

    def parted(a: int, b: int) -> bool:
        faces = {board.face_of(a).name, board.face_of(b).name}
        return "front" not in faces and faces not in ({"top", "right"}, {"right", "back"})

    pairs = [pair for pair in board.edge_pairs if parted(*pair)]
    return frozenset(pairs + [(b, a) for a, b in pairs])


def draw_badge(canvas: Canvas, centre: Point, size: float, sign: str) -> None:
    """A disc with =, ≠, or + for a new tile, ringed so that it shows on any colour."""
    size = round(size)
    rect = Rect.around(centre, size, size)
    fill = {"=": canvas.theme.accent, "+": PAPER, "≠": _ALARM}[sign]
    canvas.box(rect, INK, size / 2)
    canvas.box(rect.inset(1.5), fill, size / 2 - 1.5)
    (x, y), arm, width = centre, size * 0.17, max(1.3, size * 0.09)
    for offset in (0,) if sign == "+" else (-0.11 * size, 0.11 * size):
        canvas.stroke(((x - arm, y + offset), (x + arm, y + offset)), INK, width)
    if sign != "=":
        lean, reach = (0.0, arm) if sign == "+" else (0.55 * arm, 1.45 * arm)
        canvas.stroke(((x + lean, y - reach), (x - lean, y + reach)), INK, width)


def badge_size(camera: Camera) -> float:
    return min(max(15, camera.square_size * 0.24), 26)


def border_point(camera: Camera, a: int, b: int, above: float = 0.0) -> Point:
    """The middle of the border between two neighbouring squares, level with their tiles."""
    board = camera.board
    sides = (a, *side_towards(board, a, b)), (b, *side_towards(board, b, a))
    (x0, y0), (x1, y1) = (
        camera.on_square(square, right, up + above) for square, right, up in sides
    )
    return (x0 + x1) / 2, (y0 + y1) / 2


def draw_marks(canvas: Canvas, camera: Camera, state: State, marks: Marks) -> None:
    for square, neighbour in marks.touching:
        canvas.reuse(_draw_seam, camera, square, neighbour)
    for beyond, partner in marks.merges:
        _draw_merge(canvas, camera, state, beyond, partner)
    if marks.new_tile is not None and camera.sees(marks.new_tile):
        draw_badge(canvas, camera.on_square(marks.new_tile, 0.8, 0.8), badge_size(camera), "+")


def _draw_merge(canvas: Canvas, camera: Camera, state: State, beyond: int, partner: int) -> None:
    """An = on the edge, and dots from there to a partner that has to slide to it."""
    board, size = state.board, badge_size(camera)
    lines = (line for lines in board.lines.values() for line in lines)
    wall = next(line.squares[0] for line in lines if line.beyond == beyond)
    right, up = side_towards(board, wall, beyond)
    above = _ABOVE_NUMBERS if right else 0.0
    at = border_point(camera, beyond, wall, above)
    if partner != wall:
        (x0, y0), (x1, y1) = at, camera.on_square(partner, 0.9 * right, 0.9 * up + above)
        count = round(dist(at, (x1, y1)) / _DOT_PITCH)
        shares = (n / count for n in range(1, count + 1))
        dots = ((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share) for share in shares)
        _draw_dots(canvas, dots, canvas.theme.accent)
    if not camera.sees(beyond):
        side = round(max(26, size * 1.45))
        away = size / 2 + side / 2 - 2
        rect = Rect.around((at[0] + right * away, at[1] - up * away), side, side)
        draw_tile(canvas, rect, state.tiles[beyond])
    draw_badge(canvas, at, size, "=")


def _draw_seam(canvas: Canvas, camera: Camera, a: int, b: int) -> None:
    """A bar on each of two sides that touch on the cube, and dots from one to the other."""
    (start, from_start, bar), (end, from_end, other_bar) = _side(camera, a, b), _side(camera, b, a)
    reach = min(0.3 * dist(start, end), camera.square_size)
    curve = start, blend(start, 1, from_start, reach), blend(end, 1, from_end, reach), end
    dots = [start[:2]]
    for step in range(400):
        dot = bezier(curve, step / 400)[:2]
        if dist(dot, dots[-1]) >= _DOT_PITCH:
            dots.append(dot)

    def is_clear(dot: Point) -> bool:
        return camera.pick(*dot) is None

    # Where the board is in its way, the line passes behind it.
    in_view = {*takewhile(is_clear, dots[1:]), *takewhile(is_clear, dots[:0:-1])}
    _draw_dots(canvas, sorted(in_view), canvas.theme.accent)
    for colour, width in ((INK, 10), (canvas.theme.accent, 7)):
        canvas.stroke(bar, colour, width)
        canvas.stroke(other_bar, colour, width)


def _side(camera: Camera, square: int, neighbour: int) -> tuple[Vec3, Vec3, tuple[Point, ...]]:
    """In the window: the middle of the side that faces the neighbour, the way out, and its ends."""
    right, up = (1.1 * part for part in side_towards(camera.board, square, neighbour))
    (x0, y0), (x, y) = camera.on_square(square), camera.on_square(square, right, up)
    length = dist((x0, y0), (x, y))
    ends = (camera.on_square(square, right + way * up, up + way * right) for way in (-0.6, 0.6))
    return (x, y, 0), ((x - x0) / length, (y - y0) / length, 0), tuple(ends)


def _draw_dots(canvas: Canvas, centres: Iterable[Point], colour: Colour) -> None:
    for centre in centres:
        canvas.box(Rect.around(centre, 6, 6), INK, 3)
        canvas.box(Rect.around(centre, 4, 4), colour, 2)
