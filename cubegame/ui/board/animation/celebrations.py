"""Short scenes for a win, a record or the end. They change only the picture, and delay nothing."""

from math import cos, dist, pi, sin, tau
from typing import Literal, NamedTuple

from cubegame.rules.board import Board
from cubegame.rules.new_tiles import draw
from cubegame.rules.state import State
from cubegame.ui.board.camera import Camera, viewpoint_for
from cubegame.ui.board.marks import badge_size, border_point, draw_badge, parted_pairs
from cubegame.ui.board.seats import between, shifted
from cubegame.ui.board.tiles import tile_colours
from cubegame.ui.board.vectors import scaled
from cubegame.ui.picture import BoardPicture, Outline, Seat, TilePose
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Rect, faded, mixed, rgb
from cubegame.ui.toolkit.theme import Theme

Occasion = Literal["highest", "best", "win", "solved", "end"]

SECONDS: dict[Occasion, float] = {
    "highest": 0.9,
    "best": 1.1,
    "win": 3.2,
    "solved": 1.6,
    "end": 3.0,
}
_WHITE = rgb("FFFFFF")
_SPARKS, _CONFETTI = 16, 90
_STILL_AT: dict[Occasion, float] = {
    "highest": 0.25,
    "best": 0.5,
    "win": 0.7,
    "solved": 0.55,
    "end": 0.6,
}


class Celebration(NamedTuple):
    kind: Occasion
    began: float
    state: State
    square: int | None  # of the tile that it is about
    still: bool  # shown as one picture, for reduced motion

    @property
    def ends(self) -> float:
        return self.began + SECONDS[self.kind]

    def age(self, now: float) -> float:
        """From 0 to 1."""
        return _STILL_AT[self.kind] if self.still else (now - self.began) / SECONDS[self.kind]


def celebrated(
    picture: BoardPicture, celebration: Celebration, now: float, theme: Theme
) -> BoardPicture:
    """The picture with its tiles posed and lit as the celebration has them by now."""
    age, kind = celebration.age(now), celebration.kind
    if kind == "end":
        dusk = -0.22 * _swell(age, 0.2, 0.12)
        return picture._replace(tiles=tuple(pose._replace(light=dusk) for pose in picture.tiles))
    if kind == "best":
        return picture._replace(
            tiles=tuple(_in_a_wave(pose, picture, celebration, age) for pose in picture.tiles)
        )

    swing, showing = 0.0, age
    if kind == "win":  # the board rocks or goes round once, and then the tile steps forward
        turning, showing = eased(age / 0.42), max(0.0, (age - 0.34) / 0.66)
        rocks = picture.board.flat or picture.wings  # which have nothing on their backs
        swing = 22 * sin(tau * turning) if rocks else -360 * turning % 360
    elif kind == "solved":
        swing = 12 * sin(tau * eased(age / 0.7))
    strength = _swell(showing, 0.22, 0.25)
    size = {"highest": 0.5, "solved": 0.8, "win": 1.3}[kind] * strength

    def pose_of(pose: TilePose) -> TilePose:
        if pose.square != celebration.square:
            return pose._replace(light=-0.2 * size) if kind != "highest" else pose
        if celebration.still:
            return pose._replace(glow=0.9)
        if kind == "win":
            return _held_up(pose, picture.board, strength)
        seat = shifted(pose.seat, 0, 0, 0.6 * size)
        return pose._replace(seat=seat, scale=1 + 0.26 * size, glow=0.9 * strength)

    rings: tuple[Outline, ...] = ()
    if celebration.square is not None and 0 < showing < 0.6 and kind != "win":
        colour = mixed(
            tile_colours(celebration.state.tiles[celebration.square], theme)[0], _WHITE, 0.5
        )
        spread = 0 if celebration.still else 1 - (1 - showing / 0.6) ** 2
        rings = (Outline(celebration.square, faded(colour, 1 - spread), 0.07, 1 + 1.1 * spread),)
    return picture._replace(
        tiles=tuple(map(pose_of, picture.tiles)),
        swing=0 if celebration.still else swing,
        outlines=rings,
    )


def draw_over(canvas: Canvas, camera: Camera, celebration: Celebration) -> None:
    age = celebration.age(canvas.now)
    if celebration.kind == "end":
        _draw_mismatches(canvas, camera, celebration.state, age)
    elif celebration.still:
        return
    elif celebration.kind == "win":
        draw_confetti(canvas, camera.area, age)
    elif celebration.square is not None and celebration.kind != "best":
        _draw_sparks(
            canvas, camera, celebration.square, celebration.state.tiles[celebration.square], age
        )


