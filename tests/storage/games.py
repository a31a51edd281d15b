"""Games, stores and child processes for the storage tests."""

import shutil
import sqlite3
import subprocess
import sys
import textwrap
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from filelock import FileLock

from cubegame.game.keeping.entries import OwnPuzzle
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.timeline import Timeline
from cubegame.modes.free_play import FreePlay
from cubegame.rules.board import CUBE
from cubegame.rules.new_tiles import splitmix64
from cubegame.rules.state import starting_state
from cubegame.rules.step import MoveRefused
from cubegame.settings.file import SettingsFile
from cubegame.storage.library import Library
from cubegame.storage.progress import LAST_BOARD, current_key
from tests.boards import acts

STORE = "games.sqlite3"
BACKUPS = ("games.backup-1.sqlite3", "games.backup-2.sqlite3")
_CHOICES = (*CUBE.moves[:4] * 20, *CUBE.moves, *acts("turn-left turn-up") * 10)


def play(game, actions):
    """Plays that many actions; they depend only on the game so far."""
    choices = _CHOICES if game.card.board is CUBE else game.card.board.moves
    while actions:
        for attempt in range(1000):
            draw = splitmix64(game.state.seed + attempt, game.timeline.cursor)
            with suppress(MoveRefused):
                game.play(choices[draw % len(choices)])
                break
        actions -= 1
    return game


def new_game(actions=20, seed=1, origin="fresh", board=CUBE):
    return play(KeptGame(Timeline(starting_state(seed, board=board)), origin), actions)


def assert_same_game(found, expected):
    assert found.card == expected.card
    assert found.state == expected.state
    assert found.timeline.actions == expected.timeline.actions
    assert found.timeline.can_redo == expected.timeline.can_redo


def make_current(library, game):
    """Saves the game as its board's game in progress, on the board last played."""
    library.save(game)
    library.remember(current_key(game.card.board), game.card.id, firm=True)
    library.remember(LAST_BOARD, game.card.board.name, firm=True)
    return game


def current_game(model, board=None):
    """That board's game in progress, or else the last one played; None if there is none."""
    attempt = model.current(board or model.last_board())
    return attempt and KeptGame.restored(attempt)


def game_in(model, id):
    return KeptGame.restored(model.attempt(id))


def free_play(library, **options):
    return FreePlay(library, SettingsFile(library._store.folder / "settings.toml"), **options)


def attempt_at(task, actions=20, **fields):
    game = new_game(actions, origin="puzzle")
    game.card = replace(game.card, task=task, **fields)
    return game


def own_puzzle(code):
    return OwnPuzzle(1.0, "").changed_to(code)


def keep(folder, *games):
    """One launch, which leaves the last of the games current and makes a backup."""
    with Library(folder) as library:
        for game in games:
            make_current(library, game)
    assert not library.failing
    return games[-1]


def delete_all(folder):
    """As far as the system allows: Windows keeps the locks that are held."""
    # A backup that was under way would outlive the deletion.
    with FileLock(folder / "locks" / "upkeep", timeout=10):
        shutil.rmtree(folder, ignore_errors=True)


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


@contextmanager
def locked(folder):
    """Another program, such as a backup tool, holds the store's lock."""
    with closing(sqlite3.connect(folder / STORE, isolation_level=None)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        yield


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


_PRELUDE = """
import os, sys
from pathlib import Path
from tests.boards import MAIN, act
from tests.storage.games import *
from tests.waiting import wait_until
from cubegame.storage.reading import read_model, read_saved_game
folder = Path(sys.argv[1])
"""


@contextmanager
def child(folder, code):
    """Runs the code in another process, which is killed on leaving the block."""
    process = subprocess.Popen(
        [sys.executable, "-u", "-c", _PRELUDE + textwrap.dedent(code), str(folder)],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    with process:
        try:
            yield process
        finally:
            process.kill()


def run_child(folder, code):
    """The child's own assertions are the test; its traceback shows in the captured output."""
    with child(folder, code) as process:
        assert process.wait(60) == 0


# Permissions do not bind root, so the child gives that up.
READ_ONLY = """
    paths = [folder, *folder.rglob("*")]
    if os.getuid() == 0:
        for path in paths:
            os.chown(path, 65534, 65534)
        os.setuid(65534)
    def set_modes(folders, files):
        for path in paths:
            path.chmod(folders if path.is_dir() else files)
    set_modes(0o555, 0o444)
    causes = ["read-only", "permission"]
    def end_the_fault():
        set_modes(0o755, 0o644)
"""
