import pytest

from cubegame import MoveRefused
from cubegame.coach.hint import hint_for
from cubegame.coach.judging import Verdict, accuracy, judge
from cubegame.coach.simulation.games import positions
from cubegame.game.question import Question
from cubegame.rules.board import BOARDS, CUBE
from cubegame.rules.state import starting_state
from cubegame.rules.step import apply
from tests.boards import act, acts, board, position
from tests.reviews import PAIR, on_the_brink


@pytest.mark.parametrize("edge_merges", [True, False])
@pytest.mark.parametrize("name", ["cube3", "cube2", "flat4"])
def test_the_coachs_own_moves_are_no_mistakes(name, edge_merges):
    start = starting_state(4, edge_merges, board=BOARDS[name])
    for state in list(positions(start, "coach", 32))[:-1]:
        *turns, move = hint_for(Question(state, 32)).actions
        for turn in turns:
            state = apply(state, turn).after
        assert not judge(state, move, 32).is_mistake


def test_either_way_to_the_goal_costs_nothing():
    for move in acts("left right"):
        verdict = judge(position(PAIR), move, 2048)
        assert (verdict.cost, verdict.better) == (0, None)


def test_waiting_loses_about_a_move_and_parting_the_pair_more():
    waits, parts = (judge(position(PAIR), move, 2048) for move in acts("row3-left col1-up"))
    assert (waits.unit, round(waits.cost), waits.is_mistake) == ("moves", 1, True)
    assert parts.cost > waits.cost
    assert waits.better.actions in (acts("left"), acts("right"))


def test_throwing_a_won_game_away_costs_most_of_its_chance():
    verdict = judge(on_the_brink(), act("down"), 2048)
    assert verdict.unit == "chance"
    assert 0.5 < verdict.cost <= verdict.outlook <= 1


def test_no_cost_is_negative_on_a_cube_that_is_nearly_full():
    tiles = [0, *(2**n for n in range(3, 56))]
    assert all(judge(position(tiles, False), twist, 2048).cost >= 0 for twist in CUBE.twists)


def test_a_refused_move_is_not_judged():
    with pytest.raises(MoveRefused):
        judge(position(board([2])), act("left"), 2048)


@pytest.mark.parametrize(
    ("cost", "random_cost", "expected"),
    [(0, 8, 100), (2, 8, 75), (8, 8, 0), (9, 8, 0), (0, 0, 100)],
)
def test_accuracy_is_measured_against_random_moves(cost, random_cost, expected):
    assert accuracy(cost, random_cost) == expected


@pytest.mark.parametrize(
    ("tried", "mistake", "right"),
    [(0, 0.8, True), (0.6, 3, True), (0.7, 0.8, False), (1, 9, False)],
)
def test_a_right_answer_is_no_mistake_and_clearly_better(tried, mistake, right):
    assert Verdict("moves", tried, 1, 9).mends(Verdict("moves", mistake, 1, 9)) is right
