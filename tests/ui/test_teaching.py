"""Hints that show their plan, arrows that can be traced, and the review."""

import pytest

from cubegame.coach.hint import Hint, hint_for
from cubegame.coach.words import fault_title
from cubegame.game.question import Question
from cubegame.modes.lessons import LESSONS
from cubegame.modes.strategy import STRATEGY
from cubegame.rules.board import BOARDS
from cubegame.ui.board.arrows import arrow_path
from cubegame.ui.parts.hints import hint_card
from cubegame.ui.toolkit.events import PointerDown, PointerMove, PointerUp
from tests.boards import act, board
from tests.player import Player, set_up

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
    player.click("Menu", course)
    for lesson in lessons:
        for task in lesson.tasks:
            assert player.top.view.suggestion == (task.action,)
            trace(player, task.action)
        assert "Well done" in player.text() and player.top.session.state.score
        player.click("next")
    assert player.top is player.play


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


def test_a_hint_names_a_column_as_keys_does_with_its_cap_beside_it(launch):
    player = launch(seed=1)
    keymap = player.shell.keymap
    card = hint_card(keymap, Hint((act("col2-up"),)))
    assert (card.title, card.caps) == ("Twist column 2 up", ("Shift", "5"))
    card = hint_card(keymap, Hint((act("turn-up"), act("col3-down"))))
    assert card.text.startswith("Then twist column 3 down (key 6).")
    names = {control.name for control in player.shell.controls()}
    assert "Twist column 2 down" in names and "Twist column 5 down" not in names


def reviewed(launch):
    player = launch(seed=3)
    player.press("1 2 left 3 up 4 5 down 6 right 1 1 2 4 up escape")
    player.click("Review")
    player.wait_for(lambda: player.top.job.done)
    return player, player.top.job.result


def test_a_review_opens_with_its_verdict(launch):
    player, review = reviewed(launch)
    fault, times = review.habit()
    assert f"ACCURACY {review.accuracy}%" in player.text() and 0 < review.accuracy < 100
    assert f"{fault_title(fault)}, {times} times" in player.text()
    costs = [moment.cost for moment in review.costliest()]
    assert len(costs) == 3 and costs[0] == max(review.costs)


def test_a_moment_plays_both_lines_for_as_many_moves(launch):
    player, review = reviewed(launch)
    player.click("moment1")
    for _ in range(12):
        player.wait(4)
    mine, better = player.top.lanes
    assert (mine.made, better.made) == (len(mine.steps), len(better.steps))
    assert mine.steps[0].action == review.costliest()[1].played.action
    assert mine.steps[-1].after.moves == better.steps[-1].after.moves
    assert player.top.view.state == better.steps[-1].after


def test_trying_again_gives_a_verdict_and_leaves_the_game_alone(launch):
    player, review = reviewed(launch)
    game, state, moment = player.play.session.game, player.state, review.costliest()[0]
    player.click("moment0", "Try it again")
    player.top.perform(moment.played.action)
    player.wait_for(lambda: "No better than before" in player.text())
    player.click("Once more")
    for action in hint_for(Question(moment.played.before)).actions:
        player.top.perform(action)
    player.wait_for(lambda: "as good as the coach’s" in player.text())
    assert (player.shell.free_play.session.game, player.state) == (game, state)
    assert len(player.shell.library.scorecards()) == 1


def test_opening_a_moment_of_a_game_in_play_is_help_and_the_verdict_is_not(launch):
    player, _ = reviewed(launch)
    card = player.play.session.game.card
    assert "counts as help" in player.text().lower() and not card.helped
    player.click("moment0")
    assert (card.helped, card.first_help) == (True, card.moves)
    player.press("escape")
    assert "counts as help" not in player.text().lower()


def test_a_past_game_that_can_be_resumed_is_helped_by_its_review_too(launch):
    player, _ = reviewed(launch)
    shell, past = player.shell, player.play.session.game.card.id
    shell.free_play.new_game(player.state.board)
    shell.go.play()
    shell.go.review(shell.library.load(past))
    player.wait_for(lambda: player.top.job.done)
    player.click("moment0")
    assert shell.library.load(past).card.helped
    assert not player.play.session.game.card.helped


def test_no_moment_is_shown_of_a_game_that_another_window_plays(launch, home, request):
    first, _ = reviewed(launch)
    first.shell.library.flush()
    second = Player(home)
    request.addfinalizer(second.quit)
    second.shell.go.review(second.shell.library.load(first.play.session.game.card.id))
    second.wait_for(lambda: second.top.job.done)
    box = second.top
    second.click("moment0")
    assert second.top is box and "open in another window" in second.text()


def test_leaving_a_review_stops_it(launch):
    player = launch(seed=3)
    player.press("1 4 2 5 3 6 " * 8 + "escape")
    player.shell.go.review(player.play.session.game)
    job = player.top.job
    player.top.close()
    assert job.cancelled
