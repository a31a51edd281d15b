"""Hints that show their plan, and arrows that can be traced."""

import pytest

from cubegame.coach.hint import Hint
from cubegame.coach.technique_words import NAMES
from cubegame.modes.lessons import LESSONS
from cubegame.modes.strategy import STRATEGY
from cubegame.modes.technique_lessons import PUZZLES_FOR, TECHNIQUE_LESSONS
from cubegame.rules.board import BOARDS
from cubegame.ui.board.arrows import arrow_path
from cubegame.ui.parts.playing.hints import hint_card
from cubegame.ui.toolkit.events import PointerDown, PointerMove, PointerUp
from tests.boards import act, board
from tests.player import set_up

SIZES = [(800, 600), (1920, 1080), (800, 1100)]


def trace(player, action):
    first, *rest = arrow_path(player.top.view.camera, action)
    player.send(PointerMove(*first))
    player.wait(0.1)
    player.send(PointerDown(*first), *(PointerMove(*at) for at in rest), PointerUp(*rest[-1]))
    player.wait(1)


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("name", BOARDS)
def test_tracing_the_arrow_of_any_hint_makes_its_move(launch, name, size):
    player, made = launch(board=BOARDS[name], seed=1, size=size), []
    player.play.view._perform = lambda action, progress: made.append(action)
    shape = BOARDS[name]
    for action in (actions := [*shape.moves, *shape.turns]):
        player.play.view.jump_to(player.state)
        trace(player, action)
    assert made == actions


@pytest.mark.parametrize(("course", "lessons"), [("Tutorial", LESSONS), ("Strategy", STRATEGY)])
def test_every_lesson_is_passed_by_tracing_its_arrows(launch, course, lessons):
    player = launch(seed=1, size=SIZES[0])
    player.click("Home", "Learn", course)
    for lesson in lessons:
        for task in lesson.tasks:
            assert player.top.view.suggestion == (task.action,)
            trace(player, task.action)
        assert "Well done" in player.text() and player.top.session.state.score
        player.click("next")
    player.click("Learn")
    assert "Finished" in player.text()


@pytest.mark.parametrize("technique", TECHNIQUE_LESSONS)
def test_learn_has_a_lesson_and_puzzles_for_each_technique(launch, technique):
    player = launch(seed=1, size=SIZES[0])
    player.click("Home", "Learn", technique, "Take the lesson")
    for task in TECHNIQUE_LESSONS[technique].tasks:
        trace(player, task.action)
    player.click("Done", first := PUZZLES_FOR[technique][0])
    assert player.top.puzzle.id == first
    player.press("escape escape")
    assert f"{NAMES[technique]} Finished" in player.text()


def with_a_hint(launch):
    player = launch(opened=set_up(board([64], {49: 64, 4: 2})))
    player.press("h h h")
    player.wait_for(lambda: player.play.hints.shown)
    return player


def test_a_hint_marks_its_tiles_and_its_plan_is_previewed_without_being_played(launch):
    player = with_a_hint(launch)
    view, steps = player.play.view, len(player.play.hints.plan.stages)
    assert {player.state.tiles[square] for square in view.hinted} == {64}
    player.press("space " * steps)
    assert (128 in view.state.tiles, player.actions) == (True, [])
    assert f"Preview: step {steps} of {steps}" in player.text()
    player.press("backspace")
    assert 128 not in view.state.tiles
    player.press("escape")
    assert (view.state, player.top) == (player.state, player.play)


def test_a_key_during_a_preview_acts_on_the_real_position(launch):
    player = with_a_hint(launch)
    player.click(("plan", 2))
    player.press("2")
    assert (player.actions, player.play.view.state) == (["row2-left"], player.state)
    shown = {tile.square: tile.value for tile in player.wait(1).board.tiles}
    assert shown == {square: tile for square, tile in enumerate(player.state.tiles) if tile}


def test_a_hint_names_a_column_by_the_number_that_it_wears(launch):
    player = launch(seed=1)
    keymap = player.shell.keymap
    card = hint_card(keymap, Hint((act("col2-up"),)))
    assert (card.title, card.caps) == ("Twist column 5 up", ("Shift", "5"))
    card = hint_card(keymap, Hint((act("turn-up"), act("col3-down"))))
    assert card.text.startswith("Then twist column 6 down (key 6).")
    names = {control.name for control in player.shell.controls()}
    assert "Twist column 5 down" in names and "Twist column 2 down" not in names
