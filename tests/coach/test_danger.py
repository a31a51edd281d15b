"""Hints and judgements on the boards that can be lost."""

import random

import pytest

from cubegame.coach import danger
from cubegame.coach.clues import Aim, Clue, clue_for
from cubegame.coach.explaining import explain
from cubegame.coach.faults import Fault, fault_of
from cubegame.coach.hint import Hint, hint_for
from cubegame.coach.judging import judge
from cubegame.coach.reasons import KeepsCorner, PassesOver, Remark, TakesCorner
from cubegame.coach.simulation.games import Series
from cubegame.game.question import Question
from cubegame.modes.lessons import tiles_from
from cubegame.rules.board import BOARDS
from cubegame.rules.state import starting_state
from cubegame.rules.step import MoveRefused, apply
from tests.boards import act, acts, position

CLASSIC, POCKET = BOARDS["flat4"], BOARDS["cube2"]
# Left leaves its gap beside the 2 and the 4; right leaves it beside the 64 and the 128.
BRINK = "64 16 64 16 / 128 32 128 2 / 256 8 8 64 / 128 32 128 4"


def classic(rows):
    return position(tiles_from({"front": rows}, CLASSIC), board=CLASSIC)


def blind_games(board, edge_merges, rng):
    """The positions of games that run into trouble."""
    state = starting_state(1, edge_merges, board=board)
    while not state.over:
        yield state
        try:
            state = apply(
                state, rng.choice(board.slides * 4 + board.turns + board.twists[:1])
            ).after
        except MoveRefused:
            continue


def test_the_chance_of_losing():
    left, right = danger.outcomes(classic(BRINK))
    assert (danger.risk(left), danger.risk(right)) == (0, 1)
    assert (
        danger.risk(classic(BRINK.replace("8 8 64", "64 8 .").replace("128 2 /", "128 512 /")))
        == 0.9
    )


def test_survival_comes_first():
    assert hint_for(Question(classic(BRINK))).reasons[-1] is Remark.SAFE
    verdict = judge(classic(BRINK), act("right"), None)
    assert (verdict.chance_left, verdict.fault) == (pytest.approx(0), Fault.RISK)


def test_every_claim_is_true():
    rng, seen = random.Random(2), set()
    states = list(dict.fromkeys(blind_games(CLASSIC, False, rng)))[::2]
    states += list(dict.fromkeys(blind_games(POCKET, False, rng)))[-12:]
    states.append(classic("512 256 64 16 / 4 8 32 2 / 2 . . . / . . . ."))
    for state in states:
        hint = hint_for(Question(state))
        now = hint.steps(state)[len(hint.actions) - 1]
        others = list(danger.outcomes(state))
        corners = [
            (each.tiles[0], each.tiles[3], *each.tiles[12::3]) for each in (state, now.after)
        ]
        told = [each for each in hint.reasons if not isinstance(each, PassesOver)]
        match reason := told[-1] if told else None:
            case TakesCorner(tile) | KeepsCorner(tile):
                assert tile == max(now.after.tiles) in corners[1]
                was_there = max(state.tiles) in corners[0]
                assert was_there == (reason == KeepsCorner(tile)) or max(state.tiles) < 32
                seen.add("corner")
            case Remark.MAKES_ROOM:
                assert now.after.tiles.count(0) > state.tiles.count(0)
                seen.add("room")
            case Remark.BETTER_ORDER:
                assert danger.disorder(now.after) < danger.disorder(state)
                seen.add("order")
            case Remark.BEST_ORDER:
                assert danger.disorder(now.after) == min(map(danger.disorder, others))
                seen.add("order")
            case Remark.ONLY_MOVE:
                assert others == [now.after]
        assert (reason is Remark.RISKY) == bool(danger.risk(now.after))
        look = clue_for(hint, state).squares
        assert 0 < len(look) <= 4 and all(state.tiles[square] for square in look)
    assert seen == {"corner", "room", "order"}


def test_disorder_is_what_goes_against_the_slope():
    assert danger.disorder(classic("64 32 8 2 / 16 8 . . / . . . . / . . . .")) == 0
    assert danger.disorder(classic("2 64 8 . / . . . . / . . . . / . . . .")) == 62


def test_leaving_the_corner_is_a_mistake_and_the_coachs_move_costs_nothing():
    state = classic("1024 512 256 64 / 4 8 32 128 / 2 4 8 . / . . . .")
    (best,) = hint_for(Question(state)).actions
    assert judge(state, best, None).cost == 0
    verdict = judge(state, act("down"), None)
    assert verdict.is_mistake
    assert (verdict.better.actions, verdict.fault) == ((best,), Fault.CORNER)


def test_making_the_goal_costs_nothing_nor_does_putting_it_off_in_safety():
    state = classic("64 64 8 2 / . . . . / . . . . / . . . .")
    costs = [judge(state, move, 128).cost for move in acts("left right down")]
    assert costs == [0, 0, 0]


@pytest.mark.parametrize(
    ("rows", "mine", "better", "fault"),
    [
        ("8 . 8 . / . . . .", "down", "left", Fault.PASSED),
        ("2 2 . 8 / . . 8 .", "left", "down left", Fault.HASTE),
        ("8 . . . / . . . .", "right", "down", None),
    ],
)
def test_kinds_of_mistake(rows, mine, better, fault):
    state = classic(rows + " ." * 8)._replace(new_tiles=False)
    assert fault_of(apply(state, act(mine)), Hint(acts(better)).steps(state)) == fault


@pytest.mark.parametrize("player", ["coach", "greedy", "random"])
@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_every_player_plays_every_board(player, board):
    assert Series(player, False, 8, board).play(1).reached


def test_no_merge_is_said_to_be_in_sight_only_if_none_is():
    state = classic(". . . . / . . . . / . . . 8 / 4 4 2 16")
    assert Remark.NO_MERGE_IN_SIGHT not in explain(state, 2048, [acts("up"), acts("down")])[0]


def test_a_move_for_room_points_at_its_own_merge_and_not_at_a_later_one():
    state = classic("64 2 2 8 / 64 8 4 16 / 4 16 32 2 / 2 4 8 32")
    hint = Hint((), (Remark.MAKES_ROOM,)).with_plan(tuple(acts("left up")))
    assert clue_for(hint, state) == Clue(Aim.MERGE_NOW, 2, frozenset({1, 2}))
