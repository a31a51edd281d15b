"""The examples in the manual are true."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import cubegame
from cubegame.cli import main
from cubegame.game.formats.file_keys import KEYS
from cubegame.game.formats.game_file import read_game_file
from cubegame.rules.actions import ACTION_NAMED

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]
PAGE = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")


def blocks(language, text=PAGE):
    found = re.findall(rf"^```{language}\n(.*?)^```", text, flags=re.MULTILINE | re.DOTALL)
    assert found
    return found


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), flags=re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.fixture
def example_files(tmp_path, monkeypatch):
    """Each TOML example, saved under the name in its first line."""
    monkeypatch.chdir(tmp_path)
    for text in blocks("toml"):
        Path(text.split()[1]).write_text(text, encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_pictures_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text(encoding="utf-8"))
    for name, anchor in links:
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


@pytest.mark.parametrize("page", [page for page in PAGES if b"```pycon" in page.read_bytes()])
def test_the_python_examples(page):
    source = "".join(blocks("pycon", page.read_text(encoding="utf-8")))
    examples = doctest.DocTestParser().get_doctest(source, {}, page.name, None, 0)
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
    names = [*cubegame.__all__, *members, *KEYS, *ACTION_NAMED]
    assert [name for name in names if not re.search(rf"`{name}[`(]", PAGE)] == []
