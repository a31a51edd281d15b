"""The rated puzzle that is in play: what was tried in it, and its copies on other boards."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from zlib import crc32

from cubegame.game.game_file import read_game_text
from cubegame.game.rating import NOTHING
from cubegame.game.results import EndlessResult, FirstTry
from cubegame.modes.puzzles import Puzzle, actions_so_far, puzzle_from
from cubegame.rules.actions import Action
from cubegame.rules.orientations import orientations
from cubegame.rules.state import State, Tiles
from cubegame.rules.step import MoveRefused, apply
from cubegame.storage.library import Library

IN_PLAY = "endless_queue"  # a list of codes, of which the first that is not rated is in play
RATED_SLOT = "endless"  # of its progress
_FEWEST_TELLING = 4  # tiles; a position of fewer turns up elsewhere by chance


@lru_cache(maxsize=32)
def read_puzzle(code: str) -> Puzzle:
    return puzzle_from(read_game_text(code))


def in_play(library: Library) -> Puzzle | None:
    """The puzzle that the player has been shown, until it is rated."""
    rated, puzzles = library.results(EndlessResult), map(read_puzzle, library.recall(IN_PLAY) or [])
    return next((each for each in puzzles if each.fingerprint not in rated), None)


def first_try_of(puzzle: Puzzle, library: Library) -> FirstTry:
    return library.results(FirstTry).get(puzzle.fingerprint, FirstTry())


def line_of(puzzle: Puzzle, actions: Iterable[Action]) -> str:
    """The first moves, up to par, as a `FirstTry` keeps them. Turns make no difference."""
    states = list(_after_each_move(puzzle, actions))[: puzzle.par]
    return "".join(f"{crc32(repr(_upright(state)).encode()):08x}" for state in states)


def notice_copy(state: State, library: Library) -> bool:
    """Call it with what another board shows. True if that has just ended the puzzle's worth.

    A copy counts as a hint: on any other board, moves can be tried and the coach can be asked.
    It may be turned, and part of the way along the player's moves or the solution.
    """
    puzzle = in_play(library)
    if not puzzle or state.board is not puzzle.start.board:
        return False
    if sum(state.tiles) != sum(puzzle.start.tiles):  # which no move changes
        return False
    if first_try_of(puzzle, library).worth == NOTHING:
        return False
    lines = puzzle.solution, actions_so_far(puzzle, library, RATED_SLOT)
    later = (each for line in lines for each in _after_each_move(puzzle, line))
    telling = (each for each in later if sum(map(bool, each.tiles)) >= _FEWEST_TELLING)
    if _upright(state) not in map(_upright, (puzzle.start, *telling)):
        return False
    library.offer(puzzle.fingerprint, FirstTry(worth=NOTHING))
    library.save_now()
    return True


def _after_each_move(puzzle: Puzzle, actions: Iterable[Action]) -> Iterator[State]:
    state = puzzle.start
    with suppress(MoveRefused):
        for action in actions:
            state = apply(state, action).after
            if action.is_move:
                yield state


@lru_cache(maxsize=64)
def _upright(state: State) -> Tiles:
    """The same tiles, however the board is held."""
    return min(tuple(state.tiles[n] for n in way) for way in orientations(state.board))