def eased(time: float) -> float:
    """From 0 to 1 with a soft start and stop, and level outside that."""
    time = min(max(time, 0.0), 1.0)
    return time * time * (3 - 2 * time)


def _swell(age: float, rise: float, fall: float) -> float:
    """Up from 0 to 1, a while there, and back."""
    return eased(age / rise) * eased((1 - age) / fall)


def _held_up(pose: TilePose, board: Board, share: float) -> TilePose:
    """On its way to the middle of the view, where it faces the player."""
    seen = viewpoint_for(board)
    away = board.depth + board.size * (0.6 if board.flat else 1.1)
    seat = between(pose.seat, Seat(scaled(seen.back, away), seen.right, seen.up, seen.back), share)
    seat = shifted(seat, 0, 0, 0.3 * board.size * sin(pi * share))
    scale = 1 + share * (0.42 * board.size - 0.6 + 0.4 * board.flat)
    return pose._replace(seat=seat, scale=scale, glow=0.9 * share)


def _in_a_wave(
    pose: TilePose, picture: BoardPicture, celebration: Celebration, age: float
) -> TilePose:
    """Light runs over the tiles from one corner to the other."""
    if celebration.still:
        return pose._replace(light=0.18)
    x, y, z = picture.board.centres[pose.square]
    place = (x - y - z + picture.board.depth) / (6 * picture.board.size) + 0.35
    crest = sin(pi * min(max((age - 0.6 * place) / 0.4, 0), 1))
    return pose._replace(seat=shifted(pose.seat, 0, 0, 0.35 * crest), light=0.3 * crest)


def _draw_mismatches(canvas: Canvas, camera: Camera, state: State, age: float) -> None:
    """No two neighbours are equal, which the eye is led through pair by pair."""
    pairs = state.board.neighbour_pairs(state.edge_merges)
    in_view = (pair for pair in pairs if all(map(camera.sees, pair)))
    parted = parted_pairs(state.board)
    borders = [border_point(camera, *pair) for pair in in_view if pair not in parted]
    borders.sort(key=lambda at: dist(at, camera.area[:2]))
    for at in borders[: round(len(borders) * age / 0.35)]:
        draw_badge(canvas, at, badge_size(camera) * 0.8, "≠")


def _draw_sparks(canvas: Canvas, camera: Camera, square: int, value: int, age: float) -> None:
    (x, y), size = camera.on_square(square), camera.square_size
    flight, opacity = 1 - (1 - age) ** 3, min(1.0, 3 * (1 - age))
    colours = (mixed(tile_colours(value, canvas.theme)[0], _WHITE, 0.3), canvas.theme.accent)
    for number in range(_SPARKS):
        angle, reach = tau * number / _SPARKS, size * (0.6 + flight * (0.4, 0.7)[number % 2])
        side = 2 * round(size * 0.04 * (1 - 0.7 * age))
        spark = Rect.around((x + reach * cos(angle), y + reach * sin(angle)), side, side)
        canvas.box(spark, faded(colours[number % 2], opacity), side / 2)


def draw_confetti(canvas: Canvas, area: Rect, age: float) -> None:
    """Little tiles, thrown up from both sides."""
    for number in range(_CONFETTI):
        aim, force, delay = (draw(2048, 3 * number + each) for each in range(3))
        time = (age - 0.05 - 0.3 * delay) / 0.65
        if not 0 < time < 1:
            continue
        side = 1 if number % 2 else -1
        flight = 1 - (1 - time) ** 3
        x = side * (0.47 - (0.05 + 0.6 * aim) * flight) + 0.012 * sin(14 * time + number)
        y = 0.3 - (0.35 + 0.55 * force) * flight + 0.5 * time * time
        width, height = 8 + 2 * (number % 3), 2 * round(1 + 4 * abs(sin(11 * time + number)))
        at = area.centre[0] + x * area.width, area.centre[1] + y * area.height
        colour = tile_colours(2048 if number % 3 == 0 else 2 << number % 9, canvas.theme)[0]
        canvas.box(Rect.around(at, width, height), faded(colour, min(1, 4 * (1 - time))), 2)
