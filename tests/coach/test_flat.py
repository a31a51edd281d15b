"""The search for the flat boards, against the plain rules."""

import random
from fractions import Fraction

import numpy as np
import pytest

from cubegame import chance, suggest
from cubegame.coach.danger import outcomes
from cubegame.coach.danger import risk as next_tiles_risk
from cubegame.coach.hint import analyse, hint_for
from cubegame.coach.judging import judge
from cubegame.coach.reasons import Remark
from cubegame.coach.search.flat import choosing, expectimax, risk
from cubegame.coach.search.flat.features import features
from cubegame.coach.search.flat.grids import Loose, Packed, grids_for
from cubegame.coach.search.flat.rows import ranks_of
from cubegame.coach.simulation.games import Series
from cubegame.game.question import Question
from cubegame.rules.board import BOARDS
from cubegame.rules.slide import slide
from cubegame.rules.state import starting_state
from cubegame.rules.step import apply
from tests.boards import position

CLASSIC = BOARDS["flat4"]
FLAT = [board for board in BOARDS.values() if board.flat]


def scattered(rng, board, empty, values=(2, 4, 8, 16, 2048)):
    tiles = [0 if rng.random() < empty else rng.choice(values) for _ in board.squares]
    return position(tiles, board=board)


def classic(text):
    return position([int(word) for word in text.split() if word != "/"], board=CLASSIC)


def worth(grids, tiles):
    return int(grids.worths(grids.hold(ranks_of(tiles)))[0])


@pytest.mark.parametrize("board", FLAT, ids=lambda board: board.name)
def test_slides_agree_with_the_rules(board):
    rng = random.Random(1)
    for empty in (0, 0.1, 0.4, 0.9) * 5:
        state = scattered(rng, board, empty)
        for grids in {grids_for(state), Loose(board)}:
            after, allowed = grids.slid(grids.hold(ranks_of(state.tiles)))
            slid = [slide(board, state.tiles, each.direction, False) for each in board.slides]
            assert allowed[:, 0].tolist() == [bool(each.travels) for each in slid]
            assert grids.worths(after)[:, 0].tolist() == [worth(grids, s.tiles) for s in slid]


def test_both_ways_to_hold_classic_give_the_same_worths():
    rng, packed, loose = random.Random(2), Packed(), Loose(CLASSIC)
    for _ in range(20):
        tiles = scattered(rng, CLASSIC, 0.3).tiles
        assert worth(packed, tiles) == worth(loose, tiles)


@pytest.mark.parametrize("grids", [Packed(), Loose(CLASSIC)], ids=["packed", "loose"])
def test_the_values_are_those_of_a_plain_expectimax(grids, monkeypatch):
    def plain(state, depth):
        if not depth:
            return worth(grids, state.tiles)
        empty, total = [n for n, tile in enumerate(state.tiles) if not tile], 0
        for square in empty:
            for tile, odds in (2, 9), (4, 1):
                dealt = state._replace(
                    tiles=(*state.tiles[:square], tile, *state.tiles[square + 1 :])
                )
                total += odds * max(plain(after, depth - 1) for after in outcomes(dealt))
        return Fraction(total, 10 * len(empty))

    monkeypatch.setattr(expectimax, "DEEPEST", 2)
    monkeypatch.setattr(expectimax, "FOURS_MATTER", 16)
    monkeypatch.setattr(expectimax, "CLOSE", 10**8)
    tiles = [64, 32, 16, 16, 8, 32, 4, 2, 0, 0, 4, 8, 0, 2, 128, 4]
    values = expectimax.Tree(grids, grids.hold(ranks_of(tiles)), 10**6).values
    assert values[0] == pytest.approx(plain(position(tiles, board=CLASSIC), 2), abs=2)


@pytest.mark.parametrize("board", FLAT, ids=lambda board: board.name)
@pytest.mark.parametrize("tile", [1024, 2**14, 2**15, 2**23, 2**48, 2**400])
def test_any_size_of_tile_is_merged(board, tile):
    tiles = [tile, tile, 0, 4, *[0] * (len(board.squares) - 4)]
    assert suggest(tiles, board=board.name)[0] in ("left", "right")


@pytest.mark.parametrize("board", FLAT, ids=lambda board: board.name)
@pytest.mark.parametrize("apart", [1, 9])
def test_a_board_of_all_sizes_gets_its_one_pair_merged(board, apart):
    tiles = [2 ** (48 + apart * square) for square in board.squares]
    assert suggest(tiles, board=board.name) == []
    tiles[-1] = tiles[-1 - board.size]
    assert suggest(tiles, board=board.name)[0] in ("up", "down")


def test_a_board_with_no_tiles_has_no_move():
    assert suggest([0] * 16, board="flat4") == []
    assert hint_for(Question(position([0] * 16, board=CLASSIC)))[:2] == ((), (Remark.NO_TILES,))


