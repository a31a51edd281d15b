"""Home: where the player stands, and the ways in and out."""

from datetime import timedelta

import pytest

from cubegame.modes.daily.task import Daily
from cubegame.rules.board import BOARDS
from cubegame.ui.modes.daily.screen import DailyScreen
from cubegame.ui.screens.boards.home import HomeScreen
from tests.ui.results import give_result


def test_escape_opens_home_and_escape_or_enter_goes_back_to_the_same_game(launch):
    player = launch(seed=1)
    for key in "escape", "enter":
        player.press("1 escape")
        state = player.state
        assert isinstance(player.top, HomeScreen) and player.top.view.state == state
        player.press(f"2 {key}")
        assert (player.top, player.state) == (player.play, state)


@pytest.mark.parametrize("route", [["skip"], ["show_me", "Leave"]], ids=str)
def test_a_first_launch_leads_to_home_and_a_later_one_into_the_game(launch, route):
    player = launch()
    player.click(*route)
    assert isinstance(player.top, HomeScreen)
    player = launch()
    assert player.top is player.play


def test_the_top_bar_is_marked_until_todays_scramble_is_begun(launch):
    player = launch(seed=1)
    assert player.control("home").value
    player.click("Home", "daily")
    assert isinstance(player.top, DailyScreen)
    player.press("1 escape escape")
    assert not player.control("home").value
    player.today += timedelta(1)
    player.wait(1)
    assert player.control("home").value


def test_the_daily_card_has_the_result_and_the_streak(launch):
    player = launch(seed=1)
    for ago, moves in enumerate((31, 50, 90)):
        give_result(player, Daily(player.today - timedelta(ago)), moves)
    player.click("Home")
    assert "You made it in 31 moves." in player.text()
    assert player.control("calendar").value == "3-day streak"


def test_the_cards_lead_to_the_boards_that_are_not_on_screen(launch):
    player = launch(seed=1)
    player.press("1")
    cube = player.state
    player.click("Home", "cube2")
    assert (player.top, player.state.board.name) == (player.play, "cube2")
    player.click("Home", "flat4", "5×5", "begin")
    player.press("left right")
    classic = player.state
    assert classic.board is BOARDS["flat5"]
    player.click("Home", "cube3")
    assert player.state == cube
    player.click("Home", "flat4")
    player.press("enter")
    assert player.state == classic


def test_the_arrow_keys_reach_every_control(launch):
    player = launch(seed=1, size=(800, 600))
    player.press("1 escape")
    reached, waiting = set(), ["continue"]
    while waiting:
        reached.add(start := waiting.pop())
        for key in "left", "right", "up", "down":
            player.top.focused = start
            player.press(key, pause=0)
            waiting += {player.top.focused} - reached - set(waiting)
    assert reached == {control.id for control in player.shell.controls() if control.focusable}


def test_enter_takes_a_newcomer_to_a_free_game_and_not_the_dailys_only_try(launch):
    player = launch()
    player.click("Choose a game")
    player.press("enter")
    assert player.top is player.play
