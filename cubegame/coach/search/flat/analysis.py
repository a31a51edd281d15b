"""The coach's view of a flat board, where the aim is to stay alive."""

from functools import cached_property

from cubegame.coach.costs import RankedMove
from cubegame.coach.search.flat.choosing import FULL_BUDGET, Search, best_slide, searches_of
from cubegame.coach.search.flat.expectimax import DEEPEST
from cubegame.coach.search.flat.grids import Held, grids_for
from cubegame.coach.search.flat.risk import later_chance, risks_soon
from cubegame.coach.search.flat.rows import ranks_of
from cubegame.coach.search.worth import Flags
from cubegame.rules.actions import Action
from cubegame.rules.state import State
from cubegame.rules.step import apply

LATER_MOVES, LATER_BUDGET = 2, 1_000  # of a plan


class FlatAnalysis:
    """A search of one position, which is not over and does not yet hold the goal.

    A lower `budget`, in positions, makes a quicker and weaker player.
    """

    def __init__(self, state: State, goal: int, budget: int = FULL_BUDGET) -> None:
        self.state, self.goal = state._replace(new_tiles=False), goal
        self._searches = searches_of(state, budget) if any(state.tiles) else []
        self.positions = sum(search.tree.positions for search in self._searches)
        self.actions: tuple[Action, ...] = ()
        if self._searches:
            self.actions = (best_slide(self.state, goal, self._searches[-1]),)

    def plan(self) -> list[tuple[Action, ...]]:
        """The best move, and those that would follow it if no new tile came."""
        state, line = self.state, [self.actions]
        for _ in range(LATER_MOVES):
            state = apply(state, *line[-1]).after
            line.append((best_slide(state, self.goal, *searches_of(state, LATER_BUDGET)),))
        return line

    def chance(self) -> float:
        return (1 - self._risks[self.actions[0]]) * self._later_chance if self.actions else 0.0

    def outlook(self) -> float:
        return self.chance()

    def costs(self) -> dict[Action, float]:
        return {
            slide: max(risk - self._risks[self.actions[0]], 0) * self._later_chance
            for slide, risk in self._risks.items()
        }

    def ranking(self, count: int) -> list[RankedMove]:
        ranked = (RankedMove((slide,), cost) for slide, cost in self.costs().items())
        return sorted(ranked, key=lambda move: (move.actions != self.actions, move.cost))[:count]

    @cached_property
    def _later_chance(self) -> float:
        return later_chance(len(self.state.tiles), sum(self.state.tiles), self.goal)

    @cached_property
    def _risks(self) -> dict[Action, float]:
        """How often the coach soon loses after each slide, by the deepest search that has it."""
        return {slide: risk for each in self._searches for slide, risk in self._risks_in(each)}

    def _risks_in(self, search: Search) -> list[tuple[Action, float]]:
        tiles, grids = self.state.tiles, grids_for(self.state)
        goal_rank = int(ranks_of(tiles).max()) + self.goal.bit_length() - max(tiles).bit_length()

        def won(boards: Held) -> Flags:
            made: Flags = grids.ranks(boards).max(axis=0) >= goal_rank
            return made

        in_reach = sum(tiles) + 4 * DEEPEST >= self.goal
        lost, boards, shares = search.tree.ends(won if in_reach else None)
        risks = lost + shares @ risks_soon(grids.ranks(boards))
        return list(zip(search.slides, risks.clip(max=1).tolist(), strict=True))
