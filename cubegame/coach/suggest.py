"""The coach's public face. Importing it loads nothing of the search."""

from collections.abc import Iterable

from cubegame.rules.board import CUBE, board_named
from cubegame.rules.state import WINNING_TILE, State, is_tile, starting_state


def suggest(
    tiles: Iterable[int], edge_merges: bool = True, goal: int = WINNING_TILE, board: str = CUBE.name
) -> list[str]:
    """The coach's choice for these tiles: any turns, then one move. Empty if the game is over.

    It aims to make `goal` or, if the board holds that much already, the next tile above its
    highest. Wrong arguments raise ValueError.
    """
    from cubegame.coach.hint import analyse

    state = _checked_state(tiles, edge_merges, goal, board)
    return [] if state.over else [action.name for action in analyse(state, int(goal)).actions]


def chance(
    tiles: Iterable[int], edge_merges: bool = True, goal: int = WINNING_TILE, board: str = CUBE.name
) -> float:
    """How often the coach makes `goal` from these tiles, from 0 to 1.

    It is 1 if the board holds that much already. Wrong arguments raise ValueError.
    """
    from cubegame.coach.hint import analyse

    state = _checked_state(tiles, edge_merges, goal, board)
    if max(state.tiles) >= goal:
        return 1.0
    if state.over or (state.board.flat and not any(state.tiles)):
        return 0.0
    return analyse(state, int(goal)).chance()


def _checked_state(tiles: Iterable[int], edge_merges: bool, goal: int, board: str) -> State:
    shape = board_named(board)
    if not isinstance(tiles, Iterable):
        raise ValueError(f"tiles must be {len(shape.squares)} numbers, not {type(tiles).__name__}")
    if edge_merges not in (True, False):
        raise ValueError(f"edge_merges must be True or False, not {edge_merges!r}")
    if not hasattr(goal, "__index__") or not is_tile(int(goal)):
        raise ValueError(f"the goal must be a power of two from 2, not {goal!r}")
    return starting_state(0, edge_merges, tiles, board=shape)
