"""Choosing a slide on a flat board, with the most thought where games are lost."""

from typing import NamedTuple

import numpy as np

from cubegame.coach.search.flat.expectimax import DEFEAT, Tree
from cubegame.coach.search.flat.grids import Held, grids_for
from cubegame.coach.search.flat.rows import ranks_of
from cubegame.rules.actions import Action
from cubegame.rules.state import WINNING_TILE, State
from cubegame.rules.step import apply

# Budgets are in positions. Large tiles stay for long, so the other squares are the room to work in.
GLANCE = 12_000
LARGE = 64
STUDIES = {13: 25_000, 12: 60_000, 11: 140_000, 10: 320_000, 9: 700_000}  # by that room
FULL_BUDGET = max(STUDIES.values())
HOPELESS = 300_000  # a slide that is this far behind at a glance is not studied


class Search(NamedTuple):
    slides: list[Action]
    starts: Held  # the board after each
    tree: Tree


def searches_of(state: State, most: int = FULL_BUDGET) -> list[Search]:
    """A glance at every allowed slide, then a study of the better ones if room is short.

    Some slide must be allowed. Neither search has a budget over `most`.
    """
    grids = grids_for(state)
    after, allowed = grids.slid(grids.hold(ranks_of(state.tiles)))
    slides = [state.board.slides[number] for number in np.flatnonzero(allowed)]
    starts = after[..., allowed]
    glance = Search(slides, starts, Tree(grids, starts, min(GLANCE, most)))
    values = glance.tree.values
    hopeful = np.flatnonzero(values >= values.max() - HOPELESS)
    if len(hopeful) == 1 or most <= GLANCE:
        return [glance]
    room = sum(tile < LARGE for tile in state.tiles)
    if glance.tree.can_lose(int(values.argmax())):
        room = min(room, max(STUDIES)) - 1
    if room > max(STUDIES):
        return [glance]
    starts = starts.take(hopeful, axis=-1)
    study = Tree(grids, starts, min(STUDIES[max(room, min(STUDIES))], most))
    return [glance, Search([slides[number] for number in hopeful], starts, study)]


def best_slide(state: State, goal: int, search: Search) -> Action:
    """The most valuable slide, or one that makes the goal at once.

    The search alone would as soon make it later. Past the win, the game matters more than the tile.
    """
    values = dict(zip(search.slides, search.tree.values.tolist(), strict=True))
    best, highest = max(values, key=values.__getitem__), max(state.tiles)
    if 2 * highest < min(goal, WINNING_TILE) or state.tiles.count(highest) < 2:
        return best
    making = [slide for slide in values if 2 * highest in apply(state, slide).after.tiles]
    quickest = max(making, key=values.__getitem__, default=best)
    reckless = highest >= WINNING_TILE and values[best] - values[quickest] > DEFEAT // 10
    return best if reckless else quickest
