import pickle

import pytest

from cubegame import Game
from cubegame.rules.actions import ACTION_NAMED
from cubegame.rules.board import BOARDS, Board
from cubegame.rules.orientations import orientations
from cubegame.rules.state import starting_state
from cubegame.rules.step import apply


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("cube3", (54, 72, 36, 22, 24)),
        ("cube2", (24, 24, 24, 18, 24)),
        ("flat4", (16, 24, 0, 4, 1)),
        ("flat5", (25, 40, 0, 4, 1)),
        ("flat6", (36, 60, 0, 4, 1)),
    ],
)
def test_the_shape_of_each_board(name, counts):
    board = BOARDS[name]
    tables = board.squares, board.face_pairs, board.edge_pairs, board.actions, orientations(board)
    assert tuple(map(len, tables)) == counts
    assert set(board.actions) <= set(ACTION_NAMED.values())
    assert pickle.loads(pickle.dumps(board)) is board


def test_any_size_is_derived():
    board = Board("cube4", "Big", 4)
    assert (len(board.squares), len(board.edge_pairs), len(board.twists)) == (96, 48, 16)
    state = starting_state(
        0, tiles=[2**n for n in range(1, 96)] + [0], new_tiles=False, board=board
    )
    for twist in board.twists:
        after = apply(state, twist).after
        moved = sum(a != b for a, b in zip(state.tiles, after.tiles, strict=True))
        assert moved == (32 if twist.layer in (1, 4) else 16)


@pytest.mark.parametrize(
    ("row", "after", "points"),
    [([2, 2, 2, 2], [4, 4], 8), ([2, 2, 4, 4], [4, 8], 12), ([2, 2, 4, 0], [4, 4], 4)],
)
def test_the_flat_examples_of_the_rules(row, after, points):
    game = Game(0, tiles=row + [0] * 12, board="flat4")
    game.play("left")
    assert (game.tiles[:2], game.score, game.edge_merges, game.board) == (
        after,
        points,
        False,
        "flat4",
    )


@pytest.mark.parametrize(
    ("board", "action"),
    [
        ("flat4", "row1-left"),
        ("flat5", "turn-up"),
        ("flat6", "edge-merges-on"),
        ("cube2", "col3-up"),
    ],
)
def test_an_action_that_the_board_lacks_names_those_that_it_has(board, action):
    game = Game(1, board=board)
    with pytest.raises(ValueError, match=f"{board} has no {action}; it has left, right, up, down"):
        game.play(action)
    assert game.actions == []


def test_a_boards_name_is_read_in_any_case_and_a_wrong_one_gets_the_choices():
    assert Game(board="FLAT5").board == "flat5"
    for wrong in ("flat7", None, 4):
        with pytest.raises(ValueError, match="cube3, cube2, flat4, flat5 or flat6"):
            Game(board=wrong)
    with pytest.raises(ValueError, match="flat4 has 16 squares, not 54"):
        Game(tiles=[0] * 54, board="flat4")
