"""Arrows that show an action on the board and on the map. They run beside the numbers."""

from itertools import pairwise
from math import dist

from cubegame.rules.actions import Action
from cubegame.rules.orientations import orientation_after
from cubegame.ui.board.camera import Camera
from cubegame.ui.board.map.view import MapGrid
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Colour, Point, Rect, rgb

_OUTLINE = rgb("11131C")
_BESIDE_NUMBER = 0.6


def arrow_path(camera: Camera, action: Action) -> list[Point]:
    """Dragging along it makes the action: it lies on the face, or in the space, that does that."""
    board, size = camera.board, camera.board.size
    reach = size - 0.6
    if action.kind == "turn":
        sideways = action.sideways
        x, y = camera.project((0, -size, size) if sideways else (-size, 0, size))
        x, y = (x, camera.project((size, -size, size))[1] + 8) if sideways else (x - 34, y)
        half = camera.square_size * size * 0.32
        bow = [(half * n / 4, half * 0.14 * (1 - (n / 4) ** 2)) for n in range(-4, 5)]
        path = [(x + along, y + out) if sideways else (x - out, y - along) for along, out in bow]
    elif action.kind == "slide":
        groove, z = size % 2, board.depth + 0.1
        ends = ((n, -groove, z) if action.sideways else (groove, n, z) for n in (-reach, reach))
        path = list(map(camera.project, ends))
    else:
        middle = board.rotations[action].middle or 0
        x, y = (
            (size, middle - _BESIDE_NUMBER) if action.sideways else (middle + _BESIDE_NUMBER, size)
        )
        path = [camera.project((x, y, z)) for z in (size - 0.3, -reach)]
    return path if action.direction in ("right", "up") else path[::-1]


def draw_board_arrow(canvas: Canvas, camera: Camera, action: Action, colour: Colour) -> None:
    width = round(min(max(4, camera.square_size * 0.055), 8))
    _draw_arrow(canvas, arrow_path(camera, action), width, colour)


def draw_gesture(canvas: Canvas, camera: Camera, action: Action, progress: float) -> None:
    """A fingertip, this far through the drag that makes the action."""
    legs = list(pairwise(arrow_path(camera, action)))
    eased = progress * progress * (3 - 2 * progress) * len(legs)
    index = min(int(eased), len(legs) - 1)
    ((x0, y0), (x1, y1)), part = legs[index], eased - index
    centre = (x0 + (x1 - x0) * part, y0 + (y1 - y0) * part)
    canvas.box(Rect.around(centre, 32, 32), _OUTLINE, 16)
    canvas.box(Rect.around(centre, 26, 26), rgb("FFFFFF"), 13)


def draw_map_arrow(canvas: Canvas, grid: MapGrid, actions: tuple[Action, ...]) -> None:
    """The last action, on the face that the turns before it will bring to the front."""
    board, move = grid.board, actions[-1]
    turns = [action for action in actions if action.kind == "turn"]
    now_at = orientation_after(board, turns)
    if turns:
        face = grid.faces[board.face_of(now_at[board.front[0]]).name]
        canvas.box(face.inset(-2), canvas.theme.accent_line, 10, stroke=2)
    if not move.is_move:
        return
    lines = [line.squares for line in board.lines[move.direction]]
    if move.kind == "twist":
        lines = [line for line in lines if line[0] in board.carried_by(move)]
    line = lines[len(lines) // 2]
    (x1, y1), (x0, y0) = (grid.squares[now_at[line[end]]].centre for end in (0, -1))
    aside = grid.pitch * (0.5 if move.kind == "slide" else 0.42)
    if move.kind == "slide" and len(lines) % 2 == 0:  # along the groove in the middle
        other = grid.squares[now_at[lines[len(lines) // 2 - 1][0]]].centre
        aside *= 1 if other > (x1, y1) else -1
    dx, dy = (aside, 0.0) if x0 == x1 else (0.0, aside)
    past = 0.5 / (board.size - 1)  # at the wall, past the last number
    tip = (x1 + (x1 - x0) * past + dx, y1 + (y1 - y0) * past + dy)
    _draw_arrow(
        canvas, [(x0 + dx, y0 + dy), tip], min(max(2.5, grid.side / 12), 3.5), canvas.theme.accent
    )


def _draw_arrow(canvas: Canvas, path: list[Point], width: float, colour: Colour) -> None:
    (x, y), tip = path[-2], path[-1]
    scale = 2.1 * width / dist(path[-2], tip)
    dx, dy = (tip[0] - x) * scale, (tip[1] - y) * scale
    head = ((tip[0] - dx - dy, tip[1] - dy + dx), tip, (tip[0] - dx + dy, tip[1] - dy - dx))
    for ink, stroke in ((_OUTLINE, width + 3), (colour, width)):
        canvas.stroke(tuple(path), ink, stroke)
        canvas.stroke(head, ink, stroke)
