"""What a drag on or around the cube means: a slide, a twist, a turn, or nothing.

A wrong twist costs a tile, so a drag whose direction is in doubt makes no move.
"""

from collections.abc import Iterator
from math import acos, degrees, hypot
from typing import NamedTuple

from cubegame.rules.actions import Action
from cubegame.rules.board import Board
from cubegame.rules.geometry import DIRECTIONS
from cubegame.ui.board.camera import Camera
from cubegame.ui.board.vectors import rotated
from cubegame.ui.picture import Vec3
from cubegame.ui.toolkit.shapes import HEADINGS, Point
from cubegame.wording import marked, tr

_STOPS = 10  # a drag is measured against this many places along the quarter turn
COMMIT_QUARTERS = 1 / _STOPS  # a drag released at this preview, or beyond it, makes its move

_CLICK_RADIUS = 8.0
_FLICK_SQUARES, _SHORTEST_FLICK, _LONGEST_FLICK = 0.18, 15.0, 24.0
# Near the cube's outline a square hardly moves on screen, and following it exactly would
# send the layer flying. So a quarter turn always takes at least this long a drag.
_FEWEST_SQUARES_PER_QUARTER = 1.2
# Nobody returns to the very spot: the zone that cancels grows as the pointer comes back.
_SLACK_PER_RETREAT, _MOST_SLACK_SQUARES = 0.25, 0.35

# People drag either square to the screen or along the cube's slanted lines. Degrees of
# error allowed from each, and a little more once a drag has found its way.
_SCREEN_TOLERANCE, _SLANT_TOLERANCE, _EXTRA_TOLERANCE = 32.0, 15.0, 8.0


_ADVICE = {
    "front": marked("Drag the front face left, right, up or down to slide its tiles."),
    "right": marked("Drag a row of the right face sideways to twist it."),
    "top": marked("Drag along a column of the top face to twist it."),
    "flat": marked("Swipe left, right, up or down."),
    "turn": marked("Drag left, right, up or down to turn the cube."),
}


class Outcome(NamedTuple):
    action: Action | None = None
    progress: float = 0.0  # how much of the action the drag had already shown
    advice: str | None = None  # what works here, after a drag or click that did not


class _Way(NamedTuple):
    """An action that a drag can make, and the directions on screen that ask for it."""

    action: Action
    straight: Point
    slanted: Point

    def error(self, heading: Point) -> float:
        """By how many degrees a drag misses this way; zero or less if it does not."""
        off_straight = _degrees_between(heading, self.straight)
        off_slant = _degrees_between(heading, self.slanted)
        if max(off_straight, off_slant) <= _degrees_between(self.straight, self.slanted):
            return 0.0  # between the two, which lie far apart on the top face
        return min(off_straight - _SCREEN_TOLERANCE, off_slant - _SLANT_TOLERANCE)


def layer_at(board: Board, square: int) -> Action | None:
    """The unshifted twist of the layer that a drag from this square works."""
    face = board.face_of(square).name
    if face == "right":
        return Action("twist", "left", board.row_of(square) + 1)
    if face == "top":
        return Action("twist", "down", board.column_of(square) + 1)
    return None


