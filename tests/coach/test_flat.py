"""The search for the flat boards, against the plain rules."""

import random
from fractions import Fraction

import pytest

from cubegame import suggest
from cubegame.coach.danger import outcomes
from cubegame.coach.hint import analyse, hint_for
from cubegame.coach.reasons import Remark
from cubegame.coach.search.flat import expectimax
from cubegame.coach.search.flat.grids import Loose, Packed, grids_for
from cubegame.coach.search.flat.rows import ranks_of
from cubegame.coach.simulation.games import Series
from cubegame.game.question import Question
from cubegame.rules.board import BOARDS
from cubegame.rules.slide import slide
from tests.boards import position

CLASSIC = BOARDS["flat4"]
FLAT = [board for board in BOARDS.values() if board.flat]


def scattered(rng, board, empty, values=(2, 4, 8, 16, 2048)):
    tiles = [0 if rng.random() < empty else rng.choice(values) for _ in board.squares]
    return position(tiles, board=board)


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
    tiles = [64, 32, 16, 16, 8, 32, 4, 2, 0, 0, 4, 8, 0, 2, 128, 4]
    values, _ = expectimax.outlook(grids, grids.hold(ranks_of(tiles)), 10**6)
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


def test_games_are_the_same_on_every_machine():
    """Retuning the search changes these; then measure docs/coach.md again."""
    games = [Series("coach", False, 64, board).play(0) for board in FLAT]
    assert [(game.moves, game.score) for game in games] == [(54, 440), (46, 376), (49, 384)]
