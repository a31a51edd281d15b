import pickle

import pytest

from cubegame import Game, MoveRefused
from cubegame.rules.board import CUBE
from cubegame.rules.step import Refusal
from cubegame.rules.words import action_label, instruction, later_steps, refusal_sentence
from tests.boards import act, acts, board, full_board_without_pairs


@pytest.mark.parametrize(
    ("tiles", "action", "cause", "text"),
    [
        (board([2]), "left", Refusal.NOTHING_MOVES, "nothing moves left"),
        (
            full_board_without_pairs(),
            "row1-left",
            Refusal.CUBE_IS_FULL,
            "the cube is full, so a twist has no room for its new tile",
        ),
    ],
)
def test_a_refusal_has_a_cause_and_its_released_text(tiles, action, cause, text):
    with pytest.raises(MoveRefused) as raised:
        Game(tiles=tiles).play(action)
    for refusal in raised.value, pickle.loads(pickle.dumps(raised.value)):
        assert (refusal.cause, str(refusal)) == (cause, text)


def test_every_action_and_refusal_has_words_of_its_own():
    assert len({action_label(action) for action in CUBE.actions}) == len(CUBE.actions)
    assert len(set(later_steps(CUBE.actions))) == len(CUBE.actions)
    assert len(set(map(refusal_sentence, Refusal))) == len(Refusal)


def test_a_layer_goes_by_its_number_with_its_keys_beside_it():
    assert action_label(act("col2-up")) == "Twist column 5 up"
    words = instruction(acts("turn-up turn-left col2-up"), lambda twist: "{K}")
    assert words == "Turn the cube up. Then turn the cube left. Then twist column 5 up ({K})."


def test_a_half_turn_is_one_step_wherever_it_comes():
    assert later_steps(acts("turn-up turn-left turn-left left left")) == [
        "Then turn the cube up.",
        "Then turn the cube left twice.",
        "Then slide left.",
        "Then slide left.",
    ]
