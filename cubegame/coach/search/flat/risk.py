"""How often the coach loses on a flat board: soon, from the lie of the tiles, or later on the way.

`python -m training.flat_risk` fits the first to the coach's own play.
"""

from functools import cache
from math import comb, exp, isqrt, log1p
from typing import NamedTuple

import numpy as np

from cubegame.coach.search.flat.features import Floats, features
from cubegame.coach.search.flat.rows import Ranks
from cubegame.shipped import asset_folder

WEIGHTS = asset_folder("models") / "flat_risk.npz"
SOON = 100  # moves; a defeat counts for less by one part in this many for each move before it
# The network learns from the lines of one search, but the coach searches afresh at each move, and
# so gets out of trouble more often. This multiplies the odds of losing; play-outs gave it.
AFRESH = 0.3

# A game is a row of stages, each of which deals this much. The tiles that earlier stages have made,
# one for each binary digit 1 in their number, take squares; the stage is played in the rest.
# The odds are set by hand from whole games of Classic, and are not checked on the larger boards.
STAGE = 128
EVEN_ROOM = 7.6  # with this many squares the coach loses half its stages,
ODDS_PER_SQUARE = 6.0  # and each further square divides the odds of that by this

_SURE = 60  # log odds; more would overflow


class RiskNetwork(NamedTuple):
    """One hidden layer, from a board's features to the log odds of losing soon."""

    inner: Floats  # [feature, unit]
    outer: Floats  # [unit]
    direct: Floats  # [feature]: past the hidden layer

    def hidden(self, table: Floats) -> Floats:
        units: Floats = np.maximum(table @ self.inner, 0)
        return units

    def risks(self, table: Floats) -> Floats:
        log_odds = (self.hidden(table) @ self.outer + table @ self.direct).clip(-_SURE, _SURE)
        risks: Floats = 1 / (1 + np.exp(-log_odds))
        return risks


def risks_soon(ranks: Ranks) -> Floats:
    """[board]: how often the coach soon loses from boards that await their new tile."""
    learned = _network(isqrt(len(ranks))).risks(features(ranks))
    risks: Floats = AFRESH * learned / (1 - learned + AFRESH * learned)
    return risks


def later_chance(squares: int, total: int, goal: int) -> float:
    """How often the coach gets through the stages that are left after the next `SOON` moves."""
    stage, dealt = divmod(total + SOON * 11 // 5, STAGE)  # a new tile is 2.2 on average
    last = goal // STAGE
    if stage >= last:
        return 1.0
    if (last - stage).bit_length() > squares:
        return 0.0
    hazard = _hazard(squares - stage.bit_count()) * (1 - dealt / STAGE)
    stage += 1
    while stage < last:
        # The next 2**digits stages have this one's tiles, and every choice of the smaller ones.
        digits, room = (stage & -stage).bit_length() - 1, squares - stage.bit_count()
        hazard += sum(comb(digits, ones) * _hazard(room - ones) for ones in range(digits + 1))
        stage += 1 << digits
    return exp(-hazard)


def _hazard(room: int) -> float:
    """Minus the logarithm of the chance to get through one stage."""
    return log1p(ODDS_PER_SQUARE ** (EVEN_ROOM - max(room, 0)))


@cache
def _network(size: int) -> RiskNetwork:
    with np.load(WEIGHTS) as stored:
        return RiskNetwork(*(stored[f"{part}{size}"] for part in RiskNetwork._fields))
