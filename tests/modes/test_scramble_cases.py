import json
from datetime import date
from pathlib import Path

import pytest

from cubegame.game.contests.scramble import scramble_for
from cubegame.rules.state import starting_state

CASES = (Path(__file__).parents[1] / "cases" / "scrambles.jsonl").read_text().splitlines()


@pytest.mark.parametrize("case", [json.loads(line) for line in CASES], ids=lambda case: case["day"])
def test_a_day_gives_its_set_up_board(case):
    start = scramble_for(date.fromisoformat(case["day"]))
    assert start == starting_state(case["seed"], True, case["tiles"])
