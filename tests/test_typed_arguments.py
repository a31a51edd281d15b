"""Typed boards on the command line: as an argument, in a file and on standard input."""

import io
import json

import pytest

from cubegame.cli import main
from cubegame.game.formats.game_file import GameFile, game_file_text
from cubegame.game.timeline import Timeline
from cubegame.rules.board import BOARDS
from cubegame.rules.state import starting_state

TYPED = "- 4 0 0 / 0 16 8 2 / 32 64 128 0 / 1024 512 256 4"


@pytest.fixture
def cubegame(capsys, monkeypatch):
    def run(*arguments, given=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(given)))
        return main(list(arguments)), *capsys.readouterr()

    return run


def test_a_board_is_an_argument_or_standard_input(cubegame):
    status, shown, _ = cubegame("show", TYPED, "--json")
    assert (status, json.loads(shown)["tiles"][:6]) == (0, [0, 4, 0, 0, 0, 16])
    for encoding in "utf-8", "utf-16":
        assert cubegame("show", "-", "--json", given=TYPED.encode(encoding)) == (0, shown, "")


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
@pytest.mark.parametrize("title", ["", "2 4 8 16", "top", "seed = 4"])
@pytest.mark.parametrize("option", [[], ["--json"]])
def test_what_show_prints_reads_back(cubegame, board, title, option):
    tiles = [2 ** (square * 7 % 49) if square % 7 > 4 else 0 for square in board.squares]
    start = starting_state(7, False, tiles, board=board)
    file = game_file_text(GameFile(Timeline(start), True, title)).encode()
    printed = cubegame("show", "-", *option, given=file)[1].encode()
    expected = cubegame("show", "-", "--json", given=file)
    assert cubegame("show", "-", "--json", given=printed) == expected
    assert json.loads(expected[1])["tiles"] == tiles


def test_a_long_games_json_is_not_too_long(cubegame):
    shown = cubegame("show", TYPED, "--json")[1]
    long = json.dumps(json.loads(shown) | {"actions": ["left"] * 10_000})
    assert cubegame("show", "-", "--json", given=long.encode())[1] == shown


@pytest.mark.parametrize(
    ("arguments", "given", "cause"),
    [
        (["-"], b"\n", "Standard input is empty"),
        (["-"], b"hello", "not a board"),
        (["-"], bytes(range(256)), "not a plain text file"),
        (["-"], b" " * (2**25 + 1), "limit of 32 MiB"),
        ([TYPED, "--board", "flat5"], b"", "flat4, not flat5"),
        (["boards/2/4.txt"], b"", "no such file"),
    ],
    ids=range(6),
)
def test_what_cannot_be_read_gets_one_line(cubegame, arguments, given, cause):
    status, out, error = cubegame("hint", *arguments, given=given)
    assert (status, out, error.count("\n")) == (1, "", 1)
    assert cause in error


@pytest.mark.parametrize("way", ["export", "import"])
def test_progress_takes_no_dash_for_the_name_of_a_file(cubegame, way):
    status, _, complaint = cubegame("progress", way, "-")
    assert status and "cannot go through a pipe" in complaint
