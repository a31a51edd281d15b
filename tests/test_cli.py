import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from cubegame import __version__
from cubegame.cli import main
from cubegame.errors import PlainError
from cubegame.game.contests.survival import round_start
from cubegame.game.formats.game_file import read_game_file
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.modes.survival import Survival
from cubegame.rules.board import BOARDS
from cubegame.storage.library import Library
from tests.boards import act, names, random_timeline
from tests.runs import ROUND_1, SEED, actions
from tests.saved_files import GAME_SAMPLE
from tests.storage.games import keep, new_game

ROOT = Path(__file__).parents[1]


@pytest.fixture
def cubegame(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run


@pytest.fixture
def saved(home):
    game = KeptGame(random_timeline(3, 80), "seed")
    game.play(act("row1-left"))
    return keep(home, game)


@pytest.fixture
def windows(monkeypatch):
    """The arguments of every window that would have opened."""
    opened = []
    app = SimpleNamespace(run=lambda *arguments: opened.append(arguments))
    monkeypatch.setitem(sys.modules, "cubegame.app", app)
    return opened


def in_a_process(*arguments, stdout=subprocess.PIPE, **environment):
    command = [sys.executable, "-m", "cubegame", *map(str, arguments)]
    environment = os.environ | environment
    return subprocess.run(
        command, cwd=ROOT, env=environment, stdout=stdout, stderr=subprocess.PIPE, timeout=60
    )


def test_version_and_help(cubegame):
    assert vars(cubegame("--version")) == {
        "status": 0,
        "out": f"cubegame {__version__}\n",
        "err": "",
    }
    assert "--seed N" in cubegame("--help").out
    assert "--force" in cubegame("export", "--help").out


def test_show_json_of_the_saved_game(cubegame, saved):
    assert json.loads(cubegame("show", "--json").out) == {
        "board": "cube3",
        "tiles": list(saved.state.tiles),
        "score": saved.state.score,
        "moves": saved.state.moves,
        "won": False,
        "over": False,
        "edge_merges": True,
        "seed": 3,
        "actions": names(saved.timeline.actions),
        "best": saved.state.score,
    }
    assert f"Best {saved.state.score}" in cubegame("show").out


def test_show_lays_the_faces_out_as_the_map(cubegame):
    lines = [line.split() for line in cubegame("show", GAME_SAMPLE).out.splitlines()]
    assert lines[0] == ["Café", "corner"]
    assert lines[6] == ["left", "front", "right", "back"]
    assert " ".join(lines[7]) == ". . 128 128 . . . . . . 2 ."
    assert [" ".join(lines[n]) for n in (4, 13)] == [". 8 .", ". . 4"]


def test_an_export_shows_as_the_saved_game_does(cubegame, saved):
    assert cubegame("export", "out.toml").status == 0
    expected = json.loads(cubegame("show", "--json").out)
    del expected["best"]
    assert json.loads(cubegame("show", "out.toml", "--json").out) == expected
    assert cubegame("export", "-").out == Path("out.toml").read_text()


def test_export_needs_force_to_replace_another_file(cubegame, saved):
    Path("notes.txt").write_text("mine")
    refused = cubegame("export", "notes.txt")
    assert (refused.status, Path("notes.txt").read_text()) == (1, "mine")
    assert "--force" in refused.err
    assert cubegame("export", "notes.txt", "--force").status == 0
    assert read_game_file("notes.txt").timeline.state == saved.state


@pytest.mark.parametrize("command", ["show", "export out.toml"])
def test_without_a_saved_game_nothing_is_made(cubegame, tmp_path, command):
    result = cubegame(*command.split())
    assert (result.status, result.out) == (1, "")
    assert "no saved game" in result.err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("--seed -1", 2, "whole number from 0"),
        (f"--seed {2**63}", 2, "whole number from 0"),
        ("--size big", 2, "WIDTHxHEIGHT"),
        ("--size 100x100", 2, "from 800x600"),
        ("--seed 1 --open a.toml", 2, "not allowed with"),
        ("--seed 0 show", 2, "cannot precede show"),
        ("--size 900x900 show", 2, "no --size"),
        ("shw", 2, "show"),
        ("export", 2, "FILE"),
        ("show a.toml", 1, "a.toml: There is no such file"),
        ("--open a.toml", 1, "a.toml: There is no such file"),
        ("replay .", 1, "a folder"),
        ("export nowhere/a.toml", 1, "no folder nowhere"),
        ("export . --force", 1, "names a folder"),
        ("export new/", 1, "names a folder"),
        ("--board cube9", 2, "flat4"),
        ("generate puzzle --par 40", 1, "from 2 to 8"),
        ("generate daily 3/4/2027", 2, "could mean"),
        ("generate daily 2027-02-30", 2, "a day that exists"),
        ("generate survival --seed 7 --round 0", 2, "from 1 to"),
        ("--board flat4 generate survival", 1, "played on cube3"),
        ("show C2048v1000Kabc", 1, "cut short or altered"),
    ],
)
def test_an_error_is_one_or_two_lines(cubegame, saved, windows, command, status, cause):
    result = cubegame(*command.split())
    assert (result.status, result.out, windows) == (status, "", [])
    assert cause in result.err
    assert len(result.err.splitlines()) <= 2


