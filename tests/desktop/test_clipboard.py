"""Between real processes on a private X server. xclip stands for all other programs."""

import signal
import subprocess
import sys
from threading import Event
from types import SimpleNamespace

import pytest

from cubegame.desktop import clipboard
from cubegame.desktop.buttons import System
from cubegame.desktop.clipboard import LONGEST, copy_text, paste_text
from cubegame.ui.toolkit.events import Copied
from tests.waiting import PATIENCE, wait_until

SHORT = "Würfel 2048 → 立方体 🎲\nsecond line"
LONG = SHORT * 40_000  # several requests' worth, which xclip sends in pieces
XCLIP = ["xclip", "-selection", "clipboard"]
MANAGER = [sys.executable, "-m", "tests.desktop.clipboard_manager"]
COPIER = """
import sys, time
from cubegame.desktop import clipboard
clipboard.PATIENCE = 30
print(clipboard.copy_text(sys.stdin.buffer.read().decode()).wait(), flush=True)
time.sleep(600)
"""


@pytest.fixture
def other_program(desktop, monkeypatch):
    """Starts a program that copies the text that it is given."""
    monkeypatch.setenv("DISPLAY", desktop.display)
    monkeypatch.setattr(clipboard, "PATIENCE", PATIENCE)  # the machine may be busy
    started = []

    def start(command, text):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        started.append(subprocess.Popen(command, env=desktop.environment(), **pipes))
        with started[-1].stdin as pipe:
            pipe.write(text.encode())
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()


def test_texts_pass_between_two_games_and_a_hung_one_is_given_up_on(other_program, monkeypatch):
    assert paste_text().wait() == ""
    game = other_program([sys.executable, "-c", COPIER], LONG)
    assert game.stdout.readline() == b"Copied.UNTIL_QUIT\n"
    assert paste_text().wait() == LONG

    game.send_signal(signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(clipboard, "PATIENCE", 0.1)
        assert paste_text().wait() is None
    assert copy_text(SHORT).wait() is Copied.UNTIL_QUIT
    assert paste_text().wait() == SHORT


def test_texts_pass_to_and_from_another_program(other_program, monkeypatch):
    for text in (SHORT, LONG):
        assert copy_text(text[::-1]).wait() is Copied.UNTIL_QUIT
        assert subprocess.check_output([*XCLIP, "-out"]).decode() == text[::-1]
        assert b"UTF8_STRING" in subprocess.check_output([*XCLIP, "-out", "-target", "TARGETS"])
        other_program([*XCLIP, "-quiet"], text)
        wait_until(lambda text=text: paste_text().wait() == text, "xclip's text")
    monkeypatch.setattr(clipboard, "LONGEST", 1000)
    assert paste_text().wait() is None


@pytest.mark.parametrize("text", [SHORT, LONG], ids=["short", "long"])
def test_a_clipboard_manager_keeps_the_text_after_the_game_is_killed(other_program, text):
    manager = other_program(MANAGER, "")
    assert manager.stdout.readline() == b"ready\n"
    game = other_program([sys.executable, "-c", COPIER], text)
    assert game.stdout.readline() == b"Copied.YES\n"
    game.kill()
    game.wait()
    assert paste_text().wait() == text


def test_a_hung_clipboard_manager_promises_nothing(other_program):
    manager = other_program(MANAGER, "")
    assert manager.stdout.readline() == b"ready\n"
    manager.send_signal(signal.SIGSTOP)
    from cubegame.desktop.systems import x11_clipboard

    assert x11_clipboard.copy(SHORT, 1) is Copied.UNTIL_QUIT
    assert paste_text().wait() == SHORT


def test_too_long_a_text_is_refused():
    assert copy_text("x" * (LONGEST + 1)).wait() is Copied.NO


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a clipboard")
def test_without_a_display_there_is_no_clipboard():
    assert (copy_text(SHORT).wait(), paste_text().wait()) == (Copied.NO, None)


@pytest.fixture
def slow_clipboard(monkeypatch):
    """A clipboard that takes no text until it is `ready`."""
    texts, ready = [""], Event()

    def copy(text):
        ready.wait(PATIENCE)
        texts.append(text)

    library = SimpleNamespace(copy=copy, paste=lambda: texts[-1], ready=ready)
    monkeypatch.setattr(clipboard, "THIS_SYSTEM", System.MAC)
    monkeypatch.setattr(clipboard, "_pyperclip", lambda: library)
    yield library
    ready.set()


def test_calls_return_at_once_and_are_served_in_order_even_if_cancelled(
    slow_clipboard, monkeypatch
):
    monkeypatch.setattr(clipboard, "PATIENCE", PATIENCE)
    jobs = [copy_text("one"), paste_text(), copy_text("two"), paste_text()]
    assert not any(job.done for job in jobs)
    jobs.pop(2).cancel()
    slow_clipboard.ready.set()
    assert [job.wait() for job in jobs] == [Copied.YES, "one", "two"]


def test_a_hung_copy_is_given_up_on_and_holds_up_no_later_call(slow_clipboard, monkeypatch):
    monkeypatch.setattr(clipboard, "PATIENCE", 0.05)
    assert copy_text("one").wait() is Copied.NO
    monkeypatch.setattr(clipboard, "PATIENCE", PATIENCE)
    assert paste_text().wait() == ""
