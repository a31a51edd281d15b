"""How often the coach gets out of a nearly full cube, found by letting it try."""

from collections.abc import Callable
from functools import cache

from cubegame.rules.actions import Action
from cubegame.rules.state import State
from cubegame.rules.step import apply

SAFE_ROOM = 5  # empty squares
TRIES = 24
LONGEST_TRY = 16  # moves

Chooser = Callable[[State], tuple[Action, ...]]


def chance_of_escape(state: State, goal: int, choose: Chooser) -> float:
    """The share of tries that find room or the goal. Their seeds are fixed, and not the game's."""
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
