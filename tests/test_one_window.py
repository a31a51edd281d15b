"""One window for a data folder: the lock and its requests, then real launches."""

import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from threading import Event

import pytest

from cubegame.errors import PlainError
from cubegame.game.formats.game_file import game_file_text, read_game_text
from cubegame.jobs import in_thread
from cubegame.modes.launch import Launch, packed_launch, unpacked_launch
from cubegame.rules.board import BOARDS
from cubegame.storage import one_window
from cubegame.storage.one_window import Inbox, WindowLock, tell_window_to_read
from tests.waiting import PATIENCE, wait_until
from tests.xserver import ROOT

SAMPLES = ROOT / "tests" / "samples"
GAMES = [
    *(path.read_text(encoding="utf-8") for path in sorted(SAMPLES.glob("game-v*.toml"))),
    *(SAMPLES / "code-v2.txt").read_text().split(),
    'front = [[2, 2, 0], [0, 0, 0], [0, 0, 0]]\ntitle = "é"\ngoal = 4\npar = 1\nsolution = "left"',
    "2 2 . .\n. . . .\n. 4 . .\n. . . 8",
    "2 2 0 0 " * 4 + "\n" + "4 4 0 0 " * 4,  # brings a warning
]
# The game, which prints what its window is told, and whether it has imported Panda3D.
TELLING = """
import sys
from cubegame.cli import main, window

def load_app(load=window.load_app):
    app = load()
    from cubegame.storage.library import Library
    from cubegame.ui.navigator import Navigator
    seed = lambda launch: launch.opened.timeline.start.seed if launch.opened else launch.seed
    Navigator.hand_over = lambda _, launch: print(seed(launch), launch.replay, flush=True)
    Library.read_again = lambda _: print("read", flush=True)
    return app

window.load_app = load_app
status = main()
print("panda3d" in sys.modules)
sys.exit(status)
"""


@pytest.fixture
def parts():
    with ExitStack() as stack:
        yield lambda part: stack.enter_context(closing(part))


@pytest.fixture
def first(home, parts):
    """The lock of the open window."""
    lock = parts(WindowLock(home))
    assert lock.take_or_hand_over(bytes)
    return lock


def waiting(home):
    return list(home.glob("requests/*.launch"))


@pytest.mark.parametrize("launch", [Launch(), Launch(BOARDS["flat5"]), Launch(seed=0)])
def test_choices_arrive_as_they_were_sent(launch):
    assert unpacked_launch(packed_launch(launch)) == launch


@pytest.mark.parametrize("text", GAMES, ids=range(len(GAMES)))
def test_a_game_arrives_whole(text):
    def facts(file):
        return game_file_text(file), file.set_up, file.warnings, file.challenge

    sent = read_game_text(text)
    arrived = unpacked_launch(packed_launch(Launch(opened=sent, replay=True)))
    assert (facts(arrived.opened), arrived.replay) == (facts(sent), True)


def test_a_launch_waits_for_a_window_that_is_still_starting(home, first, parts):
    second = in_thread(WindowLock(home).take_or_hand_over, lambda: b"seed")
    wait_until(lambda: waiting(home))
    assert wait_until(parts(Inbox(first, lambda: None)).take) == [b"seed"]
    assert second.wait(PATIENCE) is False


def test_a_waiting_launch_takes_over_from_a_window_that_ends(home, first, parts):
    woken = Event()
    inbox = Inbox(first, woken.set)
    second = in_thread(parts(WindowLock(home)).take_or_hand_over, bytes)
    assert woken.wait(PATIENCE)
    inbox.close()
    first.close()
    assert second.wait(PATIENCE) is True
    assert first.is_refused()
    assert not waiting(home)


def test_a_window_without_frames_does_not_answer_then_or_later(home, first, parts, monkeypatch):
    inbox = parts(Inbox(first, lambda: None))
    with monkeypatch.context() as patch, pytest.raises(PlainError, match="does not answer"):
        patch.setattr(one_window, "PATIENCE", 0.3)
        WindowLock(home).take_or_hand_over(lambda: b"withdrawn")
    an_hour_ago = time.time_ns() - 3600 * 10**9
    (home / "requests" / f"{an_hour_ago}-1.launch").write_bytes(b"of a killed launch")
    in_thread(WindowLock(home).take_or_hand_over, lambda: b"fresh")
    assert wait_until(inbox.take) == [b"fresh"]
    assert not waiting(home)


def test_the_lock_is_taken_again_in_a_deleted_folder(home, first, parts):
    shutil.rmtree(home)
    inbox = parts(Inbox(first, lambda: None))
    wait_until(lambda: tell_window_to_read(home) or inbox.take(), "the window to be found")
    assert WindowLock(home).is_refused()


def test_a_folder_that_cannot_be_written_keeps_nobody_out(home):
    home.write_text("a file is in the way")
    assert WindowLock(home).take_or_hand_over(bytes)
    tell_window_to_read(home)


def test_a_request_that_cannot_be_left_names_the_cause(home, first):
    (home / "requests").write_text("a file is in the way")
    with pytest.raises(PlainError, match=r"already open.*The system says"):
        WindowLock(home).take_or_hand_over(bytes)


def test_no_word_is_left_where_no_window_is_open(home, first, tmp_path):
    first.close()
    tell_window_to_read(home)
    tell_window_to_read(tmp_path / "none")
    assert [path.name for path in tmp_path.rglob("*")] == ["home", "window.lock"]


def test_later_launches_bring_up_the_window_and_hand_it_their_games(desktop, home, tmp_path):
    def launch_again(*arguments, typed=""):
        command = [sys.executable, "-c", TELLING, *arguments]
        options = {"cwd": tmp_path, "env": desktop.environment(), "timeout": PATIENCE}
        ended = subprocess.run(command, input=typed, capture_output=True, text=True, **options)
        return ended.returncode, ended.stdout, len(ended.stderr.splitlines())

    game = desktop.launch("-c", TELLING, "--size", "800x600")
    game.xdotool("windowminimize", "--sync", game.window)
    assert launch_again() == (0, "False\n", 0)
    game.find_window()

    (tmp_path / "game.toml").write_text("seed = 8")
    assert launch_again("--seed", "7") == (0, "False\n", 0)
    assert launch_again("--open", "missing.toml") == (1, "False\n", 1)
    assert launch_again("--open", "game.toml") == (0, "False\n", 0)
    assert launch_again("replay", "-", typed="seed = 9") == (0, "False\n", 0)
    wait_until(lambda: "9" in game.output)
    tell_window_to_read(home)
    wait_until(lambda: "read" in game.output)
    assert game.output.splitlines() == ["7 False", "8 False", "9 True", "read"]
    assert (game.close(), game.errors) == (0, "")


def test_two_launches_at_once_give_one_window_even_after_a_kill(desktop):
    command = [sys.executable, "-c", TELLING, "--size", "800x600", "--seed", 5]
    killed = desktop.launch_command(command, {})
    killed.process.kill()
    killed.process.wait()
    both = [desktop.begin(command, {}) for _ in range(2)]
    (loser,) = wait_until(lambda: [each for each in both if each.process.poll() is not None])
    assert (loser.process.returncode, loser.output, loser.errors) == (0, "False\n", "")
    both.remove(loser)
    assert wait_until(lambda: both[0].output.split()) == ["5", "False"]
