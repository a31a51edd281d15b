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
