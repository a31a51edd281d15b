"""A store that version 2 wrote must open in every release. Never regenerate the sample.

It holds a game on each board, Classic's in mid-undo, a finished and a late daily attempt, a solved
and a half-played puzzle, a rated puzzle with the next one, and the editor's draft.
"""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from cubegame.modes.daily.task import Daily
from cubegame.modes.endless.task import in_play
from cubegame.modes.puzzle.my_puzzles import MyPuzzles
from cubegame.modes.puzzle.task import all_puzzles
from tests.player import Player
from tests.storage.games import STORE, game_in
from tests.storage.printed_records import printed_records

SAMPLE = Path(__file__).parents[1] / "samples" / "store-v2"
EXPECTED = json.loads((SAMPLE / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def player(home):
    home.mkdir()
    shutil.copyfile(SAMPLE / STORE, home / STORE)
    player = Player(home)
    yield player
    player.quit()


def test_its_games_and_records_are_whole(player, capsys):
    library, games = player.shell.library, {}
    for card in (card for card in library.scorecards() if card.origin != "puzzle"):
        state = game_in(library, card.id).state
        games[card.id] = {
            "board": card.board.name,
            **{name: getattr(state, name) for name in ("tiles", "score", "moves")},
            **{name: getattr(card, name) for name in ("seconds", "first_help", "milestones")},
        }
    assert json.loads(json.dumps(games)) == EXPECTED["games"]
    records = printed_records(capsys)
    assert {key: records[key] for key in EXPECTED["records"]} == EXPECTED["records"]


def test_all_that_was_under_way_goes_on(player):
    go = player.shell.go
    assert (player.state.board.name, player.play.session.can_redo) == ("flat4", True)
    go.task(Daily(date(2026, 3, 10)))
    assert (player.top.session.state.moves, player.top.attempt.late) == (3, True)
    go.task(all_puzzles()[9])
    assert player.top.session.state.moves == 2
    assert in_play(player.shell.library).fingerprint == EXPECTED["endless"]
    [draft] = MyPuzzles(player.shell.library).all()
    assert draft.file.timeline.start.tiles[18:21] == (32, 32, 0)
