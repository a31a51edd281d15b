"""`cubegame hint` and `cubegame simulate`."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from cubegame import suggest
from cubegame.cli import main
from cubegame.coach.simulation.games import Result, Series
from cubegame.coach.simulation.players import PLAYERS
from cubegame.coach.simulation.summary import summarise, summary_text
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.rules.board import CUBE
from tests.boards import full_board_without_pairs, random_timeline
from tests.storage.games import keep
from tests.waiting import wait_until


def test_a_hint_for_the_saved_game(home, capsys):
    assert main(["hint"]) == 1
    assert "no saved game" in capsys.readouterr().err
    game = keep(home, KeptGame(random_timeline(3, 40), "seed"))
    assert main(["hint", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["actions"] == suggest(game.state.tiles)


def test_a_hint_when_the_game_is_over(tmp_path, capsys):
    tiles, file = full_board_without_pairs(), tmp_path / "over.toml"
    faces = {
        face: [tiles[first : first + 3] for first in squares[::3]]
        for face, squares in CUBE.face_squares.items()
    }
    file.write_text("\n".join(f"{face} = {rows}" for face, rows in faces.items()))
    assert main(["hint", str(file)]) == 0
    assert capsys.readouterr().out == "The game is over: no move is left.\n"


@pytest.mark.parametrize("player", PLAYERS)
def test_simulate_reports_the_games_of_its_seeds(player, capsys):
    options = f"--player {player} --games 3 --seed 7 --goal 16 --no-edge-merges --json"
    assert main(["simulate", *options.split()]) == 0
    out, err = capsys.readouterr()
    summary = json.loads(out)
    moves = [Series(player, False, 16).play(seed).moves for seed in (7, 8, 9)]
    assert [result["moves"] for result in summary["results"]] == moves
    assert (summary["reached"], summary["moves"]["median"]) == (3, sorted(moves)[1])
    assert err == ""  # only a terminal shows progress


def test_lost_games_do_not_count_as_quick_ones():
    lost = Result(1, False, 10, 50, 8, 0.01)
    won = [Result(seed, True, 100 * seed, 90, 16, 0.1 * seed) for seed in (2, 3)]
    text = summary_text(summarise(Series("random", True, 16), [lost, *won]))
    assert "Reached 16 in 2 of 3 games" in text
    assert "Moves to 16: median 250, middle half 225 to 275, range 200 to 300" in text
    assert "Moves" not in summary_text(summarise(Series("random", True, 16), [lost]))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--games 0", "whole number from 1"),
        ("--goal 100", "power of two"),
        ("--player me", "invalid choice"),
        (f"--seed {2**63 - 1} --games 2", "pass the last one"),
    ],
)
def test_wrong_options(options, message, capsys):
    assert main(["simulate", *options.split()]) in (1, 2)
    assert message in capsys.readouterr().err


@pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")
@pytest.mark.parametrize(
    ("ending", "status"), [("Ctrl+C", 130), ("killed", -9), ("worker killed", 1)]
)
def test_a_simulation_that_is_cut_short_leaves_nothing_behind(ending, status):
    with subprocess.Popen(
        [sys.executable, "-m", "cubegame", "simulate", "--goal", "65536", "--games", "2"],
        cwd=Path(__file__).parents[2],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run in the background would pass on its own deafness to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        try:
            family = psutil.Process(process.pid)

            def workers():
                return [each for each in family.children() if "spawn_main" in str(each.cmdline())]

            wait_until(lambda: workers() and all(each.cpu_times().user > 1 for each in workers()))
            if ending == "Ctrl+C":
                os.killpg(process.pid, signal.SIGINT)
            elif ending == "killed":
                process.kill()
            else:
                workers()[0].kill()
            # The workers share this pipe, so it closes only when they have all gone.
            _, errors = process.communicate(timeout=30)
        finally:
            process.kill()
    assert process.returncode == status
    assert "Traceback" not in errors
    assert ("stopped unexpectedly" in errors) == (status == 1)
