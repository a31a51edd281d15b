from itertools import combinations
from math import dist

import pytest

from cubegame.rules.board import BOARDS, CUBE
from cubegame.rules.state import starting_state
from cubegame.rules.step import apply
from cubegame.ui.board.animation.animator import Animator, Sample
from cubegame.ui.board.map.poses import MapTile, map_tiles
from tests.boards import act, board

DISTINCT = tuple(2 ** (square + 1) for square in CUBE.squares)
CELLS = [CUBE.map_cell(square) for square in CUBE.squares]


def spun(action, progress, tiles=DISTINCT):
    return map_tiles(CUBE, Sample(tuple(tiles), rotating=action, map_progress=progress))


@pytest.mark.parametrize("action", CUBE.rotations)
def test_a_rotation_starts_and_lands_on_the_squares_that_the_rules_give(action):
    for progress, squares in (
        (-0.05, CUBE.squares),
        (0, CUBE.squares),
        (1, CUBE.destinations[action]),
    ):
        expected = [MapTile(v, *CELLS[square]) for v, square in zip(DISTINCT, squares, strict=True)]
        assert sorted(spun(action, progress)) == expected


@pytest.mark.parametrize(
    ("shape", "action"),
    [(shape, action) for shape in BOARDS.values() for action in shape.rotations],
)
def test_tiles_stay_on_the_map_and_neither_overlap_nor_jump(shape, action):
    values, cells = DISTINCT[: len(shape.squares)], list(map(shape.map_cell, shape.squares))
    previous = map_tiles(shape, Sample(values))
    for frame in range(1, 32):
        tiles = map_tiles(shape, Sample(values, rotating=action, map_progress=frame / 31))
        assert {tile.value for tile in tiles} == set(values)
        for tile in tiles:
            assert min(dist(tile[1:3], cell) for cell in cells) <= 0.71
            assert tile.scale < 0.1 or any(
                old.value == tile.value and dist(old[1:], tile[1:]) < 0.15 for old in previous
            )
        for a, b in combinations(tiles, 2):
            apart = max(abs(a.column - b.column), abs(a.row - b.row))
            assert apart >= (a.scale + b.scale) / 2 - 1e-6
        previous = tiles


def test_a_tile_shrinks_out_at_one_end_of_the_map_and_grows_in_at_the_other():
    parts = spun(act("row2-left"), 1 / 6, board(squares={39: 2}))
    assert parts == [MapTile(2, -0.25, 4, 0.5), MapTile(2, 11.25, 4, 0.5)]


def test_an_edge_merge_glides_onto_its_partner():
    step = apply(starting_state(1, tiles=board([4], {38: 4})), act("left"))
    moment = Sample(step.before.tiles, step, map_progress=0.5, scales={18: 1.1})
    assert map_tiles(CUBE, moment) == [MapTile(4, 3, 3, 1.1), MapTile(4, 2.5, 3)]


@pytest.mark.parametrize("action", ["left", "row1-left", "row2-left", "row3-left"])
def test_an_undo_begins_from_the_board_after_the_move(action):
    step = apply(starting_state(1, tiles=board([0, 4, 8, 0, 16, 32, 0, 64, 128])), act(action))
    animator = Animator(step.after)
    animator.show(step, 0.0, backwards=True)
    tiles = map_tiles(CUBE, animator.sample(0.0)._replace(map_progress=1))
    assert sorted(tile[:3] for tile in tiles) == sorted(
        (value, *CELLS[square]) for square, value in enumerate(step.after.tiles) if value
    )
