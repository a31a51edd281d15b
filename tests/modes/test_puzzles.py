"""The puzzles that come with the game: every par is proved, and every chapter's idea is needed."""

import pytest

from cubegame.coach.search.solver import solve
from cubegame.coach.search.still_moves import FaceSlide, LayerTwist, still_moves
from cubegame.game.timeline import Timeline
from cubegame.modes.puzzle.task import FOLDER, all_puzzles, chapters, puzzle_after
from cubegame.rules.board import CUBE
from cubegame.rules.orientations import orientations

CHAPTERS = dict(chapters())
SLIDES = [move for move in still_moves(CUBE) if isinstance(move, FaceSlide)]
TWISTS = [move for move in still_moves(CUBE) if isinstance(move, LayerTwist)]


def each_of(puzzles):
    return pytest.mark.parametrize("puzzle", puzzles, ids=lambda puzzle: puzzle.id)


def slides_on(*faces):
    return [move for move in SLIDES if CUBE.face_of(move.lines[0][1]).name in faces]


def without_spin(twist):
    pairs = enumerate(twist.sources)
    return LayerTwist(
        tuple(n if CUBE.face_of(n) == CUBE.face_of(source) else source for n, source in pairs)
    )


def par_is_reached(puzzle, moves=(), edge_merges=True):
    start = puzzle.start._replace(edge_merges=puzzle.start.edge_merges and edge_merges)
    return solve(start, puzzle.goal, puzzle.par, moves=moves) is not None


@each_of(all_puzzles())
def test_the_solution_makes_the_goal_in_par_moves(puzzle):
    game = Timeline(puzzle.start)
    for action in puzzle.solution:
        assert not puzzle.is_solved(game.state)
        assert game.play(action).new_tile is None
    assert puzzle.is_solved(game.state)
    assert game.state.moves == len(puzzle.route()) == puzzle.par


@each_of(all_puzzles())
def test_nothing_is_shorter_than_par(puzzle):
    assert len(solve(puzzle.start, puzzle.goal)) == puzzle.par


@each_of(CHAPTERS["Chain"])
def test_chains_take_only_slides_of_the_front(puzzle):
    assert par_is_reached(puzzle, slides_on("front"), edge_merges=False)


@each_of(CHAPTERS["Fetch"])
def test_par_needs_a_twist(puzzle):
    assert not par_is_reached(puzzle, SLIDES)


@each_of(CHAPTERS["Spin"])
def test_par_needs_the_outer_face_to_spin(puzzle):
    assert not par_is_reached(puzzle, [*SLIDES, *map(without_spin, TWISTS)])


@each_of(CHAPTERS["Edge merge"])
def test_par_needs_an_edge_merge(puzzle):
    assert not par_is_reached(puzzle, edge_merges=False)


@each_of(CHAPTERS["Hidden faces"])
def test_par_needs_a_slide_on_a_hidden_face(puzzle):
    assert not par_is_reached(puzzle, slides_on("front", "top", "right") + TWISTS)


@each_of(CHAPTERS["A full cube"])
def test_the_cube_is_full(puzzle):
    assert puzzle.start.full


@pytest.mark.parametrize(("id", "moves"), [("the-prop", 5), ("in-the-way", 1)])
def test_the_odd_2_changes_the_par(id, moves):
    puzzle = next(puzzle for puzzle in all_puzzles() if puzzle.id == id)
    tiles = [0 if tile == 2 else tile for tile in puzzle.start.tiles]
    assert len(solve(puzzle.start._replace(tiles=tiles), puzzle.goal)) == moves != puzzle.par


def test_every_chapter_rises_and_fits_the_picker():
    assert len(CHAPTERS) == 6 and len(all_puzzles()) >= 30
    for puzzles in CHAPTERS.values():
        pars = [puzzle.par for puzzle in puzzles]
        assert pars == sorted(pars) and pars[0] <= 3 and pars[-1] >= 5 and len(pars) <= 6
    assert all_puzzles()[0].par == 1


def test_every_file_is_listed_with_a_title_and_an_idea_of_its_own():
    puzzles = all_puzzles()
    assert {path.stem for path in FOLDER.glob("[!_]*.toml")} == {puzzle.id for puzzle in puzzles}
    words = [*CHAPTERS, *(text for puzzle in puzzles for text in (puzzle.title, puzzle.idea))]
    assert all(words) and len(set(words)) == len(words)
    assert [puzzle_after(puzzle) for puzzle in puzzles] == [*puzzles[1:], None]


def test_no_two_are_alike_when_turned_mirrored_or_doubled():
    mirror = [CUBE.centres.index((-x, y, z)) for x, y, z in CUBE.centres]

    def shape(puzzle):
        tiles = [tile / puzzle.goal for tile in puzzle.start.tiles]
        both = tiles, [tiles[square] for square in mirror]
        return min(tuple(each[n] for n in way) for each in both for way in orientations(CUBE))

    assert len(set(map(shape, all_puzzles()))) == len(all_puzzles())
