import pytest

from cubegame import MoveRefused
from cubegame.coach.hint import hint_for
from cubegame.coach.judging import judge
from cubegame.coach.simulation.games import positions
from cubegame.game.question import Question
from cubegame.rules.board import CUBE
from cubegame.rules.state import starting_state
from cubegame.rules.step import apply
from tests.boards import act, acts, board, position


@pytest.mark.parametrize("edge_merges", [True, False])
def test_the_coachs_own_moves_cost_nothing(edge_merges):
    for state in list(positions(starting_state(4, edge_merges), "coach", 64))[:-1]:
        *turns, move = hint_for(Question(state, 64)).actions
        for turn in turns:
            state = apply(state, turn).after
        assert judge(state, move, 64) == (0, None, None)


def test_a_worse_move_costs_more_and_comes_with_the_better_one():
    tiles = board([1024, 1024])
    waits, parts = (judge(position(tiles, True), move, 2048) for move in acts("row3-left col1-up"))
    assert 0 < waits.cost < parts.cost <= 1
    assert waits.better == hint_for(Question(position(tiles)))
    assert (
        judge(position(tiles, True), act("right"), 2048)
        == judge(position(tiles, True), act("left"), 2048)
        == (0, None, None)
    )


@pytest.mark.parametrize("tile", [16, 128, 1024, 2**20])
def test_a_wasted_move_costs_about_a_third_at_any_stage(tile):
    assert 0.2 < judge(position(board([tile, tile]), True), act("row3-left"), 2048).cost < 0.45


def test_costs_stay_in_range_on_the_brink():
    tiles = [0, *(2**n for n in range(3, 56))]
    assert all(0 <= judge(position(tiles, False), twist, 2048).cost <= 1 for twist in CUBE.twists)


def test_only_playable_moves_are_judged():
    assert judge(position(board([2]), True), act("turn-up"), 2048) == (0, None, None)
    with pytest.raises(MoveRefused):
        judge(position(board([2]), True), act("left"), 2048)
