import pytest

from cubegame import Game, MoveRefused
from cubegame.rules.actions import SLIDES, TWISTS
from cubegame.rules.geometry import EDGE_PAIRS, FACE_PAIRS
from cubegame.rules.orientations import ORIENTATIONS
from cubegame.rules.slide import slide
from tests.boards import board, full_board_without_pairs


def some_slide_is_legal(tiles, edge_merges):
    return any(
        slide([tiles[source] for source in orientation], direction, edge_merges).travels
        for orientation in ORIENTATIONS
        for direction in SLIDES
    )


def test_there_are_108_pairs():
    assert (len(FACE_PAIRS), len(EDGE_PAIRS)) == (72, 36)


@pytest.mark.parametrize("edge_merges", [True, False])
def test_each_pair_as_the_only_pair_on_a_full_cube(edge_merges):
    for a, b in FACE_PAIRS + EDGE_PAIRS:
        tiles = full_board_without_pairs()
        tiles[a] = tiles[b] = 512
        playable = edge_merges or a // 9 == b // 9
        assert Game(0, edge_merges, tiles).over != playable
        assert some_slide_is_legal(tiles, edge_merges) == playable


def test_a_full_cube_refuses_twists_but_still_turns():
    game = Game(tiles=full_board_without_pairs())
    assert game.over
    for twist in TWISTS:
        with pytest.raises(MoveRefused, match="full"):
            game.play(twist)
    game.play("turn-left")
    assert game.actions == ["turn-left"]


def test_only_a_merge_wins():
    game = Game(0, tiles=board([2048, 0, 0, 1024, 1024]))
    game.play("down")
    assert not game.won
    game = Game(0, tiles=board([1024, 1024]))
    game.play("left")
    assert game.won


def test_one_move_can_win_and_end_the_game():
    tiles = full_board_without_pairs()
    tiles[19] = tiles[20] = 1024
    game = Game(0, tiles=tiles)
    game.play("left")
    assert game.won
    assert game.over


def test_switching_edge_merges_on_revives_a_game_with_a_pair_over_an_edge():
    tiles = full_board_without_pairs()
    tiles[21] = tiles[41] = 512
    game = Game(0, False, tiles)
    assert game.over
    game.play("edge-merges-on")
    assert not game.over
