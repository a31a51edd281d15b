"""The one guard against input that was on its way before the player saw what it would hit."""

from math import dist, inf

from cubegame.ui.toolkit.events import DOUBLE_CLICK_SECONDS
from cubegame.ui.toolkit.shapes import Point

_SAME_PLACE = 14


class InFlight:
    """Input is in flight just after a surprise, and in the second half of a double click."""

    def __init__(self) -> None:
        self._until = self._moves_until = -inf
        self._click: tuple[object, Point, float] | None = None

    def expect(self, now: float, seconds: float) -> None:
        """Something has come up that the player's next input cannot be meant for."""
        self._until = max(self._until, now + seconds)

    def expect_moves(self, now: float, seconds: float) -> None:
        """The same for moves alone, on a board that has just ended or changed."""
        self._moves_until = now + seconds

    def clear(self) -> None:
        self._until = self._moves_until = -inf

    def at(self, now: float) -> bool:
        return now < self._until

    def moves_at(self, now: float) -> bool:
        return now < self._moves_until

    def note_click(self, target: object, place: Point, now: float) -> None:
        self._click = target, place, now

    def is_stray_click(self, target: object, place: Point, now: float) -> bool:
        """Whether the first half of a double click has put this target under the pointer."""
        if self._click is None:
            return False
        last_target, last_place, time = self._click
        is_second = now - time < DOUBLE_CLICK_SECONDS and dist(place, last_place) < _SAME_PLACE
        return is_second and target != last_target
