"""The pages of Puzzles: the chapters, the endless run and the player's own."""

from dataclasses import replace

import pytest

from cubegame.modes.puzzle.my_puzzles import MyPuzzles
from cubegame.modes.puzzle.task import all_puzzles
from tests.idle_coach import IdleCoach


@pytest.mark.parametrize("size", [(800, 600), (1280, 800)])
def test_tab_goes_through_the_chapters_in_order(launch, size):
    player = launch(seed=1, size=size)
    player.click("Home", "puzzles")
    for puzzle in all_puzzles():
        assert player.top.focused == puzzle.id and player.control(puzzle.id)
        player.press("tab", pause=0)


def test_the_chapters_open_at_the_puzzle_that_is_under_way(launch):
    player, puzzle = launch(seed=1, size=(800, 600)), all_puzzles()[-3]
    session = puzzle.take_up(player.shell.library)
    for action in puzzle.solution[:-1]:
        session.play(action)
    player.click("Home", "puzzles")
    assert "Under way" in player.text()
    player.press("enter")
    assert player.top.puzzle == puzzle


def test_the_last_of_many_own_puzzles_is_reached_and_deleted(launch):
    player = launch(seed=1, size=(800, 600))
    mine = MyPuzzles(player.shell.library)
    for puzzle in all_puzzles()[:9]:
        mine.keep(replace(puzzle, id=None))
    *others, _ = mine.ids()
    player.click("Home", "puzzles", "My puzzles")
    player.press("end left left left delete")
    player.click("confirm")
    assert mine.ids() == others


def test_a_puzzle_that_nobody_waits_for_is_cancelled_and_a_failure_is_told(launch, monkeypatch):
    player = launch(seed=1)
    jobs = (idle := IdleCoach()).jobs
    monkeypatch.setattr(player.shell.host.coach, "ask", idle.ask)
    player.click("Home", "puzzles", "Endless", "Back")
    assert [job.cancelled for job in jobs] == [True]
    player.click("puzzles", "Endless", "play")
    jobs[1].run(lambda: 1 / 0)
    player.wait(1)
    assert "The coach stopped" in player.text()
    monkeypatch.delattr(player.shell.host.coach, "ask")
    player.click("play")
    player.wait_for(lambda: player.top.played)
