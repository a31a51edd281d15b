"""Arrows that show an action on the board. They run beside the numbers.

A slide's is straight, with a solid head. A twist's is bowed, with two open heads. A turn's lies
in the space beside the cube.
"""

from itertools import pairwise
from math import dist

from cubegame.rules.actions import Action
from cubegame.rules.orientations import orientation_after
from cubegame.ui.board.camera import Camera
from cubegame.ui.board.marks import INK, PAPER
from cubegame.ui.board.seats import point_on, side_towards
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Colour, Point, Rect

_BESIDE_NUMBER = 0.9
_BOW = [(step / 4, 1 - (step / 4) ** 2) for step in range(-4, 5)]  # along, and out


def arrow_path(camera: Camera, action: Action) -> list[Point]:
    """Dragging along it makes the action: it lies on the face, or in the space, that does that."""
    board, size = camera.board, camera.board.size
    reach = size - 0.5
    if action.kind == "turn":
        path = _turning_path(camera, action.sideways)
    elif action.kind == "slide":
        groove, z = size % 2, board.depth + 0.1
        ends = ((n, -groove, z) if action.sideways else (groove, n, z) for n in (-reach, reach))
        path = list(map(camera.project, ends))
    else:
        path = _twisting_path(camera, action)
    return path if action.direction in ("right", "up") else path[::-1]


def draw_arrow(canvas: Canvas, camera: Camera, action: Action, colour: Colour) -> None:
    _draw(canvas, arrow_path(camera, action), action, _width(camera), colour)


def draw_move_after_turns(canvas: Canvas, camera: Camera, actions: tuple[Action, ...]) -> None:
    """The last action, in small, on the face that the turns before it will bring to the front."""
    board, move = camera.board, actions[-1]
    now_at = orientation_after(board, [action for action in actions if action.kind == "turn"])
    if not (move.is_move and camera.sees(now_at[board.front[0]])):
        return
    lines = [[now_at[square] for square in line.squares] for line in board.lines[move.direction]]
    if move.kind == "twist":
        carried = {now_at[square] for square in board.carried_by(move)}
        line, aside = next(line for line in lines if line[0] in carried), _BESIDE_NUMBER
        right, up = side_towards(board, line[1], line[0])
        beside = abs(up) * aside, -abs(right) * aside
    else:  # in the groove between the first two lines
        line, beside = lines[0], side_towards(board, lines[0][0], lines[1][0])
        right, up = side_towards(board, line[1], line[0])
    path = [
        camera.on_square(square, beside[0] + past * right, beside[1] + past * up)
        for square, past in ((line[-1], -0.4), (line[0], 0.7))
    ]
    _draw(canvas, path, move, 0.65 * _width(camera), canvas.theme.accent)


def draw_gesture(canvas: Canvas, camera: Camera, action: Action, progress: float) -> None:
    """A fingertip, this far through the drag that makes the action."""
    legs = list(pairwise(arrow_path(camera, action)))
    eased = progress * progress * (3 - 2 * progress) * len(legs)
    index = min(int(eased), len(legs) - 1)
    ((x0, y0), (x1, y1)), part = legs[index], eased - index
    centre = (x0 + (x1 - x0) * part, y0 + (y1 - y0) * part)
    canvas.box(Rect.around(centre, 32, 32), INK, 16)
    canvas.box(Rect.around(centre, 26, 26), PAPER, 13)


def _twisting_path(camera: Camera, twist: Action) -> list[Point]:
    """Where it can, it lies on the face whose tiles the twist brings to the front."""
    board, reach = camera.board, camera.board.size - 0.5
    face = "right" if twist.sideways else "top"
    if camera.wings and twist.direction in ("right", "up"):
        face = "left" if twist.sideways else "bottom"
    middle, seat = board.rotations[twist].middle or 0, camera.faces[face]
    points = (
        point_on(seat, reach * along, middle - _BESIDE_NUMBER, 0.4 * out)
        if twist.sideways
        else point_on(seat, middle + _BESIDE_NUMBER, reach * along, 0.4 * out)
        for along, out in _BOW
    )
    return list(map(camera.project, points))


def _turning_path(camera: Camera, sideways: bool) -> list[Point]:
    size = camera.board.size
    half = camera.square_size * size * 0.32
    if camera.wings:
        x, y = camera.corner_under("back")
    elif sideways:
        x, y = camera.project((0, -size, size))[0], camera.project((size, -size, size))[1] + 8
    else:
        x, y = camera.project((-size, 0, size))
        x -= 34
    bow = [(half * along, half * 0.2 * out) for along, out in _BOW]
    return [(x + along, y + out) if sideways else (x - out, y - along) for along, out in bow]


def _width(camera: Camera) -> float:
    return round(min(max(4, camera.square_size * 0.065), 8))


def _draw(canvas: Canvas, path: list[Point], action: Action, width: float, colour: Colour) -> None:
    (x, y), tip = path[-2], path[-1]
    scale = 1.9 * width / dist(path[-2], tip)
    dx, dy = (tip[0] - x) * scale, (tip[1] - y) * scale

    def head(back: float, length: float) -> tuple[Point, ...]:
        x, y = tip[0] - back * dx, tip[1] - back * dy
        base_x, base_y = x - length * dx, y - length * dy
        return (base_x - dy, base_y + dx), (x, y), (base_x + dy, base_y - dx)

    for ink, rim in ((INK, 3), (colour, 0)):
        canvas.stroke(tuple(path), ink, width + rim)
        if action.kind == "slide":
            canvas.polygon(head(0, 1.6), ink, (width + rim) / 2)
            continue
        for back in (0, 1.5) if action.kind == "twist" else (0,):
            canvas.stroke(head(back, 1), ink, width + rim)
