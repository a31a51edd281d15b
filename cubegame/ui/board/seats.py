"""Where each face and square is shown: on the board itself, or on a wing.

The wings are the cube's three hidden faces, opened out like the flaps of a box. Left and Bottom
hang on the front's edges, in its plane, and Back on the far edge of the right face.
"""

from functools import cache
from math import cos, radians, sin

from cubegame.rules.board import Board
from cubegame.rules.geometry import Face
from cubegame.ui.board.vectors import blend, dot, scaled
from cubegame.ui.picture import Seat, Vec3

WINGS = "left", "bottom", "back"
WING_RIM = 0.14  # round a wing's squares

_GAP = 0.34  # between the cube and a wing's squares; a twisting layer's corners just clear it
_LEFT_DEPTH, _BOTTOM_DEPTH, _BACK_DEPTH = 0.74, 0.66, 0.62  # as shares of a square
_BACK_ANGLE = radians(22)  # from the front's plane, so that it nearly faces the player
_WING_RELIEF = 0.45
# Numbers are drawn out along the way in which their face is foreshortened, like words on a road.
_LETTERING = {"top": (1.0, 1.45), "right": (1.1, 1.05)}


@cache
def face_seats(board: Board, wings: bool) -> dict[str, Seat]:
    """The middle of each face, by its name."""
    seats = {face.name: _on_the_board(board, face) for face in board.faces}
    return seats | _wings(board.size) if wings else seats


@cache
def square_seats(board: Board, wings: bool) -> tuple[Seat, ...]:
    faces = face_seats(board, wings)
    return tuple(
        shifted(faces[board.face_of(square).name], *place_on_face(board, square))
        for square in board.squares
    )


def place_on_face(board: Board, square: int) -> tuple[int, int]:
    """How far right and up the square lies from the middle of its face."""
    return 2 * board.column_of(square) + 1 - board.size, board.size - 1 - 2 * board.row_of(square)


def on_a_wing(board: Board, square: int) -> bool:
    return board.face_of(square).name in WINGS


def is_flat(seat: Seat) -> bool:
    """Whether a tile there is a wing's, or more than half way to being one."""
    return dot(seat.normal, seat.normal) < 0.5


def point_on(seat: Seat, right: float, up: float, out: float = 0.0) -> Vec3:
    """A point in the seat's own measure, in which its square runs from -1 to 1."""
    (x, y, z), (rx, ry, rz), (ux, uy, uz), (nx, ny, nz), _ = seat
    return (
        x + right * rx + up * ux + out * nx,
        y + right * ry + up * uy + out * ny,
        z + right * rz + up * uz + out * nz,
    )


def shifted(seat: Seat, right: float, up: float, out: float = 0.0) -> Seat:
    return Seat(point_on(seat, right, up, out), *seat[1:])


def between(start: Seat, end: Seat, share: float) -> Seat:
    rest = 1 - share
    return Seat(
        blend(start.centre, rest, end.centre, share),
        blend(start.right, rest, end.right, share),
        blend(start.up, rest, end.up, share),
        blend(start.normal, rest, end.normal, share),
        lettering_between(start, end, share),
    )


def lettering_between(start: Seat, end: Seat, share: float) -> tuple[float, float]:
    (wide, tall), (to_wide, to_tall) = start.lettering, end.lettering
    return wide + (to_wide - wide) * share, tall + (to_tall - tall) * share


def spun(wing: Seat, angle: float) -> Seat:
    """The wing turned anticlockwise where it hangs, and shrunk to stay in its place."""
    shrink = 1 / (abs(cos(angle)) + abs(sin(angle)))
    along, across = shrink * cos(angle), shrink * sin(angle)
    return wing._replace(
        right=blend(wing.right, along, wing.up, across),
        up=blend(wing.up, along, wing.right, -across),
    )


def side_towards(board: Board, square: int, neighbour: int) -> tuple[int, int]:
    """The side of a square on which its neighbour lies, as a step right and up."""
    face, step = (
        board.face_of(square),
        blend(board.centres[neighbour], 1, board.centres[square], -1),
    )
    right, up = dot(step, face.right), -dot(step, face.down)
    length = abs(right) + abs(up)
    return round(right / length), round(up / length)


def _on_the_board(board: Board, face: Face) -> Seat:
    lettering = _LETTERING.get(face.name, (1.0, 1.0))
    centre, up = scaled(face.normal, board.depth), scaled(face.down, -1)
    return Seat(centre, face.right, up, face.normal, lettering)


def _wings(size: int) -> dict[str, Seat]:
    def away(depth: float) -> float:
        return _GAP + size * depth

    forwards = (0, 0, _WING_RELIEF)
    outwards = (cos(_BACK_ANGLE), 0, -sin(_BACK_ANGLE))
    return {
        "left": Seat(
            (-size - away(_LEFT_DEPTH), 0, size),
            (_LEFT_DEPTH, 0, 0),
            (0, 1, 0),
            forwards,
            (1.2, 0.92),
        ),
        "bottom": Seat(
            (0, -size - away(_BOTTOM_DEPTH), size),
            (1, 0, 0),
            (0, _BOTTOM_DEPTH, 0),
            forwards,
            (1.0, 1.4),
        ),
        "back": Seat(
            blend((size, 0, -size), 1, outwards, away(_BACK_DEPTH)),
            scaled(outwards, _BACK_DEPTH),
            (0, 1, 0),
            scaled((sin(_BACK_ANGLE), 0, cos(_BACK_ANGLE)), _WING_RELIEF),
            (1.2, 0.92),
        ),
    }
