import numpy as np
import pytest

from cubegame import Game
from tests.boards import board


@pytest.mark.parametrize("action", ["sideways", "", "LEFT", None, ["left"]])
def test_an_unknown_action_is_a_value_error(action):
    with pytest.raises(ValueError, match="unknown action"):
        Game(1).play(action)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"seed": -1}, "seed must be from 0"),
        ({"seed": 2**63}, "seed must be from 0"),
        ({"seed": 1.5}, "whole number"),
        ({"tiles": [2] * 53}, "54 squares, not 53"),
        ({"tiles": board([3])}, "square 18 .* not 3"),
        ({"tiles": board([1])}, "square 18 .* not 1"),
        ({"tiles": board([-2])}, "square 18 .* not -2"),
        ({"tiles": board(["2"])}, "whole number"),
    ],
)
def test_bad_arguments_name_the_cause(arguments, message):
    with pytest.raises(ValueError, match=message):
        Game(**arguments)


def test_numpy_values_are_accepted_and_do_not_overflow():
    game = Game(np.int64(3), tiles=np.array(board([128, 128]), np.uint8))
    game.play("left")
    assert game.tiles[18] == 256


def test_tiles_is_a_copy():
    game = Game(1)
    game.tiles[0] = 64
    assert game.tiles[0] == 0
