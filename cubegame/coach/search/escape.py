"""Getting out of a nearly full cube: how often the coach does, and how often nobody could."""

from collections.abc import Callable, Iterator
from functools import cache
from math import ceil
from statistics import fmean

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
    """How often the coach finds room or the goal.

    While its move leaves one square, both new tiles are followed. After that it is the share of
    some tries, on fixed seeds.
    """
    choose = cache(choose)  # with so few empty squares, many tries take the same way

    def chance(state: State, tries: float) -> float:
        if state.over:
            return 0.0
        after = state._replace(new_tiles=False)
        for action in choose(state.without_seed()):
            after = apply(after, action).after
        if after.tiles.count(0) == 1 and max(after.tiles) < goal and tries >= 1:
            filled = with_last_square_filled(state._replace(tiles=after.tiles))
            return sum(odds * chance(full, tries * odds) for full, odds in filled)
        seeds = range(ceil(tries))
        return fmean(_escapes(state._replace(seed=seed), goal, choose) for seed in seeds)

    return chance(state, TRIES)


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
    filled = with_last_square_filled(state)
    return sum(odds * _least_doom(full, goal, depth - 1) for full, odds in filled)


def with_last_square_filled(state: State) -> Iterator[tuple[State, float]]:
    """What each new tile makes of a board with one empty square, and its odds."""
    for new, odds in ((2, CHANCE_OF_TWO), (4, 1 - CHANCE_OF_TWO)):
        yield state._replace(tiles=tuple(tile or new for tile in state.tiles)), odds


def _least_doom(state: State, goal: int, depth: int) -> float:
    least = 1.0
    for after in () if state.over else outcomes(state):
        if not (least := min(least, doom(after, goal, depth))):
            break
    return least
