"""No frame waits for the disk or the clipboard: here they answer only after frames have come."""

from threading import Event, current_thread

import pytest

from cubegame.game.formats.game_file import GameFile
from cubegame.jobs import Job
from cubegame.modes.launch import Launch
from cubegame.storage.exports import export_game
from cubegame.storage.store import Store
from cubegame.storage.writer import Writer
from cubegame.ui.gamepad import Gamepad
from cubegame.ui.screens.boxes import open as open_box
from cubegame.ui.toolkit.events import Typed
from cubegame.ui.toolkit.pad import PadButton, PadDown
from tests.boards import random_timeline
from tests.challenges import CODES
from tests.player import Player
from tests.storage.games import locked
from tests.ui.test_challenges import paste
from tests.waiting import PATIENCE, wait_until


def type_letter(player, letter):
    player.press(letter)
    player.send(Typed(letter))


@pytest.fixture
def slow_paste(launch, monkeypatch):
    """A player at Open's field, and the paste that the clipboard has yet to answer."""
    job = Job()
    monkeypatch.setattr(Player, "_paste", lambda player: job)
    player = launch(seed=1)
    player.click("Home", "open")
    type_letter(player, "a")
    player.press("control+v")
    return player, job


@pytest.mark.parametrize("code", CODES, ids=["daily", "survival", "puzzle", "game"])
def test_a_challenge_opens_while_the_store_is_locked(launch, home, monkeypatch, code):
    player, callers = launch(seed=1), set()
    player.shell.library.flush()

    def noted(real):
        return lambda *arguments: callers.add(current_thread()) or real(*arguments)

    for owner, name in (Store, "read"), (Store, "write"), (Writer, "flush"):
        monkeypatch.setattr(owner, name, noted(getattr(owner, name)))
    with locked(home):
        paste(player, code)
        player.click("play")
        player.press("shift+left")
        assert player.top.rival
        wait_until(lambda: callers)
        assert current_thread() not in callers
    assert launch().top.rival


def test_input_after_a_paste_keeps_its_order(slow_paste):
    player, job = slow_paste
    type_letter(player, "c")
    player.press("backspace")
    type_letter(player, "d")
    assert player.wait(1).shapes and player.top.field.text == "a"
    job.run(lambda: "b")
    player.wait(1)
    assert player.top.field.text == "abd"


def test_the_pad_waits_its_turn_too(slow_paste):
    player, job = slow_paste
    box = player.top
    Gamepad(player.shell).handle(PadDown(PadButton.B, "xbox"))
    assert player.top is box
    job.run(lambda: "b")
    player.wait(1)
    assert box.field.text == "ab" and player.top is not box


def test_a_clipboard_that_fails_holds_up_no_input(slow_paste):
    player, job = slow_paste
    type_letter(player, "c")
    job.run(lambda: 1 / 0)
    player.wait(1)
    assert player.top.field.text == "ac"


def test_a_paste_goes_nowhere_once_its_box_has_been_closed(launch, monkeypatch):
    job = Job()
    monkeypatch.setattr(Player, "_paste", lambda player: job)
    player = launch(seed=1)
    player.press("control+v")
    box = player.top
    player.shell.go.hand_over(Launch(seed=2))
    job.run(lambda: CODES[0])
    player.press("1")
    assert (box.field.text, player.top, player.actions) == ("", player.play, ["row1-left"])


def test_open_is_shown_before_its_list_of_files(launch, monkeypatch):
    player, may_list, real = launch(seed=1), Event(), open_box.own_files
    path = export_game(GameFile(random_timeline(1, 8), set_up=False), None)
    monkeypatch.setattr(open_box, "own_files", lambda: may_list.wait(PATIENCE) and real())
    player.click("Home", "open")
    assert "Your files in" in player.text() and path.name not in player.text()
    may_list.set()
    player.wait_for(lambda: path.name in player.text())
