"""The player's records: the best that any of their games has done."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from cubegame.game.scorecard import Category, Scorecard

Amount = TypeVar("Amount", int, float)


class Records(NamedTuple):
    games: list[Scorecard]  # last played first
    best: int
    highest: int
    fewest_moves: dict[int, int]  # by tile, lowest first
    least_seconds: dict[int, float]


def records_in(category: Category, cards: Iterable[Scorecard], best: int = 0) -> Records:
    """`best` is the store's own figure, which outlives a scorecard that was lost to damage."""
    played = [card for card in cards if card.counts and card.begun and card.category == category]
    # A branch can raise the score and the tile, as undo can, but it is not one more game.
    games = [card for card in played if card.branch_of is None]
    standing = [card for card in played if card.milestones_stand]
    return Records(
        games=sorted(games, key=lambda card: card.played, reverse=True),
        best=max([best, *(card.best for card in played)]),
        highest=max((card.highest for card in played), default=0),
        fewest_moves=_least(card.milestones for card in standing),
        least_seconds=_least(card.milestone_seconds for card in standing),
    )


def _least(milestones: Iterable[dict[int, Amount]]) -> dict[int, Amount]:
    least: dict[int, Amount] = {}
    for tile, amount in sorted(item for each in milestones for item in each.items()):
        least.setdefault(tile, amount)
    return least
