"""Arrows that show an action on the cube and on the map. They run beside the numbers."""

from itertools import pairwise
from math import dist

from cubegame.rules.actions import Action
from cubegame.rules.board import Board
from cubegame.rules.geometry import DIRECTIONS
from cubegame.rules.orientations import orientation_after
from cubegame.ui.board.camera import Camera
from cubegame.ui.board.map.view import MapGrid
from cubegame.ui.picture import Vec3
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Colour, Point, Rect, rgb

_OUTLINE = rgb("11131C")
_ABOVE = 3.2  # clear of the tiles
_BESIDE_NUMBER = 0.72


def _draw_arrow(canvas: Canvas, path: list[Point], width: float, colour: Colour) -> None:
    (x, y), tip = path[-2], path[-1]
    scale = 2.1 * width / dist(path[-2], tip)
    dx, dy = (tip[0] - x) * scale, (tip[1] - y) * scale
    head = ((tip[0] - dx - dy, tip[1] - dy + dx), tip, (tip[0] - dx + dy, tip[1] - dy - dx))
    for ink, stroke in ((_OUTLINE, width + 3), (colour, width)):
        canvas.stroke(tuple(path), ink, stroke)
        canvas.stroke(head, ink, stroke)


def _cube_path(board: Board, action: Action) -> list[Vec3]:
    """It lies where the drag for this action is made."""
    dx, dy, _ = DIRECTIONS[action.direction]
    path: list[Vec3]
    if action.kind == "turn":
        curve = [(2.4 * step / 4, 3.3 + 0.7 * (1 - (step / 4) ** 2)) for step in range(-4, 5)]
        path = [(along, -3.35, out) if dx else (-3.2, along, out - 0.2) for along, out in curve]
    elif action.kind == "slide":
        path = [(along, -1, _ABOVE) if dx else (1, along, _ABOVE) for along in (-2.3, 2.3)]
    elif dx:
        y = (board.rotations[action].middle or 0) - _BESIDE_NUMBER
        path = [(0.4, y, _ABOVE), (_ABOVE, y, _ABOVE), (_ABOVE, y, -2.2)]
    else:
        x = (board.rotations[action].middle or 0) + _BESIDE_NUMBER
        path = [(x, 0.4, _ABOVE), (x, _ABOVE, _ABOVE), (x, _ABOVE, -2.2)]
    return path if dx + dy > 0 else path[::-1]


def draw_cube_arrow(canvas: Canvas, camera: Camera, action: Action, colour: Colour) -> None:
    path = [camera.project(point) for point in _cube_path(camera.board, action)]
    _draw_arrow(canvas, path, round(max(4, camera.square_size * 0.06)), colour)


def draw_gesture(canvas: Canvas, camera: Camera, action: Action, progress: float) -> None:
    """A fingertip, this far through the drag that makes the action."""
    path = _cube_path(camera.board, action)
    if action.kind == "twist":  # a twist is dragged on the right or top face, never on the front
        path = [point for point in path if 0.4 not in point]
    legs = list(pairwise(map(camera.project, path)))
    eased = progress * progress * (3 - 2 * progress) * len(legs)
    index = min(int(eased), len(legs) - 1)
    ((x0, y0), (x1, y1)), part = legs[index], eased - index
    centre = (x0 + (x1 - x0) * part, y0 + (y1 - y0) * part)
    canvas.box(Rect.around(centre, 32, 32), _OUTLINE, 16)
    canvas.box(Rect.around(centre, 26, 26), rgb("FFFFFF"), 13)


def draw_map_arrow(canvas: Canvas, grid: MapGrid, actions: tuple[Action, ...]) -> None:
    """The last action, on the face that the turns before it will bring to the front."""
    board, (*turns, move) = grid.board, actions
    if move.kind == "turn":
        turns.append(move)
    now_at = orientation_after(board, turns)
    if turns:
        face = grid.faces[board.face_of(now_at[board.front[0]]).name]
        canvas.box(face.inset(-3), canvas.theme.text, 8, stroke=3)
    if move.kind == "turn":
        return
    lines = [line.squares for line in board.lines[move.direction]]
    line = (
        lines[1]
        if move.kind == "slide"
        else next(s for s in lines if s[0] in board.carried_by(move))
    )
    (x1, y1), (x0, y0) = (grid.squares[now_at[square]].centre for square in line[::2])
    aside = grid.pitch * (0.5 if move.kind == "slide" else 0.42)
    dx, dy = (aside, 0.0) if x0 == x1 else (0.0, aside)
    tip = (x1 + (x1 - x0) / 4 + dx, y1 + (y1 - y0) / 4 + dy)  # at the wall, past the last number
    _draw_arrow(canvas, [(x0 + dx, y0 + dy), tip], max(2.5, grid.side / 12), canvas.theme.accent)
