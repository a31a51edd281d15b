"""A second store of version 2, written by the release 5e1b696. Never regenerate the sample.

It has what the first lacks: a lost, a deleted, a branched, a set-up, an opened and an autoplayed
game, one without moves, turns after an undo, daily attempts that are given up, unbegun and on
screen, a practice game, hinted puzzles and a player's own puzzle.
"""

import json
import shutil
from pathlib import Path

import pytest

from cubegame.game.formats.game_file import GameFile
from cubegame.game.timeline import Timeline
from cubegame.modes.puzzle.task import all_puzzles, puzzle_from
from cubegame.rules.state import starting_state
from cubegame.storage.library import Library
from tests.boards import board
from tests.player import Player
from tests.storage.games import STORE, game_in
from tests.storage.printed_records import printed_records

SAMPLE = Path(__file__).parents[1] / "samples" / "store-v2-played"
EXPECTED = json.loads((SAMPLE / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture(autouse=True)
def sample(home):
    home.mkdir()
    shutil.copyfile(SAMPLE / STORE, home / STORE)


def test_its_games_and_records_are_whole(home, capsys):
    with Library(home) as library:
        games = {card.id for card in library.scorecards() if card.origin != "puzzle"}
        assert games == {id for id, each in EXPECTED["games"].items() if each["card"]["begun"]}
        for game_id, expected in EXPECTED["games"].items():
            card = library.attempt(game_id).card
            fields = json.loads(json.dumps(vars(card) | {"board": card.board.name}))
            assert fields.items() >= expected["card"].items()
            if not card.deleted:
                game = game_in(library, game_id)
                assert list(game.state.tiles) == expected["tiles"]
                assert len(game.timeline.actions) == expected["actions"]
                assert game.timeline.can_redo == expected["can_redo"]
        assert library.take_notices() == []
    assert printed_records(capsys).items() >= EXPECTED["records"].items()


def test_all_that_was_under_way_goes_on(home):
    player = Player(home)
    try:
        player.wait_for(lambda: hasattr(player.top, "attempt"))
        assert (player.top.attempt.task.day, player.top.session.state.moves) == (player.today, 5)
        assert player.play.session.can_redo and not player.state.edge_merges
        player.shell.go.task(all_puzzles()[9])
        assert (player.top.session.state.moves, player.top.attempt.card.hinted) == (1, True)
        start = starting_state(0, tiles=board([0, 0, 32], {9: 16, 45: 16}), new_tiles=False)
        player.shell.go.task(puzzle_from(GameFile(Timeline(start), True, "Own", 64)))
        assert player.top.session.state.moves == 1
    finally:
        player.quit()
