"""Keys become commands in one place, and one focus moves over every screen."""

import re
from pathlib import Path

import pytest

import cubegame.ui
from cubegame.game.formats.game_file import GameFile
from cubegame.game.formats.share_code import code_for
from cubegame.rules.actions import ACTION_NAMED
from cubegame.settings.keys import DEFAULT_KEYS
from cubegame.ui.keymap import Keymap
from cubegame.ui.toolkit.commands import Command, Digit
from cubegame.ui.toolkit.events import KeyPress
from tests.boards import random_timeline

KEYMAP = Keymap(DEFAULT_KEYS | {"hint": "backspace"}, str.upper)


@pytest.mark.parametrize(
    ("press", "commands"),
    [
        (KeyPress("a"), [ACTION_NAMED["left"]]),
        (KeyPress("arrow_up", shift=True), [ACTION_NAMED["turn-up"]]),
        (KeyPress("4", shift=True), [ACTION_NAMED["col1-up"], Digit(4)]),
        (KeyPress("tab", shift=True), [Command.PREVIOUS]),
        (KeyPress("y", "z", shift=True, control=True), [Command.REDO]),
        (KeyPress("backspace"), [Command.HINT, Command.RETREAT, Command.ERASE]),
        (KeyPress("a", alt=True), []),
        (KeyPress("enter", control=True), []),
    ],
)
def test_what_a_key_means(press, commands):
    assert list(KEYMAP.commands(press)) == commands


def test_a_key_that_spells_means_nothing_in_a_text_field():
    assert [KEYMAP.commands(KeyPress(key), typing=True) for key in ("w", "space", "tab")] == [
        (),
        (),
        (Command.NEXT,),
    ]


def test_no_screen_reads_a_key():
    ui = Path(cubegame.ui.__file__).parent
    readers = {
        path.name for path in ui.rglob("*.py") if re.search(r"Key(Press|Repeat)", path.read_text())
    }
    assert readers == {"events.py", "keymap.py", "shell.py"}


def tab_to(player, id):
    for _ in player.shell.controls():
        player.press("tab", pause=0)
        if player.top.focused == id:
            return
    raise AssertionError(f"Tab does not reach {id}")


def test_tab_and_enter_work_the_chip(launch):
    player = launch(seed=1)
    tab_to(player, "chip")
    player.press("enter")
    assert "Choose a board" in player.text()


def test_space_presses_a_replays_button_only_after_tab(launch):
    player = launch(opened=GameFile(random_timeline(1, 60), False), replay=True)
    player.press("space")
    assert not player.top.playing
    tab_to(player, "speed")
    player.press("space enter")
    assert (player.top.speed, player.top.playing) == (4, False)
    player.press("right space", pause=0)
    assert (player.top.speed, player.top.playing) == (4, True)


def test_commands_need_no_key(launch):
    player = launch(seed=1)
    player.shell.obey(ACTION_NAMED["row1-left"])
    player.shell.obey(Command.BACK)
    assert (player.actions, player.top.focused) == (["row1-left"], "continue")


@pytest.mark.parametrize("route", [[], ["skip", "Settings"], ["show_me"]], ids=str)
def test_a_code_can_be_pasted_on_the_welcome_box_and_anywhere_else(launch, route):
    player = launch()
    player.click(*route)
    game = random_timeline(1, 12)
    player.clipboard.append(code_for(GameFile(game, False)))
    player.press("control+v")
    player.wait_for(lambda: "Watch" in player.text())
    player.click("play")
    assert player.top is player.play and player.state == game.state


def test_a_short_text_shows_whole_after_a_long_one(launch):
    player = launch(seed=1)
    player.click("Home", "open")
    for text in "word " * 200, "nothing here":
        player.top.field.replace(text)
        player.wait(1)
    assert "nothing here" in player.text()
