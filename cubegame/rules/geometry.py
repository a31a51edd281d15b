"""The space that every board lies in.

x points right, y up and z at the player. The unit is half a square, which keeps the centre of
every square a whole number.
"""

from typing import NamedTuple

Vector = tuple[int, int, int]

X, Y, Z = 0, 1, 2
DIRECTIONS: dict[str, Vector] = {
    "left": (-1, 0, 0),
    "right": (1, 0, 0),
    "up": (0, 1, 0),
    "down": (0, -1, 0),
}


class Face(NamedTuple):
    """A face, with the directions that are right and down when it lies in the unfolded map."""

    name: str
    normal: Vector
    right: Vector
    down: Vector
    in_map: tuple[int, int]  # its column and row there, counted in faces


FRONT_FACE = Face("front", (0, 0, 1), (1, 0, 0), (0, -1, 0), (1, 1))
CUBE_FACES = (
    Face("top", (0, 1, 0), (1, 0, 0), (0, 0, 1), (1, 0)),
    Face("right", (1, 0, 0), (0, 0, -1), (0, -1, 0), (2, 1)),
    FRONT_FACE,
    Face("bottom", (0, -1, 0), (1, 0, 0), (0, 0, -1), (1, 2)),
    Face("left", (-1, 0, 0), (0, 0, 1), (0, -1, 0), (0, 1)),
    Face("back", (0, 0, -1), (-1, 0, 0), (0, -1, 0), (3, 1)),
)


class Rotation(NamedTuple):
    """A quarter turn of one layer, or of the whole cube."""

    axis: int
    sign: int  # +1 is anticlockwise, seen from the positive end of the axis
    middle: int | None  # where the layer's middle lies on the axis; None turns the whole cube

    def carries(self, point: Vector) -> bool:
        return self.middle is None or abs(point[self.axis] - self.middle) <= 1

    def moved(self, point: Vector) -> Vector:
        if not self.carries(point):
            return point
        moved = list(point)
        u, v = (self.axis + 1) % 3, (self.axis + 2) % 3
        moved[u], moved[v] = -self.sign * point[v], self.sign * point[u]
        return moved[0], moved[1], moved[2]
