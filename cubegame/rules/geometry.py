"""Where the 54 squares are. Every table of the game is derived from these coordinates.

x points right, y up and z at the player. The unit is half a square, which keeps every centre
a whole number: the cube runs from -3 to 3.
"""

from itertools import combinations
from typing import NamedTuple

Vector = tuple[int, int, int]

X, Y, Z = 0, 1, 2
SQUARES = range(54)


class Face(NamedTuple):
    """A face, with the directions that are right and down when it lies in the unfolded map."""

    name: str
    normal: Vector
    right: Vector
    down: Vector


FACES = (
    Face("top", (0, 1, 0), (1, 0, 0), (0, 0, 1)),
    Face("right", (1, 0, 0), (0, 0, -1), (0, -1, 0)),
    Face("front", (0, 0, 1), (1, 0, 0), (0, -1, 0)),
    Face("bottom", (0, -1, 0), (1, 0, 0), (0, 0, -1)),
    Face("left", (-1, 0, 0), (0, 0, 1), (0, -1, 0)),
    Face("back", (0, 0, -1), (-1, 0, 0), (0, -1, 0)),
)
FACE_SQUARES = {face.name: range(9 * index, 9 * index + 9) for index, face in enumerate(FACES)}
FRONT = FACE_SQUARES["front"]

_MAP_CORNERS = ((3, 0), (6, 3), (3, 3), (3, 6), (0, 3), (9, 3))


def face_of(square: int) -> Face:
    return FACES[square // 9]


def row_of(square: int) -> int:
    return square % 9 // 3


def column_of(square: int) -> int:
    return square % 3


def map_cell(square: int) -> tuple[int, int]:
    """The square's column (0-11) and row (0-8) in the unfolded map."""
    column, row = _MAP_CORNERS[square // 9]
    return column + column_of(square), row + row_of(square)


def _centre(square: int) -> Vector:
    face = face_of(square)
    x, y, z = (
        3 * normal + 2 * (column_of(square) - 1) * right + 2 * (row_of(square) - 1) * down
        for normal, right, down in zip(face.normal, face.right, face.down, strict=True)
    )
    return x, y, z


CENTRES = tuple(_centre(square) for square in SQUARES)
_SQUARE_AT = {centre: square for square, centre in enumerate(CENTRES)}


def layer_of(square: int, axis: int) -> int:
    """Which layer along the axis carries the square: -1, 0 or 1."""
    return max(-2, min(2, CENTRES[square][axis])) // 2


class Rotation(NamedTuple):
    """A quarter turn of one layer, or of all three."""

    axis: int
    sign: int  # +1 is anticlockwise, seen from the positive end of the axis
    layer: int | None  # None turns the whole cube

    def carries(self, square: int) -> bool:
        return self.layer is None or layer_of(square, self.axis) == self.layer

    def destination(self, square: int) -> int:
        if not self.carries(square):
            return square
        centre = list(CENTRES[square])
        u, v = (self.axis + 1) % 3, (self.axis + 2) % 3
        centre[u], centre[v] = -self.sign * centre[v], self.sign * centre[u]
        return _SQUARE_AT[centre[0], centre[1], centre[2]]


def _pairs_apart(squared_distance: int) -> tuple[tuple[int, int], ...]:
    return tuple(
        (a, b)
        for (a, (ax, ay, az)), (b, (bx, by, bz)) in combinations(enumerate(CENTRES), 2)
        if (ax - bx) ** 2 + (ay - by) ** 2 + (az - bz) ** 2 == squared_distance
    )


FACE_PAIRS = _pairs_apart(4)
EDGE_PAIRS = _pairs_apart(2)


def neighbour_pairs(edge_merges: bool) -> tuple[tuple[int, int], ...]:
    """The pairs of squares whose tiles can merge under this rule."""
    return FACE_PAIRS + EDGE_PAIRS if edge_merges else FACE_PAIRS


def over_the_edge(front_square: int, direction: Vector) -> int:
    """The square on the next face, beyond a front square that lies at the wall."""
    x, y, z = CENTRES[front_square]
    return _SQUARE_AT[x + direction[X], y + direction[Y], z - 1]
