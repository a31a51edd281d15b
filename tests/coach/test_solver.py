"""The solver against plain breadth-first search over the rules, with no pruning at all."""

import random
from contextlib import suppress
from unittest.mock import ANY

import pytest

from cubegame.coach import hint as hinting
from cubegame.coach.reasons import KnownWay, NoWay, Remark, SearchStopped
from cubegame.coach.search import solver
from cubegame.coach.search.solver import OutOfEffort, solve
from cubegame.coach.search.still_moves import as_actions, still_moves
from cubegame.game.question import Question
from cubegame.rules.board import BOARDS, CUBE
from cubegame.rules.orientations import orientations
from cubegame.rules.state import starting_state
from cubegame.rules.step import MoveRefused, apply
from tests.boards import (
    act,
    acts,
    board,
    full_board_without_pairs,
    position,
    random_board,
)


def start(tiles, edge_merges=True):
    return starting_state(0, edge_merges, tiles, new_tiles=False)


def played(state, actions):
    for action in actions:
        state = apply(state, action).after
    return state


def every_way_round(state):
    return [played(state, turns) for turns in orientations(state.board).values()]


def fewest_moves_to_each_tile(state, depth):
    """Knows only `apply`. Keeps one of each position's 24 views, as turns are free."""
    fewest, frontier = dict.fromkeys(state.tiles, 0), {state}
    for moves in range(1, depth + 1):
        reached = set()
        for view in (view for each in frontier for view in every_way_round(each)):
            for move in view.board.moves if moves < depth else view.board.slides:
                with suppress(MoveRefused):
                    reached.add(apply(view, move).after._replace(score=0, moves=0, won=False))
        for tile in {tile for each in reached for tile in each.tiles}:
            fewest.setdefault(tile, moves)
        if moves < depth:
            frontier = {min(every_way_round(each)) for each in reached}
    return fewest


def check_against_plain_search(state, depth):
    fewest = fewest_moves_to_each_tile(state, depth)
    for goal in (4, 8, 16, 32, 64, 128, 256):
        line = solve(state, goal, most_moves=depth)
        assert (None if line is None else len(line)) == fewest.get(goal), (state, goal)
        if line:
            end = played(state, as_actions(state.board, line))
            assert goal in end.tiles and end.moves == len(line)
    return fewest


@pytest.mark.parametrize("edge_merges", [True, False])
@pytest.mark.parametrize("empty", [0.0, 0.3, 0.7, 0.9])
def test_two_moves_deep_on_random_cubes(edge_merges, empty):
    rng = random.Random(f"{edge_merges}{empty}")
    for _ in range(3):
        check_against_plain_search(start(random_board(rng, empty), edge_merges), 2)


@pytest.mark.parametrize(
    ("squares", "edge_merges", "goal", "moves"),
    [
        ({4: 8, 22: 8, 13: 16}, True, 32, None),
        ({18: 4, 20: 4, 26: 8, 10: 16}, False, 32, None),
        ({18: 2, 19: 2, 21: 4, 38: 8}, True, 16, 3),
        ({10: 16, 16: 16, 19: 32}, False, 64, 3),
    ],
)
def test_three_moves_deep_in_tiny_batches(squares, edge_merges, goal, moves, monkeypatch):
    monkeypatch.setattr(solver, "_BATCH", 7)
    fewest = check_against_plain_search(start(board(squares=squares), edge_merges), 3)
    assert fewest.get(goal) == moves


def test_a_useless_hash_loses_no_position(monkeypatch):
    state = start(board(squares={22: 8, 49: 8}))
    line = solve(state, 16)
    monkeypatch.setattr(solver, "splitmix64", lambda seed, index: 0)
    assert solve(state, 16) == line and len(line) == 4


@pytest.mark.parametrize("name", ["cube2", "flat4", "flat5"])
def test_three_moves_deep_on_the_other_boards(name):
    rng, shape = random.Random(name), BOARDS[name]
    for edge_merges in (True, False):
        tiles = random_board(rng, 0.6)[: len(shape.squares)]
        check_against_plain_search(position(tiles, edge_merges, shape, new_tiles=False), 3)


def test_a_still_cube_has_42_moves():
    assert len(still_moves(CUBE)) == 6 * 4 + 3 * 3 * 2


def test_a_full_cube_cannot_twist():
    tiles = full_board_without_pairs()
    assert solve(start(tiles), 256) is None
    assert solve(start([0, *tiles[1:]]), 2 * max(tiles), most_moves=4)


def test_the_largest_tiles():
    assert len(solve(start(board([2**46, 2**46, 2**47])), 2**48)) == 2


def test_running_out_of_effort_claims_only_what_was_searched():
    tiles = board(squares={4: 8, 22: 8, 13: 16, 49: 32})
    with pytest.raises(OutOfEffort) as stop:
        solve(start(tiles), 64, effort=50)
    assert 1 < stop.value.at_least <= len(solve(start(tiles), 64))


def test_a_hint_is_honest_when_it_finds_no_way(monkeypatch):
    short = hinting.hint_for(Question(start(board([2, 4])), 8))
    assert short[:2] == ((), (NoWay(8),))
    monkeypatch.setattr(hinting, "EFFORT", 3)
    state = played(start(board(squares={22: 8, 49: 8})), acts("left"))
    actions, reasons, *_ = hinting.hint_for(Question(state, 16, 3))
    assert not actions and reasons == (SearchStopped(16, ANY), Remark.GO_BACK)


def test_a_puzzle_too_deep_for_the_search_is_hinted_from_its_own_solution(monkeypatch):
    monkeypatch.setattr(hinting, "EFFORT", 0)
    first = start(board([4, 4, 8]))
    second = played(first, acts("left"))
    route = [(first.tiles, act("left")), (second.tiles, act("left"))]
    for turn in CUBE.turns:
        turned = played(first, [turn])
        actions, reasons, *_ = hinting.hint_for(Question(turned, 16, 2, route))
        assert played(turned, actions).tiles == second.tiles and reasons == (KnownWay(2),)
