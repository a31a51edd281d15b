"""The Keys page, and a game played on the keys chosen in it."""

import re

import pytest

from cubegame.rules.actions import ACTION_NAMED
from cubegame.settings.keys import ACTIONS, DEFAULT_KEYS, fixed_keys
from cubegame.ui.keymap import Keymap
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.events import KeyPress, KeyRepeat

ONE_HAND = {
    **dict(zip(("turn_left", "turn_right", "turn_up", "turn_down"), "jlik", strict=True)),
    **dict(zip(("row1_right", "row2_right", "row3_right"), "789", strict=True)),
    **dict(zip(("col1_up", "col2_up", "col3_up"), "0-=", strict=True)),
    **{"undo": "z", "redo": "x", "confirm": "e", "back": "q", "advance": "v", "help": "b"},
}


@pytest.fixture
def player(launch):
    player = launch(seed=1, size=(800, 600))
    player.click("Home", "Settings", "Keys")
    return player


def key_of(player, command):
    return player.control(f"key:{command}").value


def test_the_page_lists_every_command_once(player):
    reached = []
    for _ in DEFAULT_KEYS:
        player.press("tab", pause=0)
        reached.append(player.top.focused.removeprefix("key:"))
    assert sorted(reached) == sorted(DEFAULT_KEYS)


@pytest.mark.parametrize("name", DEFAULT_KEYS)
def test_a_commands_own_key_and_its_fixed_keys_do_the_same(name):
    [command] = Keymap(DEFAULT_KEYS | {name: "f2"}, str).commands(KeyPress("f2"))
    *held, key = fixed_keys(DEFAULT_KEYS, name) or [DEFAULT_KEYS[name]]
    press = KeyPress(key, key, "shift" in held, "ctrl" in held)
    assert Keymap(DEFAULT_KEYS, str).commands(press)[0] == command == ACTIONS.get(name, command)


def test_a_clash_is_said_and_a_second_press_takes_the_key(player):
    player.click("key:turn_up")
    player.press("h")
    assert "H is used for “Hint”" in player.text()
    assert player.shell.settings.keys == DEFAULT_KEYS
    player.press("h")
    assert "“Turn the cube up” is now on H. “Hint” is now on B." in player.text()
    assert player.shell.settings.keys == DEFAULT_KEYS | {"turn_up": "h", "hint": "b"}


def test_a_key_with_a_fixed_job_is_said_too(player):
    player.click("key:up")
    player.press("page_up")
    assert "Page Up is used for “Previous page”" in player.text()
    player.press("page_up")
    assert key_of(player, "up") == "Page Up"


def test_a_key_is_removed_by_its_button_or_by_pressing_the_fixed_keys(player):
    player.press("page_down")
    player.click("key:undo")
    player.press("control+u")
    assert "by itself" in player.text()
    player.press("u enter")
    assert player.shell.settings.keys["undo"] == "u"
    player.press("control+z")
    assert key_of(player, "undo") == "Ctrl+Z"
    player.press("enter u")
    player.click(("remove", "undo"))
    assert player.shell.settings.keys == DEFAULT_KEYS


def test_the_standard_keys_come_back_after_a_question(player):
    player.shell.change_settings(keys=DEFAULT_KEYS | ONE_HAND)
    player.press("tab")
    player.click("reset", "keep")
    assert key_of(player, "turn_up") == "I"
    player.click("reset", "standard")
    assert player.shell.settings.keys == DEFAULT_KEYS


def test_the_game_is_played_without_chords_and_its_prompts_follow(launch):
    player = launch(seed=1)
    player.shell.change_settings(keys=DEFAULT_KEYS | ONE_HAND)
    player.press("7 0 z z x x j")
    assert player.state.moves == 2 and player.actions == ["row1-right", "col1-up", "turn-left"]
    player.send(KeyRepeat(KeyPress("z")))
    assert player.state.moves == 1
    player.press("control+y")
    assert player.state.moves == 2
    footer = player.text()
    assert "7 8 9 0 - =: the other way" in footer and "Q: Home" in footer
    player.press("b")
    assert "X redoes" in player.text() and "E plays it" in player.text()
    assert not re.search("Shift|Ctrl|Enter|Esc", player.text())
    player.press("e")
    assert player.top is player.play
    keymap = player.shell.keymap
    assert keymap.label(ACTION_NAMED["col2-up"]) == "Twist column 5 up (key -)"
    assert keymap.caps_for(*[ACTION_NAMED["turn-up"]] * 2) == ["I", "I"]
    assert keymap.keys_for(Command.ADVANCE) == "V"
