"""The rules of a Survival run."""

import json
from pathlib import Path

import pytest

from cubegame.game.contests.survival import Run, round_start
from cubegame.rules.actions import ACTION_NAMED
from cubegame.rules.step import MoveRefused
from tests.runs import ROUND_1, ROUND_2, SEED, actions, idle

CASES = (Path(__file__).parents[1] / "cases" / "survival.jsonl").read_text().splitlines()


@pytest.mark.parametrize("case", [*map(json.loads, CASES)], ids=lambda case: str(case["round"]))
def test_a_round_starts_as_the_cases_have_it(case):
    start = round_start(case["run_seed"], case["round"])
    assert (start.seed, list(start.tiles)) == (case["seed"], case["tiles"])
    assert start.edge_merges and start.new_tiles and not start.dealt


def test_every_round_has_one_more_piece_up_to_forty():
    for number in range(1, 45):
        pieces = list(filter(None, round_start(number * 31, number).tiles))
        assert (sum(pieces), len(pieces)) == (2048, min(number + 2, 40))
        assert min(pieces) >= 32


def test_turns_are_free_and_saved_moves_carry_over():
    assert Run(SEED, actions("turn-left turn-up")).moves_left == 20
    run = Run(SEED, actions(ROUND_1))
    assert (run.cleared, run.moves_left, run.state) == (1, 20 - 3 + 12, round_start(SEED, 2))
    run = Run(SEED, actions(f"{ROUND_1} {ROUND_2}"))
    assert (run.cleared, run.moves_left, run.over) == (2, 29 - 7 + 12, False)
    assert run.actions == actions(f"{ROUND_1} {ROUND_2}")


def test_the_last_move_ends_the_run_unless_it_makes_2048():
    lost = Run(SEED, actions(idle(20)))
    assert (lost.over, lost.cleared, lost.moves_left) == (True, 0, 0)
    with pytest.raises(MoveRefused):
        lost.play(ACTION_NAMED["row1-left"])

    saved = Run(SEED, actions(ROUND_1)[:-1])
    saved.moves_left = 1
    saved.play(actions(ROUND_1)[-1])
    assert (saved.over, saved.cleared, saved.moves_left) == (False, 1, 12)


def test_a_refused_move_costs_nothing_and_the_edge_rule_stays():
    run = Run(SEED)
    with pytest.raises(MoveRefused):
        run.play(ACTION_NAMED["left"])
    with pytest.raises(ValueError, match="always on"):
        run.play(ACTION_NAMED["edge-merges-off"])
    assert (run.moves_left, run.actions) == (20, [])
