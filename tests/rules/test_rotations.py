import random

import magiccube
import pytest

from cubegame.rules.actions import ACTIONS, DESTINATIONS, ROTATIONS, SOURCES, reverse_of
from cubegame.rules.geometry import FACE_SQUARES
from cubegame.rules.orientations import ORIENTATIONS, orientation_after, turns_to_front

NOTATION = {
    "row1-left": "U",
    "row2-left": "E'",
    "row3-left": "D'",
    "col1-down": "L",
    "col2-down": "M",
    "col3-down": "R'",
    "turn-left": "Y",
    "turn-up": "X",
}
NOTATION |= {
    reverse_of(action): move[0] if move.endswith("'") else move + "'"
    for action, move in NOTATION.items()
}


def colours(cube):
    faces = [magiccube.Face[letter] for letter in "URFDLB"]
    return [colour for face in faces for colour in cube.get_face_flat(face)]


@pytest.mark.parametrize("action", ROTATIONS)
def test_twists_and_turns_match_magiccube(action):
    # Six colours cannot tell 54 squares apart in one look; many scrambles can.
    rng = random.Random(action)
    cube = magiccube.Cube(3)
    for _ in range(15):
        cube.rotate(" ".join(rng.choices("UDLRFB", k=12)))
        before = colours(cube)
        cube.rotate(NOTATION[action])
        assert colours(cube) == [before[source] for source in SOURCES[action]]


@pytest.mark.parametrize("action", ROTATIONS)
def test_the_reverse_action_undoes_a_rotation(action):
    assert DESTINATIONS[reverse_of(action)] == SOURCES[action]


def test_any_face_comes_to_the_front_in_two_turns():
    assert len(ORIENTATIONS) == 24
    for face, squares in FACE_SQUARES.items():
        assert len(turns_to_front(face)) <= 2
        assert orientation_after(turns_to_front(face))[22] == squares[4]


def test_the_action_codes_in_saved_games_keep_their_meaning():
    assert " ".join(ACTIONS[:22]) == (
        "left right up down row1-left row1-right row2-left row2-right row3-left row3-right "
        "col1-down col1-up col2-down col2-up col3-down col3-up "
        "turn-left turn-right turn-up turn-down edge-merges-on edge-merges-off"
    )
