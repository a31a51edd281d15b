from math import hypot, pi

import pytest

from cubegame.render.overlay.rims import rounded_rim

SQUARE = [(0, 0), (40, 0), (40, 40), (0, 40)]


def area_within(points):
    sides = zip(points, [*points[1:], points[0]], strict=True)
    return abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in sides)) / 2


@pytest.mark.parametrize("corners", [SQUARE, SQUARE[::-1]], ids=["clockwise", "anticlockwise"])
@pytest.mark.parametrize("radius", [1, 6, 50])
def test_a_rim_lies_a_radius_outside_its_polygon(corners, radius):
    rim = rounded_rim(corners, radius)
    points = [(x + out_x * radius, y + out_y * radius) for x, y, out_x, out_y in rim]
    for x, y in points:
        assert hypot(max(-x, x - 40, 0), max(-y, y - 40, 0)) == pytest.approx(radius)
    exact = 40 * 40 + 4 * 40 * radius + pi * radius**2
    assert 0 < exact - area_within(points) < 0.1 * 2 * pi * radius


def test_a_polygon_with_a_dent_has_none():
    assert rounded_rim([(0, 0), (40, 0), (20, 10), (40, 40), (0, 40)], 3) is None
