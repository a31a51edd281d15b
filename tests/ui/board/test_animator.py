import random
from contextlib import suppress

import pytest

from cubegame.rules.board import CUBE
from cubegame.rules.state import starting_state
from cubegame.rules.step import MoveRefused, apply
from cubegame.ui.board.animation.animator import LONGEST_QUEUE, Animator, Sample
from cubegame.ui.board.gestures import COMMIT_QUARTERS
from tests.boards import act, board

START = starting_state(1, tiles=board([2, 0, 2, 0, 8, 0], {13: 16}))


def resting(state):
    return Sample(state.tiles, at_rest=True)


def frames(animator, start=0.0):
    """Every frame at 100 a second, until the animator wants no more."""
    moments = []
    while animator.moving:
        moments.append(animator.sample(start + len(moments) / 100))
    return moments


def showing(action, pace=1.0, reduced_motion=False, **how):
    animator = Animator(START)
    animator.pace, animator.reduced_motion = pace, reduced_motion
    step = apply(START, act(action))
    animator.show(step, 0.0, **how)
    return animator, step


@pytest.mark.parametrize("pace", [0.5, 1, 2])
@pytest.mark.parametrize(("action", "ms"), [("left", 100), ("row2-left", 200), ("turn-up", 300)])
def test_a_step_shows_at_once_and_takes_its_time(action, ms, pace):
    animator, step = showing(action, pace)
    moments = frames(animator)
    progress = [moment.progress for moment in moments if moment.step]
    assert progress[0] > 0.1
    assert progress == sorted(progress)
    assert len(progress) * 10 == pytest.approx(ms * pace, abs=15)
    assert moments[-1] == resting(step.after)


def test_merges_pop_and_the_new_tile_grows_without_delaying_the_next_step():
    animator, step = showing("left")
    moment = animator.sample(0.13)
    assert moment.tiles == step.after.tiles
    assert moment.scales[18] > 1 > moment.scales[step.new_tile]
    turn = apply(step.after, act("turn-left"))
    animator.show(turn, 0.13)
    following = animator.sample(0.13)
    assert (following.step, following.scales) == (turn, moment.scales)


@pytest.mark.parametrize("gap", [0, 0.02, 0.09, 0.5])
def test_the_picture_keeps_up_with_any_rate_of_play_and_undo(gap):
    rng = random.Random(5)
    animator, state, steps, shown = Animator(START), START, [], []
    for count in range(200):
        now = 1000 + count * gap
        if steps and rng.random() < 0.2:
            shown.append(steps.pop())
            animator.show(shown[-1], now, backwards=True)
            state = shown[-1].before
        else:
            with suppress(MoveRefused):
                steps.append(apply(state, rng.choice(CUBE.actions[:20])))
                shown.append(steps[-1])
                animator.show(steps[-1], now)
                state = steps[-1].after
        moment = animator.sample(now)
        assert moment.step is None or moment.step in shown[-LONGEST_QUEUE:]
        assert all(moment.tiles[square] for square in moment.scales)
    assert animator.sample(now + 1) == resting(state)


def test_a_short_backlog_shows_every_step_but_faster():
    animator, first = showing("turn-up")
    second = apply(first.after, act("turn-left"))
    animator.show(second, 0.0)
    steps = [moment.step for moment in frames(animator)]
    assert 0 < steps.count(first) < 0.6 * steps.count(second)


@pytest.mark.parametrize("action", ["left", "row2-left"])
def test_undo_runs_backwards_while_the_new_tile_shrinks_away(action):
    animator, step = showing(action, backwards=True)
    *moments, last = frames(animator)
    progress = [moment.progress for moment in moments]
    assert progress == sorted(progress, reverse=True)
    assert 0.8 < progress[0] < 0.9
    assert moments[0].vanishing.value == step.after.tiles[step.new_tile]
    assert moments[0].vanishing.scale > moments[1].vanishing.scale
    assert moments[-1].vanishing is None
    assert last == resting(START)


def test_a_setting_shows_nothing():
    animator, _ = showing("edge-merges-off")
    assert not animator.moving


@pytest.mark.parametrize("how", [{"pace": 0}, {"reduced_motion": True}])
def test_instant_pace_and_reduced_motion_neither_spin_nor_nudge(how):
    animator, step = showing("row2-left", **how)
    assert frames(animator) == [resting(step.after)]
    for action in ("left", "col1-up"):
        animator.refuse(act(action), 0.0)
        assert frames(animator) == [resting(step.after)]
    animator.hold(act("col1-up"), 0.4)
    assert animator.sample(0.0).progress == 0.4
    animator.let_go(0.0)
    assert frames(animator) == [resting(step.after)]


def test_reduced_motion_slides_without_a_pop_or_a_lean():
    animator, step = showing("left", reduced_motion=True, start=0.5)
    moments = frames(animator)
    assert moments[0].step == step
    assert not any(moment.scales or any(moment.nudge) for moment in moments)


def test_a_refused_slide_nudges_its_way_and_a_refused_twist_springs_back():
    animator = Animator(START)
    animator.refuse(act("left"), 0.0)
    nudged = frames(animator)
    assert nudged[0].nudge[0] < -0.1
    animator.refuse(act("col1-up"), 1.0)
    sprung = frames(animator, 1.0)
    assert sprung[0].rotating == act("col1-up")
    assert 0.1 < max(moment.progress for moment in sprung) < 0.2
    assert nudged[-1] == sprung[-1] == resting(START)


def test_a_step_does_not_wait_for_refusals():
    animator, step = Animator(START), apply(START, act("left"))
    for _ in range(3):
        animator.refuse(act("up"), 0.0)
    animator.show(step, 0.01)
    assert animator.sample(0.01).step == step


def test_a_drag_skips_the_backlog_and_its_twist_goes_on_from_there():
    animator, step = showing("left")
    animator.hold(act("row2-left"), COMMIT_QUARTERS)
    held = animator.sample(0.0)
    assert (held.tiles, held.held) == (step.after.tiles, True)
    animator.show(apply(step.after, act("row2-left")), 0.0, start=COMMIT_QUARTERS)
    spinning = [moment for moment in frames(animator) if moment.rotating]
    assert spinning[0].progress > held.progress


def test_a_drag_of_a_whole_quarter_lands_on_release():
    animator, step = showing("row2-left", start=1.0)
    assert animator.sample(0.0).tiles == step.after.tiles


def test_a_held_slide_leans_and_eases_back():
    animator = Animator(START)
    animator.hold(act("up"), 0.5)
    held = animator.sample(0.0)
    assert held.rotating is None
    animator.let_go(0.0)
    leans = [held.nudge[1]] + [moment.nudge[1] for moment in frames(animator)]
    assert leans == sorted(leans, reverse=True)
    assert 0.3 > leans[0] > leans[5] > leans[-1] == 0


def test_finish_and_reset_drop_the_backlog():
    animator, step = showing("left")
    animator.finish()
    assert frames(animator) == [resting(step.after)]
    animator.show(apply(step.after, act("turn-up")), 0.0)
    animator.reset(START)
    assert frames(animator) == [resting(START)]
