"""Finds a way to a lesson's tile. Lessons are so short that the plain rules are quick enough."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress

from cubegame.rules.actions import Action
from cubegame.rules.orientations import face_views
from cubegame.rules.state import State
from cubegame.rules.step import MoveRefused, Step, apply

Way = tuple[Action, ...]


def way_to(goal: int, state: State, most: int, allows: Callable[[State], bool]) -> Way | None:
    """Turns and at most so many moves that merge to the goal, through allowed positions only.

    A way with no turn comes first, as it is the easiest to follow.
    """
    return _search(goal, state, most, allows, False) or _search(goal, state, most, allows, True)


def _search(
    goal: int, state: State, most: int, allows: Callable[[State], bool], turning: bool
) -> Way | None:
    fewest = _rounds_of_merging(goal, state)
    if fewest > most:
        return None
    for turns, step in _moves(state, with_twists=fewest < most):
        if turns and not turning:
            break
        if allows(step.after):
            made = step.highest_merge == goal
            rest = () if made else _search(goal, step.after, most - 1, allows, turning)
            if rest is not None:
                return *turns, step.action, *rest
    return None


def _rounds_of_merging(goal: int, state: State) -> float:
    """The moves that the goal would take if every pair merged in each, wherever it lay."""
    tiles, rounds = Counter(tile for tile in state.tiles if 0 < tile < goal), 0
    while not tiles[goal]:
        sums = Counter({2 * tile: count // 2 for tile, count in tiles.items() if count > 1})
        if not sums:
            return float("inf")
        tiles = sums + Counter({tile: count % 2 for tile, count in tiles.items()})
        rounds += 1
    return rounds


def _moves(state: State, with_twists: bool) -> Iterator[tuple[Way, Step]]:
    """Each allowed move with the turns before it, the fewest turns first."""
    board = state.board
    views = sorted(face_views(board).items(), key=lambda view: len(view[0]))
    seen: set[frozenset[tuple[int, int]]] = set()
    for turns, view in views:
        turned = state._replace(tiles=tuple(state.tiles[square] for square in view))
        for move in board.moves if with_twists else board.slides:
            with suppress(MoveRefused):
                step = apply(turned, move)
                result = frozenset(
                    (view[n], tile) for n, tile in enumerate(step.after.tiles) if tile
                )
                if result not in seen:
                    seen.add(result)
                    yield turns, step
