"""The daily scramble's medals. They are fixed, so that a better coach never takes one away."""

from enum import IntEnum

from cubegame.rules.state import WINNING_TILE, State


class Medal(IntEnum):
    """The best comes first. Its value is the most moves that win it."""

    GOLD = 32
    SILVER = 45
    BRONZE = 70


def medal_for(moves: int) -> Medal | None:
    """The best medal for making 2048 in that many moves."""
    return next((medal for medal in Medal if moves <= medal), None)


def medal_in_reach(state: State) -> Medal | None:
    """The best that is not yet ruled out. A move can at most double the highest tile."""
    doublings = WINNING_TILE.bit_length() - max(state.tiles).bit_length()
    return medal_for(state.moves + max(doublings, 0))
