"""Summing up the player's games for the records screen."""

from collections.abc import Iterable
from typing import NamedTuple

from cubegame.game.scorecard import Record

RECENT_GAMES = 30


class Summary(NamedTuple):
    games: int
    best: int
    highest: int
    fewest_moves: dict[int, int]  # tile: moves, lowest tile first
    recent: list[Record]  # newest first


def summarise(records: Iterable[Record], edge_merges: bool) -> Summary:
    """The records under one rule. A game is "off" only if the setting was off for every move."""
    played = [
        record
        for record in records
        if record.counts and record.begun and record.used_edge_merges == edge_merges
    ]
    # A branch can raise the score and the tile, as undo can, but it is not one more game.
    games = [record for record in played if record.branch_of is None]
    games.sort(key=lambda record: record.played, reverse=True)

    fewest_moves: dict[int, int] = {}
    for record in played:
        if not record.helped:
            for tile, moves in record.milestones.items():
                fewest_moves[tile] = min(moves, fewest_moves.get(tile, moves))

    return Summary(
        games=len(games),
        best=max((record.best for record in played), default=0),
        highest=max((record.highest for record in played), default=0),
        fewest_moves=dict(sorted(fewest_moves.items())),
        recent=games[:RECENT_GAMES],
    )
