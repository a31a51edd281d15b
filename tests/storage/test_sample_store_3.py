"""A store of version 3 with every kind of row, and the progress file that was exported from it."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from cubegame.cli import main
from cubegame.game.keeping.entries import Rival
from cubegame.modes import challenges, mistakes
from cubegame.modes.daily.task import Daily, daily_results
from cubegame.modes.puzzle.my_puzzles import MyPuzzles
from cubegame.modes.puzzle.task import Mark, all_puzzles
from cubegame.modes.rivals import rival_at
from cubegame.modes.survival import run_under_way, survival_record
from cubegame.rules.board import BOARDS
from cubegame.storage.library import Library
from tests.storage.games import STORE, game_in
from tests.storage.printed_records import printed_records

SAMPLES = Path(__file__).parents[1] / "samples"
EXPECTED = json.loads((SAMPLES / "store-v3" / "expected.json").read_text(encoding="utf-8"))
DAY = date(2026, 3, 14)


@pytest.fixture(params=["store", "progress file"])
def library(request, home, capsys):
    home.mkdir()
    if request.param == "store":
        shutil.copyfile(SAMPLES / "store-v3" / STORE, home / STORE)
    else:
        assert main(["progress", "import", str(SAMPLES / "progress-v1.cube2048")]) == 0
        assert capsys.readouterr().out.startswith("Added or updated 3 games, 2 daily results")
    with Library(home) as library:
        yield library
        assert library.take_notices() == []


def test_its_games_and_records_are_whole(library, capsys):
    found = {}
    for card in (card for card in library.scorecards() if card.origin != "puzzle"):
        game = library.attempt(card.id).recording.start and game_in(library, card.id)
        found[card.id] = game and {
            "tiles": " ".join(map(str, game.state.tiles)),
            "score": game.state.score,
            "can_redo": game.timeline.can_redo,
        }
    assert found == EXPECTED["games"]
    assert {name for name in BOARDS if library.current(BOARDS[name])} == {"cube3", "cube2", "flat4"}
    assert printed_records(capsys).items() >= EXPECTED["records"].items()


def test_what_was_under_way_goes_on(library):
    run = run_under_way(library)
    assert (survival_record(library).best, len(run.rounds), run.moves_left) == (2, 1, 17)
    daily = Daily(DAY).take_up(library, lambda: DAY)
    assert daily.state.moves == 2 and not daily_results(library)[DAY].finished
    puzzle = next(each for each in all_puzzles() if each.id == "two-at-a-time").take_up(library)
    assert puzzle.state.moves == 1 and puzzle.card.hinted
    assert [each.action.name for each in mistakes.due_moves(library, DAY)] == ["down"]
    own = [(each.sent, each.puzzle.mark(library)) for each in MyPuzzles(library).all()]
    assert own == [(False, Mark.UNTRIED), (True, Mark.STARRED)]


def test_a_challenge_still_waits_and_a_sent_one_is_known(library):
    [waiting] = challenges.waiting(library)
    assert challenges.played(waiting.contest, library).under_way
    [answered] = {each.contest for each in library.entries(Rival).values()} - {waiting.contest.id}
    assert challenges.was_sent(rival_at(answered, library), library)


def test_the_command_line_exports_it_and_finds_nothing_new_in_that(library, tmp_path, capsys):
    file = str(tmp_path / "mine")
    assert main(["progress", "export", file]) == main(["progress", "import", file]) == 0
    wrote, added = capsys.readouterr().out.splitlines()
    assert "2 Survival runs" in wrote and "2 challenges, 1 mistake" in wrote
    assert added.startswith("Nothing new")
    assert main(["progress", "import", str(SAMPLES / "game-v2.toml")]) == 1
    assert "neither a progress file" in capsys.readouterr().err