def test_options_reach_the_window(cubegame, windows):
    cubegame()
    cubegame("--seed", "0", "--size", "900X700")
    cubegame("--open", GAME_SAMPLE)
    cubegame("--size", "900x700", "replay", GAME_SAMPLE)
    cubegame("replay", GAME_SAMPLE, "--size", "800x600")
    assert [
        (seed, file and file.par, size, replay) for (_, seed, file, replay), size, _ in windows
    ] == [
        (None, None, None, False),
        (0, None, (900, 700), False),
        (None, 1, None, False),
        (None, 1, (900, 700), True),
        (None, 1, (800, 600), True),
    ]


@pytest.mark.parametrize(
    ("error", "status", "err"),
    [(PlainError("No display."), 1, "cubegame: No display.\n"), (KeyboardInterrupt, 130, "")],
)
def test_a_window_that_stops_leaves_no_traceback(cubegame, windows, error, status, err):
    def run(*_):
        raise error

    sys.modules["cubegame.app"].run = run
    assert vars(cubegame()) == {"status": status, "out": "", "err": err}


@pytest.mark.parametrize("arguments", [["show", GAME_SAMPLE], ["--help"]])
def test_a_closed_pipe_is_passed_over_in_silence(arguments):
    reading_end, writing_end = os.pipe()
    os.close(reading_end)
    result = in_a_process(*arguments, stdout=writing_end)
    os.close(writing_end)
    assert result.stderr == b""


def test_a_console_that_lacks_a_character():
    result = in_a_process("show", GAME_SAMPLE, PYTHONIOENCODING="ascii")
    assert result.returncode == 0
    assert result.stdout.startswith(b"Caf? corner")


def test_show_and_export_load_nothing_heavy(saved, tmp_path):
    for arguments in (["show"], ["export", tmp_path / "out.toml"]):
        result = in_a_process(*arguments, PYTHONPROFILEIMPORTTIME="1")
        loaded = {line.split()[-1] for line in result.stderr.decode().splitlines()}
        assert result.returncode == 0
        assert "cubegame.storage.reading" in loaded
        assert not loaded & {"panda3d", "direct", "numpy", "tomlkit"}


@pytest.mark.parametrize(
    "name", ["games.sqlite3", "games.backup-1.sqlite3", "GAMES.sqlite3-journal"]
)
def test_export_never_writes_over_the_store(cubegame, saved, home, name):
    before = {path: path.read_bytes() for path in home.glob("games.*")}
    result = cubegame("export", home / name, "--force")
    assert (result.status, "kept for the saved games" in result.err) == (1, True)
    assert {path: path.read_bytes() for path in home.glob("games.*")} == before


