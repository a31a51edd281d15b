"""What the coach says of a cube: the moves still needed, the moves lost, and its chance."""

import random
from datetime import date
from itertools import islice

import pytest

from cubegame import chance
from cubegame.coach.costs import HARMLESS, MISTAKE
from cubegame.coach.hint import analyse
from cubegame.coach.search.escape import doom
from cubegame.coach.simulation.games import play_from, positions
from cubegame.game.contests.scramble import scramble_for
from cubegame.rules.board import BOARDS, CUBE
from cubegame.rules.state import starting_state
from cubegame.rules.step import MoveRefused, apply
from tests.boards import act, acts, board, position

POCKET = BOARDS["cube2"]


def costs(state, goal, names):
    found = analyse(state, goal).costs()
    return [found[move] for move in acts(names)]


def allowed_moves(state):
    for move in state.board.moves:
        try:
            yield apply(state, move).action
        except MoveRefused:
            continue


@pytest.mark.parametrize("tile", [16, 1024, 2**20, 2**2000])
def test_the_last_merge_put_off_loses_a_move_and_its_tiles_parted_lose_more(tile):
    state = position(board([tile, tile]))
    left, right, waits, parts = costs(state, 2 * tile, "left right row3-left col1-up")
    assert left == right == 0
    assert MISTAKE["moves"] <= waits <= 1.2 < parts < 2.5


def test_while_the_goal_waits_for_new_tiles_a_wasted_move_is_harmless():
    (waits,) = costs(position(board([16, 16])), 2048, "row3-left")
    assert 0 < waits < HARMLESS["moves"]


def test_the_same_waste_costs_more_as_the_wait_runs_out():
    boards = (board([16, 16], {45: 128, 49: 64, 0: spare}) for spare in (0, 16, 32))
    early, late, last = (costs(position(tiles), 256, "row3-left")[0] for tiles in boards)
    assert early < last
    assert late < last


@pytest.mark.parametrize(
    "start",
    [
        scramble_for(date(2026, 1, 1)),
        starting_state(1, False),
        starting_state(1, True, board=POCKET),
    ],
)
def test_each_allowed_move_has_a_cost_and_the_coachs_has_none(start):
    for state in islice(positions(start, "coach", 2048), 6):
        *turns, move = analyse(state, 2048).actions
        for turn in turns:
            state = apply(state, turn).after
        found = analyse(state, 2048).costs()
        assert list(found) == list(allowed_moves(state))
        assert found[move] == min(found.values()) == 0


def test_the_outlook_counts_the_moves_of_a_plan_that_makes_the_goal():
    assert analyse(position(board([1024, 1024])), 2048).outlook() == 1
    assert 2 <= analyse(position(board([512, 512, 1024])), 2048).outlook() < 2.5


@pytest.mark.parametrize(("goal", "moves"), [(256, 126), (2048, 944)])
def test_a_new_games_outlook_is_what_the_coach_takes(goal, moves):
    assert analyse(starting_state(1), goal).outlook() == pytest.approx(moves, abs=6)


def test_a_scrambles_outlook_follows_the_game():
    game = list(positions(scramble_for(date(2026, 1, 2)), "coach", 2048))
    for state in game[:-1:4]:
        assert analyse(state, 2048).outlook() == pytest.approx(game[-1].moves - state.moves, abs=5)


def test_odd_boards_get_finite_figures():
    brink = [0, *(2 ** (40 * n) for n in range(3, 56))]
    for tiles, goal in (([0] * 54, 2048), (board([2]), 2**3000), (brink, 2048)):
        analysis = analyse(position(tiles, False), goal)
        assert 1 <= analysis.outlook() < float("inf")
        assert all(0 <= cost < float("inf") for cost in analysis.costs().values())


def test_with_room_the_goal_is_certain():
    assert chance(board([2, 4])) == chance([2, 4] + [0] * 22, board="cube2") == 1


def test_a_cube_that_any_move_ends_has_no_chance():
    tiles = [2**n for n in range(3, 57)]
    tiles[18] = 0
    assert chance(tiles, goal=2**60) == 0


def test_the_chance_on_the_brink_is_what_play_gives():
    tiles = [2**n for n in range(4, 28)]
    tiles[8:12] = [8, 8, 2, 2**30]
    state = starting_state(0, True, tiles, board=POCKET)
    assert chance(tiles, goal=2**40, board="cube2") == 0
    assert not play_from(state, "coach", 2**40).reached


def test_a_move_that_may_end_the_game_costs_the_moves_at_stake():
    tiles = [2**n for n in range(3, 57)]
    tiles[18:21] = [0, 8, 8]
    tiles[0] = 2**57
    found = analyse(position(tiles, False), 2**60).costs()
    assert found[act("left")] < 3
    assert max(found[twist] for twist in CUBE.twists) > 100


def test_it_does_not_wander_when_the_next_merge_is_far():
    tiles = board(squares={6: 512, 10: 256, 21: 512, 26: 512, 37: 256})
    assert play_from(starting_state(4535816993428339791, True, tiles), "coach", 2048).moves <= 14


def test_a_few_large_pieces_are_gathered_briskly():
    dice = random.Random(1)
    for pieces in ([1024, 1024], [1024, 512, 512], [512, 512, 512, 256, 256]):
        squares = dict(zip(dice.sample(CUBE.squares, len(pieces)), pieces, strict=True))
        result = play_from(position(board(squares=squares)), "coach", 2048)
        assert result.moves <= 3 * (len(pieces) - 1)


def test_doom_sees_an_end_that_is_a_move_away():
    tiles = [2**n for n in range(10, 64)]
    tiles[18:21] = [8, 8, 0]
    assert doom(position(tiles, False), 2**70, depth=1) == 0
    assert doom(position(tiles, False), 2**70, depth=3) > 0.1
    tiles[21] = 0
    assert doom(position(tiles, False), 2**70) == 0
