"""A store that version 1 wrote must open in every release. Never regenerate the sample.

It holds a game of several chunks, one with edge merges off, a set-up board with a tile beyond
64 bits, a game of all 22 actions, a deleted game, a branch, and a current game in mid-undo.
"""

import json
import shutil
from pathlib import Path

import pytest

from cubegame.game.timeline import Timeline
from cubegame.storage.library import Library
from tests.boards import MAIN, names
from tests.storage.games import BACKUPS, STORE, current_game, game_in, play

SAMPLE = Path(__file__).parents[1] / "samples" / "store-v1"
EXPECTED = json.loads((SAMPLE / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def library(home):
    home.mkdir()
    shutil.copyfile(SAMPLE / STORE, home / STORE)
    with Library(home) as library:
        yield library
    assert library.take_notices() == []


def assert_has(fields, expected):
    as_json = json.loads(json.dumps(fields))
    assert {name: as_json[name] for name in expected} == expected


def test_it_opens_whole(library):
    assert current_game(library).card.id == EXPECTED["current"]
    assert library.best(MAIN) == EXPECTED["best"]
    records = {card.id: card for card in library.scorecards()}
    assert len(records) == len(EXPECTED["games"]) == 7

    for expected in EXPECTED["games"]:
        card = records[expected["record"]["id"]]
        assert_has(vars(card) | {"board": None}, expected["record"])
        if card.deleted:
            continue
        game = game_in(library, card.id)
        assert names(game.timeline.actions) == expected["actions"].split()
        assert_has(game.state._asdict() | {"board": None}, expected["state"])

        replayed = Timeline(game.timeline.start)
        for action in game.timeline.actions:
            replayed.play(action)
        assert replayed.state == game.state
        while game.redo():
            pass
        assert game.state.moves == expected["moves_after_redo"]


def test_it_can_be_played_on_and_passes_the_full_check(library, home):
    library.save(play(current_game(library), 10))
    library.close()
    assert not library.failing and (home / BACKUPS[0]).exists()
