"""From a stick's position to pushes that the player meant."""

import math

from cubegame.ui.toolkit.shapes import HEADINGS

# Shares of the stick's full travel. A worn stick rests up to about a third of the way out.
_LEANS, _RETURNS, _PUSHES = 0.3, 0.45, 0.65
_CLEARLY = 1.3  # times as far along one axis as along the other
_SPRING_SECONDS = 0.08  # a stick that is let go overshoots to the other side for less than this


class Stick:
    """`pushed` and `leans` are each a direction, or "" for none."""

    def __init__(self, x: float = 0.0, y: float = 0.0) -> None:
        self.x, self.y = x, y
        self.pushed = self.leans = ""
        self._stuck = math.hypot(x, y) >= _RETURNS  # it was out already when the pad came
        self._springs_to, self._springs_until = (0, 0), 0.0

    def settle(self, now: float) -> None:
        """Takes note of `x` and `y` as they are at that time."""
        self._stuck &= math.hypot(self.x, self.y) >= _RETURNS
        if self.pushed and self._along(self.pushed) < _RETURNS:
            dx, dy = HEADINGS[self.pushed]
            self.pushed, self._springs_to = "", (-dx, -dy)
            self._springs_until = now + _SPRING_SECONDS
        way = max(HEADINGS, key=self._along)
        springs = HEADINGS[way] == self._springs_to and now < self._springs_until
        clear = self._along(way) >= _CLEARLY * min(abs(self.x), abs(self.y))
        reach = self._along(way) if clear and not (springs or self._stuck) else 0
        self.pushed = self.pushed or (way if reach >= _PUSHES else "")
        self.leans = way if reach >= _LEANS and not self.pushed else ""

    def _along(self, way: str) -> float:
        dx, dy = HEADINGS[way]
        return self.x * dx + self.y * dy
