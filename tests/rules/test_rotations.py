import random

import magiccube
import pytest

from cubegame.rules.actions import ACTION_STORED_AS
from cubegame.rules.board import BOARDS, CUBE
from cubegame.rules.orientations import orientation_after, orientations, turns_to_front

POCKET = BOARDS["cube2"]
BOTH = {"row1-left": "U", "col1-down": "L", "turn-left": "Y", "turn-up": "X"}
NOTATION = {
    CUBE: BOTH | {"row2-left": "E'", "row3-left": "D'", "col2-down": "M", "col3-down": "R'"},
    POCKET: BOTH | {"row2-left": "D'", "col2-down": "R'"},
}


def colours(cube):
    faces = [magiccube.Face[letter] for letter in "URFDLB"]
    return [colour for face in faces for colour in cube.get_face_flat(face)]


def notation(board, action):
    if action.name in NOTATION[board]:
        return NOTATION[board][action.name]
    move = NOTATION[board][action.reverse.name]
    return move[0] if move.endswith("'") else move + "'"


@pytest.mark.parametrize(
    ("board", "action"), [(board, action) for board in NOTATION for action in board.rotations]
)
def test_twists_and_turns_match_magiccube(board, action):
    # Six colours cannot tell all the squares apart in one look; many scrambles can.
    rng = random.Random(action.name)
    cube = magiccube.Cube(board.size)
    for _ in range(15):
        cube.rotate(" ".join(rng.choices("UDLRFB", k=12)))
        before = colours(cube)
        cube.rotate(notation(board, action))
        assert tuple(colours(cube)) == board.rotated(before, action)


@pytest.mark.parametrize("action", CUBE.rotations)
def test_the_reverse_action_undoes_a_rotation(action):
    assert CUBE.rotated(CUBE.destinations[action], action) == tuple(CUBE.squares)


def test_any_face_comes_to_the_front_in_two_turns():
    assert len(orientations(CUBE)) == 24
    for face, squares in CUBE.face_squares.items():
        assert len(turns_to_front(CUBE, face)) <= 2
        assert orientation_after(CUBE, turns_to_front(CUBE, face))[22] == squares[4]


def test_the_action_codes_in_saved_games_keep_their_meaning():
    assert " ".join(ACTION_STORED_AS[byte].name for byte in range(22)) == (
        "left right up down row1-left row1-right row2-left row2-right row3-left row3-right "
        "col1-down col1-up col2-down col2-up col3-down col3-up "
        "turn-left turn-right turn-up turn-down edge-merges-on edge-merges-off"
    )
