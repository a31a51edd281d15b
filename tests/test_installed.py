"""The game has all its files and plays, wherever it is installed.

CUBEGAME_PROGRAM names an installed `cubegame` or a standalone app; without it, the checkout plays.
"""

import ast
import json
import os
import subprocess
import sys
import time
from datetime import date
from pathlib import Path

import pytest

from cubegame import Game, suggest
from cubegame.languages import LANGUAGES, language_named
from cubegame.modes.puzzle.task import all_puzzles
from cubegame.rules.board import CUBE
from cubegame.storage.reading import read_model
from cubegame.ui.board.tiles import tile_colours
from cubegame.ui.toolkit.theme import THEMES
from cubegame.wording import DateForm
from tests import atspi
from tests.player import Player
from tests.real_game import CAMERA, still_picture, wait_for_actions, wait_for_first_frame
from tests.reviews import BRINK
from tests.waiting import wait_until
from tests.xserver import ROOT

PROGRAM = os.environ.get("CUBEGAME_PROGRAM") and str(ROOT / os.environ["CUBEGAME_PROGRAM"])
COMMAND = [PROGRAM] if PROGRAM else [sys.executable, "-m", "cubegame"]
SEARCH_PATH = {"PYTHONPATH": "" if PROGRAM else str(ROOT)}
OPENGL_2_1 = {"MESA_GL_VERSION_OVERRIDE": "2.1", "MESA_GLSL_VERSION_OVERRIDE": "120"}
TRANSLATED = [code for code in LANGUAGES if code != "en"] if PROGRAM else ["de"]
SYSTEMS = {"linux": "x11", "win32": "windows", "darwin": "mac"}  # how their modules' names begin


@pytest.fixture
def home(home, monkeypatch):
    folder = home.with_name("mes données")
    monkeypatch.setenv("CUBEGAME_HOME", str(folder))
    return folder


@pytest.fixture
def start(desktop, tmp_path):
    def start(*arguments, **variables):
        command = [*COMMAND, "--size", "800x600", *arguments]
        game = desktop.launch_command(command, SEARCH_PATH | variables, tmp_path)
        wait_for_first_frame(game)
        return game

    return start


def output_of(folder, *arguments):
    command, environment = [*COMMAND, *arguments], os.environ | SEARCH_PATH
    return subprocess.check_output(command, cwd=folder, env=environment, text=True, timeout=100)


