"""Choosing a slide on a flat board, where the aim is to stay alive."""

import numpy as np

from cubegame.coach.search.flat.expectimax import DEFEAT, outlook
from cubegame.coach.search.flat.grids import Packed, grids_for
from cubegame.coach.search.flat.rows import DISORDER_COST, ranks_of
from cubegame.rules.actions import Action
from cubegame.rules.state import WINNING_TILE, State
from cubegame.rules.step import apply

# In positions. A crowded board has fewer new tiles to try, so the search goes deepest where the
# danger is. The larger boards are seldom in any.
PACKED_BUDGET, LOOSE_BUDGET = 60_000, 12_000
LATER_MOVES, LATER_BUDGET = 2, 1_000  # of a plan
SLIP = 3_000  # a loss of this much costs a half, on a board of small tiles
SLIP_PERCENT = 5  # more for large tiles: this share of having the highest out of order
DELAY_COST = 1 / 3  # of putting off the goal, as of a wasted move on a cube


class FlatAnalysis:
    """The coach's view of one position, which is not over and does not yet hold the goal."""

    def __init__(self, state: State, goal: int) -> None:
        self.state, self.goal = state._replace(new_tiles=False), goal
        budget = PACKED_BUDGET if isinstance(grids_for(state), Packed) else LOOSE_BUDGET
        self._values, self.positions = _values(state, budget)
        self.actions: tuple[Action, ...] = ()
        if self._values:
            self.actions = (_best(self.state, goal, self._values),)

    def plan(self) -> list[tuple[Action, ...]]:
        """The best move, and those that would follow it if no new tile came."""
        state, line = self.state, [self.actions]
        for _ in range(LATER_MOVES):
            state = apply(state, *line[-1]).after
            line.append((_best(state, self.goal, _values(state, LATER_BUDGET)[0]),))
        return line

    def chance(self) -> float:
        return 1.0

    def outlook(self) -> float:
        return self.chance()

    def costs(self) -> dict[Action, float]:
        return {slide: self.cost_of(slide) for slide in self._values}

    def cost_of(self, action: Action) -> float:
        """From 0 for a slide as good as the coach's, towards 1 for one that wrecks the board."""
        (best,) = self.actions
        if self.goal in apply(self.state, action).after.tiles:
            return 0.0
        loss = max(self._values[best] - self._values[action], 0)
        highest = int(ranks_of(self.state.tiles).max())
        cost = loss / (loss + SLIP + DISORDER_COST * highest**4 * SLIP_PERCENT // 100)
        return max(cost, DELAY_COST * (self.goal in apply(self.state, best).after.tiles))


def _values(state: State, budget: int) -> tuple[dict[Action, int], int]:
    """The value of each allowed slide, and how many positions that took."""
    grids = grids_for(state)
    after, allowed = grids.slid(grids.hold(ranks_of(state.tiles)))
    if not allowed.any():
        return {}, 0
    values, positions = outlook(grids, after[..., allowed], budget)
    slides = [state.board.slides[number] for number in np.flatnonzero(allowed)]
    return dict(zip(slides, values.tolist(), strict=True)), positions


def _best(state: State, goal: int, values: dict[Action, int]) -> Action:
    """The slide to make: the most valuable, or one that makes the goal at once.

    The search alone would as soon make it later. Past the win, the game matters more than the tile.
    """
    best, highest = max(values, key=values.__getitem__), max(state.tiles)
    if 2 * highest < min(goal, WINNING_TILE) or state.tiles.count(highest) < 2:
        return best
    making = [slide for slide in values if 2 * highest in apply(state, slide).after.tiles]
    quickest = max(making, key=values.__getitem__, default=best)
    reckless = highest >= WINNING_TILE and values[best] - values[quickest] > DEFEAT // 10
    return best if reckless else quickest
