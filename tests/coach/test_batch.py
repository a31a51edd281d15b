"""The vectorised moves are the rules' moves."""

import random

import numpy as np
import pytest

from cubegame.coach.search.batch import successors, waiting_pairs
from cubegame.coach.search.tables import shortest_actions, tables_for
from cubegame.coach.search.worth import scale_for
from cubegame.rules.board import CUBE
from cubegame.rules.orientations import orientation_after, orientations
from cubegame.rules.step import MoveRefused, apply
from tests.boards import position, random_board

TABLES = tables_for(CUBE)
WAYS = {option: key for key, option in TABLES.option_of.items()}.items()


def test_there_are_42_moves_and_each_twist_has_four_front_faces():
    assert (TABLES.move_count, TABLES.slide_count, len(TABLES.options)) == (42, 24, 24 + 18 * 4)


def test_each_option_gets_its_fewest_turns():
    ways = shortest_actions(TABLES, orientation_after(CUBE, ()))
    for (held, _), option in TABLES.option_of.items():
        assert len(ways[option]) - 1 <= len(orientations(CUBE)[held])
    for option, (*turns, action) in ways.items():
        assert TABLES.option_of[orientation_after(CUBE, turns), action] == option


@pytest.mark.parametrize("edge_merges", [True, False])
@pytest.mark.parametrize("values", [(2, 4, 8, 16), (2, 16), (16, 2**47, 2**48, 2**300)])
def test_every_move_agrees_with_the_rules(edge_merges, values):
    rng = random.Random(1)
    positions = [random_board(rng, empty, values) for empty in (0, 0.05, 0.3, 0.6, 0.9) * 3]
    scale = scale_for([*values, *[0] * 50], goal=32)
    after = successors(
        TABLES, np.hstack([scale.boards(tiles) for tiles in positions]), scale, edge_merges
    )
    waiting = waiting_pairs(after, edge_merges)
    for number, tiles in enumerate(positions):
        for (move, _), (held, action) in WAYS:
            state = position([tiles[square] for square in held], edge_merges, new_tiles=False)
            try:
                step = apply(state, action)
            except MoveRefused:
                assert not after.allowed[move, number]
                continue
            worths = [scale.worth[tile] for tile in step.after.tiles]
            sums = [step.after.tiles[square] for square in step.merges]
            board = after.boards(np.array([move]), np.array([number]))[:, 0]
            assert after.allowed[move, number]
            assert board[list(held)].tolist() == worths
            assert after.merged[move, number] == sum(scale.worth[tile // 2] for tile in sums)
            assert after.wins[move, number] == (32 in sums)
            pairs = step.after.equal_neighbours()
            assert waiting[move, number] == sum(worths[square] for square, _ in pairs)


def test_the_largest_worths_do_not_overflow():
    scale = scale_for([2 ** (10 * n) for n in range(1, 55)] + [0] * 54, goal=2**600)
    worth = max(scale.worth.values())
    after = successors(TABLES, np.full((54, 1), worth, np.uint16), scale, True)
    assert waiting_pairs(after, True)[TABLES.slide_count :].tolist() == [[108 * worth]] * 18


def test_unseen_new_tiles_take_up_room():
    tiles = [2**n for n in range(1, 54)] + [0]
    scale = scale_for(tiles, goal=2**60)
    assert successors(TABLES, scale.boards(tiles), scale, True).allowed[TABLES.slide_count :].all()
    assert not successors(TABLES, scale.boards(tiles), scale, True, unseen=1).allowed.any()
