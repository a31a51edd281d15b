import pytest

from cubegame import Game, MoveRefused
from cubegame.rules.board import CUBE
from cubegame.rules.orientations import orientations
from cubegame.rules.slide import slide
from tests.boards import board, full_board_without_pairs


def some_slide_is_legal(tiles, edge_merges):
    return any(
        slide(CUBE, [tiles[source] for source in orientation], direction, edge_merges).travels
        for orientation in orientations(CUBE)
        for direction in CUBE.lines
    )


def test_there_are_108_pairs():
    assert (len(CUBE.face_pairs), len(CUBE.edge_pairs)) == (72, 36)


@pytest.mark.parametrize("edge_merges", [True, False])
def test_each_pair_as_the_only_pair_on_a_full_cube(edge_merges):
    for a, b in CUBE.face_pairs + CUBE.edge_pairs:
        tiles = full_board_without_pairs()
        tiles[a] = tiles[b] = 512
        playable = edge_merges or a // 9 == b // 9
        assert Game(0, edge_merges, tiles).over != playable
        assert some_slide_is_legal(tiles, edge_merges) == playable


def test_a_full_cube_refuses_twists_but_still_turns():
    game = Game(tiles=full_board_without_pairs())
    assert game.over
    for twist in CUBE.twists:
        with pytest.raises(MoveRefused, match="full"):
            game.play(twist.name)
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
