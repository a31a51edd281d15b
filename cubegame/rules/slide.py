"""Sliding the front face, with or without merges over the edge."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from cubegame.rules.board import Board, Pair


class Travel(NamedTuple):
    """One tile's way in a slide. The standing partner of a merge travels to its own square."""

    source: int
    target: int


class Slide(NamedTuple):
    tiles: list[int]
    travels: tuple[Travel, ...]  # empty when the slide changes nothing
    merges: tuple[int, ...]  # the squares that now hold a sum


def slide(board: Board, tiles: Sequence[int], direction: str, edge_merges: bool) -> Slide:
    after = list(tiles)
    travels: list[Travel] = []
    merges: list[int] = []
    for beyond, squares in board.lines[direction]:
        waiting = [square for square in squares if tiles[square]]
        if not waiting:
            continue
        if edge_merges and beyond is not None and tiles[beyond] == tiles[waiting[0]]:
            waiting.insert(0, beyond)
        for square in waiting:
            after[square] = 0
        for target in squares:
            if not waiting:
                break
            source = waiting.pop(0)
            after[target] = tiles[source]
            if waiting and tiles[waiting[0]] == tiles[source]:
                after[target] *= 2
                travels += Travel(source, target), Travel(waiting.pop(0), target)
                merges.append(target)
            elif source != target:
                travels.append(Travel(source, target))
    return Slide(after, tuple(travels), tuple(merges))


def edge_merges_on_offer(board: Board, tiles: Sequence[int]) -> list[Pair]:
    """The tiles that one of the four slides would pull over an edge, each with its partner."""
    pairs = []
    for beyond, squares in chain.from_iterable(board.lines.values()):
        nearest = next((square for square in squares if tiles[square]), None)
        if beyond is not None and nearest is not None and tiles[beyond] == tiles[nearest]:
            pairs.append((beyond, nearest))
    return pairs
