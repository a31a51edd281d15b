from datetime import date, datetime, timedelta
from functools import cache

import pytest

from cubegame import suggest
from cubegame.game.contests.scramble import scramble_for
from cubegame.modes.daily.medals import Medal
from cubegame.modes.daily.results import DayResult, streak
from cubegame.modes.daily.task import Daily, daily_results
from cubegame.modes.daily.text import wait_in_words
from cubegame.rules.step import apply
from cubegame.ui.modes.daily.calendar import CalendarPage
from tests.boards import MAIN, act
from tests.ui.results import give_result

DAY = date(2026, 3, 14)


@cache
def winning_actions(day=DAY):
    state, actions = scramble_for(day), []
    while 2048 not in state.tiles:
        for action in map(act, suggest(state.tiles)):
            state = apply(state, action).after
            actions.append(action)
    return actions, state.moves


def enter(player, *buttons):
    player.click("Home", "calendar", *(buttons or ["play"]))
    player.wait_for(lambda: not isinstance(player.top, CalendarPage))
    return player.top


def perform(player, actions):
    for action in actions:
        player.top.perform(action)
    player.wait(1)


def test_the_first_attempt_has_the_days_cube_and_no_help(launch, home):
    home.mkdir()
    (home / "settings.toml").write_text("edge_merges = false")
    player = launch(seed=1)
    daily = enter(player)
    assert daily.session.state == scramble_for(DAY)
    player.press("1 control+z h")
    assert "no undo or hints" in player.text()
    assert (daily.session.state.moves, player.actions) == (1, [])


def test_an_attempt_survives_a_restart_and_midnight_and_only_the_first_counts(launch):
    actions, moves = winning_actions()
    player = launch(seed=1)
    game = enter(player).session.game.card.id
    perform(player, actions[:10])

    player = launch(today=DAY + timedelta(1))
    perform(player, actions[10:])
    player.wait_for(lambda: "Level with the coach" in player.text())
    assert "The next scramble" not in player.text()  # it is there already
    player.click("Share")
    player.press("enter")
    heading, facts, challenge = player.clipboard[0].splitlines()
    assert heading == "Cube 2048, 14 Mar 2026"
    assert facts == f"🥇 2048 in {moves} moves · 🔥 1-day streak"
    assert challenge.startswith("Beat that: ")
    assert (player.shell.library.best(MAIN), player.actions) == (0, [])

    player = launch(seed=1)
    enter(player)
    assert f"2048 in {moves} moves" in player.text()
    player.click("Practise")
    player.press("1 control+z")
    perform(player, actions)
    assert f"The attempt that counts took {moves} moves." in player.text()
    player.shell.messages.listening = True
    player.click("Back")
    assert [card.id for card, _ in Daily(DAY).attempts(player.shell.library)] == [game]
    assert "Streak: 1 day " in player.text()
    assert player.control(DAY).value == f"Gold · Won in {moves} moves"


@pytest.mark.parametrize(
    ("moves", "medal"),
    [(1, "GOLD"), (32, "GOLD"), (33, "SILVER"), (45, "SILVER"), (46, "BRONZE"), (70, "BRONZE")],
)
def test_the_medals_are_fixed(moves, medal):
    assert DayResult(True, False, moves).medal is Medal[medal]


def test_a_long_game_and_a_lost_one_win_no_medal():
    assert not any(DayResult(True, False, moves).medal for moves in (71, None))


def test_the_medal_within_reach_is_shown_until_it_is_ruled_out(launch):
    player = launch(seed=1)
    enter(player)
    assert "32 45 70 32 moves left for gold" in player.text()
    player.press("1 " * 30, pause=0)
    assert "2 moves left for gold" in player.text()  # 512 can still be doubled twice
    player.press("1")
    assert "14 moves left for silver" in player.text()


def test_afterwards_come_the_old_best_the_coachs_game_and_another_scramble(launch):
    actions, moves = winning_actions()
    player = launch(seed=1)
    give_result(player, Daily(date(2026, 1, 1)), 99)
    daily = enter(player)
    perform(player, actions)
    assert daily.result().new_best[:2] == (moves, 99)
    player.wait_for(lambda: "Level with the coach" in player.text())
    assert "The next scramble comes in" in player.text()
    assert [button.id for button in daily.result().buttons] == ["share", "review", "again"]
    player.click("Review")
    player.wait_for(lambda: player.top.quiz)
    player.click("coach")
    assert "The coach’s moves" in player.text() and "Next goal" not in player.text()
    player.press("end")
    assert player.top.state == daily.session.state
    results = daily_results(player.shell.library)
    player.press("escape escape n")
    start = daily.session.state
    assert sum(start.tiles) == 2048 and start.tiles != scramble_for(DAY).tiles
    player.press("1 control+z")
    assert daily.session.state == start and "does not count" in player.text()
    assert daily_results(player.shell.library) == results


