"""What a made puzzle can be about, and the solver's proof that it is."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from cubegame.coach.made_titles import MadeTitle
from cubegame.coach.merges import pieces_of
from cubegame.coach.search.scatter import Recipe
from cubegame.coach.search.solver import OutOfEffort, solve
from cubegame.coach.search.still_moves import FaceSlide, LayerTwist, StillMove, still_moves
from cubegame.rules.board import CUBE, Board
from cubegame.rules.orientations import orientations
from cubegame.rules.state import State, Tiles
from cubegame.rules.step import MoveRefused, steps_of

# For one search, in positions rather than seconds, so that every machine keeps the same puzzles.
_EFFORT = 30_000
_FEWEST_OPENINGS = 3
_SEVERAL_FACES_FROM = 3  # par, in an endless puzzle
_IN_SIGHT, _HIDDEN = ("front", "top", "right"), ("left", "back", "bottom")


class _Task(NamedTuple):
    start: State
    goal: int
    par: int
    line: Sequence[StillMove] = ()  # a solution

    def is_met(self, moves: Sequence[StillMove] = ()) -> bool:
        return solve(self.start, self.goal, self.par, _EFFORT, moves) is not None

    def is_met_from(self, tiles: Tiles, saving: int = 0) -> bool:
        return _Task(self.start._replace(tiles=tiles), self.goal, self.par - saving).is_met()

    def slides(self, faces: Sequence[str] = _IN_SIGHT + _HIDDEN) -> list[StillMove]:
        board = self.start.board
        slides = (move for move in still_moves(board) if isinstance(move, FaceSlide))
        return [move for move in slides if board.face_of(move.lines[0][1]).name in faces]

    def twists(self) -> list[LayerTwist]:
        return [move for move in still_moves(self.start.board) if isinstance(move, LayerTwist)]

    def openings(self) -> set[Tiles]:
        """Every position that one move can give, with the board turned back as it lay."""
        board, found = self.start.board, set()
        for turns in orientations(board).values():
            for move in board.moves:
                with suppress(MoveRefused):
                    back = [turn.reverse for turn in reversed(turns)]
                    *_, last = steps_of(self.start, (*turns, move, *back))
                    found.add(last.after.tiles)
        return found - {self.start.tiles}

    def without_idle_tiles(self) -> Tiles:
        """The start with only the goal's pieces, which are all larger than the idle tiles."""
        tiles = self.start.tiles
        idle = sum(tiles) - self.goal
        return tuple(tile * (tile > idle) for tile in tiles)


class Idea(NamedTuple):
    title: MadeTitle
    recipe: Recipe
    holds: Callable[[_Task], bool]  # of a task whose par is proved
    pars: range | None = None  # where it is too rare at the others
    fewest_faces: int = 1  # on which the goal's pieces lie


def proved_line(idea: Idea, start: State, goal: int, par: int) -> list[StillMove] | None:
    """A shortest solution, if it takes par moves and the puzzle is worth solving."""
    if _faces_with_pieces(start, goal) < idea.fewest_faces:
        return None
    with suppress(OutOfEffort):
        line = solve(start, goal, par, _EFFORT)
        task = _Task(start, goal, par, line or ())
        if len(task.line) == par and idea.holds(task) and _offers_a_choice(task):
            return line
    return None


def ideas_for(board: Board, par: int) -> list[Idea]:
    ideas = _FLAT_IDEAS if board.flat else _CUBE_IDEAS
    return [
        idea
        for idea in ideas
        if (not idea.pars or par in idea.pars) and par < len(idea.recipe.faces) * board.size**2
    ]


def endless_ideas(par: int, edge_merges: bool) -> list[Idea]:
    """The cube's ideas that can be had under one rule, and on more than one face if par allows."""
    faces = 2 if par >= _SEVERAL_FACES_FROM else 1
    return [
        idea._replace(recipe=idea.recipe._replace(rules=(edge_merges,)), fewest_faces=faces)
        for idea in ideas_for(CUBE, par)
        if len(idea.recipe.faces) >= faces and (edge_merges or idea.title is not MadeTitle.EDGE)
    ]


