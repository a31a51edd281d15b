from math import inf

import pytest

from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.timeline import Timeline
from cubegame.rules.state import starting_state
from cubegame.ui.toolkit.shapes import TextLine
from tests.boards import board, full_board_without_pairs
from tests.player import set_up

ENDING = [*full_board_without_pairs()[:19], 2**20, 2**20, *full_board_without_pairs()[21:]]


def counting_game(player, tiles):
    player.shell.go.play_on(KeptGame(Timeline(starting_state(1, tiles=tiles)), "fresh"))


def reach(launch, kind, **settings):
    player = launch(seed=1)
    player.shell.change_settings(**settings)
    if kind == "best":
        counting_game(player, board([2, 2]))
        player.press("left")
    if kind == "solved":
        player.press("escape")
        player.click("puzzles", "mind-the-gap")
    else:
        tiles = {"highest": board([64, 64]), "best": board([4, 4]), "win": board([1024, 1024])}
        counting_game(player, tiles.get(kind, ENDING))
        player.play.session.game.card.win_told = kind == "end"
    player.sounds.clear()
    player.press("left", pause=0.5)
    return player


every_moment = pytest.mark.parametrize("kind", ["highest", "best", "win", "solved", "end"])


@every_moment
def test_each_has_its_own_scene_and_sound_and_then_ends(launch, kind):
    player = reach(launch, kind)
    assert (player.top.view.celebration.kind, player.sounds[-1][0]) == (kind, kind)
    during, later, after = (player.wait(seconds).board for seconds in (0.1, 0.1, 4))
    assert during != after != later
    assert player.top.view.celebration is None and player.top.is_box is False


@every_moment
def test_any_key_skips_it_and_still_does_its_work(launch, kind):
    player = reach(launch, kind)
    tiles = player.top.session.state.tiles
    player.press("shift+up", pause=0)
    assert player.top.view.celebration is None and player.top.session.state.tiles != tiles
    player = reach(launch, kind)
    player.press("x", pause=0)
    assert player.top.view.celebration is None


@every_moment
def test_reduced_motion_gives_a_still_version(launch, kind):
    player = reach(launch, kind, reduced_motion=True)
    first, second, after = (player.wait(seconds) for seconds in (0.05, 0.2, 4))
    assert first == second and first.board != after.board and not first.board.swing


def test_play_goes_on_under_the_win_which_names_the_records_broken(launch):
    player = launch(seed=1)
    counting_game(player, board([1024, 0, 0, 512, 512]))
    player.press("left up enter")
    counting_game(player, board([1024, 1024]))
    player.press("left 1 2", pause=0.01)
    assert player.actions == ["left", "row1-left", "row2-left"]
    assert "You win!" in player.text() and "Fewest moves 1 was 2" in player.text()
    player.press("escape")
    assert "You win!" not in player.text() and player.top is player.play


def test_a_merge_weighs_more_for_a_larger_tile(launch):
    peaks = []
    for tile in (2, 32, 512):
        player = launch(opened=set_up(board([tile, tile, 0, 4096])))
        player.press("left", pause=0)
        peaks.append(max(pose.scale for _ in range(30) for pose in player.wait(0.015).board.tiles))
    assert 1 < peaks[0] < peaks[1] < peaks[2]


def largest_text(picture):
    return max(shape.size for shape in picture.shapes if isinstance(shape, TextLine))


def test_an_award_arrives_once_and_then_the_window_rests(launch):
    player = reach(launch, "best")
    counting_game(player, ENDING)
    player.play.session.game.card.win_told = True
    player.press("left", pause=0)
    sizes = [largest_text(player.wait(0.2)) for _ in range(22)]
    assert sizes[0] == sizes[-1] < 40 < max(sizes)
    assert "New best 2,097,152 was 8" in player.text() and player.top.focused == "again"
    assert [name for name, _ in player.sounds[-2:]] == ["end", "record"]
    assert player.shell.stale_at == inf

    player = launch()
    assert "No moves left" in player.text() and player.shell.stale_at == inf and not player.sounds


def test_a_key_sends_the_award_to_its_card_and_still_does_its_work(launch):
    player = reach(launch, "end")
    assert largest_text(player.wait(1.4)) > 40
    player.press("x", pause=0)
    assert largest_text(player.wait(0)) < 40
    player = reach(launch, "end")
    player.wait(1.4)
    player.press("enter", pause=0)
    assert player.state.moves == 0 and player.play.moment is None


def test_with_reduced_motion_an_award_is_on_its_card_at_once_and_is_heard(launch):
    player = reach(launch, "solved", reduced_motion=True)
    assert len({tuple(player.wait(0.4).shapes) for _ in range(5)}) == 1
    assert player.sounds[-1][0] == "award"
