"""Which part of the window a change of the board's picture can reach."""

from itertools import product

from cubegame.render.patches import Edges
from cubegame.render.scene.board import FLOOR, SHADOW_REACH
from cubegame.render.scene.tiles import HALO_REACH
from cubegame.rules.board import Board
from cubegame.rules.geometry import Y
from cubegame.ui.board.camera import Camera, corners_of
from cubegame.ui.board.seats import WINGS, face_seats, square_seats
from cubegame.ui.board.vectors import rotated
from cubegame.ui.picture import BoardPicture, Seat, TilePose, Vec3

_RIM = 0.2  # how far tiles and their outlines stand out from the cubies
_OUTLINE_REACH = 1.2
_ORIGIN = (0.0, 0.0, 0.0)


def on_screen(camera: Camera, points: list[Vec3], scale: float) -> Edges:
    xs, ys = zip(*map(camera.project, points), strict=True)
    left, top, right, bottom = (int(scale * each) for each in (min(xs), min(ys), max(xs), max(ys)))
    return left - 2, top - 2, right + 3, bottom + 3


def around_all(picture: BoardPicture) -> list[Vec3]:
    """Points of the board's space that lie round all that the picture shows."""
    board, seats = picture.board, square_seats(picture.board, picture.wings)
    if picture.swing:
        reach = (3.2 if picture.wings else 2.4) * board.size
        return _corners(_ORIGIN, reach, reach, 2.4 * board.depth)
    size = board.size + (0.45 if board.flat else _RIM)
    points = _corners(_ORIGIN, size, size, board.depth + _RIM) + _spinning(picture)
    points += (
        [tip for wing in WINGS for tip in _face(picture, wing)] if picture.wings else _shadow(board)
    )
    for pose in picture.tiles:
        if pose.scale > 1 or pose.glow or pose.seat.centre != seats[pose.square].centre:
            points += _tile(picture, pose)
    for outline in picture.outlines:
        points += _plate(seats[outline.square], _OUTLINE_REACH * outline.scale)
    return [(x + picture.nudge[0], y + picture.nudge[1], z) for x, y, z in points]


def around_changes(before: BoardPicture, after: BoardPicture) -> list[Vec3] | None:
    """Points round all that differs between two pictures. None if that may be anything."""
    if before.swing or after.swing or any(before.nudge + after.nudge) or before.lit != after.lit:
        return None
    seats, points = square_seats(after.board, after.wings), [_ORIGIN]
    for outline in set(before.outlines) ^ set(after.outlines):
        points += _plate(seats[outline.square], _OUTLINE_REACH * outline.scale)
    for picture, other in ((before, after), (after, before)):
        if picture.spin != other.spin:
            points += _spinning(picture)
        if picture.outlined_face and picture.outlined_face != other.outlined_face:
            points += _face(picture, picture.outlined_face)
        if picture.wing_angles != other.wing_angles:
            points += [tip for wing, _ in picture.wing_angles for tip in _face(picture, wing)]
        same = set(map(_without_label, other.tiles))
        for pose in picture.tiles:
            unusual = (pose.scale > 1 or pose.glow) and picture.spin
            if unusual or _without_label(pose) not in same:
                points += _tile(picture, pose)
                points += _plate(seats[pose.square], 1)  # its socket shows when it has gone
    return points


def _without_label(pose: TilePose) -> tuple[object, ...]:
    """A number that only turns or stretches on its tile stays within the spinning layer."""
    return pose.value, pose.square, pose.seat[:4], pose.scale, pose.light, pose.glow, pose.rides


def _corners(centre: Vec3, x: float, y: float, z: float) -> list[Vec3]:
    offsets = product((-x, x), (-y, y), (-z, z))
    return [(centre[0] + dx, centre[1] + dy, centre[2] + dz) for dx, dy, dz in offsets]


def _plate(seat: Seat, reach: float) -> list[Vec3]:
    """The margin allows for the height of a tile."""
    return corners_of(seat, reach * (1 + _RIM))


def _face(picture: BoardPicture, name: str) -> list[Vec3]:
    return corners_of(face_seats(picture.board, picture.wings)[name], picture.board.size + _RIM)


def _tile(picture: BoardPicture, pose: TilePose) -> list[Vec3]:
    points = _plate(pose.seat, max(pose.scale, 1) * (HALO_REACH if pose.glow else 1))
    spin = picture.spin
    if spin and pose.rides and spin.rotation.carries(picture.board.centres[pose.square]):
        return [rotated(point, *spin) for point in points]
    return points


def _spinning(picture: BoardPicture) -> list[Vec3]:
    """Points round the spinning layer, both where it is and where it lay."""
    if picture.spin is None:
        return []
    board, rotation = picture.board, picture.spin.rotation
    middle, half = [0.0, 0.0, 0.0], [board.size + _RIM] * 3
    if rotation.middle is not None:
        middle[rotation.axis], half[rotation.axis] = rotation.middle, 1 + _RIM
    layer = _corners((middle[0], middle[1], middle[2]), *half)
    if not picture.wings and rotation.axis == Y and rotation.carries((0, -board.size, 0)):
        layer += _shadow(board)
    return layer + [rotated(corner, *picture.spin) for corner in layer]


def _shadow(board: Board) -> list[Vec3]:
    reach = SHADOW_REACH * board.size
    if board.flat:
        return _corners((0, -0.3 * board.size, -1), reach, reach, 0)
    # Its corners are clear, so an octagon goes round it.
    y, near = FLOOR * board.size, 0.57 * reach
    return _corners((0, y, 0), reach, 0, near) + _corners((0, y, 0), near, 0, reach)
