"""A store of version 3 with every mode in play, and its progress file. Never regenerate them.

The release 00ec72f wrote both, and the expected figures.
"""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from cubegame.game.contests.challenge import Aid
from cubegame.game.formats.game_file import read_game_text
from cubegame.game.formats.share_code import challenge_code
from cubegame.modes import challenges
from cubegame.modes.catalogue import task_for, task_in, task_of
from cubegame.modes.daily.results import best_streak, streak
from cubegame.modes.daily.task import Daily, daily_results
from cubegame.modes.endless.task import in_play, rating_history
from cubegame.modes.puzzle.task import all_puzzles
from cubegame.modes.survival import own_run
from cubegame.storage.library import Library
from cubegame.storage.reading import read_model
from tests.storage.computers import bring, carry, play_badly
from tests.storage.games import STORE, current_game, game_in
from tests.storage.printed_records import printed_records

SAMPLE = Path(__file__).parents[1] / "samples" / "store-v3-played"
EXPECTED = json.loads((SAMPLE / "expected.json").read_text(encoding="utf-8"))
TODAY = date(2026, 3, 13)
PUZZLES = {each.id: each for each in all_puzzles()}


@pytest.fixture(params=["store", "progress file"])
def library(request, home):
    home.mkdir()
    if request.param == "store":
        shutil.copyfile(SAMPLE / STORE, home / STORE)
    else:
        bring(SAMPLE / "progress.cube2048", home)
    with Library(home) as library:
        yield library
        assert library.take_notices() == []


def position(game):
    return {"tiles": " ".join(map(str, game.state.tiles)), "moves": game.state.moves}


def test_its_games_and_records_are_whole(library, capsys):
    cards = (card for card in library.scorecards() if card.origin != "puzzle")
    games = {
        card.id: position(game_in(library, card.id)) | {"branch_of": card.branch_of}
        for card in cards
    }
    assert games == EXPECTED["games"]
    assert current_game(library).card.id == EXPECTED["current"]
    assert printed_records(capsys) == EXPECTED["records"]


def test_the_days_go_on(library):
    for day, expected in EXPECTED["days"].items():
        attempt = Daily(date.fromisoformat(day)).take_up(library, lambda: TODAY)
        assert position(attempt) | {"late": attempt.late} == expected
    longest = best_streak(library.attempts_in(Daily.mode), TODAY)
    assert [streak(TODAY, daily_results(library)), longest] == EXPECTED["streak"]


def test_the_run_goes_on(library):
    attempt = own_run(library).take_up(library)
    figures = {"round": len(attempt.run.rounds), "moves_left": attempt.run.moves_left}
    assert position(attempt) | figures == EXPECTED["run"]


def test_the_puzzles_go_on(library):
    for name, expected in (EXPECTED["puzzles"] | EXPECTED["opened_puzzles"]).items():
        puzzle = PUZZLES.get(name) or task_in(read_game_text(name))
        mark, attempt = puzzle.mark(library).name, puzzle.take_up(library)
        assert position(attempt) | {"hinted": attempt.card.hinted, "mark": mark} == expected


def test_a_puzzle_begun_again_after_its_solution_is_a_second_try(library):
    assert play_badly(PUZZLES["pack-then-post"].take_up(library), 1).aid == Aid.SECOND_TRY


def test_the_challenges_go_on(library):
    assert [*map(challenge_code, challenges.waiting(library))] == EXPECTED["waiting"]
    for code, expected in EXPECTED["challenges"].items():
        challenge = read_game_text(code).challenge
        played = challenges.played(challenge.contest, library)
        found = {"played": list(played), "sent": challenges.was_sent(challenge, library)}
        if any(played):
            attempt = task_for(challenge.contest).take_up(library)
            found |= position(attempt) | {"aid": attempt.aid.value, "result": attempt.result}
        assert found == expected


def test_what_is_played_on_is_saved_on_its_own_board(library, home, tmp_path):
    files = map(read_game_text, [*EXPECTED["opened_puzzles"], *EXPECTED["waiting"]])
    tasks = [
        task_for(each.challenge.contest) if each.challenge else task_in(each) for each in files
    ]
    attempts = [play_badly(task.take_up(library), 1) for task in tasks]
    assert library.flush()
    carry(home, tmp_path / "other")
    model = read_model(tmp_path / "other")
    for attempt in attempts:
        assert game_in(model, attempt.card.id).state == attempt.state


def test_the_store_also_has_its_endless_puzzle_and_the_run_on_screen(home):
    home.mkdir()
    shutil.copyfile(SAMPLE / STORE, home / STORE)
    with Library(home) as library:
        attempt = in_play(library).take_up(library)
        figures = {"worth": attempt.worth, "ratings": rating_history(library)}
        assert position(attempt) | figures == EXPECTED["endless"]
        on_screen = library.attempt(library.recall("on_screen"))
        assert task_of(on_screen.card, library) == own_run(library)
        assert library.flush()
    assert not bring(SAMPLE / "progress.cube2048", home)
