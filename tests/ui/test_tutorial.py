import pytest

from cubegame.modes.lessons import LESSONS, LessonSession
from cubegame.rules.board import CUBE
from cubegame.rules.slide import slide


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_every_lesson_ends_in_a_merge(lesson):
    game = LessonSession(lesson).game
    steps = [game.play(task.action) for task in lesson.tasks]
    assert len(steps[-1].merges) == 1


def test_the_jammed_face_really_is_jammed():
    tiles = LessonSession(LESSONS[-1]).state.tiles
    assert not any(slide(CUBE, tiles, way, True).travels for way in CUBE.lines)


def test_it_is_offered_once_and_one_key_skips_it(launch):
    player = launch()
    assert "Welcome" in player.text()
    player.press("escape")
    assert player.top is player.play
    assert "Welcome" not in launch().text()


def test_a_wrong_move_gets_a_kind_word_and_a_reset(launch):
    player = launch()
    saved = player.state
    player.press("enter")
    player.press("up", pause=1)
    assert "Good try" in player.text()
    assert player.top.session.game.state == LessonSession(LESSONS[0]).state
    player.press("left")
    player.click("Next")
    assert (player.top.index, player.state) == (1, saved)


def test_another_way_is_welcomed_and_the_words_and_arrow_follow_it(launch):
    player = launch(seed=1)
    player.click("Home", "Learn", "Fetch", "Take the lesson")
    player.press("shift+3", pause=1)
    assert "That works too. Twist row" in player.text()
    player.press("shift+left", pause=1)
    assert "Turning is free." in player.text()
    while player.top.task:
        player.top.perform(*player.top.view.suggestion)
        player.wait(1)
    assert "Well done" in player.text() and 512 in player.top.session.state.tiles


def test_the_last_lesson_offers_no_next_one(launch):
    player = launch()
    player.click("show_me", *["Next lesson"] * (len(LESSONS) - 1))
    assert player.top.lesson is LESSONS[-1] and "Next lesson" not in player.text()