def test_the_search_keeps_near_its_budget_and_ignores_the_seed():
    rng = random.Random(3)
    for empty in (0.1, 0.3, 0.6, 0.9):
        state = scattered(rng, CLASSIC, empty)
        choice = analyse(state._replace(seed=5, dealt=7), None)
        assert choice.positions < 250_000
        assert (choice.state.seed, choice.state.dealt) == (0, 0)


def test_it_thinks_longer_where_large_tiles_leave_little_room():
    early = analyse(classic("32 16 8 4 / 2 4 8 16 / 2 4 0 2 / 0 0 0 0"), None)
    late = analyse(classic("8192 4096 2048 1024 / 64 128 256 512 / 2 4 0 2 / 0 0 0 0"), None)
    assert early.positions < 2 * choosing.GLANCE
    assert 10 * choosing.GLANCE < late.positions < 2 * choosing.FULL_BUDGET


@pytest.mark.parametrize("board", FLAT, ids=lambda board: board.name)
def test_every_line_of_a_tree_is_lost_or_reaches_its_edge(board):
    rng = random.Random(4)
    for empty in (0.05, 0.1, 0.3):
        state = scattered(rng, board, empty, values=[2**rank for rank in range(1, 12)])
        for search in choosing.searches_of(state, 20_000):
            lost, boards, shares = search.tree.ends()
            assert lost + shares.sum(axis=1) == pytest.approx(1)
            for number, move in enumerate(search.slides):
                after = apply(state._replace(new_tiles=False), move).after
                assert lost[number] >= next_tiles_risk(after) - 1e-9
            totals = ((1 << grids_for(state).ranks(boards).astype(int)) & ~1).sum(axis=0)
            dealt = (totals - sum(state.tiles)) / search.tree.sound_depth
            assert ((dealt >= 2) & (dealt <= 4)).all()


@pytest.mark.parametrize("board", FLAT, ids=lambda board: board.name)
def test_features_are_the_same_in_a_mirror(board):
    grid = ranks_of(scattered(random.Random(5), board, 0.2).tiles).reshape(board.size, -1)
    table = features(np.array([each.ravel() for each in (grid, grid.T, grid[::-1])]).T)
    assert (table == table[0]).all()


def test_the_later_stages_add_up_one_by_one():
    first = -risk.SOON * 11 // 5 + 5 * risk.STAGE
    hazards = [risk._hazard(16 - stage.bit_count()) for stage in range(5, 16384 // risk.STAGE)]
    assert risk.later_chance(16, first, 16384) == pytest.approx(np.exp(-sum(hazards)))


def test_a_higher_goal_is_less_likely_and_a_larger_board_makes_it_easier():
    start = [2, 2, *[0] * 14]
    chances = [chance(start, goal=2**rank, board="flat4") for rank in (3, 11, 14, 15, 18, 400)]
    assert chances == sorted(chances, reverse=True)
    assert chances[1] > 0.97 and 0.6 < chances[2] < 0.95 and chances[4] < 0.001
    assert chance([2, 2, *[0] * 23], goal=2**15, board="flat5") > 0.97


@pytest.mark.parametrize("board", FLAT, ids=lambda board: board.name)
@pytest.mark.parametrize("tile", [1024, 2**15, 2**48, 2**400])
def test_a_goal_that_one_slide_makes_is_certain(board, tile):
    tiles = [tile, tile, 0, 4, *[0] * (len(board.squares) - 4)]
    assert chance(tiles, goal=2 * tile, board=board.name) == 1
    assert 0 <= chance(tiles, goal=64 * tile, board=board.name) < 1


def test_a_board_that_is_doomed_has_a_chance_only_of_a_goal_at_hand():
    state = classic("64 64 8 16 / 256 512 32 8 / 8 16 64 16 / 16 8 16 8")
    assert analyse(state, 1024).chance() < 0.1
    state = classic("512 512 8 16 / 256 128 32 8 / 8 16 64 16 / 16 8 16 8")
    assert analyse(state, 1024).chance() == 1


@pytest.mark.parametrize("board", FLAT, ids=lambda board: board.name)
def test_no_opening_move_is_a_mistake(board):
    rng, state = random.Random(6), starting_state(6, board=board)
    for _ in range(20):
        costs = analyse(state, 2048).costs()
        assert min(costs.values()) == 0 and max(costs.values()) < 0.01
        state = apply(state, rng.choice(list(costs))).after


def test_leaving_the_corner_costs_only_where_it_endangers_the_goal():
    down = next(move for move in CLASSIC.slides if move.direction == "down")
    early = classic("128 64 32 16 / 4 8 4 2 / 2 0 0 0 / 0 0 0 0")
    late = classic("8192 4096 2048 1024 / 32 64 128 256 / 16 8 2 0 / 0 0 0 0")
    assert not judge(early, down, 2048).is_mistake
    assert judge(late, down, 16384).is_mistake


def test_games_are_the_same_on_every_machine():
    """Retuning the search changes these; then measure docs/development/coach.md again."""
    games = [Series("coach", False, 64, board).play(0) for board in FLAT]
    assert [(game.moves, game.score) for game in games] == [(50, 400), (48, 388), (49, 384)]