def _faces_with_pieces(start: State, goal: int) -> int:
    least = min(pieces_of(start.tiles, goal), default=goal)
    return len({start.board.face_of(n) for n, tile in enumerate(start.tiles) if tile >= least})


def _offers_a_choice(task: _Task) -> bool:
    """There are several first moves, and they do not all keep par."""
    openings = sorted(task.openings())
    return len(openings) >= _FEWEST_OPENINGS and not all(
        task.is_met_from(tiles, saving=1) for tiles in openings
    )


def _takes_only_the_front(task: _Task) -> bool:
    return task.is_met(task.slides(["front"]))


def _needs_a_twist(task: _Task) -> bool:
    return not task.is_met(task.slides())


def _uses_a_spin(task: _Task) -> bool:
    """The solution's moves fail once their faces stand still.

    Only one scatter in a hundred has no other way at all, which is too few to wait for.
    """
    face_of = task.start.board.face_of

    def ring_alone(move: StillMove) -> StillMove:
        if isinstance(move, FaceSlide):
            return move
        pairs = enumerate(move.sources)
        return LayerTwist(tuple(n if face_of(n) == face_of(at) else at for n, at in pairs))

    return not task.is_met([ring_alone(move) for move in task.line]) and _needs_a_twist(task)


def _needs_an_edge_merge(task: _Task) -> bool:
    return not task._replace(start=task.start._replace(edge_merges=False)).is_met()


def _needs_a_hidden_face(task: _Task) -> bool:
    return not task.is_met([*task.slides(_IN_SIGHT), *task.twists()])


def _is_full(task: _Task) -> bool:
    return task.start.full


def _is_one_chain(task: _Task) -> bool:
    """Only the smallest piece has an equal, and there are more than those two."""
    pieces = [tile for tile in task.without_idle_tiles() if tile]
    return len(pieces) - 1 == len(set(pieces)) > 1


def _needs_a_prop(task: _Task) -> bool:
    return not task.is_met_from(task.without_idle_tiles())


def _has_an_obstacle(task: _Task) -> bool:
    return task.is_met_from(task.without_idle_tiles(), saving=1)


def _needs_patience(task: _Task) -> bool:
    """A first move can merge, and none that does keeps par."""
    empty = task.start.tiles.count(0)
    merging = [tiles for tiles in sorted(task.openings()) if tiles.count(0) > empty]
    return bool(merging) and not any(task.is_met_from(tiles, saving=1) for tiles in merging)


_CHAIN = Recipe((0, 1, 1), idle_tiles=(0, 1, 2))
_FULL = Recipe((0, 1, 2), _IN_SIGHT, (True,), full=True)
_CUBE_IDEAS = (
    Idea(MadeTitle.CHAIN, _CHAIN, _takes_only_the_front, range(2, 7)),
    Idea(MadeTitle.TWIST, Recipe((1, 2, 2, 3), _IN_SIGHT, (True, False)), _needs_a_twist),
    Idea(
        MadeTitle.SPIN,
        Recipe((2, 2, 3), _IN_SIGHT, forks=(0, 1, 2)),
        _uses_a_spin,
        range(3, 9),
    ),
    Idea(MadeTitle.EDGE, Recipe((0, 1, 1, 2), _IN_SIGHT, (True,)), _needs_an_edge_merge),
    Idea(MadeTitle.HIDDEN, Recipe((1, 2), _HIDDEN, (True,)), _needs_a_hidden_face),
    Idea(MadeTitle.FULL_CUBE, _FULL, _is_full, range(2, 8)),
)
_FLAT_IDEAS = (
    Idea(MadeTitle.CHAIN, Recipe((0, 1), forks=(0,)), _is_one_chain),
    Idea(
        MadeTitle.PROP,
        Recipe((0, 1), idle_tiles=(3, 4)),
        _needs_a_prop,
        range(3, 8),
    ),
    Idea(MadeTitle.OBSTACLE, Recipe((1, 2)), _has_an_obstacle, range(3, 11)),
    Idea(MadeTitle.PATIENCE, Recipe((0, 1), forks=(0, 1)), _needs_patience, range(3, 9)),
    Idea(MadeTitle.FULL_GRID, Recipe((0, 1), full=True), _is_full, range(2, 9)),
)
