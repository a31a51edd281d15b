"""The player's records: the best that any of their games has done."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from heapq import nsmallest
from operator import attrgetter
from typing import NamedTuple, TypeVar

from cubegame.game.keeping.attempt import Attempt
from cubegame.game.keeping.par import FIRST_TILE_WITH_PAR, par_for_tile
from cubegame.game.keeping.scorecard import Category, Scorecard
from cubegame.rules.board import Board

Amount = TypeVar("Amount", int, float)


class Records(NamedTuple):
    """The records of one board and rule."""

    games: list[Scorecard]  # last played first
    best: int
    highest: int
    fewest_moves: dict[int, int]  # by tile, lowest first
    least_seconds: dict[int, float]


class RecordKind(Enum):
    BEST_SCORE = auto()
    HIGHEST_TILE = auto()
    FEWEST_MOVES = auto()
    LEAST_TIME = auto()


class NewRecord(NamedTuple):
    """A record in which one game beats all the others."""

    kind: RecordKind
    tile: int = 0  # to which the moves or the time were counted
    old: float = 0  # the figure that it beats


def records_in(category: Category, cards: Iterable[Scorecard], best: int = 0) -> Records:
    """The category's records. `best` is the store's own, which outlives a damaged scorecard."""
    played = _counting_in(category, cards)
    # A branch can raise the score and the tile, as undo can, but it is not one more game.
    latest_last = sorted(played, key=attrgetter("played"))
    games = {card.family: card for card in latest_last if card.branch_of is None}.values()
    with_milestones = [card for card in played if card.milestones_stand]
    return Records(
        games=sorted(games, key=attrgetter("played"), reverse=True),
        best=max([best, *map(attrgetter("best"), played)]),
        highest=max(map(attrgetter("highest"), played), default=0),
        fewest_moves=_least(card.milestones for card in with_milestones),
        least_seconds=_least(card.milestone_seconds for card in with_milestones),
    )


def joined(parts: Sequence[Records], best: int = 0) -> Records:
    """The records of all these games together. No family of games may be in two parts."""
    games = [card for part in parts for card in part.games]
    return Records(
        games=sorted(games, key=attrgetter("played"), reverse=True),
        best=max([best, *(part.best for part in parts)]),
        highest=max((part.highest for part in parts), default=0),
        fewest_moves=_least(part.fewest_moves for part in parts),
        least_seconds=_least(part.least_seconds for part in parts),
    )


def par_on(board: Board, tile: int) -> int | None:
    """A milestone's par. Flat boards have none."""
    return None if board.flat or tile < FIRST_TILE_WITH_PAR else par_for_tile(tile)


def earns_star(moves: int | None, par: int | None) -> bool:
    return moves is not None and par is not None and moves <= par


def fewest_moves_in(category: Category, cards: Iterable[Scorecard]) -> dict[int, int]:
    """The `fewest_moves` of its records alone, which is less than half the work."""
    played = _counting_in(category, cards)
    return _least(card.milestones for card in played if card.milestones_stand)


def pace_setters(attempts: list[Attempt], category: Category) -> list[Scorecard]:
    """The two games with the fewest moves to each tile. One may be the game that is measured."""
    played = _counting_in(category, (card for card, _ in attempts))
    with_milestones = {card.id: card for card in played if card.milestones_stand}
    by_tile: defaultdict[int, list[tuple[int, str]]] = defaultdict(list)
    for id, card in with_milestones.items():
        for tile, moves in card.milestones.items():
            by_tile[tile].append((moves, id))
    return [with_milestones[id] for made in by_tile.values() for _, id in nsmallest(2, made)]


def new_records(card: Scorecard, cards: Iterable[Scorecard]) -> list[NewRecord]:
    """The records in which the game beats the other ones. A first game sets none."""
    before = records_in(card.category, (each for each in cards if each.id != card.id))
    if not (card.counts and before.games):
        return []
    beaten = {
        NewRecord(RecordKind.BEST_SCORE, old=before.best): card.best > before.best,
        NewRecord(RecordKind.HIGHEST_TILE, old=before.highest): card.highest > before.highest,
    }
    if card.milestones_stand and card.milestones:
        tile = max(card.milestones)
        for kind, own, least in (
            (RecordKind.FEWEST_MOVES, card.milestones[tile], before.fewest_moves.get(tile)),
            (
                RecordKind.LEAST_TIME,
                card.milestone_seconds.get(tile),
                before.least_seconds.get(tile),
            ),
        ):
            if own is not None and least is not None:
                beaten[NewRecord(kind, tile, least)] = own < least
    return [record for record, is_beaten in beaten.items() if is_beaten]


def _counting_in(category: Category, cards: Iterable[Scorecard]) -> list[Scorecard]:
    board, rule = category
    return [
        card
        for card in cards
        if card.board is board and card.used_edge_merges == rule and card.begun and card.counts
    ]


def _least(milestones: Iterable[dict[int, Amount]]) -> dict[int, Amount]:
    least: dict[int, Amount] = {}
    for each in milestones:
        for tile, amount in each.items():
            if tile not in least or amount < least[tile]:
                least[tile] = amount
    return dict(sorted(least.items()))
