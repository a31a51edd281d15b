import random
import sqlite3
from contextlib import closing

import pytest

from cubegame.rules.board import CUBE
from cubegame.ui.board.handles import Handle, WingName
from cubegame.ui.board.marks import pairs_to_mark
from cubegame.ui.toolkit.events import (
    FocusLost,
    KeyPress,
    KeyRepeat,
    PointerDown,
    PointerMove,
    PointerUp,
)
from tests.boards import MAIN, act, board, full_board_without_pairs, position
from tests.player import set_up

GAME_KEYS = ["left", "right", "up", "down", *"wasd123456"]


def nearly_stuck(value=512):
    tiles = full_board_without_pairs()
    tiles[19] = tiles[20] = value
    return set_up(tiles)


@pytest.mark.parametrize(
    ("keys", "actions"),
    [
        ("1 2 3 4 5 6", "row1-left row2-left row3-left col1-down col2-down col3-down"),
        ("shift+1 shift+6", "row1-right col3-up"),
        ("shift+left shift+w", "turn-left turn-up"),
        ("d down", "right down"),
        ("control+w control+1 x", ""),
    ],
)
def test_keys_make_their_actions(launch, keys, actions):
    player = launch(opened=set_up(board([8])))
    player.press(keys)
    assert player.actions == actions.split()


def test_fast_keys_end_in_the_same_state_and_picture_as_slow_ones(launch):
    rng = random.Random(1)
    keys = " ".join(rng.choice(["", "", "shift+"]) + rng.choice(GAME_KEYS) for _ in range(200))
    ends = []
    for pause in (0.02, 1.0):
        player = launch(opened=set_up(board([8]), seed=4))
        player.press(keys, pause)
        ends.append((player.state, player.wait(10)))
    assert ends[0] == ends[1]
    assert ends[0][0].moves > 50


def test_every_action_can_be_made_by_a_plain_click(launch):
    for action in CUBE.moves + CUBE.turns:
        player = launch(opened=set_up(board(squares={22: 8})))
        player.click(Handle(action))
        assert player.actions == [action.name]


@pytest.mark.parametrize("on_its_name", [False, True])
def test_a_click_on_a_wing_brings_that_face_to_the_front(launch, on_its_name):
    player = launch(opened=set_up(board(squares={49: 64})))
    if on_its_name:
        player.click(WingName("back"))
    else:
        player.drag(45, 0, 0)
    assert (player.state.tiles[22], player.state.moves) == (64, 0)


def test_the_layer_under_the_pointer_lights_up_and_follows_a_drag(launch):
    player = launch(seed=1)
    player.send(PointerMove(*player.point_at(16)))
    assert {15, 24, 42, 51} <= player.wait(0.1).board.lit
    assert player.drag(16, -60, 0, release=False).board.spin.quarters > 0.1
    assert "Release: Twist row 3 left" in player.text()
    assert player.actions == []


@pytest.mark.parametrize("interrupt", [lambda p: p.press("escape"), lambda p: p.send(FocusLost())])
def test_an_interrupted_drag_makes_no_move(launch, interrupt):
    player = launch(seed=1)
    player.drag(16, -90, 0, release=False)
    interrupt(player)
    player.send(PointerUp(0, 0))
    assert (player.actions, player.top, player.wait(1).board.spin) == ([], player.play, None)


def test_a_drag_that_ends_on_a_button_is_one_action(launch):
    player = launch(seed=1)
    cap = Handle(act("row2-left"), is_cap=True)
    (x, y), (left, top) = player.point_at(13), player.control(cap).rect.centre
    player.drag(13, left - x, top - y)
    assert player.actions == ["row2-right"]


def test_refusals_say_what_to_do(launch):
    player = launch(opened=set_up(board([8])))
    player.press("left")
    assert "Nothing moves that way. Slide right or down." in player.text()
    player = launch(opened=nearly_stuck())
    player.press("1")
    assert "A full cube cannot twist. Slide left or right. That makes room." in player.text()
    assert (player.actions, player.sounds) == ([], [("refusal", 0)])


def test_the_win_is_told_once_per_game(launch):
    player = launch(opened=set_up(board([1024, 1024])))
    player.press("left")
    assert "You win! SCORE 2,048 MOVES 1 TIME 0:00" in player.text()
    player.press("enter control+z")
    player = launch()
    player.press("left")
    assert player.state.won and "You win!" not in player.text()


def test_a_move_that_wins_and_ends_tells_both(launch):
    player = launch(opened=nearly_stuck(1024))
    player.press("left")
    assert "You win!" in player.text()
    player.press("enter")
    assert "No moves left" in player.text() and "no two neighbours are equal" in player.text()
    player.press("tab enter")
    assert (player.state.moves, player.top) == (0, player.play)


def test_the_undo_key_works_at_the_end(launch):
    player = launch(opened=nearly_stuck())
    player.press("left control+z")
    assert (player.state.moves, player.top) == (0, player.play)


