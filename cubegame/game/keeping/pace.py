"""A game's pace: its moves to each milestone, against par and the player's other games."""

from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from cubegame.game.keeping.records import earns_star, fewest_moves_in, par_on
from cubegame.game.keeping.scorecard import FIRST_MILESTONE, Category, Scorecard
from cubegame.rules.state import State


class Split(NamedTuple):
    """One milestone of a game."""

    tile: int
    made: bool  # the board holds that tile or a higher one
    moves: int | None  # None if it is still to come, or was made with help
    best: int | None  # None if no other game has set one
    par: int | None

    @property
    def lead(self) -> int | None:
        """The moves by which the game is ahead of the best; negative if it is behind."""
        return None if self.moves is None or self.best is None else self.best - self.moves

    @property
    def has_star(self) -> bool:
        return earns_star(self.moves, self.par)


def par_in(card: Scorecard, tile: int) -> int | None:
    """A milestone's par in that game. A game that sets no records has none."""
    return par_on(card.board, tile) if card.counts else None


def next_doubling(state: State) -> int:
    return max(2 * max(state.tiles), 4)


def pieces_for(goal: int, state: State) -> tuple[int, ...]:
    """The fewest tiles that add up to the goal, largest first; none if there are too few.

    Powers of two that are taken from the largest down meet the goal exactly, and so merge into it.
    """
    tiles = sorted(state.tiles, reverse=True)
    counts = (count for count, total in enumerate(accumulate(tiles), 1) if total == goal)
    return tuple(tiles[: next(counts, 0)])


def fewest_in_other_games(
    card: Scorecard, category: Category, cards: Iterable[Scorecard]
) -> dict[int, int]:
    """The moves to beat, by tile. A game that sets no records has none to beat."""
    others = (each for each in cards if each.id != card.id)
    return fewest_moves_in(category, others) if card.counts else {}


def split_at(tile: int, card: Scorecard, state: State, fewest: dict[int, int]) -> Split:
    """A milestone that undo has taken off the board is still to come."""
    made, moves = max(state.tiles) >= tile, card.milestones.get(tile)
    stands = made and card.milestones_stand and moves is not None and moves <= state.moves
    return Split(tile, made, moves if stands else None, fewest.get(tile), par_in(card, tile))


def splits_around(
    card: Scorecard, state: State, fewest: dict[int, int], count: int
) -> tuple[Split, ...]:
    """That many milestones in a row, which end with the next one or begin with the first.

    A game that is over has only those that it made.
    """
    last = max(state.tiles) * (1 if state.over else 2)
    first = max(FIRST_MILESTONE, last >> max(count - 1, 0))
    splits = (split_at(first << step, card, state, fewest) for step in range(count))
    return tuple(split for split in splits if split.made or not state.over)
