from itertools import pairwise
from math import cos, dist, sin

import pytest

from cubegame.rules.board import CUBE
from cubegame.rules.state import starting_state
from cubegame.rules.step import apply
from cubegame.ui.board.animation.animator import Sample, Vanishing
from cubegame.ui.board.camera import Camera, viewpoint_for
from cubegame.ui.board.poses import board_picture
from cubegame.ui.board.vectors import blend, dot, rotated
from cubegame.ui.toolkit.shapes import Rect
from tests.boards import act, board

CAMERA = Camera(CUBE, Rect(0, 0, 600, 600))
FULL = (2,) * 54


def slid(tiles, action, progress):
    step = apply(starting_state(1, tiles=tiles), action)
    return board_picture(CAMERA, Sample(step.before.tiles, step, progress=progress)).tiles


def spun(action, progress):
    return board_picture(CAMERA, Sample(FULL, rotating=action, progress=progress))


def baseline(tile, spin):
    """The direction in which the tile's number reads, once the spin is applied."""
    direction = blend(tile.seat.right, cos(tile.label_angle), tile.seat.up, sin(tile.label_angle))
    return rotated(
        direction, spin.rotation, spin.quarters * spin.rotation.carries(CUBE.centres[tile.square])
    )


@pytest.mark.parametrize("action", CUBE.rotations)
def test_visible_numbers_are_upright_at_both_ends_of_a_rotation(action):
    for progress in (0, 1):
        picture = spun(action, progress)
        for tile in picture.tiles:
            face = CUBE.face_of(CUBE.destinations[action][tile.square] if progress else tile.square)
            if face in viewpoint_for(CUBE).faces:
                assert baseline(tile, picture.spin) == pytest.approx(face.right)


@pytest.mark.parametrize("action", CUBE.rotations)
def test_numbers_turn_on_their_tiles_only_to_stay_upright_on_a_spinning_face(action):
    start, middle = spun(action, 0), spun(action, 0.4)
    for before, tile in zip(start.tiles, middle.tiles, strict=True):
        face = CUBE.face_of(tile.square)
        if face in viewpoint_for(CUBE).faces and face.normal[middle.spin.rotation.axis]:
            assert baseline(tile, middle.spin) == pytest.approx(face.right)
        else:
            assert tile.label_angle == before.label_angle


def test_a_sliding_tile_passes_over_its_standing_partner():
    tiles = slid(board([2, 0, 2]), act("right"), 0.25)
    assert [tile.seat.centre for tile in tiles] == [(2, 2, 3), (-1, 2, 3.03)]


@pytest.mark.parametrize("action", CUBE.slides)
def test_an_edge_merge_comes_over_the_edge_without_cutting_into_the_cube(action):
    for beyond, (wall, _, far) in CUBE.lines[action.direction]:
        frames = (slid(board(squares={beyond: 4, far: 4}), action, n / 20) for n in range(21))
        path = [tile for tiles in frames for tile in tiles if tile.square == wall]
        for tile, square in (path[0], beyond), (path[-1], wall):
            assert tile.seat.centre == pytest.approx(CUBE.centres[square], abs=0.1)
            assert tile.seat.normal == pytest.approx(CUBE.face_of(square).normal)
            assert tile.seat.right == pytest.approx(CUBE.face_of(square).right)
        assert all(dist(a.seat.centre, b.seat.centre) < 0.2 for a, b in pairwise(path))
        for tile in path:
            assert (
                dot(tile.seat.right, tile.seat.right),
                dot(tile.seat.right, tile.seat.normal),
            ) == pytest.approx((1, 0))
            cube_reach = 3 * sum(map(abs, tile.seat.normal))
            assert dot(tile.seat.centre, tile.seat.normal) >= cube_reach - 1e-9


def test_scales_nudge_and_a_vanishing_tile_reach_the_picture():
    moment = Sample(
        tuple(board([2, 4])), nudge=(0.1, 0), scales={19: 1.1}, vanishing=Vanishing(8, 20, 0.5)
    )
    picture = board_picture(CAMERA, moment)
    assert [(tile.value, tile.scale) for tile in picture.tiles] == [(8, 0.5), (2, 1), (4, 1.1)]
    assert (picture.spin, picture.nudge) == (None, (0.1, 0))
