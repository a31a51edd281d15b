"""What is pointed out in a position, and the badges that do the pointing on board and map."""

from functools import lru_cache
from typing import NamedTuple

from cubegame.rules.board import Board, Pair
from cubegame.rules.slide import edge_merges_on_offer
from cubegame.rules.state import State
from cubegame.rules.step import Step
from cubegame.ui.board.camera import Camera
from cubegame.ui.board.tiles import draw_tile, tile_label
from cubegame.ui.board.vectors import blend
from cubegame.ui.picture import Outline
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Point, Rect, rgb
from cubegame.ui.toolkit.theme import Theme

_INK, _PAPER, _ALARM = rgb("11131C"), rgb("FFFFFF"), rgb("FF8E8E")
_ABOVE = 0.14  # the height of a tile's top


class Marks(NamedTuple):
    pairs: tuple[Pair, ...] = ()  # equal tiles that can merge, and get an =
    new_tile: int | None = None  # where the last tile landed, if that was off the front
    equal: frozenset[int] = frozenset()  # to the tile under the pointer
    hinted: frozenset[int] = frozenset()

    def outlines(self, camera: Camera, theme: Theme) -> tuple[Outline, ...]:
        thin = [Outline(square, _PAPER, 0.05) for square in sorted(self.equal - self.hinted)]
        thick = [Outline(square, theme.accent, 0.11) for square in sorted(self.hinted)]
        return tuple(outline for outline in thin + thick if camera.sees(outline.square))


@lru_cache(maxsize=4)
def pairs_to_mark(state: State) -> tuple[Pair, ...]:
    """Those that are easy to miss: over an edge, or the last ones of a full cube."""
    if state.full and not state.board.flat:
        return tuple(state.equal_neighbours())
    return tuple(edge_merges_on_offer(state.board, state.tiles)) if state.edge_merges else ()


def draw_badge(canvas: Canvas, centre: Point, size: float, sign: str) -> None:
    """A disc with =, ≠, or + for a new tile, ringed so that it shows on any colour."""
    size = round(size)
    rect = Rect.around(centre, size, size)
    fill = {"=": canvas.theme.accent, "+": _PAPER, "≠": _ALARM}[sign]
    canvas.box(rect, _INK, size / 2)
    canvas.box(rect.inset(1.5), fill, size / 2 - 1.5)
    (x, y), arm, width = centre, size * 0.17, max(1.3, size * 0.09)
    for offset in (0,) if sign == "+" else (-0.11 * size, 0.11 * size):
        canvas.stroke(((x - arm, y + offset), (x + arm, y + offset)), _INK, width)
    if sign != "=":
        lean, reach = (0.0, arm) if sign == "+" else (0.55 * arm, 1.45 * arm)
        canvas.stroke(((x + lean, y - reach), (x - lean, y + reach)), _INK, width)


def badge_size(camera: Camera) -> float:
    return min(max(16, camera.square_size * 0.19), 26)


def border_point(camera: Camera, a: int, b: int) -> Point:
    """The middle of the border between two neighbouring squares, level with their tiles."""
    board = camera.board
    middle = blend(board.centres[a], 0.5, board.centres[b], 0.5)
    outwards = blend(board.face_of(a).normal, 0.5, board.face_of(b).normal, 0.5)
    on_one_face = board.face_of(a) == board.face_of(b)
    return camera.project(blend(middle, 1, outwards, _ABOVE if on_one_face else 1 + _ABOVE))


def draw_board_marks(canvas: Canvas, camera: Camera, state: State, marks: Marks) -> None:
    board, size = state.board, badge_size(camera)
    for a, b in marks.pairs:
        hidden, seen = sorted((a, b), key=camera.sees)
        if not _touch(board, a, b):  # one slides to the other, over empty squares
            for square in filter(camera.sees, (a, b)):
                draw_badge(canvas, _corner(camera, square, -1), size, "=")
        elif camera.sees(hidden):
            draw_badge(canvas, border_point(camera, a, b), size, "=")
        elif seen in board.front:
            _draw_hidden_partner(canvas, camera, hidden, seen, state.tiles[a])
    if marks.new_tile is not None and camera.sees(marks.new_tile):
        draw_badge(canvas, _corner(camera, marks.new_tile, 1), size, "+")


def draw_sums(canvas: Canvas, camera: Camera, slide: Step) -> None:
    """The preview of a slide: on each tile that would merge, what it would make."""
    size = round(min(max(13, camera.square_size * 0.14), 19))
    for source, target in slide.travels:
        if target in slide.merges and camera.sees(source):
            face = camera.board.face_of(source)
            above = blend(face.normal, 3 * _ABOVE, face.down, -0.7)
            text = tile_label(slide.after.tiles[target])
            width = round(canvas.text_width(text, size, "bold")) + 16
            at = camera.project(blend(camera.board.centres[source], 1, above, 1))
            pill = Rect.around(at, width, size + 9)
            canvas.box(pill.inset(-1.5), _PAPER, pill.height / 2 + 1.5)
            canvas.box(pill, _INK, pill.height / 2)
            canvas.text(text, pill.centre, size, _PAPER, "bold", "centre")


def _touch(board: Board, a: int, b: int) -> bool:
    return sum((p - q) ** 2 for p, q in zip(board.centres[a], board.centres[b], strict=True)) <= 4


def _corner(camera: Camera, square: int, side: int) -> Point:
    """A tile's top left corner, or with `side` 1 its top right."""
    face = camera.board.face_of(square)
    offset = blend(blend(face.right, 0.66 * side, face.down, -0.66), 1, face.normal, _ABOVE)
    return camera.project(blend(camera.board.centres[square], 1, offset, 1))


def _draw_hidden_partner(
    canvas: Canvas, camera: Camera, hidden: int, seen: int, value: int
) -> None:
    at, size = border_point(camera, hidden, seen), badge_size(camera)
    dx, dy = (-1, 0) if camera.board.face_of(hidden).name == "left" else (0, 1)
    side = round(max(26, size * 1.45))
    away = size / 2 + side / 2 - 2
    draw_tile(canvas, Rect.around((at[0] + dx * away, at[1] + dy * away), side, side), value)
    draw_badge(canvas, at, size, "=")