@pytest.mark.parametrize(
    ("now", "wait"),
    [("12:40", "about 11 hours"), ("23:00", "about 1 hour"), ("23:59:30", "1 minute")],
)
def test_the_wait_for_the_next_scramble(now, wait):
    now = datetime.fromisoformat(f"2026-03-14T{now}+00:00")
    assert wait_in_words(now) == f"The next scramble comes in {wait}."


def test_the_pieces_that_count_stand_out_and_are_listed(launch):
    player = launch(seed=1)
    enter(player)
    player.press("1 2")
    listed = " ".join(map(str, sorted(filter(None, scramble_for(DAY).tiles), reverse=True)))
    assert f"PIECES {listed} Arrows" in player.text() and "edge merges" not in player.text()
    assert all((tile.scale < 1) == (tile.value < 32) for tile in player.wait(1).board.tiles)


def test_giving_up_asks_first_and_is_final(launch):
    player = launch(seed=1)
    daily = enter(player)
    player.press("1 tab enter enter")
    assert not daily.attempt.finished
    player.click("give_up", "give_up")
    player.press("2")
    assert "Given up" in player.text()
    player = launch(seed=1)
    assert enter(player).session.state.moves == 1
    assert "Given up" in player.text()


def test_a_past_day_is_played_late_and_then_shows_its_replay(launch):
    player, day = launch(seed=1), DAY - timedelta(1)
    enter(player, day, "Play")
    perform(player, winning_actions(day)[0])
    player.click("Share")
    player.press("enter escape escape")
    assert "moves · played late\n" in player.clipboard[0]
    assert "Streak: 0 days" in player.text() and " late " in player.text()
    player.click(day, "Review")
    player.wait_for(lambda: player.top.quiz)
    player.click("Replay")
    player.press("end")
    assert 2048 in player.top.state.tiles


def test_an_attempt_begun_in_another_time_zone_is_not_begun_again(launch):
    tomorrow = DAY + timedelta(1)
    player = launch(seed=1, today=tomorrow)
    enter(player)
    player.press("1 escape")
    player = launch(seed=1)
    enter(player)
    player.press("2 2 escape")
    assert enter(launch(seed=1, today=tomorrow)).session.state.moves == 1
    assert enter(launch(seed=1, today=tomorrow), DAY).session.state.moves == 2


def test_an_attempt_is_among_the_past_games_only_once_it_has_ended(launch):
    actions, _ = winning_actions()
    player = launch(seed=1)
    enter(player)
    perform(player, actions[:8])
    player.click("Back", "Back", "Progress", "Past games")
    assert player.top.cards == []
    player.click("Back", "daily")
    perform(player, actions[8:])
    player.click("Back", "Progress", "Past games")
    assert "daily game" in player.text()


def won(*days_back, **more):
    return {DAY - timedelta(back): DayResult(True, False, 30, **more) for back in days_back}


def test_a_streak_ends_at_a_loss_but_waits_for_today():
    assert streak(DAY, won(1, 2)) == 2
    assert streak(DAY, won(0, 1, 2)) == 3
    assert streak(DAY, won(1, 2) | {DAY: DayResult(True, False)}) == 0
    assert streak(DAY, won(0, 4) | won(1, 2, 3, late=True)) == 1


def test_a_streak_outlasts_the_date_line_and_a_corrected_clock():
    assert streak(DAY, won(0, 2, 3)) == 3
    assert streak(DAY, won(0, 3, 4)) == 1
    assert streak(DAY, won(-30, -31, 3, 4)) == 4


def test_the_streak_of_sprints_goes_on():
    assert streak(DAY, won(1, 2, kind="sprint")) == 2
    assert streak(DAY, won(0) | won(1, 2, kind="sprint")) == 3


@pytest.mark.parametrize(("days", "late"), [(1, False), (2, True), (30, True)])
def test_an_attempt_that_ends_later_than_the_next_day_is_late(launch, days, late):
    actions, moves = winning_actions()
    player = launch(seed=1)
    enter(player)
    perform(player, actions[:10])
    player = launch(today=DAY + timedelta(days))
    assert (" late " in player.text()) == late
    perform(player, actions[10:])
    assert ("Played late" in player.text()) == late
    results = daily_results(launch(seed=1).shell.library)
    assert (results[DAY].moves, results[DAY].late) == (moves, late)
    assert streak(DAY, results) == (not late)
