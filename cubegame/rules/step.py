"""Applying one action to a position."""

from operator import itemgetter
from typing import NamedTuple

from cubegame.rules.actions import SETTINGS, SLIDES, SOURCES, TURNS, TWISTS
from cubegame.rules.new_tiles import deal
from cubegame.rules.slide import Travel, slide
from cubegame.rules.state import WINNING_TILE, State

_ROTATED = {action: itemgetter(*sources) for action, sources in SOURCES.items()}


class MoveRefused(Exception):
    """The action exists, but the rules do not allow it in this position."""


class Step(NamedTuple):
    """What one action did, in enough detail to draw it."""

    action: str
    before: State
    after: State
    travels: tuple[Travel, ...] = ()
    merges: tuple[int, ...] = ()
    new_tile: int | None = None  # its square

    @property
    def points(self) -> int:
        return self.after.score - self.before.score

    @property
    def highest_merge(self) -> int:
        return max((self.after.tiles[square] for square in self.merges), default=0)


def apply(state: State, action: str) -> Step:
    """Raises MoveRefused if the rules refuse the action, and ValueError if it is unknown."""
    if action in SLIDES:
        tiles, travels, merges = slide(state.tiles, action, state.edge_merges)
        if not travels:
            raise MoveRefused(f"nothing moves {action}")
        return _finish_move(state, action, tiles, travels, merges)
    if action in TWISTS:
        if state.full:
            raise MoveRefused("the cube is full, so a twist has no room for its new tile")
        return _finish_move(state, action, list(_ROTATED[action](state.tiles)), (), ())
    if action in TURNS:
        return Step(action, state, state._replace(tiles=_ROTATED[action](state.tiles)))
    if action in SETTINGS:
        return Step(action, state, state._replace(edge_merges=SETTINGS[action]))
    raise ValueError(f"unknown action {action!r}")


def _finish_move(
    state: State,
    action: str,
    tiles: list[int],
    travels: tuple[Travel, ...],
    merges: tuple[int, ...],
) -> Step:
    sums = [tiles[square] for square in merges]
    new_tile = deal(tiles, state.seed, state.dealt) if state.new_tiles else None
    after = State(
        tuple(tiles),
        state.seed,
        state.edge_merges,
        state.new_tiles,
        dealt=state.dealt + state.new_tiles,
        score=state.score + sum(sums),
        moves=state.moves + 1,
        won=state.won or max(sums, default=0) >= WINNING_TILE,
    )
    return Step(action, state, after, travels, merges, new_tile)
