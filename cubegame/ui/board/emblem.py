"""A small picture of a board, from flat shapes, for where there is no room for the real one."""

from itertools import cycle

from cubegame.rules.board import Board
from cubegame.ui.board.tiles import tile_colours
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Colour, Point, Rect, mixed, rgb

_TILES = (64, 2, 0, 8, 2048, 32, 0, 128, 4, 512, 0, 16, 256)
_DEPTH = (0.36, -0.3)  # where the back lies from the front, in sides of the board
_SHADES = {"front": 0.0, "top": 0.08, "right": 0.25}
_PEN = 2.5  # the radius of a slanted plate's corners


def draw_emblem(canvas: Canvas, rect: Rect, board: Board) -> None:
    theme, (dx, dy) = canvas.theme, (0.0, 0.0) if board.flat else _DEPTH
    side = round(rect.height / (1 - dy))
    x, y = round(rect.centre[0] - side * (1 + dx) / 2), rect.bottom - side
    back = (dx * side, dy * side)
    faces: dict[str, tuple[Point, Point, Point]] = {"front": ((x, y), (side, 0), (0, side))}
    if not board.flat:
        slanted = {"top": ((x, y), (side, 0), back), "right": ((x + side, y), back, (0, side))}
        for face in slanted.values():
            _plate(canvas, *face, (-0.02, -0.02), 1.04, theme.cubie)
        faces |= slanted
    canvas.box(Rect(x, y, side, side).inset(-2 * board.flat), theme.cubie, 6 if board.flat else 3)
    values, pitch = cycle(_TILES), 0.97 / board.size
    for name, (corner, across, down) in faces.items():
        for number in range(board.size**2):
            row, column = divmod(number, board.size)
            value, at = next(values), (0.035 + column * pitch, 0.035 + row * pitch)
            fill = tile_colours(value, theme)[0] if value else theme.socket
            share = pitch - 0.04
            if name == "front":
                cell = Rect(x + at[0] * side, y + at[1] * side, share * side, share * side)
                canvas.box(Rect(*map(round, cell)), fill, round(cell.width * 0.18))
            else:
                shaded = mixed(fill, rgb("000000"), _SHADES[name])
                _plate(
                    canvas, corner, across, down, (at[0] + 0.01, at[1] + 0.01), share - 0.02, shaded
                )


def _plate(
    canvas: Canvas,
    corner: Point,
    across: Point,
    down: Point,
    at: Point,
    share: float,
    colour: Colour,
) -> None:
    """A slanted square, `share` of a face wide, painted by a pen that goes to and fro."""
    area = abs(across[0] * down[1] - across[1] * down[0])
    thin_u, thin_v = (_PEN * abs(complex(*edge)) / area for edge in (down, across))
    left, right = at[0] + thin_u, at[0] + share - thin_u
    top, bottom = at[1] + thin_v, at[1] + share - thin_v
    lanes = int((bottom - top) / thin_v) + 1
    path = [(left, top), (left, bottom), (right, bottom), (right, top)]
    path += [
        ((left, right)[n % 2], top + (bottom - top) * (n // 2 * 2) / (2 * lanes))
        for n in range(2 * lanes + 1)
    ]
    points = (
        (corner[0] + u * across[0] + v * down[0], corner[1] + u * across[1] + v * down[1])
        for u, v in path
    )
    canvas.stroke(tuple(points), colour, 2 * _PEN)
