"""The fixed view of a board: from its own space (that of rules.geometry) to the window and back.

The renderer, the marks drawn over the board and the pointer all use this one projection, so what
is picked is what is seen.
"""

from functools import cache, lru_cache
from itertools import product
from math import cos, dist, radians, sin

import numpy as np
from numpy.typing import NDArray

from cubegame.rules.board import Board
from cubegame.ui.board.seats import WING_RIM, WINGS, face_seats, point_on, square_seats
from cubegame.ui.board.vectors import blend, dot
from cubegame.ui.picture import Seat, Vec3
from cubegame.ui.toolkit.shapes import Point, Rect

SQUARE = 2.0
_TRAY_RIM = 0.38
_TILE_TOP = 0.14
# Left, top, right and bottom. Key caps and arrows stand there, and a cube's corners swing out.
_FLAT_MARGINS, _CUBE_MARGINS, _WING_MARGINS = (34, 32, 34, 32), (40, 54, 70, 38), (4, 50, 62, 8)


def rect_around(points: list[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def corners_of(seat: Seat, reach: float) -> list[Vec3]:
    return [point_on(seat, right, up) for right, up in product((-reach, reach), repeat=2)]


class Viewpoint:
    """Where a board is seen from, whatever the window."""

    def __init__(self, board: Board) -> None:
        size, depth = board.size, board.depth
        azimuth, elevation = map(radians, (0, 9) if board.flat else (35, 28))
        self.distance = size * 12
        self.right: Vec3 = (cos(azimuth), 0.0, -sin(azimuth))
        self.up: Vec3 = (
            -sin(azimuth) * sin(elevation),
            cos(elevation),
            -cos(azimuth) * sin(elevation),
        )
        self.back: Vec3 = (
            sin(azimuth) * cos(elevation),
            sin(elevation),
            cos(azimuth) * cos(elevation),
        )
        x, y, z = (self.distance * part for part in self.back)
        self.eye: Vec3 = (x, y, z)
        self.faces = tuple(face for face in board.faces if dot(face.normal, self.eye) > depth)

        half = size + _TRAY_RIM * board.flat
        corners = product((-half, half), (-half, half), (0 if board.flat else -depth, depth))
        self.outline = list(map(self.seen_at, corners))
        self.frame = rect_around(self.outline)

    def seen_at(self, point: Vec3) -> Point:
        """Where the point appears on the plane through the board's centre, with y pointing down."""
        perspective = self.distance / (self.distance - dot(point, self.back))
        return dot(point, self.right) * perspective, -dot(point, self.up) * perspective


@cache
def viewpoint_for(board: Board) -> Viewpoint:
    return Viewpoint(board)


class Camera:
    """The view that fits and centres the resting board, with its margin, in `area`."""

    def __init__(self, board: Board, area: Rect, wings: bool = False) -> None:
        self.board, self.area, self.wings = board, area, wings
        self.viewpoint = seen = viewpoint_for(board)
        self.seats = square_seats(board, wings)
        names = [face.name for face in seen.faces] + list(WINGS if wings else ())
        self.faces = {name: face_seats(board, wings)[name] for name in names}  # those in view
        frame = seen.frame
        left, top, right, bottom = _FLAT_MARGINS if board.flat else _CUBE_MARGINS
        if wings:
            reach = board.size + WING_RIM
            tips = (tip for name in WINGS for tip in corners_of(self.faces[name], reach))
            frame = rect_around(seen.outline + list(map(seen.seen_at, tips)))
            left, top, right, bottom = _WING_MARGINS
        area = Rect(
            area.x + left, area.y + top, area.width - left - right, area.height - top - bottom
        )
        self._zoom = max(1.0, min(area.width / frame.width, area.height / frame.height))
        self.focal_length = self._zoom * self.viewpoint.distance
        self._origin = (
            area.centre[0] - frame.centre[0] * self._zoom,
            area.centre[1] - frame.centre[1] * self._zoom,
        )
        # The height of a square in the middle of the front face, in layout units.
        self.square_size = dist(*(self.project((0, y, board.depth)) for y in (-1, 1)))

    def project(self, point: Vec3) -> Point:
        x, y = self.viewpoint.seen_at(point)
        return self._origin[0] + x * self._zoom, self._origin[1] + y * self._zoom

    def sees(self, square: int) -> bool:
        return self.board.face_of(square).name in self.faces

    def on_square(self, square: int, right: float = 0.0, up: float = 0.0) -> Point:
        """A point of the tile that lies there. The square runs from -1 to 1."""
        return self.project(point_on(self.seats[square], right, up, _TILE_TOP))

    def on_face(self, face: str, right: float = 0.0, up: float = 0.0) -> Point:
        """A point of a face in view, which runs from -1 to 1."""
        size = self.board.size
        return self.project(point_on(self.faces[face], right * size, up * size))

    def rect_of(self, seat: Seat, reach: float = 1.0) -> Rect:
        return rect_around(list(map(self.project, corners_of(seat, reach))))

    def corner_under(self, wing: str) -> Point:
        """The middle of the empty space under the left or back wing."""
        return self.on_face(wing)[0], self.on_face("bottom")[1]

    def matrix(self, width: float, height: float) -> NDArray[np.float64]:
        """Takes column vectors in board space to the GL clip space of a window of this size."""
        seen = self.viewpoint
        view = np.array(
            [(*seen.right, 0), (*seen.up, 0), (*seen.back, -seen.distance), (0, 0, 0, 1)]
        )
        focal_length = self.focal_length
        near, far = seen.distance * 0.6, seen.distance * 1.4
        lens = np.array(
            [
                (2 * focal_length / width, 0, 1 - 2 * self._origin[0] / width, 0),
                (0, 2 * focal_length / height, 2 * self._origin[1] / height - 1, 0),
                (0, 0, (near + far) / (near - far), 2 * near * far / (near - far)),
                (0, 0, -1, 0),
            ]
        )
        return np.asarray(lens @ view, dtype=np.float64)

    def point_under(self, x: float, y: float, seat: Seat) -> Vec3 | None:
        """What the pointer touches on the seat's plane, if it touches it."""
        seen, eye = self.viewpoint, self.viewpoint.eye
        across, down = (x - self._origin[0]) / self._zoom, (y - self._origin[1]) / self._zoom
        ray = blend(blend(seen.right, across, seen.up, -down), 1, eye, -1)
        gap, approach = dot(blend(seat.centre, 1, eye, -1), seat.normal), dot(ray, seat.normal)
        return blend(eye, 1, ray, gap / approach) if gap * approach > 0 else None

    def pick(self, x: float, y: float) -> int | None:
        """The square of the resting board under this point of the window."""
        size = self.board.size
        for name, seat in self.faces.items():
            point = self.point_under(x, y, seat)
            if point is None:
                continue
            offset = blend(point, 1, seat.centre, -1)
            up, right = (dot(offset, axis) / dot(axis, axis) for axis in (seat.up, seat.right))
            # The slack keeps rounding from opening a crack along the edge between two faces.
            if max(abs(up), abs(right)) <= size + 1e-9:
                row, column = (min(int((each + size) / SQUARE), size - 1) for each in (-up, right))
                return self.board.rows(name)[row][column]
        return None


@lru_cache(maxsize=8)
def camera_for(board: Board, area: Rect, wings: bool = False) -> Camera:
    return Camera(board, area, wings)
