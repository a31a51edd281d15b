"""A position: everything that undo restores."""

from collections.abc import Iterable, Sequence
from operator import index
from typing import NamedTuple

from cubegame.rules.geometry import SQUARES, neighbour_pairs
from cubegame.rules.new_tiles import MAX_SEED, deal

WINNING_TILE = 2048

Tiles = tuple[int, ...]


class State(NamedTuple):
    tiles: Tiles
    seed: int
    edge_merges: bool
    new_tiles: bool = True  # puzzles deal none
    dealt: int = 0  # how many new tiles there have been, which fixes the next one
    score: int = 0
    moves: int = 0
    won: bool = False

    @property
    def full(self) -> bool:
        return 0 not in self.tiles

    @property
    def over(self) -> bool:
        return self.full and not equal_neighbours(self.tiles, self.edge_merges)


def equal_neighbours(tiles: Sequence[int], edge_merges: bool) -> list[tuple[int, int]]:
    return [(a, b) for a, b in neighbour_pairs(edge_merges) if tiles[a] and tiles[a] == tiles[b]]


def is_tile(value: int) -> bool:
    return value >= 2 and value & (value - 1) == 0


def _whole_number(value: int, name: str) -> int:
    """`value` as a plain int; numpy's integers are welcome, booleans and floats are not."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise ValueError(f"{name} must be a whole number, not {value!r}")
    return index(value)


def checked_tiles(values: Iterable[int]) -> Tiles:
    tiles = tuple(_whole_number(value, f"square {n}") for n, value in enumerate(values))
    if len(tiles) != len(SQUARES):
        raise ValueError(f"a cube has 54 squares, not {len(tiles)}")
    for square, value in enumerate(tiles):
        if value and not is_tile(value):
            raise ValueError(f"square {square} must be 0 or a power of two from 2, not {value}")
    return tiles


def starting_state(
    seed: int, edge_merges: bool = True, tiles: Iterable[int] | None = None, new_tiles: bool = True
) -> State:
    """A game's first position: the given tiles, or else two new ones."""
    seed = _whole_number(seed, "the seed")
    if not 0 <= seed <= MAX_SEED:
        raise ValueError(f"the seed must be from 0 to {MAX_SEED}, not {seed}")
    if tiles is not None:
        return State(checked_tiles(tiles), seed, bool(edge_merges), new_tiles)
    board = [0] * len(SQUARES)
    deal(board, seed, 0)
    deal(board, seed, 1)
    return State(tuple(board), seed, bool(edge_merges), new_tiles, dealt=2)