def test_keys_in_flight_cannot_answer_a_box(launch):
    player = launch(seed=1)
    player.shell.go.autoplay()
    player.press("right d " * 20 + "enter space", pause=0.05)
    assert (player.top.heading(), player.top.focused) == ("Autoplay", "watch")
    player.wait(1)
    player.press("right right enter")
    assert player.top is player.play


def test_a_held_key_repeats_undo_and_redo_but_never_a_move(launch):
    player = launch(seed=1)
    player.press("1 2 3 4")
    undo, redo = KeyPress("z", "z", control=True), KeyPress("y", "y", control=True)
    player.send(KeyRepeat(KeyPress("1", "1")), undo, KeyRepeat(undo), KeyRepeat(undo))
    assert player.state.moves == 1
    player.send(redo, KeyRepeat(redo))
    assert player.state.moves == 3


def double_click(player, name):
    at = player.control(name).rect.centre
    for _ in range(2):
        player.send(PointerDown(*at), PointerUp(*at))
        player.wait(0.15)


@pytest.mark.parametrize("size", [(800, 600), (1280, 800)])
@pytest.mark.parametrize("box", ["settings", "progress", "puzzles", "learn"])
def test_a_double_click_never_lands_on_the_screen_underneath(launch, box, size):
    player = launch(seed=1, size=size)
    player.click("home")
    home_screen = player.top
    double_click(player, box)
    assert player.shell.screens[-2] is home_screen
    player.wait(1)
    double_click(player, "back")
    assert (player.top, player.shell.quitting) == (home_screen, False)


def test_a_double_click_on_a_control_that_stays_counts_twice(launch):
    player = launch(seed=1)
    player.press("1 2 3")
    double_click(player, "undo")
    assert player.state.moves == 1


def test_the_game_best_and_settings_come_back(launch):
    player = launch(seed=1)
    player.press("left up right down " * 5 + "escape")
    player.click("Settings", "edge_merges", "theme:light")
    state = player.state
    assert state.score > 0
    assert not state.edge_merges
    player = launch()
    assert (player.state, player.shell.library.best(MAIN)) == (state, state.score)
    assert (player.top, player.wait(0).theme.name) == (player.play, "light")
    player.press("n enter")
    assert player.state.moves == 0 and not player.state.edge_merges


def test_an_edited_setting_applies_but_an_opened_game_keeps_its_own_rule(launch, home):
    launch(opened=set_up(board([8]), edge_merges=False)).press("1")
    assert not launch().state.edge_merges
    launch(seed=1).press("1")
    (home / "settings.toml").write_text("edge_merges = false")
    assert not launch().state.edge_merges


def test_a_wrong_setting_is_named_in_the_window(launch, home):
    home.mkdir()
    (home / "settings.toml").write_text('theme = "purple"')
    text = launch(seed=1).text()
    assert "theme" in text
    assert "high-contrast" in text


def test_a_tile_that_lands_off_the_front_is_flagged(launch):
    player = launch(opened=set_up(board([8, 16, 8, 16, 8, 16, 8, 16, 8], {9: 32, 10: 64, 11: 32})))
    player.press("1")
    assert "the new tile landed on the" in player.text()


def test_marks_show_edge_merges_and_the_last_pairs():
    tiles = board([8], {38: 8})
    assert pairs_to_mark(position(tiles)) == ((38, 18),)
    assert pairs_to_mark(position(tiles, False)) == ()
    assert pairs_to_mark(nearly_stuck().timeline.state) == ((19, 20),)


def test_rebinding_refuses_a_clash_and_shows_in_help(launch):
    player = launch(seed=1)
    player.press("escape")
    player.click("Settings", "pages:keys", "key:row1")
    player.press("w")
    assert player.shell.settings.keys["row1"] == "1"
    assert "press another key" in player.text()
    player.press("j escape escape j 1 f1")
    assert player.actions == ["row1-left"]
    assert "J 2 3 4 5 6" in player.text()


def test_escape_closes_a_notice_before_it_opens_the_menu(launch, home):
    home.mkdir()
    (home / "settings.toml").write_text('theme = "plaid"')
    player = launch(seed=1)
    assert "theme" in player.text()
    player.press("escape")
    assert player.top is player.play
    assert "theme" not in player.text()
    player.press("escape")
    assert player.control("quit")


def test_a_game_that_was_locked_away_at_launch_comes_back_on_screen(launch, home):
    player = launch(seed=1)
    player.press("1 2 3")
    state = player.state
    player.shell.library.close()
    with closing(sqlite3.connect(home / "games.sqlite3", isolation_level=None)) as backup_tool:
        backup_tool.execute("BEGIN EXCLUSIVE")
        player = launch()
        assert player.state.moves == 0
    player.shell.close_above(player.play)
    player.wait_for(lambda: player.state == state)
