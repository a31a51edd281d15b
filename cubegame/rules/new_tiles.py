"""Dealing new tiles. The draws are fixed for good: a seed is the same game in every release."""

import os
from collections.abc import Sequence

from cubegame.rules.board import CUBE, Board

MAX_SEED = 2**63 - 1
CHANCE_OF_TWO = 0.9
_MASK = 2**64 - 1
_FIRST_SCATTER = 2**32  # far from the draws that deal the new tiles


def random_seed() -> int:
    return int.from_bytes(os.urandom(8)) >> 1


def splitmix64(seed: int, index: int) -> int:
    """SplitMix64's output number `index`, from 0, computed without those before it."""
    z = (seed + (index + 1) * 0x9E3779B97F4A7C15) & _MASK
    z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
    return z ^ (z >> 31)


def draw(seed: int, index: int) -> float:
    return (splitmix64(seed, index) >> 11) / 2**53


def landing_squares(board: Board, tiles: Sequence[int]) -> list[int]:
    """Where the next tile can land: on the front if it has room, otherwise anywhere."""
    return [square for square in board.front if not tiles[square]] or [
        square for square in board.squares if not tiles[square]
    ]


def deal(board: Board, tiles: list[int], seed: int, number: int) -> int:
    """Put the game's new tile `number` into `tiles`, and return its square."""
    candidates = landing_squares(board, tiles)
    square = candidates[int(draw(seed, 2 * number) * len(candidates))]
    tiles[square] = 2 if draw(seed, 2 * number + 1) < CHANCE_OF_TWO else 4
    return square


def scattered(pieces: Sequence[int], seed: int) -> list[int]:
    """The cube's squares, once the pieces have landed in their order on any that are free."""
    tiles, free = [0] * len(CUBE.squares), list(CUBE.squares)
    for number, piece in enumerate(pieces, _FIRST_SCATTER):
        tiles[free.pop(int(draw(seed, number) * len(free)))] = piece
    return tiles
