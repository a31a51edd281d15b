"""What a drag on or around the cube means: a slide, a twist, a turn, or nothing.

A wrong twist costs a tile, so a drag whose direction is in doubt makes no move.
"""

from collections.abc import Iterator
from math import acos, degrees, hypot
from typing import NamedTuple

from cubegame.rules.actions import WAYS, Action
from cubegame.rules.board import Board
from cubegame.rules.geometry import DIRECTIONS
from cubegame.rules.orientations import turns_to_front
from cubegame.rules.words import instruction
from cubegame.ui.board.camera import Camera
from cubegame.ui.board.seats import on_a_wing
from cubegame.ui.board.vectors import blend, dot, rotated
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
    "left": marked("Drag a row of the left or back wing sideways to twist it."),
    "back": marked("Drag a row of the left or back wing sideways to twist it."),
    "bottom": marked("Drag along a column of the bottom wing to twist it."),
    "flat": marked("Swipe left, right, up or down."),
    "turn": marked("Drag left, right, up or down to turn the cube."),
}


class Detour(NamedTuple):
    """The way to a layer that was dragged across the grain."""

    squares: frozenset[int]  # of the layer
    action: Action  # the free turn that brings it within reach, or its twist on another face

    @property
    def advice(self) -> str:
        if self.action.kind == "twist":
            return tr(_ADVICE["top" if self.action.direction == "down" else "bottom"])
        reason = tr("That is free, and brings this layer within reach.")
        return " ".join((instruction([self.action]), reason))


class Release(NamedTuple):
    """What came of a drag or a click."""

    action: Action | None = None
    progress: float = 0.0  # how much of the action the drag had already shown
    advice: str | None = None  # what works here, after a drag or click that did not
    face: str | None = None  # that was clicked, to bring it to the front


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
    if face in ("right", "left", "back"):
        return Action("twist", "left", board.row_of(square) + 1)
    if face in ("top", "bottom"):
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
            seat = camera.seats[self.square]
            self._grip = camera.point_under(x, y, seat) or seat.centre
        self._across: list[_Way] = []  # the slides that the drags against the grain look like
        if board.flat:  # there is nothing else to mean, so a swipe may start anywhere
            self._advice = tr(_ADVICE["flat"])
            self._ways = [_Way(Action("slide", way), line, line) for way, line in HEADINGS.items()]
        elif right_button or self.square is None:
            self._advice = tr(_ADVICE["turn"])
            self._ways = [_Way(Action("turn", way), line, line) for way, line in HEADINGS.items()]
        else:
            self._advice = tr(_ADVICE[board.face_of(self.square).name])
            self._ways, self._across = self._ways_from(self.square)
        self._flick = min(max(_FLICK_SQUARES * camera.square_size, _SHORTEST_FLICK), _LONGEST_FLICK)
        self._farthest = 0.0
        self._travel = 0.0  # the pointer's distance from the start, less the slack
        self.committed: Action | None = None  # what a release here would do
        self.detour: Detour | None = None

    def move(self, x: float, y: float) -> None:
        dx, dy = x - self._start[0], y - self._start[1]
        distance = hypot(dx, dy)
        self._farthest = max(self._farthest, distance)
        self._travel = distance - min(
            _SLACK_PER_RETREAT * (self._farthest - distance),
            _MOST_SLACK_SQUARES * self._camera.square_size,
        )
        self.preview = self.detour = None
        if self._farthest >= _CLICK_RADIUS and self._travel > 0:
            heading = dx / distance, dy / distance
            if action := self._action_towards(heading):
                self.preview = action, self._quarters(action, heading)
            elif self._travel >= self._flick:
                self.detour = self._detour_towards(heading)
        self.committed = self.preview[0] if self.preview and self._travel >= self._flick else None

    def release(self, x: float, y: float) -> Release:
        self.move(x, y)
        progress = self.preview[1] if self.preview else 0.0
        if self.committed:
            return Release(self.committed, progress)
        if self._farthest < _CLICK_RADIUS:
            return self._click()
        if self.detour:
            return Release(advice=self.detour.advice)
        dragged_back = self._travel < self._flick <= self._farthest
        return Release(progress=progress, advice=None if dragged_back else self._advice)

    def _click(self) -> Release:
        if self.square is None:
            return Release()
        if self.square in self._board.front or self.right_button:
            return Release(advice=self._advice)
        return Release(face=self._board.face_of(self.square).name)

    def _ways_from(self, square: int) -> tuple[list[_Way], list[_Way]]:
        """Those that make an action, and those that go across the grain."""
        ways = [_Way(Action("slide", way), HEADINGS[way], self._slant(square, way)) for way in WAYS]
        twist = layer_at(self._board, square)
        if twist is None:
            return ways, []
        twists = [
            way._replace(action=twist._replace(direction=way.action.direction))
            for way in ways
            if way.action.sideways == twist.sideways
        ]
        return twists, [way for way in ways if way.action.sideways != twist.sideways]

    def _detour_towards(self, heading: Point) -> Detour | None:
        way = next((way.action for way in self._across if way.error(heading) <= 0), None)
        if way is None or self.square is None:
            return None
        board, face = self._board, self._board.face_of(self.square)
        if face.name == "back":  # its columns are those of the top, seen from behind
            twist = Action(
                "twist", way.reverse.direction, board.size - board.column_of(self.square)
            )
            return Detour(board.carried_by(twist), twist)
        forwards = board.face_of(board.front[0]).normal
        depth = dot(board.centres[self.square], forwards)
        layer = (n for n in board.squares if abs(dot(board.centres[n], forwards) - depth) <= 1)
        return Detour(frozenset(layer), turns_to_front(board, face.name)[0])

    def _slant(self, square: int, way: str) -> Point:
        """How a line from the grip runs on screen, that way along the square's face."""
        seat, (right, up, _) = self._camera.seats[square], DIRECTIONS[way]
        return self._offset_of(blend(self._grip, 1, blend(seat.right, right, seat.up, up), 1))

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
            if action.layer and self.square is not None and on_a_wing(self._board, self.square):
                along = self._slant(self.square, action.direction)
                distance = max(distance, 2 * self._board.size * hypot(*along) * stop / _STOPS)
            elif rotation := self._board.rotations.get(action):
                dx, dy = self._offset_of(rotated(self._grip, rotation, stop / _STOPS))
                distance = max(distance, dx * heading[0] + dy * heading[1])
            yield distance


def _degrees_between(a: Point, b: Point) -> float:
    cosine = (a[0] * b[0] + a[1] * b[1]) / (hypot(*a) * hypot(*b))
    return degrees(acos(max(-1.0, min(1.0, cosine))))
