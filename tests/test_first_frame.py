"""What a launch leaves for later. Its time is measured in benchmarks/."""

import json
import shutil
import subprocess
import sys

from benchmarks.games import make_store, real_game
from tests.xserver import ROOT

LIBRARIES = {
    "accesskit",
    "babel",
    "bidi",
    "chardet",
    "direct",
    "pyperclip",
    "sdl2",
    "tomlkit",
    "tqdm",
    "Xlib",
}


def imported_by_the_first_frame(desktop):
    command = [sys.executable, "-m", "benchmarks.subjects.launch", "--size", "800x600"]
    english = desktop.environment(LANGUAGE="en")
    done = subprocess.run(command, env=english, capture_output=True, check=True, timeout=60)
    return set(json.loads(done.stdout)["modules"])


def under(package, modules):
    prefix = f"cubegame.{package}."
    return {name.removeprefix(prefix) for name in modules if name.startswith(prefix)}


def test_a_saved_game_shows_before_other_screens_the_coach_and_libraries_load(desktop, home):
    make_store(home, real_game(20))
    shutil.copy(ROOT / "settings.example.toml", home / "settings.toml")
    modules = imported_by_the_first_frame(desktop)
    assert under("ui.screens", modules) == {"boards", "boards.play"}
    assert not under("coach", modules) & {"hint", "reasons", "review", "search", "words"}
    assert not under("storage.transfer", modules)
    assert not LIBRARIES & modules
