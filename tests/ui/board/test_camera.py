from itertools import product

import pytest

from cubegame.rules.board import CUBE
from cubegame.ui.board.camera import Camera
from cubegame.ui.board.vectors import blend
from cubegame.ui.toolkit.shapes import Rect

AREAS = [Rect(0, 80, 440, 480), Rect(40, 90, 720, 660), Rect(100, 0, 3000, 900)]
CORNERS = list(product((-3, 3), repeat=3))

pytestmark = pytest.mark.parametrize("area", AREAS)


def test_the_cube_fills_its_area_but_for_the_margins(area):
    camera = Camera(CUBE, area)
    xs, ys = zip(*map(camera.project, CORNERS), strict=True)
    margins = min(xs) - area.x, min(ys) - area.y, area.right - max(xs), area.bottom - max(ys)
    assert min(margins) >= 38 - 1e-6
    assert min(margins[0] + margins[2], margins[1] + margins[3]) < 111


def test_the_matrix_agrees_with_project_and_clips_nothing(area):
    camera = Camera(CUBE, area)
    for corner in CORNERS:
        x, y, depth, w = camera.matrix(3200, 1000) @ (*corner, 1)
        assert ((1 + x / w) * 1600, (1 - y / w) * 500) == pytest.approx(camera.project(corner))
        assert -1 < depth / w < 1


def test_every_visible_square_is_picked_right_up_to_its_corners(area):
    camera = Camera(CUBE, area)
    for square, across, down in product(range(27), (-0.99, 0, 0.99), (-0.99, 0, 0.99)):
        face = CUBE.face_of(square)
        point = blend(CUBE.centres[square], 1, blend(face.right, across, face.down, down), 1)
        assert camera.pick(*camera.project(point)) == square


def test_edges_between_faces_are_part_of_the_cube_and_the_space_around_is_not(area):
    camera = Camera(CUBE, area)
    assert all(camera.pick(*camera.project((3, n / 10, 3))) is not None for n in range(-29, 30))
    for point in [(-3.1, 0, 3), (0, -3.1, 3), (3, 0, -3.1), (0, 3, -3.1)]:
        assert camera.pick(*camera.project(point)) is None
    assert camera.pick(-1e6, -1e6) is None
