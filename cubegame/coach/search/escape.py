"""Getting out of a nearly full cube: how often the coach does, and how often nobody could."""

from collections.abc import Callable
from functools import cache

from cubegame.coach.danger import outcomes
from cubegame.rules.actions import Action
from cubegame.rules.new_tiles import CHANCE_OF_TWO
from cubegame.rules.state import State
from cubegame.rules.step import apply

SAFE_ROOM = 5  # empty squares
TRIES = 24
LONGEST_TRY = 16  # moves
DOOM_DEPTH = 3  # new tiles

Chooser = Callable[[State], tuple[Action, ...]]


def chance_of_escape(state: State, goal: int, choose: Chooser) -> float:
    """The share of the coach's tries that find room or the goal. Their seeds are fixed."""
    choose = cache(choose)  # with so few empty squares, many tries take the same way
    return sum(_escapes(state._replace(seed=seed), goal, choose) for seed in range(TRIES)) / TRIES


def _escapes(state: State, goal: int, choose: Chooser) -> bool:
    for _ in range(LONGEST_TRY):
        if state.tiles.count(0) >= SAFE_ROOM:
            break
        for action in choose(state.without_seed()):
            state = apply(state, action).after
        if max(state.tiles) >= goal:
            break
        if state.over:
            return False
    return True


def doom(state: State, goal: int, depth: int = DOOM_DEPTH) -> float:
    """The chance that the next few new tiles end the game, however well it is played.

    The position awaits a new tile. One with a pair for each of those tiles is taken to be safe.
    """
    tiles = state.tiles
    if tiles.count(0) != 1 or len(state.equal_neighbours()) >= depth or max(tiles) >= goal:
        return 0.0
    total = 0.0
    for new, odds in ((2, CHANCE_OF_TWO), (4, 1 - CHANCE_OF_TWO)):
        full = state._replace(tiles=tuple(tile or new for tile in tiles))
        total += odds * _least_doom(full, goal, depth - 1)
    return total


def _least_doom(state: State, goal: int, depth: int) -> float:
    least = 1.0
    for after in () if state.over else outcomes(state):
        if not (least := min(least, doom(after, goal, depth))):
            break
    return least
