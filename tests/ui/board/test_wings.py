"""The wings: where they lie, how tiles travel over them, and how they are dragged."""

from itertools import combinations, pairwise, product
from math import dist

import pytest

from cubegame.rules.board import BOARDS, CUBE
from cubegame.rules.orientations import orientation_after
from cubegame.rules.state import starting_state
from cubegame.rules.step import apply
from cubegame.ui.board.animation.animator import Sample
from cubegame.ui.board.camera import Camera
from cubegame.ui.board.gestures import Drag, layer_at
from cubegame.ui.board.journeys import journey, travellers
from cubegame.ui.board.marks import parted_pairs
from cubegame.ui.board.poses import board_picture
from cubegame.ui.board.previews import Landing, preview_of
from cubegame.ui.board.seats import on_a_wing
from cubegame.ui.board.vectors import rotated
from cubegame.ui.toolkit.shapes import HEADINGS, Rect
from tests.boards import act, board

AREA = Rect(10, 60, 550, 500)


@pytest.fixture(params=["cube3", "cube2"])
def camera(request):
    return Camera(BOARDS[request.param], AREA, wings=True)


def test_every_square_is_in_the_area_and_is_picked_there(camera):
    for square, right, up in product(camera.board.squares, (-0.7, 0.7), (-0.7, 0.7)):
        at = camera.on_square(square, right, up)
        assert AREA.contains(*at)
        assert camera.pick(*camera.project(camera.seats[square].centre)) == square


def test_neighbours_lie_side_by_side_or_are_known_to_be_parted(camera):
    for a, b in camera.board.edge_pairs:
        if (a, b) not in parted_pairs(camera.board):
            assert dist(camera.seats[a].centre, camera.seats[b].centre) < 2.2
    assert len(parted_pairs(camera.board)) == 2 * 6 * camera.board.size


def test_a_tile_goes_from_its_seat_to_its_next_without_a_jump(camera):
    cube, seats = camera.board, camera.seats
    for action in cube.rotations:
        for square in travellers(cube, action):
            frames = [journey(cube, action, square, n / 50) for n in range(51)]
            for parts, end in (frames[0], square), (frames[-1], cube.destinations[action][square]):
                ((seat, _),) = parts
                assert seat.centre == pytest.approx(seats[end].centre)
                assert seat.normal == pytest.approx(seats[end].normal)
            # A part that folds round the picture's side starts and ends as a sliver.
            for before, after in pairwise(frames):
                for seat, _ in after:
                    near = min(dist(seat.centre, other.centre) for other, _ in before) < 1.1
                    assert near or dist(seat.right, (0, 0, 0)) < 0.06


def test_no_travelling_tile_is_inside_the_turning_layer(camera):
    cube = camera.board
    for action, progress in product(cube.rotations, (0.1, 0.3, 0.5, 0.7, 0.9)):
        for square in travellers(cube, action):
            for seat, _ in journey(cube, action, square, progress):
                in_the_layer = rotated(seat.centre, cube.rotations[action], -progress)
                assert max(map(abs, in_the_layer)) > cube.size - 0.12


def test_at_rest_each_tile_is_drawn_once_and_apart_from_the_others(camera):
    tiles = board_picture(camera, Sample((2,) * len(camera.board.squares))).tiles
    assert [tile.square for tile in tiles] == list(camera.board.squares)
    centres = [camera.project(tile.seat.centre) for tile in tiles]
    assert min(dist(a, b) for a, b in combinations(centres, 2)) > 24


@pytest.mark.parametrize(
    ("action", "wings"),
    [("row3-left", ["bottom"]), ("col1-up", ["left"]), ("turn-up", ["left"]), ("row2-left", [])],
)
def test_an_outer_layer_spins_its_wing(action, wings):
    sample = Sample((2,) * 54, rotating=act(action), progress=0.5)
    assert list(dict(board_picture(Camera(CUBE, AREA, True), sample).wing_angles)) == wings


def test_a_drag_along_a_wing_twists_its_layer_and_the_tile_keeps_up(camera):
    cube = camera.board
    for square in (square for square in cube.squares if on_a_wing(cube, square)):
        for twist in (layer_at(cube, square), layer_at(cube, square).reverse):
            assert square in cube.carried_by(twist)
            (x, y), (dx, dy) = camera.on_square(square), HEADINGS[twist.direction]
            release = Drag(camera, x, y).release(x + 30 * dx, y + 30 * dy)
            assert release.action == twist
            seat, _ = journey(cube, twist, square, 0.02)[0]
            (x0, y0), (x1, y1) = map(camera.project, (camera.seats[square].centre, seat.centre))
            assert (x1 - x0) * dx + (y1 - y0) * dy > 0


def test_a_drag_across_the_grain_shows_how_to_reach_that_layer(camera):
    cube = camera.board
    for square in set(cube.squares) - set(cube.front):
        x, y = camera.project(camera.seats[square].centre)
        drag = Drag(camera, x, y)
        end = (x, y + 60) if layer_at(cube, square).sideways else (x + 60, y + 10)
        assert drag.release(*end).action is None
        squares, action = drag.detour
        now_at = orientation_after(cube, [action] if action.kind == "turn" else [])
        layers = [{now_at[each] for each in cube.carried_by(twist)} for twist in cube.twists]
        assert square in squares and squares in layers


def test_a_preview_has_the_landings_and_merges_and_no_new_tile():
    state = starting_state(1, tiles=board([0, 0, 4, 0, 8], {38: 4}))
    slide = preview_of(state, act("left"))
    assert slide.landings == (Landing(18, 8, merged=True), Landing(21, 8))
    assert slide.leaving == {20, 22, 38}
    twist = preview_of(state, act("row1-right"))
    assert twist.landings == (Landing(11, 4), Landing(20, 4))
    assert twist.merges_next == ()
    assert preview_of(starting_state(1, tiles=board([2])), act("left")) is None


def test_an_edge_merge_pulls_its_partner_off_the_wing():
    camera = Camera(CUBE, AREA, True)
    step = apply(starting_state(1, tiles=board([4], {38: 4})), act("left"))
    frames = (
        board_picture(camera, Sample(step.before.tiles, step, progress=n / 10)) for n in range(11)
    )
    path = [picture.tiles[-1].seat.centre for picture in frames]
    assert path[0] == pytest.approx(camera.seats[38].centre, abs=0.1)
    assert path[-1] == pytest.approx(camera.seats[18].centre, abs=0.1)
    assert all(0 < b[0] - a[0] < 0.3 for a, b in pairwise(path))


def test_a_spring_past_its_rest_is_a_little_of_the_opposite_twist(camera):
    tiles = (2,) * len(camera.board.squares)
    for twist in camera.board.twists:
        sprung = board_picture(camera, Sample(tiles, rotating=twist, progress=-0.03))
        assert sprung == board_picture(camera, Sample(tiles, rotating=twist.reverse, progress=0.03))
