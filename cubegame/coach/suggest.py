"""The coach's public face. Importing it loads nothing of the search."""

from collections.abc import Iterable

from cubegame.rules.state import WINNING_TILE, checked_tiles, is_tile


def suggest(tiles: Iterable[int], edge_merges: bool = True, goal: int = WINNING_TILE) -> list[str]:
    """The coach's choice for these 54 tiles: any turns, then one move. Empty if the game is over.

    It aims to make `goal` in the fewest moves or, if the cube holds that much already, the next
    tile above its highest. Wrong arguments raise ValueError.
    """
    from cubegame.coach.advice import advise

    if not isinstance(tiles, Iterable):
        raise ValueError(f"tiles must be 54 numbers, not {type(tiles).__name__}")
    if edge_merges not in (True, False):
        raise ValueError(f"edge_merges must be True or False, not {edge_merges!r}")
    if not hasattr(goal, "__index__") or not is_tile(int(goal)):
        raise ValueError(f"the goal must be a power of two from 2, not {goal!r}")
    advice = advise(checked_tiles(tiles), bool(edge_merges), int(goal))
    return list(advice.actions) if advice else []
