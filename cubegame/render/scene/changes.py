"""Which part of the window a change of the board's picture can reach."""

from itertools import product

from cubegame.render.patches import Edges
from cubegame.render.scene.board import FLOOR, SHADOW_REACH
from cubegame.render.scene.tiles import HALO_REACH
from cubegame.rules.board import Board
from cubegame.rules.geometry import Y
from cubegame.ui.board.camera import Camera
from cubegame.ui.board.vectors import rotated
from cubegame.ui.picture import BoardPicture, TilePose, Vec3

_RIM = 0.2  # how far tiles and their outlines stand out from the cubies
_ORIGIN = (0.0, 0.0, 0.0)


def on_screen(camera: Camera, points: list[Vec3], scale: float) -> Edges:
    xs, ys = zip(*map(camera.project, points), strict=True)
    left, top, right, bottom = (int(scale * each) for each in (min(xs), min(ys), max(xs), max(ys)))
    return left - 2, top - 2, right + 3, bottom + 3


def around_all(picture: BoardPicture) -> list[Vec3]:
    """Points of the board's space that lie round all that the picture shows."""
    board = picture.board
    if picture.swing or any(pose.glow for pose in picture.tiles):
        return _corners(_ORIGIN, 2.4 * board.size, 2 * board.size, 2.4 * board.depth)
    size = board.size + (0.45 if board.flat else _RIM)
    points = _corners(_ORIGIN, size, size, board.depth + _RIM) + _shadow(board) + _spinning(picture)
    for pose in picture.tiles:
        if pose.scale > 1 or pose.centre != board.centres[pose.square]:
            points += _tile(picture, pose)
    for outline in picture.outlines:
        points += _square(board, outline.square, 1.1 * outline.scale)
    return [(x + picture.nudge[0], y + picture.nudge[1], z) for x, y, z in points]


def around_changes(before: BoardPicture, after: BoardPicture) -> list[Vec3] | None:
    """Points round all that differs between two pictures. None if that may be anything."""
    if before.swing or after.swing or any(before.nudge + after.nudge):
        return None
    board, points = after.board, [_ORIGIN]
    if before.spin != after.spin:
        points += _spinning(before) + _spinning(after)
    if before.front_outlined != after.front_outlined:
        points += _corners((0, 0, board.depth), board.size, board.size, 0)
    if before.lit != after.lit:
        return None
    for outline in set(before.outlines) ^ set(after.outlines):
        points += _square(board, outline.square, 1.1 * outline.scale)
    for picture, other in ((before, after), (after, before)):
        # A number that only turns on its tile stays within the spinning layer.
        same = {pose._replace(label_angle=0) if pose.label_angle else pose for pose in other.tiles}
        for pose in picture.tiles:
            unusual = pose.scale > 1 and picture.spin
            if unusual or (pose._replace(label_angle=0) if pose.label_angle else pose) not in same:
                points += _tile(picture, pose)
    return points


def _corners(centre: Vec3, x: float, y: float, z: float) -> list[Vec3]:
    offsets = product((-x, x), (-y, y), (-z, z))
    return [(centre[0] + dx, centre[1] + dy, centre[2] + dz) for dx, dy, dz in offsets]


def _plate(centre: Vec3, normal: Vec3, reach: float) -> list[Vec3]:
    return _corners(centre, *(reach * (max(0, 1 - n * n) ** 0.5 + _RIM * abs(n)) for n in normal))


def _square(board: Board, square: int, reach: float) -> list[Vec3]:
    return _plate(board.centres[square], board.face_of(square).normal, reach)


def _tile(picture: BoardPicture, pose: TilePose) -> list[Vec3]:
    """Points round a tile and round its own square, whose socket shows when it has gone."""
    board, reach = picture.board, max(pose.scale, 1) * (HALO_REACH if pose.glow else 1)
    points = _plate(pose.centre, pose.normal, reach) + _square(board, pose.square, 1)
    if picture.spin and picture.spin.rotation.carries(board.centres[pose.square]):
        return [rotated(point, *picture.spin) for point in points]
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
    if rotation.axis == Y and rotation.carries((0, -board.size, 0)):
        layer += _shadow(board)
    return layer + [rotated(corner, *picture.spin) for corner in layer]


def _shadow(board: Board) -> list[Vec3]:
    reach = SHADOW_REACH * board.size
    if board.flat:
        return _corners((0, -0.3 * board.size, -1), reach, reach, 0)
    # Its corners are clear, so an octagon goes round it.
    y, near = FLOOR * board.size, 0.57 * reach
    return _corners((0, y, 0), reach, 0, near) + _corners((0, y, 0), near, 0, reach)
