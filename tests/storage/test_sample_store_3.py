"""A store of version 3 with every kind of row, and the progress file that was exported from it."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from cubegame.cli import main
from cubegame.game.results import DailyResult, OpenedChallenge
from cubegame.modes import challenges, mistakes
from cubegame.modes.daily import DailySession
from cubegame.modes.my_puzzles import MyPuzzles
from cubegame.modes.puzzles import Mark, PuzzleSession, all_puzzles, mark_of
from cubegame.modes.survival import SurvivalStanding, survival_standing
from cubegame.storage.library import Library
from tests.storage.games import STORE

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
        assert capsys.readouterr().out.startswith("Added 5 games, 2 daily results, 3 puzzle")
    with Library(home) as library:
        library.refresh()
        yield library
        assert library.take_notices() == []


def test_its_games_and_records_are_whole(library, capsys):
    found = {}
    for card in library.scorecards():
        game = None if card.deleted else library.load(card.id)
        found[card.id] = game and {
            "tiles": " ".join(map(str, game.state.tiles)),
            "score": game.state.score,
            "can_redo": game.timeline.can_redo,
        }
    assert found == EXPECTED["games"]
    assert {board.name for board in library.current_cards()} == {"cube3", "cube2", "flat4"}
    main(["records", "--json"])
    assert json.loads(capsys.readouterr().out).items() >= EXPECTED["records"].items()


def test_what_was_under_way_goes_on(library):
    assert survival_standing(library) == SurvivalStanding(best=2, under_way=(1, 17))
    daily = DailySession(DAY, library, lambda: DAY)
    assert daily.state.moves == 2 and not library.results(DailyResult)[str(DAY)].finished
    puzzle = PuzzleSession(next(p for p in all_puzzles() if p.id == "two-at-a-time"), library)
    assert puzzle.state.moves == 1 and puzzle.hinted
    assert [each.action.name for each in mistakes.due_moves(library, DAY)] == ["down"]
    own = [(each.sent, mark_of(each.puzzle, library)) for each in MyPuzzles(library).all()]
    assert own == [(False, Mark.UNTRIED), (True, Mark.STARRED)]


def test_a_challenge_still_waits_and_a_sent_one_is_known(library):
    [waiting] = challenges.waiting(library)
    assert challenges.played(waiting.task, library).under_way
    [answered] = library.results(OpenedChallenge).keys() - {waiting.task.id}
    assert challenges.was_sent(challenges.rival_at(answered, library), library)


def test_the_command_line_exports_it_and_finds_nothing_new_in_that(library, tmp_path, capsys):
    file = str(tmp_path / "mine")
    assert main(["progress", "export", file]) == main(["progress", "import", file]) == 0
    wrote, added = capsys.readouterr().out.splitlines()
    assert "2 Survival runs, 2 challenges, 1 mistake" in wrote and added.startswith("Nothing new")
    assert main(["progress", "import", str(SAMPLES / "game-v2.toml")]) == 1
    assert "neither a progress file" in capsys.readouterr().err
