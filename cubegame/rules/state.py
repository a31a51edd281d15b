"""A position: everything that undo restores."""

from collections.abc import Iterable
from operator import index
from typing import NamedTuple

from cubegame.rules.board import CUBE, Board, Pair
from cubegame.rules.new_tiles import MAX_SEED, deal

WINNING_TILE = 2048

Tiles = tuple[int, ...]


class State(NamedTuple):
    board: Board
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
        return self.full and not self.equal_neighbours()

    def equal_neighbours(self) -> list[Pair]:
        tiles, pairs = self.tiles, self.board.neighbour_pairs(self.edge_merges)
        return [(a, b) for a, b in pairs if tiles[a] and tiles[a] == tiles[b]]

    def without_seed(self) -> "State":
        """The position as the coach may see it."""
        return self._replace(seed=0, dealt=0)


def next_goal(state: State) -> int:
    """2048, or after that the next tile above the highest."""
    return max(WINNING_TILE, 2 * max(state.tiles))


def is_tile(value: int) -> bool:
    return value >= 2 and value & (value - 1) == 0


def _whole_number(value: int, name: str) -> int:
    """`value` as a plain int; numpy's integers are welcome, booleans and floats are not."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise ValueError(f"{name} must be a whole number, not {value!r}")
    return index(value)


def checked_tiles(board: Board, values: Iterable[int]) -> Tiles:
    tiles = tuple(_whole_number(value, f"square {n}") for n, value in enumerate(values))
    if len(tiles) != len(board.squares):
        raise ValueError(f"{board.name} has {len(board.squares)} squares, not {len(tiles)}")
    for square, value in enumerate(tiles):
        if value and not is_tile(value):
            raise ValueError(f"square {square} must be 0 or a power of two from 2, not {value}")
    return tiles


def starting_state(
    seed: int,
    edge_merges: bool = True,
    tiles: Iterable[int] | None = None,
    new_tiles: bool = True,
    board: Board = CUBE,
) -> State:
    """A game's first position: the given tiles, or else two new ones."""
    seed = _whole_number(seed, "the seed")
    if not 0 <= seed <= MAX_SEED:
        raise ValueError(f"the seed must be from 0 to {MAX_SEED}, not {seed}")
    edge_merges = bool(edge_merges) and not board.flat
    if tiles is not None:
        return State(board, checked_tiles(board, tiles), seed, edge_merges, new_tiles)
    dealt = [0] * len(board.squares)
    deal(board, dealt, seed, 0)
    deal(board, dealt, seed, 1)
    return State(board, tuple(dealt), seed, edge_merges, new_tiles, dealt=2)
