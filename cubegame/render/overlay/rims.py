"""The outline of a convex polygon that has been grown, and so has round corners."""

from collections.abc import Sequence
from math import atan2, ceil, cos, remainder, sin, sqrt, tau
from typing import NamedTuple

from cubegame.ui.toolkit.shapes import Point

_SAG = 0.1  # pixels by which a straight piece may fall short of its arc


class RimPoint(NamedTuple):
    """A corner of the polygon, and one of the directions in which it is grown."""

    x: float
    y: float
    out_x: float
    out_y: float


def rounded_rim(corners: Sequence[Point], radius: float) -> list[RimPoint] | None:
    """Enough points for arcs of that radius to look round. None if the polygon is not convex."""
    sides = zip((corners[-1], *corners), corners, strict=False)
    headings = [atan2(y1 - y0, x1 - x0) for (x0, y0), (x1, y1) in sides]  # towards each corner
    following = (*headings[1:], headings[0])
    turns = [remainder(new - old, tau) for old, new in zip(headings, following, strict=True)]
    if min(turns) < 0 < max(turns):
        return None
    outwards = -tau / 4 if sum(turns) > 0 else tau / 4
    longest_step = sqrt(8 * _SAG / radius)
    rim = []
    for (x, y), heading, turn in zip(corners, headings, turns, strict=True):
        steps = max(ceil(abs(turn) / longest_step), 1)
        for step in range(steps + 1):
            angle = heading + outwards + turn * step / steps
            rim.append(RimPoint(x, y, cos(angle), sin(angle)))
    return rim
