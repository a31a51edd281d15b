import pytest

from cubegame.coach.merges import merges_in
from cubegame.coach.puzzle_maker import make_endless_puzzle, make_puzzle, par_range
from cubegame.coach.search.solver import solve
from cubegame.game.formats.share_code import code_for
from cubegame.rules.board import BOARDS, CUBE
from cubegame.rules.step import steps_of

CASES = [(CUBE, par) for par in par_range(CUBE)]
CASES += [(board, par) for board in BOARDS.values() if board is not CUBE for par in (2, 5)]


@pytest.mark.parametrize(("board", "par"), CASES, ids=lambda each: getattr(each, "name", each))
def test_a_puzzle_takes_par_moves_and_no_fewer_and_has_a_short_code(board, par):
    puzzle = make_puzzle(board, par, seed=1)
    start = puzzle.timeline.start
    *_, last = steps_of(start, puzzle.solution)
    assert (last.highest_merge, last.after.moves, puzzle.par) == (puzzle.goal, par, par)
    assert puzzle.goal not in start.tiles and not start.new_tiles
    assert solve(start, puzzle.goal, par - 1) is None
    assert len(code_for(puzzle)) <= 120


def test_a_seed_fixes_the_puzzle_and_the_seeds_mix_the_ideas():
    puzzles = [make_puzzle(CUBE, 3, seed) for seed in range(20)]
    assert code_for(make_puzzle(CUBE, 3, 7)) == code_for(puzzles[7])
    assert len({code_for(each) for each in puzzles}) == 20
    assert len({each.title for each in puzzles}) >= 5


@pytest.mark.parametrize("edge_merges", [True, False])
def test_an_endless_puzzle_keeps_the_rule_and_from_par_3_lies_on_several_faces(edge_merges):
    for seed in range(6):
        puzzle = make_endless_puzzle(3, seed, edge_merges)
        start = puzzle.timeline.start
        last = merges_in(start, puzzle.solution)[-1]
        assert (start.edge_merges, last.tile, last.move) == (edge_merges, puzzle.goal, 3)
        assert len(set(map(CUBE.face_of, last.squares))) > 1
