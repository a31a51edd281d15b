"""A private desktop on which the game and the bare window take turns."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any, NamedTuple

from benchmarks.games import make_store
from cubegame.game.timeline import Timeline
from tests.xserver import ROOT, Desktop, Program

WIDTH, HEIGHT = 1280, 800
BARE = ("-m", "benchmarks.subjects.bare", str(WIDTH), str(HEIGHT))
GAME = ("-m", "benchmarks.subjects.game", "--size", f"{WIDTH}x{HEIGHT}")
LAUNCH = ("-m", "benchmarks.subjects.launch", "--size", f"{WIDTH}x{HEIGHT}")
SCRIPT = ("-m", "benchmarks.subjects.scripts", str(WIDTH), str(HEIGHT))
SETTLING = 0.8  # seconds from a window's first focus until its program has finished starting


class Frame(NamedTuple):
    began: float  # time.monotonic() is one clock for all processes
    ended: float
    twisting: bool
    moves: int

    @property
    def seconds(self) -> float:
        return self.ended - self.began


class Launched(NamedTuple):
    """Seconds from before Python starts."""

    drawn: float  # to the end of the first frame
    ready: float  # until input is handled


class Stage:
    def __init__(self, desktop: Desktop, folder: Path) -> None:
        self.desktop, self.folder = desktop, folder

    def home(self, game: Timeline | None = None, past_games: int = 0) -> Path:
        """A new CUBEGAME_HOME, with a settings file, in which that game is the saved one."""
        home = Path(mkdtemp(dir=self.folder))
        shutil.copy(ROOT / "settings.example.toml", home / "settings.toml")
        if game:
            make_store(home, game, past_games)
        return home

    def copy_of(self, home: Path) -> Path:
        return shutil.copytree(home, self.home(), dirs_exist_ok=True)

    def run(self, *arguments: str, home: Path | None = None) -> Any:
        """Runs a subject to its end and returns what it reported."""
        environment = self.desktop.environment(CUBEGAME_HOME=str(home or self.home()))
        done = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True)
        if done.returncode:
            raise RuntimeError(f"{' '.join(arguments)} failed:\n{done.stderr.decode()}")
        return json.loads(done.stdout)

    def open(self, subject: tuple[str, ...], home: Path | None = None) -> Program:
        program: Program = self.desktop.launch(*subject, CUBEGAME_HOME=str(home or self.home()))
        time.sleep(SETTLING)
        return program

    def launch(self, home: Path) -> Launched:
        began, report = time.monotonic(), self.run(*LAUNCH, home=home)
        return Launched(report["drawn"] - began, report["ready"] - began)

    def launch_bare(self) -> float:
        home, began = self.home(), time.monotonic()
        return float(self.run(*BARE, "--once", home=home)["drawn"] - began)


def close_game(game: Program, since: float = 0.0) -> list[Frame]:
    """Closes the window, and returns the frames that began after that time."""
    if game.close():
        raise RuntimeError(f"the game failed:\n{game.errors}")
    return [frame for frame in map(Frame._make, json.loads(game.output)) if frame.began >= since]


@contextmanager
def private_stage() -> Iterator[Stage]:
    with TemporaryDirectory(prefix="cubegame-benchmark-") as folder:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game has its bytecode
        os.environ.update(
            CUBEGAME_HOME=f"{folder}/home",
            XDG_CACHE_HOME=f"{folder}/cache",  # Mesa keeps compiled shaders there
            ALSOFT_DRIVERS="null",  # an audio device that mixes, and plays to nowhere
            DBUS_SESSION_BUS_ADDRESS=f"unix:path={folder}/no-bus",  # and so no screen reader
            LIBGL_ALWAYS_SOFTWARE="1",
            OPENBLAS_NUM_THREADS="1",  # as the command line has it, for subjects that start earlier
        )
        desktop = Desktop()
        try:
            desktop.start()
            yield Stage(desktop, Path(folder))
        finally:
            desktop.stop()
