"""A game and a puzzle on every board, as the release with game file 2 and code 1 wrote them."""

import json
from pathlib import Path

import pytest

from cubegame.game.formats.game_file import read_game_file
from tests.saved_files import meaning

SAMPLES = Path(__file__).parents[1] / "samples" / "shared-v2"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())


@pytest.mark.parametrize("name", EXPECTED)
def test_the_file_and_the_code_open_whole(name):
    file = read_game_file(SAMPLES / f"{name}.toml")
    assert meaning(read_game_file(SAMPLES / f"{name}.txt")) == meaning(file)
    state = file.timeline.state
    assert EXPECTED[name] == {
        "board": state.board.name,
        "seed": state.seed,
        "edge_merges": state.edge_merges,
        "new_tiles": state.new_tiles,
        "tiles": list(state.tiles),
        "score": state.score,
        "moves": state.moves,
        "actions": len(file.timeline.actions),
        "title": file.title,
        "goal": file.goal,
        "par": file.par,
        "solution": [action.name for action in file.solution],
    }
