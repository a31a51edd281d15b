"""What a move costs, in a unit that can be checked against play."""

from typing import Literal, NamedTuple

from cubegame.rules.actions import Action
from cubegame.rules.board import CUBE
from cubegame.rules.state import State

# The chance of making the goal that a move gave up, from 0 to 1; or the moves that it lost.
Unit = Literal["chance", "moves"]

MISTAKE: dict[Unit, float] = {"chance": 0.05, "moves": 0.75}  # the least that a mistake costs
HARMLESS: dict[Unit, float] = {"chance": 0.005, "moves": 0.15}  # the coach cannot tell less from 0
LEAST_COST = 0.0001  # in either unit; less than this is rounding


class RankedMove(NamedTuple):
    """One of the moves that could be made, and what it costs beside the best."""

    actions: tuple[Action, ...]  # turns, then the move
    cost: float


def unit_of(state: State) -> Unit:
    """As `unit_for`, except that with no new tiles nothing is left to chance."""
    return unit_for(state) if state.new_tiles else "moves"


def unit_for(state: State) -> Unit:
    """Chance where the coach itself can lose, and moves where it only needs more of them."""
    can_lose = state.board.flat or (state.board is not CUBE and not state.edge_merges)
    return "chance" if can_lose else "moves"