class Drag:
    """One press of a mouse button, until its release. Where it starts fixes what it can do."""

    def __init__(self, camera: Camera, x: float, y: float, right_button: bool = False) -> None:
        self.square = camera.pick(x, y)
        self.right_button = right_button
        self.preview: tuple[Action, float] | None = None  # an action, and how far it has got (0-1)
        self._camera, self._board = camera, camera.board
        board = camera.board
        self._start = x, y
        # The point of the board that follows the pointer; from beside it, the nearest corner.
        self._grip: Vec3 = (board.size, board.size, board.depth)
        if self.square is not None:
            normal = board.face_of(self.square).normal
            self._grip = camera.point_under(x, y, normal) or board.centres[self.square]
        if board.flat:  # there is nothing else to mean, so a swipe may start anywhere
            self._advice = tr(_ADVICE["flat"])
            self._ways = [_Way(Action("slide", way), line, line) for way, line in HEADINGS.items()]
        elif right_button or self.square is None:
            self._advice = tr(_ADVICE["turn"])
            self._ways = [_Way(Action("turn", way), line, line) for way, line in HEADINGS.items()]
        else:
            self._advice = tr(_ADVICE[board.face_of(self.square).name])
            self._ways = list(self._ways_from(self.square))
        self._flick = min(max(_FLICK_SQUARES * camera.square_size, _SHORTEST_FLICK), _LONGEST_FLICK)
        self._farthest = 0.0
        self._travel = 0.0  # the pointer's distance from the start, less the slack
        self.committed: Action | None = None  # what a release here would do

    def move(self, x: float, y: float) -> None:
        dx, dy = x - self._start[0], y - self._start[1]
        distance = hypot(dx, dy)
        self._farthest = max(self._farthest, distance)
        self._travel = distance - min(
            _SLACK_PER_RETREAT * (self._farthest - distance),
            _MOST_SLACK_SQUARES * self._camera.square_size,
        )
        self.preview = None
        if self._farthest >= _CLICK_RADIUS and self._travel > 0:
            heading = dx / distance, dy / distance
            if action := self._action_towards(heading):
                self.preview = action, self._quarters(action, heading)
        self.committed = self.preview[0] if self.preview and self._travel >= self._flick else None

    def release(self, x: float, y: float) -> Outcome:
        self.move(x, y)
        progress = self.preview[1] if self.preview else 0.0
        if self.committed:
            return Outcome(self.committed, progress)
        if self._farthest < _CLICK_RADIUS:
            return Outcome(advice=None if self.square is None else self._advice)
        dragged_back = self._travel < self._flick <= self._farthest
        return Outcome(progress=progress, advice=None if dragged_back else self._advice)

    def _ways_from(self, square: int) -> Iterator[_Way]:
        twist = layer_at(self._board, square)
        if twist is None:
            for way, direction in DIRECTIONS.items():
                yield _Way(Action("slide", way), HEADINGS[way], self._slant(direction))
            return
        # Rows and columns both run to the front, and the unshifted twist carries tiles that way.
        straight = HEADINGS[twist.direction]
        yield _Way(twist, straight, self._slant((0, 0, 1)))
        yield _Way(twist.reverse, (-straight[0], -straight[1]), self._slant((0, 0, -1)))

    def _slant(self, direction: Vec3) -> Point:
        """How a line from the grip in this direction runs on screen."""
        x, y, z = self._grip
        return self._offset_of((x + direction[0], y + direction[1], z + direction[2]))

    def _offset_of(self, point: Vec3) -> Point:
        x, y = self._camera.project(point)
        grip_x, grip_y = self._camera.project(self._grip)
        return x - grip_x, y - grip_y

    def _action_towards(self, heading: Point) -> Action | None:
        for way in self._ways:
            lenient = way.action == self.committed or self._board.flat
            if way.error(heading) <= (_EXTRA_TOLERANCE if lenient else 0):
                return way.action
        return None

    def _quarters(self, action: Action, heading: Point) -> float:
        """How far the action has got when the grip keeps up with the pointer."""
        behind = 0.0
        for stop, ahead in enumerate(self._stop_distances(action, heading)):
            if self._travel <= ahead:
                return (stop + (self._travel - behind) / (ahead - behind)) / _STOPS
            behind = ahead
        return 1.0

    def _stop_distances(self, action: Action, heading: Point) -> Iterator[float]:
        """The length of drag that reaches each stop. The first is the same everywhere."""
        shortest_gap = _FEWEST_SQUARES_PER_QUARTER * self._camera.square_size / _STOPS
        distance = self._flick
        yield distance
        for stop in range(2, _STOPS + 1):
            distance += shortest_gap
            if rotation := self._board.rotations.get(action):
                dx, dy = self._offset_of(rotated(self._grip, rotation, stop / _STOPS))
                distance = max(distance, dx * heading[0] + dy * heading[1])
            yield distance


def _degrees_between(a: Point, b: Point) -> float:
    cosine = (a[0] * b[0] + a[1] * b[1]) / (hypot(*a) * hypot(*b))
    return degrees(acos(max(-1.0, min(1.0, cosine))))
