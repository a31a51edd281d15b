from datetime import date, timedelta
from functools import cache

from cubegame import Game, suggest
from cubegame.game.results import DailyResult
from cubegame.modes.daily import daily_results, streak
from tests.boards import MAIN, act

DAY = date(2026, 3, 14)


@cache
def winning_actions():
    game = Game(20260314)
    while max(game.tiles) < 256:
        for action in suggest(game.tiles, goal=256):
            game.play(action)
    return list(map(act, game.actions)), game.moves


def enter_sprint(player, button="play"):
    player.press("escape")
    player.click("Daily sprint", button)
    return player.top


def test_the_first_attempt_has_the_days_seed_and_no_help(launch, home):
    home.mkdir()
    (home / "settings.toml").write_text("edge_merges = false")
    player = launch(seed=1)
    sprint = enter_sprint(player)
    assert (list(sprint.session.game.state.tiles), sprint.session.game.state.edge_merges) == (
        Game(20260314).tiles,
        True,
    )
    player.press("1 control+z h")
    assert "no undo or hints" in player.text()
    assert (sprint.session.game.state.moves, player.actions) == (1, [])


def test_a_sprint_survives_a_restart_and_midnight_and_only_the_first_counts(launch):
    actions, moves = winning_actions()
    sprint = enter_sprint(launch(seed=1))
    for action in actions[:30]:
        sprint.perform(action)

    player = launch(today=DAY + timedelta(1))
    for action in actions[30:]:
        player.top.perform(action)
    player.wait_for(lambda: "Level with the coach" in player.text())
    player.click("Copy result")
    shared = f"Cube 2048 daily 2026-03-14: 256 in {moves} moves (coach: {moves})"
    assert player.clipboard == [shared]
    player.clipboard = None
    player.click("Copy result")
    assert f"no clipboard here. {shared}" in player.text()
    assert (player.shell.library.best(MAIN), player.actions) == (0, [])

    player = launch(seed=1)
    practice = enter_sprint(player)
    player.press("1 control+z")
    for action in actions:
        practice.perform(action)
    player.wait(1)
    assert f"The attempt that counts took {moves} moves." in player.text()
    player.click("Done")
    assert practice.session.practice
    assert daily_results(player.shell.library)[DAY].game == sprint.session.game.card.id
    assert "Streak: 1 day " in player.text()
    assert f"14 {moves} " in player.text()


def test_yesterdays_unfinished_attempt_can_be_finished_from_the_calendar(launch):
    player = launch(seed=1)
    enter_sprint(player)
    player.press("1 escape")
    sprint = enter_sprint(launch(seed=1, today=DAY + timedelta(1)), "finish")
    assert (sprint.session.day, sprint.session.game.state.moves) == (DAY, 1)


def finish_after_a_poor_start(player):
    sprint = enter_sprint(player)
    player.press("1 2 3 4 5 6")
    while not sprint.session.finished:
        for action in suggest(sprint.session.game.state.tiles, goal=256):
            sprint.perform(act(action))
    player.wait(1)
    return sprint


def test_trying_a_moment_again_is_practice_and_leaves_the_saved_game_alone(launch):
    player = launch(seed=1)
    player.press("1")
    sprint = finish_after_a_poor_start(player)
    moves = sprint.session.game.state.moves
    player.click("Review")
    player.wait_for(lambda: not player.top.is_box)
    before = player.top.moments[0].played.before
    player.click("Try it again")
    assert (player.top, sprint.session.game.state) == (sprint, before)
    assert "Practice sprint" in player.text()
    assert (player.actions, daily_results(player.shell.library)[DAY].moves) == (
        ["row1-left"],
        moves,
    )


def test_a_sprint_is_among_the_past_games_only_once_it_has_ended(launch):
    actions, _ = winning_actions()
    player = launch(seed=1)
    enter_sprint(player).perform(actions[0])
    player.click("Back", "Back", "Past games")
    assert player.top.cards == []
    player.click("Done", "Daily sprint", "play")
    for action in actions[1:]:
        player.top.perform(action)
    player.wait(1)
    player.click("Done", "Back", "Past games")
    assert "Finished · daily sprint" in player.text()


def test_a_streak_ends_at_a_gap_or_a_loss_but_waits_for_today():
    results = {DAY - timedelta(back): DailyResult("", "sprint", True, 130) for back in (1, 2, 4)}
    assert streak(DAY, results) == 2
    assert streak(DAY, (results | {DAY: DailyResult("", "sprint", True, 140)})) == 3
    assert streak(DAY, (results | {DAY: DailyResult("", "sprint", True, None)})) == 0
