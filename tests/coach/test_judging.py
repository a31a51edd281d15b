import pytest

from cubegame import MoveRefused
from cubegame.coach.advice import advise
from cubegame.coach.judging import judge
from cubegame.coach.simulation.games import positions
from cubegame.rules.actions import TWISTS
from cubegame.rules.step import apply
from tests.boards import board


@pytest.mark.parametrize("edge_merges", [True, False])
def test_the_coachs_own_moves_cost_nothing(edge_merges):
    for state in list(positions("coach", 4, edge_merges, 64))[:-1]:
        *turns, move = advise(state.tiles, edge_merges, 64).actions
        for turn in turns:
            state = apply(state, turn).after
        assert judge(state.tiles, edge_merges, move, 64) == (0, None)


def test_a_worse_move_costs_more_and_comes_with_the_better_one():
    tiles = board([1024, 1024])
    waits, parts = (judge(tiles, True, move, 2048) for move in ("row3-left", "col1-up"))
    assert 0 < waits.cost < parts.cost <= 1
    assert waits.better == advise(tiles, True, 2048)
    assert judge(tiles, True, "right", 2048) == judge(tiles, True, "left", 2048) == (0, None)


@pytest.mark.parametrize("tile", [16, 128, 1024, 2**20])
def test_a_wasted_move_costs_about_a_third_at_any_stage(tile):
    assert 0.2 < judge(board([tile, tile]), True, "row3-left", 2048).cost < 0.45


def test_costs_stay_in_range_on_the_brink():
    tiles = [0, *(2**n for n in range(3, 56))]
    assert all(0 <= judge(tiles, False, twist, 2048).cost <= 1 for twist in TWISTS)


def test_only_playable_moves_are_judged():
    assert judge(board([2]), True, "turn-up", 2048) == (0, None)
    with pytest.raises(MoveRefused):
        judge(board([2]), True, "left", 2048)
