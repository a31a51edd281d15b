"""The merges of a plan, each traced back through the rules to the tiles that go into it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from cubegame.rules.actions import Action
from cubegame.rules.orientations import face_views, orientation_after
from cubegame.rules.slide import slide
from cubegame.rules.state import State
from cubegame.rules.step import MoveRefused, apply, steps_of


class Merge(NamedTuple):
    """Two tiles becoming one."""

    move: int  # of the plan, from 1
    tile: int  # the sum
    squares: frozenset[int]  # where the tiles that go into it lay before the plan
    over_edge: bool


def merges_in(state: State, actions: Iterable[Action]) -> list[Merge]:
    """In the order of play, and each slide's largest first. A refused move is passed over."""
    board, start = state.board, state.moves
    state = state._replace(new_tiles=False)
    merges: list[Merge] = []
    origins = {square: frozenset({square}) for square, tile in enumerate(state.tiles) if tile}
    for action in actions:
        with suppress(MoveRefused):
            step = apply(state, action)
            state = step.after
            if action.rotates:
                origins = {board.destinations[action][n]: each for n, each in origins.items()}
            arrivals = [(target, origins.pop(source)) for source, target in step.travels]
            for target, squares in arrivals:
                origins[target] = origins.get(target, frozenset()) | squares
            fetched = {target for source, target in step.travels if source not in board.front}
            merges += (
                Merge(state.moves - start, state.tiles[n], origins[n], n in fetched)
                for n in step.merges
            )
    return sorted(merges, key=lambda merge: (merge.move, -merge.tile))


def shifts(state: State, actions: tuple[Action, ...]) -> dict[int, int]:
    """Where the tiles go that one move shifts. Both squares are as before the move's turns."""
    *_, step = steps_of(state._replace(new_tiles=False), actions)
    held = orientation_after(state.board, actions[:-1])
    ways = step.travels or enumerate(state.board.destinations[step.action])
    return {held[n]: held[to] for n, to in ways if n != to and step.before.tiles[n]}


@lru_cache(maxsize=2)  # one hint asks several times
def merges_on_offer(state: State) -> tuple[Merge, ...]:
    """What the slides of all the faces would merge. A pair comes once for each such slide."""
    board, merges = state.board, []
    for view in face_views(board).values():
        turned = [state.tiles[square] for square in view]
        for direction in board.lines:
            tiles, travels, sums = slide(board, turned, direction, state.edge_merges)
            for square in sums:
                pair = [source for source, target in travels if target == square]
                over_edge = any(source not in board.front for source in pair)
                merges.append(Merge(1, tiles[square], frozenset(view[n] for n in pair), over_edge))
    return tuple(merges)


def pieces_of(tiles: Sequence[int], goal: int) -> list[int]:
    """The largest tiles that add up to the goal, largest first; none while all fall short."""
    largest = sorted(tiles, reverse=True)
    enough = (count for count, total in enumerate(accumulate(largest), 1) if total >= goal)
    return largest[: next(enough, 0)]
