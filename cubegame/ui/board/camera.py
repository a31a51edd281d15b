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
from cubegame.ui.board.vectors import dot
from cubegame.ui.picture import Vec3
from cubegame.ui.toolkit.shapes import Point, Rect

SQUARE = 2.0
_TRAY_RIM = 0.38
_FLAT_MARGINS, _CUBE_MARGINS = (34, 32, 34, 32), (40, 54, 70, 38)


class Viewpoint:
    """Where a board is seen from, whatever the window."""

    def __init__(self, board: Board) -> None:
        size, depth = board.size, board.depth
        azimuth, elevation = map(radians, (0, 9) if board.flat else (30, 26))
        self.distance = size * (12 if board.flat else 8)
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
        xs, ys = zip(*map(self.seen_at, corners), strict=True)
        self.frame = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def seen_at(self, point: Vec3) -> Point:
        """Where the point appears on the plane through the board's centre, with y pointing down."""
        perspective = self.distance / (self.distance - dot(point, self.back))
        return dot(point, self.right) * perspective, -dot(point, self.up) * perspective


@cache
def viewpoint_for(board: Board) -> Viewpoint:
    return Viewpoint(board)


class Camera:
    """The view that fits and centres the resting board, with its margin, in `area`."""

    def __init__(self, board: Board, area: Rect) -> None:
        self.board, self.area = board, area
        self.viewpoint = viewpoint_for(board)
        frame = self.viewpoint.frame
        # Key caps and arrows stand in the margins, and a cube's corners swing into them.
        left, top, right, bottom = _FLAT_MARGINS if board.flat else _CUBE_MARGINS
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
        return self.board.face_of(square) in self.viewpoint.faces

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

    def point_under(self, x: float, y: float, normal: Vec3) -> Vec3 | None:
        """What the pointer touches on the plane of the face with that normal, if it touches it."""
        seen, eye = self.viewpoint, self.viewpoint.eye
        across, down = (x - self._origin[0]) / self._zoom, (y - self._origin[1]) / self._zoom
        dx, dy, dz = (across * seen.right[n] - down * seen.up[n] - eye[n] for n in range(3))
        gap, approach = self.board.depth - dot(eye, normal), dot((dx, dy, dz), normal)
        if gap * approach <= 0:
            return None
        reach = gap / approach
        return eye[0] + reach * dx, eye[1] + reach * dy, eye[2] + reach * dz

    def pick(self, x: float, y: float) -> int | None:
        """The square of the resting board under this point of the window."""
        size = self.board.size
        for face in self.viewpoint.faces:
            point = self.point_under(x, y, face.normal)
            if point is None:
                continue
            offsets = dot(point, face.down), dot(point, face.right)
            # The slack keeps rounding from opening a crack along the edge between two faces.
            if max(map(abs, offsets)) <= size + 1e-9:
                row, column = (min(int((each + size) / SQUARE), size - 1) for each in offsets)
                return self.board.rows(face.name)[row][column]
        return None


@lru_cache(maxsize=8)
def camera_for(board: Board, area: Rect) -> Camera:
    return Camera(board, area)
