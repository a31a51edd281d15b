"""How far apart the search takes equal tiles to be."""

import random
from itertools import combinations

import numpy as np
import pytest

from cubegame.coach.search.batch import successors
from cubegame.coach.search.nearness import FADE_PERCENT, moves_apart, near_pairs
from cubegame.coach.search.solver import solve
from cubegame.coach.search.tables import tables_for
from cubegame.coach.search.worth import scale_for
from cubegame.rules.board import CUBE
from tests.boards import board, position

TABLES = tables_for(CUBE)


@pytest.mark.parametrize("edge_merges", [True, False])
def test_two_tiles_are_as_far_apart_as_the_solver_finds(edge_merges):
    for first, last in random.Random(1).sample(list(combinations(CUBE.squares, 2)), 25):
        state = position(board(squares={first: 8, last: 8}), edge_merges)
        solution = solve(state._replace(new_tiles=False), 16, effort=10**6)
        assert moves_apart(TABLES, edge_merges)[first, last] == len(solution)


@pytest.mark.parametrize("pieces", [(512, 512), (512, 256, 256), (256, 256, 256, 128, 128)])
def test_each_size_counts_its_nearest_pair_after_every_move(pieces):
    dice, apart = random.Random(2), moves_apart(TABLES, True)
    for _ in range(10):
        squares = dice.sample(range(9, 27), len(pieces))
        tiles = board(squares=dict(zip(squares, pieces, strict=True)))
        scale = scale_for(tiles, 1024)
        after = successors(TABLES, scale.boards(tiles), scale, True)
        for move, (found,) in enumerate(near_pairs(after, scale, True)):
            worths, total = after.pool[TABLES.pool_rows[:, move], 0], 0
            for worth in scale.needed:
                held = np.flatnonzero(worths == worth)
                if len(held) > 1:
                    moves = 2 if len(held) > 3 else min(apart[p] for p in combinations(held, 2))
                    total += worth * (100 * FADE_PERCENT ** (moves - 1) // 100 ** (moves - 1))
            assert found == total // 100
