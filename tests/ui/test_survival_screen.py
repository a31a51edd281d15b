"""Survival, played from Home to Again."""

from itertools import count

import pytest

from cubegame.modes import survival
from cubegame.modes.survival import Survival
from cubegame.ui.modes.survival.screen import SurvivalScreen
from cubegame.ui.screens.boards.home import HomeScreen
from cubegame.ui.screens.boxes.review import ReviewBox
from cubegame.ui.toolkit.shapes import TextLine
from tests.idle_coach import IdleCoach
from tests.runs import ROUND_1, ROUND_2, SEED, actions, idle
from tests.ui.results import give_result
from tests.ui.test_layouts import assert_fits


@pytest.fixture
def player(launch, monkeypatch):
    monkeypatch.setattr(survival, "random_seed", count(SEED).__next__)
    player = launch(seed=1)
    player.click("Home", "survival")
    return player


def play(player, names):
    for action in actions(names):
        player.shell.obey(action)


def largest_text(player, after=0):
    texts = [shape for shape in player.wait(after).shapes if isinstance(shape, TextLine)]
    return max(texts, key=lambda shape: shape.size)


def test_a_cleared_round_flows_on_and_no_key_is_spent_unseen(player):
    screen, run = player.top, player.top.session.run
    assert largest_text(player).text == "20"
    play(player, ROUND_1)
    assert largest_text(player, 0.3).text == "17"
    assert largest_text(player, 0.9).text == "29"
    assert "You saved 17 moves, and get 12 more." in player.text()
    scales = {tile.value: tile.scale for tile in player.wait(0).board.tiles}
    assert scales[2] < 0.7 and scales[2048] >= 1

    player.press("1 shift+left shift+right 2", pause=0.05)
    assert (run.moves_left, screen.view.state) == (29, run.state)
    assert run.rounds[-1].actions == actions("turn-left turn-right")
    assert "did not cost you a move" in player.text()
    player.wait(0.5)
    play(player, ROUND_2)
    assert sum(tile.value for tile in player.wait(3).board.tiles) == 2048
    assert player.top is screen and "Round 3" in player.text()
    player.press("control+z")
    assert "no undo" in player.text() and run.moves_left == 34
    assert_fits(player)


def test_the_last_moves_are_felt_and_the_end_waits_to_be_seen(player, monkeypatch):
    shell, ended = player.shell, player.top.session
    give_result(player, Survival(1), 1)
    play(player, ROUND_1)
    player.wait(4)
    play(player, ROUND_2)
    player.wait(4)
    play(player, idle(28))
    calm = largest_text(player, 1).colour
    play(player, idle(4))
    assert [name for name, _ in player.sounds].count("heartbeat") == 4
    assert largest_text(player, 1).colour != calm and shell.stale_at <= shell.now
    shell.change_settings(reduced_motion=True)
    player.wait(0.1)
    assert shell.stale_at > shell.now

    monkeypatch.setattr(shell.host.coach, "ask", IdleCoach().ask)
    play(player, idle(2))
    player.press("enter space n left", pause=0.1)
    assert player.top.session is ended and not shell.messages.remark
    assert_fits(player)
    assert "Your best run yet!" in player.text() and player.top.result().new_best[:2] == (2, 1)
    player.click("review")
    assert isinstance(player.top, ReviewBox)
    player.press("escape n")
    assert largest_text(player).text == "20" and "Best: 2 rounds" in player.text()


def test_a_launch_goes_back_into_the_run_until_it_is_left(player, launch):
    play(player, idle(3))
    player = launch()
    assert isinstance(player.top, SurvivalScreen) and largest_text(player).text == "17"

    player.shell.messages.listening = True
    player.press("escape")
    assert isinstance(player.top, HomeScreen)
    assert "round 1, with 17 moves left" in player.control("survival").value
    player = launch()
    assert not isinstance(player.top, SurvivalScreen)
    player.shell.go.home()
    player.click("survival", "give_up", "give_up")
    assert "Given up" in player.text()
    player.press("enter")
    assert largest_text(player).text == "20"
