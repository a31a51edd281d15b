"""Candidates for a puzzle: the goal split into pieces, strewn among idle tiles."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import count
from typing import NamedTuple, TypeVar

from cubegame.rules.board import Board
from cubegame.rules.new_tiles import draw
from cubegame.rules.state import State, starting_state

T = TypeVar("T")

_GOALS = (64, 128, 256, 512, 1024)  # 2048 would win the game as well
_MOST_HALVINGS = 7  # which leaves 2 and 4 for the idle tiles
_MOST_PIECES = 6  # unless a chain is longer
_FILLERS = (2, 4, 8, 16, 32)  # one more than a square has neighbours


class Dice:
    """Seeded random draws that are the same on every machine and version of Python."""

    def __init__(self, seed: int, first: int) -> None:
        self.seed, self._numbers = seed, count(first)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(draw(self.seed, next(self._numbers)) * len(choices))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        rest = list(items)
        return [rest.pop(self.pick(range(len(rest)))) for _ in range(len(rest))]


class Recipe(NamedTuple):
    spare_moves: tuple[int, ...]  # of par, beyond one for each halving of the goal
    faces: tuple[str, ...] = ("front",)  # where the pieces lie
    rules: tuple[bool, ...] = (False,)
    idle_tiles: tuple[int, ...] = (1, 2, 3)
    forks: tuple[int, ...] = (0, 0, 1)  # pieces beyond those of a plain chain
    full: bool = False


def scattered(board: Board, par: int, recipe: Recipe, dice: Dice) -> tuple[State, int]:
    """A position and its goal. How many moves it really takes is for the solver to say."""
    spare = dice.pick(recipe.spare_moves) + (par // 3 if board.flat else 0)
    squares = [square for face in recipe.faces for square in board.face_squares[face]]
    halvings = max(1, min(par - spare, _MOST_HALVINGS, len(squares) - 1))
    lowest_piece = 2 * _FILLERS[-1] if recipe.full else 8
    goal = dice.pick([each for each in _GOALS if each >> halvings >= lowest_piece] or _GOALS[-1:])
    pieces = _pieces(goal, halvings, dice.pick(recipe.forks), dice)
    if recipe.full:
        tiles = _filled(board, pieces, dice.pick(squares), dice)
    else:
        smaller = [2**rank for rank in range(1, min(pieces).bit_length() - 1)]
        idle = dice.shuffled(smaller)[: dice.pick(recipe.idle_tiles)]
        placed = dict(zip(dice.shuffled(squares), pieces + idle, strict=False))
        tiles = [placed.get(square, 0) for square in board.squares]
    return starting_state(dice.seed, dice.pick(recipe.rules), tiles, False, board), goal


def _pieces(goal: int, halvings: int, forks: int, dice: Dice) -> list[int]:
    """Tiles that add up to the goal, from the smallest up."""
    pieces = [goal >> halvings] + [goal >> times for times in range(halvings, 0, -1)]
    for _ in range(min(forks, _MOST_PIECES - len(pieces))):
        if larger := [piece for piece in pieces if piece > pieces[0]]:
            piece = dice.pick(larger)
            pieces.remove(piece)
            pieces += piece // 2, piece // 2
    return sorted(pieces)


def _filled(board: Board, pieces: list[int], square: int, dice: Dice) -> list[int]:
    """A full board with the pieces together, and two more pairs as other ways to open."""
    tiles, neighbours = [0] * len(board.squares), _neighbours(board)
    for piece in pieces:
        tiles[square] = piece
        free = [each for each in board.squares if not tiles[each]]
        square = dice.pick([each for each in free if any(tiles[n] for n in neighbours[each])])
    for square in free:
        beside = [tiles[each] for each in neighbours[square]]
        tiles[square] = dice.pick([tile for tile in _FILLERS if tile not in beside])
    pairs = [(a, b) for a, b in board.face_pairs if a in free and b in free]
    for a, b in dice.shuffled(pairs)[:2]:
        tiles[a] = tiles[b]
    return tiles


@cache
def _neighbours(board: Board) -> list[list[int]]:
    pairs = board.neighbour_pairs(True)
    return [[a + b - square for a, b in pairs if square in (a, b)] for square in board.squares]
