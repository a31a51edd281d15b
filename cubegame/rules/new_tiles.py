"""Dealing new tiles. The draws are fixed for good: a seed is the same game in every release."""

from collections.abc import Sequence

from cubegame.rules.geometry import FRONT, SQUARES

MAX_SEED = 2**63 - 1
CHANCE_OF_TWO = 0.9
_MASK = 2**64 - 1


def splitmix64(seed: int, index: int) -> int:
    """Output number `index`, from 0. The state is a counter, so any output is one step away."""
    z = (seed + (index + 1) * 0x9E3779B97F4A7C15) & _MASK
    z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
    return z ^ (z >> 31)


def _draw(seed: int, index: int) -> float:
    return (splitmix64(seed, index) >> 11) / 2**53


def landing_squares(tiles: Sequence[int]) -> list[int]:
    """Where the next tile can land: on the front if it has room, otherwise anywhere."""
    return [square for square in FRONT if not tiles[square]] or [
        square for square in SQUARES if not tiles[square]
    ]


def deal(tiles: list[int], seed: int, number: int) -> int:
    """Put the game's new tile `number` into `tiles`, and return its square."""
    candidates = landing_squares(tiles)
    square = candidates[int(_draw(seed, 2 * number) * len(candidates))]
    tiles[square] = 2 if _draw(seed, 2 * number + 1) < CHANCE_OF_TWO else 4
    return square
