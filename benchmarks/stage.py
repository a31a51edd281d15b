"""A private desktop on which the game and the bare window take turns."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any, NamedTuple

from benchmarks.games import make_store
from cubegame.game.timeline import Timeline
from tests.xserver import Desktop, Program

WIDTH, HEIGHT = 1280, 800
BARE = ("-m", "benchmarks.subjects.bare", str(WIDTH), str(HEIGHT))
GAME = ("-m", "benchmarks.subjects.game", "--size", f"{WIDTH}x{HEIGHT}")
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


class Stage:
    def __init__(self, desktop: Desktop, folder: Path) -> None:
        self.desktop, self.folder = desktop, folder

    def home(self, game: Timeline | None = None, past_games: int = 0) -> Path:
        """A new CUBEGAME_HOME in which that game is the saved one."""
        home = Path(mkdtemp(dir=self.folder))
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

    def launch_seconds(self, subject: tuple[str, ...], home: Path | None = None) -> float:
        """From before Python starts to the end of the first frame."""
        began = time.monotonic()
        report = self.run(*subject, "--once", home=home)
        ended: float = report["ends"][0] if subject == BARE else Frame(*report[0]).ended
        return ended - began

    def bare_frames(self, seconds: float) -> list[float]:
        bare = self.open(BARE)
        began = time.monotonic()
        time.sleep(seconds)
        ends = [end for end in _closed(bare)["ends"] if began < end < began + seconds]
        return [later - earlier for earlier, later in pairwise(ends)]


def close_game(game: Program, since: float = 0.0) -> list[Frame]:
    """Closes the window, and returns the frames that began after that time."""
    return [frame for frame in map(Frame._make, _closed(game)) if frame.began >= since]


def _closed(program: Program) -> Any:
    if program.close():
        raise RuntimeError(f"a measured program failed:\n{program.errors}")
    return json.loads(program.output)


@contextmanager
def private_stage() -> Iterator[Stage]:
    with TemporaryDirectory(prefix="cubegame-benchmark-") as folder:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game has its bytecode
        os.environ.update(
            CUBEGAME_HOME=f"{folder}/home",
            XDG_CACHE_HOME=f"{folder}/cache",  # Mesa keeps compiled shaders there
            ALSOFT_DRIVERS="null",  # an audio device that mixes, and plays to nowhere
            LIBGL_ALWAYS_SOFTWARE="1",
        )
        desktop = Desktop()
        try:
            desktop.start()
            yield Stage(desktop, Path(folder))
        finally:
            desktop.stop()
