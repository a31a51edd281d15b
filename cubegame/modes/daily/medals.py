"""The daily scramble's medals: three that are fixed, and one for matching the coach."""

from enum import IntEnum, auto

from cubegame.rules.state import WINNING_TILE, State


class Medal(IntEnum):
    """The best comes first."""

    DIAMOND = auto()
    GOLD = auto()
    SILVER = auto()
    BRONZE = auto()


FIXED_LIMITS = {Medal.GOLD: 32, Medal.SILVER: 45, Medal.BRONZE: 70}


def limits(coach: int | None) -> dict[Medal, int]:
    """The most moves that win each medal, best first. Diamond needs the coach's count."""
    diamond = {Medal.DIAMOND: min(coach, FIXED_LIMITS[Medal.GOLD])} if coach else {}
    return diamond | FIXED_LIMITS


def medal_for(moves: int, coach: int | None) -> Medal | None:
    """The best medal for making 2048 in that many moves."""
    return next((medal for medal, most in limits(coach).items() if moves <= most), None)


def medal_in_reach(state: State, coach: int | None) -> Medal | None:
    """The best that is not yet ruled out. A move can at most double the highest tile."""
    doublings = WINNING_TILE.bit_length() - max(state.tiles).bit_length()
    return medal_for(state.moves + max(doublings, 0), coach)
