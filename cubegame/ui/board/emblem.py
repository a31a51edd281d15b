"""A small picture of a board, from flat shapes, for where there is no room for the real one."""

from itertools import cycle

from cubegame.rules.board import Board
from cubegame.ui.board.camera import viewpoint_for
from cubegame.ui.board.tiles import draw_tile, tile_colours, tile_label
from cubegame.ui.board.vectors import blend
from cubegame.ui.picture import Vec3
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Point, Rect, mixed, rgb

_ON_A_CUBE = (128, 64, 8, 32, 0, 2, 16, 0, 256, 4, 0, 512, 0)
_ON_A_TRAY = (0, 0, 2, 0, 4, 0, 0, 2, 8, 16, 32, 4, 1024, 256, 128, 64, 0)
_SHADES = {"front": 0.0, "top": 0.06, "right": 0.22}
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
_LEGIBLE = 22  # the least side of a square that carries its number


def draw_emblem(canvas: Canvas, rect: Rect, board: Board) -> None:
    (_draw_tray if board.flat else _draw_cube)(canvas, rect, board)


def _draw_tray(canvas: Canvas, rect: Rect, board: Board) -> None:
    gap = 3 if rect.height > 25 * board.size else 2
    pitch = (min(rect.width, rect.height) - gap - 2) // board.size
    side = pitch * board.size + gap + 2
    tray = Rect(round(rect.centre[0] - side / 2), round(rect.centre[1] - side / 2), side, side)
    canvas.box(tray, canvas.theme.cubie, 7)
    for square, value in zip(board.squares, cycle(_ON_A_TRAY), strict=False):
        row, column = divmod(square, board.size)
        x, y = tray.x + gap + 1 + column * pitch, tray.y + gap + 1 + row * pitch
        cell = Rect(x, y, pitch - gap, pitch - gap)
        if value:
            draw_tile(canvas, cell, value)
        else:
            canvas.box(cell, canvas.theme.socket, round(cell.width * 0.16))


def _draw_cube(canvas: Canvas, rect: Rect, board: Board) -> None:
    theme, seen = canvas.theme, viewpoint_for(board)
    zoom = min(rect.width / seen.frame.width, rect.height / seen.frame.height)

    def project(point: Vec3) -> Point:
        (x, y), (middle_x, middle_y) = seen.seen_at(point), seen.frame.centre
        return rect.centre[0] + (x - middle_x) * zoom, rect.centre[1] + (y - middle_y) * zoom

    def plate(centre: Vec3, right: Vec3, down: Vec3, half: float) -> tuple[Point, ...]:
        return tuple(
            project(blend(blend(centre, 1, right, across * half), 1, down, along * half))
            for across, along in _CORNERS
        )

    for face in seen.faces:
        middle = blend(face.normal, board.depth, face.normal, 0)
        canvas.polygon(plate(middle, face.right, face.down, board.size), theme.cubie, 2)
    values = cycle(_ON_A_CUBE)
    for face in sorted(seen.faces, key=lambda face: _SHADES[face.name]):
        for square in board.face_squares[face.name]:
            value, centre = next(values), board.centres[square]
            fill, ink = tile_colours(value, theme) if value else (theme.socket, theme.socket)
            shaded = mixed(fill, rgb("000000"), _SHADES[face.name])
            rounding = 0.2 if face.name == "front" else 0.11
            half = 0.66 if face.name == "front" else 0.68
            canvas.polygon(plate(centre, face.right, face.down, half), shaded, rounding * zoom)
            if value and face.name == "front" and 2 * zoom >= _LEGIBLE:
                at, size = project(centre), round(zoom * 0.9)
                canvas.text(tile_label(value), at, size, ink, "bold", "centre", zoom * 1.35)
