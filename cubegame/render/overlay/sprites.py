"""Smooth boxes, corners, lines and polygons, drawn from each pixel's distance to the edge."""

from itertools import pairwise
from math import ceil

import numpy as np
from numpy.typing import NDArray

from cubegame.render.fonts import Glyph
from cubegame.ui.toolkit.shapes import Point

PixelValues = NDArray[np.floating]


def draw_box(width: int, height: int, radius: float, stroke: float) -> Glyph:
    x, y = _pixel_centres(width, height)
    return _rounded(
        abs(x - width / 2) - width / 2, abs(y - height / 2) - height / 2, radius, stroke
    )


def draw_corner(side: int, radius: float, stroke: float) -> Glyph:
    """The top left corner of a large box; the other three are its mirror images."""
    x, y = _pixel_centres(side, side)
    return _rounded(-x, -y, radius, stroke)


def draw_line(points: tuple[Point, ...], width: float, filled: bool) -> Glyph:
    """A line through points that lie right of and below the origin, and perhaps what it rings."""
    margin = ceil(width / 2) + 1
    columns, rows = (ceil(max(axis)) + 2 * margin for axis in zip(*points, strict=True))
    x, y = _pixel_centres(columns, rows)
    distance = np.full((rows, columns), np.inf)
    ringed = np.zeros((rows, columns), bool)
    for (x0, y0), (x1, y1) in pairwise((points[-1 if filled else 0], *points)):
        across, down, dx, dy = x - margin - x0, y - margin - y0, x1 - x0, y1 - y0
        along = np.clip((across * dx + down * dy) / (dx * dx + dy * dy or 1), 0, 1)
        distance = np.minimum(distance, np.hypot(across - along * dx, down - along * dy))
        if filled and dy:  # a ray from an inner pixel crosses an odd number of sides
            ringed ^= ((down < 0) != (down < dy)) & (across < down * dx / dy)
    return _sprite(_inside(np.where(ringed, -distance, distance) - width / 2), -margin, margin)


def _rounded(
    beyond_side: PixelValues, beyond_end: PixelValues, radius: float, stroke: float
) -> Glyph:
    x, y = beyond_side + radius, beyond_end + radius
    outside = np.hypot(np.maximum(x, 0), np.maximum(y, 0))
    distance = outside + np.minimum(np.maximum(x, y), 0) - radius
    return _sprite(_inside(distance) - _inside(distance + stroke) if stroke else _inside(distance))


def _pixel_centres(width: int, height: int) -> tuple[PixelValues, PixelValues]:
    return np.arange(width)[None, :] + 0.5, np.arange(height)[:, None] + 0.5


def _inside(distance: PixelValues) -> PixelValues:
    share: PixelValues = np.clip(0.5 - distance, 0, 1)
    return share


def _sprite(share: PixelValues, left: int = 0, top: int = 0) -> Glyph:
    return Glyph((share * 255 + 0.5).astype(np.uint8), left, top)
