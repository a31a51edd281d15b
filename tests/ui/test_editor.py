"""The editor's screen: its drafts, its palette, and what it says of a proof."""

from dataclasses import replace

import pytest

from cubegame.coach.proof import Finding, Proof
from cubegame.game.formats.game_file import read_game_text
from cubegame.modes.puzzle.task import all_puzzles
from cubegame.ui.toolkit.events import Scroll
from tests.idle_coach import IdleCoach
from tests.player import TO_EDITOR


@pytest.fixture
def player(launch):
    player = launch(seed=1, size=(800, 600))
    player.click(*TO_EDITOR)
    return player


@pytest.fixture
def jobs(player, monkeypatch):
    idle = IdleCoach()
    monkeypatch.setattr(player.shell.host.coach, "ask", idle.ask)
    return idle.jobs


def test_drafts_wait_in_my_puzzles_to_be_edited_shared_and_deleted(player, launch):
    player.press("3 space")
    mine, sent = player.top.editor.draft, replace(all_puzzles()[0], id=None, title="{Tom} & I")
    player.click("Clear")
    player.shell.go.task(sent)
    assert "{Tom} & I" in player.text()
    player.press("left")
    player = launch(seed=1)
    player.click(*TO_EDITOR[:-1])
    assert "Your best is 1 move." in player.text()
    player.click("share0", "copy", "done", "delete0", "confirm")
    assert read_game_text(player.clipboard[-1]).title == "{Tom} & I"
    assert "Tom" not in player.text() and "cannot be played yet" in player.text()
    player.click("edit0")
    assert player.top.editor.draft == mine


def test_a_failed_proof_can_be_tried_again(player, jobs):
    player.press("5 space right space")
    jobs[0].run(lambda: 1 / 0)
    player.wait(1)
    assert "The solver stopped" in player.text()
    player.click("Retry")
    assert "Solving…" in player.text()
    player.press("escape")
    assert jobs[1].cancelled


@pytest.mark.parametrize(
    ("finding", "words", "playable"),
    [
        (Finding.SOLVED, "Par 7", True),
        (Finding.GAVE_UP, "no way in under 7 moves", True),
        (Finding.NO_WAY, "no way to 64 within 7 moves", False),
    ],
)
def test_a_proof_is_put_into_words(player, jobs, finding, words, playable):
    player.press("5 space right space")
    jobs[0].run(lambda: Proof(finding, 7))
    player.wait(1)
    assert words in player.text()
    assert any(control.id == "play" for control in player.shell.controls()) == playable


def test_tab_reaches_the_palette(player):
    for _ in player.shell.controls():
        if player.top.focused != "tile":
            player.press("tab")
    player.press("enter")
    assert (player.top.palette.tile, player.control("tile").value) == (4, "4")


def test_the_largest_tile_is_placed_by_mouse_and_by_keyboard(player):
    player.send(Scroll(20))
    player.click(("tile", 2**48))
    assert "256T" in player.text()
    player.press("space")
    player.press("2 right space")
    player.press("page_up " * 50 + "right space", pause=0.01)
    assert player.top.editor.draft.tiles[18:21] == (2**48, 4, 2**48)


def test_an_empty_draft_names_its_goal(launch):
    player = launch(seed=1)
    player.click(*TO_EDITOR)
    assert "The goal is 64." in player.text()