def test_a_name_is_shown_with_its_control_characters_escaped(cubegame):
    assert r"a\x1b[2Jb\n.toml" in cubegame("show", "a\x1b[2Jb\n.toml").err


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "is empty"), ("# seed = 5", "only comments"), ("seed = 20.000", "decimal or thousands")],
)
def test_a_doubtful_file_is_refused(cubegame, text, cause):
    Path("game.toml").write_text(text)
    result = cubegame("show", "game.toml", "--json")
    assert (result.out, cause in result.err) == ("", True)


def test_a_code_stands_for_its_file(cubegame, saved):
    code = cubegame("share").out
    cubegame("export", "game.toml")
    assert cubegame("share", "game.toml").out == code
    assert (
        cubegame("show", code.strip(), "--json").out == cubegame("show", "game.toml", "--json").out
    )


def test_generated_files_read_back(cubegame):
    command = "generate", "puzzle", "--par", 3, "--seed", 2, "--board", "FLAT5"
    Path("puzzle.toml").write_text(text := cubegame(*command).out, encoding="utf-8")
    assert cubegame(*command).out == text
    assert "takes 3 moves" in cubegame("hint", "puzzle.toml").out
    Path("daily.toml").write_text(cubegame("generate", "daily", "25 Dec 2026").out)
    daily = json.loads(cubegame("show", "daily.toml", "--json").out)
    assert (daily["seed"], sum(daily["tiles"])) == (20261225, 2048)


def test_survival_has_its_rounds_and_its_record(cubegame, home):
    Path("round.toml").write_text(cubegame("generate", "survival", "--seed", 7, "--round", 9).out)
    shown, start = json.loads(cubegame("show", "round.toml", "--json").out), round_start(7, 9)
    assert (shown["seed"], shown["tiles"]) == (start.seed, list(start.tiles))
    assert json.loads(cubegame("records", "--json").out)["survival"] == {"runs": 0, "best": 0}
    with Library(home) as library:
        run = Survival(SEED).take_up(library)
        for action in actions(ROUND_1):
            run.play(action)
        run.give_up()
    assert json.loads(cubegame("records", "--json").out)["survival"] == {"runs": 1, "best": 1}
    assert cubegame("records").out == "Survival\n  1 run, best 1 round\n"


def test_board_picks_that_boards_game(cubegame, saved, home):
    keep(home, new_game(board=BOARDS["flat4"]))
    for option, board in ([], "flat4"), (["--board", "Cube3"], "cube3"):
        assert json.loads(cubegame("show", "--json", *option).out)["board"] == board
        version = 1 if board == "cube3" else 2
        assert f"version = {version}" in cubegame("export", "-", *option).out
    assert cubegame("show", "--board", "cube2").status == 1


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_ctrl_c_while_the_command_loads_prints_nothing():
    script = """
import os, signal, sys
from cubegame.cli import main
assert "cubegame.rules" not in sys.modules
sys.addaudithook(
    lambda event, facts: event == "import"
    and facts[0] == "cubegame.rules.state"
    and os.kill(os.getpid(), signal.SIGINT)
)
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.exit(main(["show"]))
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


def test_of_two_codes_the_first_is_used_and_that_is_said(cubegame, saved):
    first, second = cubegame("share").out, cubegame("share", GAME_SAMPLE).out
    result = cubegame("show", f"this =) {first} or {second}", "--json")
    assert json.loads(result.out)["seed"] == 3
    assert "2 codes. The first is used" in result.err


@pytest.mark.parametrize(
    "command",
    ["{}", "show {}", "show a {}", "export {}", "export {}/", "--seed {}", "generate daily {}"],
)
def test_a_huge_argument_gets_a_short_message(cubegame, saved, windows, command):
    result = cubegame(*command.format("x." * 30_000 + "x").split())
    assert result.status in (1, 2)
    assert 0 < len(result.err) < 400
    assert "unexpected" not in result.err
