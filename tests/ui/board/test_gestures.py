from math import cos, radians, sin

import pytest

from cubegame.rules.board import CUBE
from cubegame.rules.geometry import DIRECTIONS
from cubegame.ui.board.camera import Camera
from cubegame.ui.board.gestures import COMMIT_QUARTERS, Drag, Release, layer_at
from cubegame.ui.board.vectors import blend, rotated
from cubegame.ui.toolkit.shapes import Rect
from tests.boards import act

TOP, RIGHT = range(9), range(9, 18)
ANGLES = {"right": 0, "up": 90, "left": 180, "down": 270}
SPACE = (5, 5)


@pytest.fixture(params=[(420, 460), (720, 660), (900, 1400), (2400, 1900)], ids=str)
def camera(request):
    return Camera(CUBE, Rect(20, 80, *request.param))


def centre(camera, square):
    return camera.project(CUBE.centres[square])


def towards(start, degrees, length):
    return start[0] + length * cos(radians(degrees)), start[1] - length * sin(radians(degrees))


def along(camera, square, direction, half_squares):
    return camera.project(blend(CUBE.centres[square], 1, direction, half_squares))


def drag(camera, start, *stops, right_button=False, moves=12):
    gesture = Drag(camera, *start, right_button)
    for (x, y), (to_x, to_y) in zip((start, *stops), stops, strict=False):
        for n in range(moves):
            gesture.move(x + (to_x - x) * n / moves, y + (to_y - y) * n / moves)
    return gesture.release(*(start, *stops)[-1])


def twists_at(square):
    """Each twist, with its angle on screen and its direction along the cube's z."""
    if square in RIGHT:
        row = (square - 9) // 3 + 1
        return [(act(f"row{row}-left"), 180, 1), (act(f"row{row}-right"), 0, -1)]
    column = square % 3 + 1
    return [(act(f"col{column}-down"), 270, 1), (act(f"col{column}-up"), 90, -1)]


def test_all_18_squares_twist_their_layer_both_ways(camera):
    for square in (*TOP, *RIGHT):
        start = centre(camera, square)
        assert layer_at(CUBE, square) == twists_at(square)[0][0]
        for twist, angle, z in twists_at(square):
            ends = [along(camera, square, (0, 0, z), length) for length in (1.5, 4)]
            ends += [towards(start, angle + error, 90) for error in (-20, 0, 20)]
            ends.append(towards(start, angle, 5000))  # released outside the window
            assert [drag(camera, start, end).action for end in ends] == [twist] * len(ends)
            flick = drag(camera, start, towards(start, angle, 25), moves=0)
            assert flick.action == twist


def test_the_front_face_slides_by_straight_and_slanted_drags(camera):
    for square in CUBE.front:
        start = centre(camera, square)
        assert layer_at(CUBE, square) is None
        for way, angle in ANGLES.items():
            assert drag(camera, start, towards(start, angle, 25)).action == act(way)
            assert drag(camera, start, along(camera, square, DIRECTIONS[way], 3)).action == act(way)


def test_the_space_around_and_the_right_button_turn_the_cube(camera):
    for way, angle in ANGLES.items():
        assert drag(camera, SPACE, towards(SPACE, angle, 60)).action == act(f"turn-{way}")
        for square in (4, 13, 22):
            start = centre(camera, square)
            outcome = drag(camera, start, towards(start, angle, 60), right_button=True)
            assert outcome.action == act(f"turn-{way}")


@pytest.mark.parametrize(
    ("squares", "angles", "word"),
    [
        (CUBE.front, (45, 135, 225, 315), "slide"),
        (RIGHT, (135, 315), "row"),
        (RIGHT, (80, 90, 100, 260, 270), "Turn the cube left."),
        (TOP, (130, 310), "column"),
        (TOP, (0, -10, 170, 180), "Turn the cube down."),
    ],
)
def test_a_drag_in_doubt_makes_no_move_and_says_what_works(camera, squares, angles, word):
    for square in squares:
        start = centre(camera, square)
        for angle in angles:
            outcome = drag(camera, start, towards(start, angle, 100))
            assert outcome.action is None
            assert word in outcome.advice


def test_a_sideways_wobble_does_not_make_a_vertical_drag_a_twist(camera):
    x, y = centre(camera, 13)
    assert drag(camera, (x, y), (x - 26, y), (x - 20, y + 150)).action is None


def test_a_click_gives_advice_on_the_front_and_asks_for_any_other_face(camera):
    for square, face in ((4, "top"), (13, "right"), (22, None)):
        x, y = centre(camera, square)
        release = drag(camera, (x, y), (x + 3, y - 2))
        assert (release.action, release.face, bool(release.advice)) == (None, face, not face)
    assert drag(camera, SPACE) == Release()


@pytest.mark.parametrize("miss", [(0, 0), (-25, 0), (25, 0), (5, 25)])
def test_dragging_roughly_back_cancels_silently(camera, miss):
    for x, y in (centre(camera, 13), centre(camera, 22), SPACE):
        outcome = drag(camera, (x, y), (x - 150, y), (x + miss[0], y + miss[1]))
        assert (outcome.action, outcome.advice) == (None, None)


def test_dragging_well_past_the_start_twists_the_other_way(camera):
    x, y = centre(camera, 13)
    assert drag(camera, (x, y), (x - 100, y), (x + 100, y)).action == act("row2-right")


@pytest.mark.parametrize("square", [6, 7, 8, 9, 12, 15])
def test_the_gripped_point_stays_under_the_pointer(camera, square):
    twist = layer_at(CUBE, square)
    gesture = Drag(camera, *centre(camera, square), False)
    for quarters in (0.3, 0.5, 0.7):
        gesture.move(
            *camera.project(rotated(CUBE.centres[square], CUBE.rotations[twist], quarters))
        )
        assert gesture.preview == (twist, pytest.approx(quarters, abs=0.02))


def test_the_preview_grows_steadily_and_tells_what_a_release_does(camera):
    for square in (*TOP, *RIGHT):
        start = centre(camera, square)
        for twist, angle, _ in twists_at(square):
            shown = 0.0
            for length in range(9, int(4 * camera.square_size), 7):
                action, progress, *_ = drag(camera, start, towards(start, angle, length), moves=0)
                assert 0 <= progress - shown < 0.15
                assert action == (twist if progress >= COMMIT_QUARTERS else None)
                shown = progress
            assert shown == 1


@pytest.mark.parametrize("square", range(9))
def test_every_heading_between_straight_down_and_along_the_column_twists_it(square):
    camera = Camera(CUBE, Rect(0, 0, 500, 500))
    x, y = camera.project(CUBE.centres[square])
    for dx in range(0, -90, -5):
        outcome = Drag(camera, x, y).release(x + dx, y + 45)
        assert outcome.action == act(f"col{square % 3 + 1}-down")
