"""The editor's screen: its drafts, its palette, and what it says of a proof."""

import pytest

from cubegame.coach.proof import Finding, Proof
from cubegame.modes.drafts import Draft
from cubegame.modes.puzzles import all_puzzles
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


def test_a_draft_comes_back_after_another_file_was_edited(player, launch):
    player.press("3 space")
    mine, sent = player.top.editor.draft, all_puzzles()[0].as_file()
    player.shell.go.editor(sent)
    player = launch(seed=1)
    player.click(*TO_EDITOR)
    assert player.top.editor.draft == Draft.of(sent)
    player.click("Earlier")
    assert player.top.editor.draft == mine and "Draft 1 of 2" in player.text()


def test_a_cleared_draft_comes_back_after_a_restart(player, launch):
    player.press("3 space")
    mine = player.top.editor.draft
    player.click("Clear")
    player = launch(seed=1)
    player.click(*TO_EDITOR)
    assert "Place some tiles" in player.text()
    player.click("Earlier")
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
        (Finding.NO_WAY, "up to 7 moves makes 64", False),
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
    player.click("larger", "larger", "larger", ("tile", 2**48))
    assert "256T" in player.text()
    player.press("space")
    player.click("smaller")
    player.press("2 right space")
    player.press("page_up " * 30 + "right space", pause=0.01)
    assert player.top.editor.draft.tiles[18:21] == (2**48, 2**26, 2**48)
