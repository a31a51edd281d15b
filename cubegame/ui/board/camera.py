"""The fixed view of the cube: from its own space (that of rules.geometry) to the window and back.

The renderer, the marks drawn over the cube and the pointer all use this one projection, so what
is picked is what is seen.
"""

from functools import lru_cache
from itertools import product
from math import cos, dist, radians, sin

import numpy as np
from numpy.typing import NDArray

from cubegame.rules.geometry import FACE_SQUARES, FACES
from cubegame.ui.board.vectors import dot
from cubegame.ui.picture import Vec3
from cubegame.ui.toolkit.shapes import Point, Rect

HALF_CUBE = 3.0
SQUARE = 2.0
MARGIN = 0.45 * SQUARE  # all round the resting cube: key caps stand there, corners swing into it

_DISTANCE = 14 * SQUARE
_AZIMUTH, _ELEVATION = radians(29), radians(25)
_NEAR, _FAR = _DISTANCE - 10, _DISTANCE + 10

_RIGHT: Vec3 = (cos(_AZIMUTH), 0.0, -sin(_AZIMUTH))
_UP: Vec3 = (-sin(_AZIMUTH) * sin(_ELEVATION), cos(_ELEVATION), -cos(_AZIMUTH) * sin(_ELEVATION))
_BACK: Vec3 = (sin(_AZIMUTH) * cos(_ELEVATION), sin(_ELEVATION), cos(_AZIMUTH) * cos(_ELEVATION))

EYE: Vec3 = (_DISTANCE * _BACK[0], _DISTANCE * _BACK[1], _DISTANCE * _BACK[2])


VISIBLE_FACES = tuple(face for face in FACES if dot(face.normal, EYE) > HALF_CUBE)


def _seen_at(point: Vec3) -> Point:
    """Where the point appears on the plane through the cube's centre, with y pointing down."""
    perspective = _DISTANCE / (_DISTANCE - dot(point, _BACK))
    return dot(point, _RIGHT) * perspective, -dot(point, _UP) * perspective


def _resting_bounds() -> Rect:
    corners = product((-HALF_CUBE, HALF_CUBE), repeat=3)
    xs, ys = zip(*(_seen_at((x, y, z)) for x, y, z in corners), strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


_FRAME = _resting_bounds().inset(-MARGIN)


class Camera:
    """The view that fits and centres the resting cube, with its margin, in `area`."""

    def __init__(self, area: Rect) -> None:
        self.area = area
        self._zoom = min(area.width / _FRAME.width, area.height / _FRAME.height)
        self._origin = (
            area.centre[0] - _FRAME.centre[0] * self._zoom,
            area.centre[1] - _FRAME.centre[1] * self._zoom,
        )
        # The height of the front face's middle square, in layout units.
        self.square_size = dist(self.project((0, -1, HALF_CUBE)), self.project((0, 1, HALF_CUBE)))

    def project(self, point: Vec3) -> Point:
        x, y = _seen_at(point)
        return self._origin[0] + x * self._zoom, self._origin[1] + y * self._zoom

    def matrix(self, width: float, height: float) -> NDArray[np.float64]:
        """Takes column vectors in cube space to the GL clip space of a window of this size."""
        view = np.array([(*_RIGHT, 0), (*_UP, 0), (*_BACK, -_DISTANCE), (0, 0, 0, 1)])
        focal_length = self._zoom * _DISTANCE
        depth = _NEAR - _FAR
        lens = np.array(
            [
                (2 * focal_length / width, 0, 1 - 2 * self._origin[0] / width, 0),
                (0, 2 * focal_length / height, 2 * self._origin[1] / height - 1, 0),
                (0, 0, (_NEAR + _FAR) / depth, 2 * _NEAR * _FAR / depth),
                (0, 0, -1, 0),
            ]
        )
        return np.asarray(lens @ view, dtype=np.float64)

    def point_under(self, x: float, y: float, normal: Vec3, offset: float) -> Vec3 | None:
        """What the pointer touches on the plane `normal · point = offset`, if it touches it."""
        across, down = (x - self._origin[0]) / self._zoom, (y - self._origin[1]) / self._zoom
        dx, dy, dz = (across * _RIGHT[axis] - down * _UP[axis] - EYE[axis] for axis in range(3))
        gap, approach = offset - dot(EYE, normal), dot((dx, dy, dz), normal)
        if gap * approach <= 0:
            return None
        reach = gap / approach
        return EYE[0] + reach * dx, EYE[1] + reach * dy, EYE[2] + reach * dz

    def pick(self, x: float, y: float) -> int | None:
        """The square of the resting cube under this point of the window."""
        for face in VISIBLE_FACES:
            point = self.point_under(x, y, face.normal, HALF_CUBE)
            if point is None:
                continue
            across, down = dot(point, face.right), dot(point, face.down)
            # The slack keeps rounding from opening a crack along the edge between two faces.
            if max(abs(across), abs(down)) <= HALF_CUBE + 1e-9:
                return FACE_SQUARES[face.name][3 * _third(down) + _third(across)]
        return None


def _third(offset: float) -> int:
    """The row or column at this distance from the middle of a face."""
    return (offset > -SQUARE / 2) + (offset > SQUARE / 2)


@lru_cache(maxsize=8)
def camera_for(area: Rect) -> Camera:
    return Camera(area)
