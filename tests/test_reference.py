"""The examples in docs/reference.md are true."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import cubegame
from cubegame.cli import main
from cubegame.play.game_file import KEYS, read_game_file
from cubegame.rules.actions import ACTIONS

PAGE = (Path(__file__).parents[1] / "docs" / "reference.md").read_text(encoding="utf-8")


def blocks(language):
    found = re.findall(rf"^```{language}\n(.*?)^```", PAGE, flags=re.MULTILINE | re.DOTALL)
    assert found
    return found


@pytest.fixture
def example_files(tmp_path, monkeypatch):
    """Each TOML example, saved under the name in its first line."""
    monkeypatch.chdir(tmp_path)
    for text in blocks("toml"):
        Path(text.split()[1]).write_text(text, encoding="utf-8")


def test_the_python_examples():
    examples = doctest.DocTestParser().get_doctest("".join(blocks("pycon")), {}, "page", None, 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted
    assert not result.failed


def test_the_command_line_examples(example_files, capsys):
    for example in "".join(blocks("console")).split("$ cubegame ")[1:]:
        command, _, expected = example.partition("\n")
        main(shlex.split(command))
        assert "".join(capsys.readouterr()) == expected


def test_the_puzzle_is_solved_at_par(example_files):
    puzzle = read_game_file("puzzle.toml")
    for action in puzzle.solution:
        puzzle.timeline.play(action)
    assert (max(puzzle.timeline.state.tiles), puzzle.timeline.state.moves) == (
        puzzle.goal,
        puzzle.par,
    )


def test_every_public_name_is_on_the_page():
    members = [name for name in dir(cubegame.Game) if not name.startswith("_")]
    names = [*cubegame.__all__, *members, *KEYS, *ACTIONS]
    assert [name for name in names if not re.search(rf"`{name}[`(]", PAGE)] == []