def modules_for(platform):
    """All of the game's that load there, and all that they import only when they need it."""
    foreign = tuple(name for each, name in SYSTEMS.items() if each != platform)
    names = set()
    for path in ROOT.glob("cubegame/**/[!_]*.py"):
        if not (path.parent.name == "systems" and path.name.startswith(foreign)):
            names.add(".".join(path.relative_to(ROOT).with_suffix("").parts))
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Import) and node.col_offset:
                    names.update(alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and node.col_offset:
                    names.add(node.module)
    other_modules = {f"cubegame.desktop.systems.{name}" for name in foreign}
    return sorted(names - other_modules - {"fcntl" if platform == "win32" else "msvcrt"})


def test_every_module_loads(tmp_path):
    python = Path(PROGRAM).with_name("python") if PROGRAM else Path(sys.executable)
    script = "import importlib, sys; [*map(importlib.import_module, sys.argv[1:])]"
    importer = [python, "-c", script] if python.exists() else [PROGRAM, "--only-import"]
    names = modules_for(sys.platform)
    assert {"babel.dates", "cubegame.ui.modes.daily.screen"} < set(names)
    subprocess.run([*importer, *names], cwd=tmp_path, env=os.environ | SEARCH_PATH, check=True)


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_screen_reader_gets_words_and_a_date_in_the_players_language(code, desktop, start):
    if not atspi.is_installed():
        pytest.skip(f"needs {atspi.NEEDS}")
    language = language_named(code)
    words = language.catalogue.gettext("Learn")
    days = {date.today()}
    with atspi.private_reader(desktop) as reader:
        reader.ask("switch", True)
        game = start("--seed", 5, LANGUAGE=code, DBUS_SESSION_BUS_ADDRESS=reader.address)
        game.keys("escape")
        wait_until(lambda: any(node["name"] == words for node in reader.nodes()), words)
        told = " ".join(f"{node['name']} {node['description']}" for node in reader.nodes())
        assert (game.close(), game.errors) == (0, "")
    days.add(date.today())
    assert words != "Learn"
    assert any(language.date(day, DateForm.WEEKDAY_AND_DAY) in told for day in days), told


def test_it_plays_with_sound_on_opengl_2_1(start, home, tmp_path):
    board, recording = tmp_path / "début.toml", tmp_path / "heard.wav"
    board.write_text("front = [[0, 0, 0], [128, 0, 128], [0, 0, 0]]")
    (tmp_path / "openal.ini").write_text(f"[wave]\nfile = {recording}\n")
    recorder = {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(tmp_path / "openal.ini")}
    game = start("--open", board.name, **OPENGL_2_1, **recorder)
    game.keys("a")
    assert wait_for_actions(home, 1) == ["left"]
    picture = still_picture(game)
    loaded = Path(f"/proc/{game.process.pid}/maps")
    wait_until(lambda: "sdl2dll/dll/libSDL2" in loaded.read_text(), "its own SDL to load")
    assert (game.close(), game.errors) == (0, "")  # a shader that fails is reported here

    x, y = CAMERA.project(CUBE.centres[21])
    reach = CAMERA.square_size / 3
    tile = picture.crop((x - reach, y - reach, x + reach, y + reach)).getcolors(2**16)
    for colour in tile_colours(256, THEMES["dark"]):  # the tile's fill, then its label's ink
        wanted = [255 * part for part in colour[:3]]
        alike = (
            n for n, seen in tile if all(abs(a - b) < 30 for a, b in zip(seen, wanted, strict=True))
        )
        assert sum(alike) > 30
    assert len(set(recording.read_bytes()[100:])) > 100
    assert json.loads(output_of(tmp_path, "show", "--json"))["score"] == 256


def test_a_hint_is_played_and_a_puzzle_solved(start, home, tmp_path):
    rehearsal = Player(tmp_path / "rehearsal", size=(800, 600), seed=5)
    rehearsal.press("escape")
    puzzles_button = rehearsal.control("Puzzles").rect.centre
    rehearsal.quit()

    game = start("--seed", 5)
    game.keys("h", "h", "enter")
    assert wait_for_actions(home, 1) == suggest(Game(5).tiles)
    game.keys("escape", "escape")  # the first closes the card about help
    game.click(puzzles_button)
    first = all_puzzles()[0]
    game.keys("enter", *["h", "h", "enter"] * first.par)

    def fewest_moves():
        time.sleep(0.1)
        return first.solutions(read_model(home))

    assert wait_until(fewest_moves, "the puzzle to be solved").moves == first.par
    assert (game.close(), game.errors) == (0, "")


def test_the_pocket_coach_has_its_weights(tmp_path):
    tiles = Game(3, board="cube2").tiles
    (tmp_path / "pocket.toml").write_text('board = "cube2"\nseed = 3\nedge_merges = false')
    hint = json.loads(output_of(tmp_path, "hint", "--json", "pocket.toml"))
    assert hint["actions"] == suggest(tiles, edge_merges=False, board="cube2")


def test_the_flat_review_has_its_weights(tmp_path):
    rows = [BRINK[at : at + 4] for at in range(0, 16, 4)]
    (tmp_path / "flat.toml").write_text(f'board = "flat4"\nfront = {rows}\nactions = "down"')
    review = json.loads(output_of(tmp_path, "review", "--json", "flat.toml"))
    assert [(each["move"], each["played"]) for each in review["mistakes"]] == [(1, "down")]


def test_it_reads_a_file_in_an_old_encoding(tmp_path):
    text = "# Voilà un début très réussi, à résoudre d'ici à Noël.\nseed = 12\n"
    (tmp_path / "old.toml").write_text(text, encoding="cp1252")
    assert json.loads(output_of(tmp_path, "show", "--json", "old.toml"))["seed"] == 12


def test_a_simulation_starts_its_workers(tmp_path, capfd):
    output = output_of(tmp_path, "simulate", "--games", "2", "--goal", "16")
    assert "Reached 16 in 2 of 2 games" in output
    assert "error" not in capfd.readouterr().err.lower()
