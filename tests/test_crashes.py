"""A run that ends badly saves what it can, and says so to someone with or without a terminal."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from cubegame import cli
from cubegame.cli import arguments
from cubegame.storage.crash_reports import LOG_NAME, leave_notice, report_error, take_notices_left
from tests.real_game import saved_actions, wait_for_actions
from tests.waiting import PATIENCE, wait_until
from tests.xserver import ROOT

# The error comes after the move is made, as it is about to be shown.
BREAKING_ON_A_COLUMN = """
from cubegame.ui.board.view import BoardView
show = BoardView.show
def breaking(board, step, *rest, **options):
    if step.action.name.startswith("col"):
        raise RuntimeError("a loose cubie")
    show(board, step, *rest, **options)
BoardView.show = breaking
"""
ON_A_FULL_DISK = """
from cubegame.storage.faults import Unreachable
from cubegame.storage.store import Store
def full(*_):
    raise Unreachable("the disk is full")
Store.write = full
"""
PRINTING_NOTICES = """
from cubegame.ui.shell import Shell
picture = Shell.picture
def printing(shell):
    drawn = picture(shell)
    print(*(shape.text for shape in drawn.shapes if hasattr(shape, "text")), flush=True)
    return drawn
Shell.picture = printing
"""


def launch(desktop, patches, *arguments):
    code = f"{patches}\nfrom cubegame.cli import main\nraise SystemExit(main())"
    return desktop.launch("-c", code, "--size", "800x600", *arguments)


def first_screen(desktop):
    game = launch(desktop, PRINTING_NOTICES)
    wait_until(lambda: game.output, "the first frame")
    assert game.close() == 0
    return game.output


def test_an_error_saves_the_game_and_names_its_log_now_and_at_the_next_start(desktop, home):
    game = launch(desktop, BREAKING_ON_A_COLUMN, "--seed", 5)
    game.keys("1")
    wait_for_actions(home, 1)
    game.keys("4")
    assert game.process.wait(PATIENCE) == 1
    log = home / LOG_NAME
    assert game.errors == (
        "cubegame: Cube 2048 stopped on an unexpected error. Your game is saved. "
        f"The details are in {log}\n"
    )
    assert "RuntimeError: a loose cubie" in log.read_text()
    assert saved_actions(home) == ["row1-left", "col1-down"]
    assert str(log) in first_screen(desktop).replace(" ", "")
    assert "unexpected" not in first_screen(desktop)


@pytest.mark.parametrize("broken", [False, True], ids=["closed", "broken"])
def test_it_says_when_play_is_left_unsaved(desktop, broken):
    game = launch(desktop, ON_A_FULL_DISK + BREAKING_ON_A_COLUMN, "--seed", 5)
    game.keys("1", "4" if broken else "control+q")
    assert game.process.wait(PATIENCE) == 1
    assert "could not be saved" in game.errors
    assert (LOG_NAME in game.errors) == broken
    assert "could not be saved" in first_screen(desktop)


def test_an_error_in_a_command_is_logged(home, monkeypatch, capsys):
    monkeypatch.setattr(arguments, "read_game_file", lambda *_: 1 / 0)
    assert cli.main(["show", "game.toml"]) == 1
    assert capsys.readouterr().err.endswith(f"The details are in {home / LOG_NAME}\n")
    assert "ZeroDivisionError" in (home / LOG_NAME).read_text()


def test_the_log_keeps_the_latest_errors_and_stays_small(home):
    for number in range(30):
        report_error(home, ValueError("x" * 20_000 + f" number {number}"))
    text = (home / LOG_NAME).read_text()
    assert "number 28" in text and "number 29" in text
    assert len(text) < 250_000


def test_the_log_goes_elsewhere_if_the_data_folder_refuses_it(home, tmp_path, monkeypatch):
    home.write_text("a file in the folder's place")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    log = Path(report_error(home, ValueError("odd")).removeprefix("The details are in "))
    assert "ValueError: odd" in log.read_text()

    monkeypatch.setattr(tempfile, "tempdir", str(home))
    assert "ValueError('odd')" in report_error(home, ValueError("odd"))
    leave_notice(home, "Nowhere to go.")
    assert take_notices_left(home) == []


@pytest.mark.skipif(sys.platform != "linux", reason="other systems would show a real alert")
def test_a_standalone_app_with_no_terminal_complains_in_an_alert(tmp_path):
    zenity = tmp_path / "zenity"
    zenity.write_text(f'#!/bin/sh\necho "$@" > "{tmp_path}/shown"\n')
    zenity.chmod(0o755)
    # With a Wayland desktop but no X server, the window cannot open.
    variables = {"PATH": str(tmp_path), "PYTHONPATH": str(ROOT), "WAYLAND_DISPLAY": "none"}
    command = [sys.executable, ROOT / "packaging/frozen_main.py"]
    ended = subprocess.run(command, env=os.environ | variables, capture_output=True, timeout=60)
    assert ended.returncode == 1
    assert "needs a display" in (tmp_path / "shown").read_text()
