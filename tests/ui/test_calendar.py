"""The daily scramble's calendar."""

from datetime import date, timedelta

from cubegame.modes.daily.task import Daily
from cubegame.ui.toolkit.events import Scroll
from tests.ui.results import give_result

DAY = date(2026, 3, 14)


def test_a_calendar_left_open_follows_midnight(launch):
    player = launch(seed=1, today=date(2026, 3, 31))
    player.click("Home", "calendar")
    player.today = date(2026, 4, 1)
    player.wait(1)
    assert "April 2026" in player.text()
    player.click("play")
    assert player.top.attempt.task.day == player.today


def test_a_day_of_the_calendar_says_how_it_went(launch):
    player = launch(seed=1)
    player.shell.messages.listening = True
    player.click("Home", "calendar")
    give_result(player, Daily(DAY - timedelta(1)), 30)
    give_result(player, Daily(DAY - timedelta(2)), 30, late=True)
    player.wait(1)
    values = [player.control(DAY - timedelta(back)).value for back in range(3)]
    assert values == ["Not played", "Gold · Won in 30 moves", "Gold · Won late in 30 moves"]
    assert "Streak: 1 day " in player.text()


def test_the_months_turn_by_arrow_key_and_wheel_as_far_as_this_one(launch):
    player = launch(seed=1)
    player.click("Home", "calendar", "earlier")
    player.press("page_up")
    player.send(Scroll(-1))
    assert "December 2025" in player.text()
    player.press("page_down " * 5)
    assert "March 2026" in player.text()
