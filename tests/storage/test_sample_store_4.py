"""A store of version 4 and its progress file must open in every release. Never regenerate them."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from cubegame.modes.catalogue import task_for
from cubegame.modes.challenges import waiting
from cubegame.modes.daily.task import Daily
from cubegame.modes.endless.task import in_play
from cubegame.modes.puzzle.task import all_puzzles
from cubegame.modes.survival import own_run
from cubegame.storage.library import Library
from tests.storage.computers import bring, stored
from tests.storage.games import STORE, current_game
from tests.storage.printed_records import printed_records

SAMPLE = Path(__file__).parents[1] / "samples" / "store-v4"
EXPECTED = json.loads((SAMPLE / "expected.json").read_text(encoding="utf-8"))
TODAY = date(2026, 3, 14)


@pytest.fixture(autouse=True, params=["store", "progress file"])
def sample(request, home):
    home.mkdir()
    if request.param == "store":
        shutil.copyfile(SAMPLE / STORE, home / STORE)
    else:
        bring(SAMPLE / "progress.cube2048", home)


def test_it_is_whole(home, capsys):
    progress, shown = stored(home), ("task", "ended", "result", "hinted", "notes")
    assert EXPECTED["attempts"] == {
        id: {name: getattr(card, name) for name in shown} | {"actions": len(recording.actions)}
        for id, (card, recording) in progress.attempts.items()
    }
    entries = {":".join(key): entry._asdict() for key, entry in progress.entries.items()}
    assert entries == EXPECTED["entries"]
    assert printed_records(capsys).items() >= EXPECTED["records"].items()


def test_all_that_was_under_way_goes_on(home):
    with Library(home) as library:
        [challenge] = waiting(library)
        tasks = [Daily(TODAY), own_run(library), all_puzzles()[9], in_play(library)]
        games = {
            task.mode: task.take_up(library, lambda: TODAY)
            for task in (*tasks, task_for(challenge.contest))
        }
        games["flat4"] = current_game(library)
        tiles = {name: " ".join(map(str, game.state.tiles)) for name, game in games.items()}
    assert tiles == EXPECTED["in_play"]
    assert games["flat4"].timeline.can_redo
