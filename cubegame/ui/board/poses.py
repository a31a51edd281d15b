"""Where each tile is on the cube at one moment."""

from functools import cache, lru_cache
from math import atan2, cos, pi, sin

from cubegame.rules.actions import Action
from cubegame.rules.board import Board
from cubegame.rules.slide import Travel
from cubegame.ui.board.animation.animator import Moment
from cubegame.ui.board.camera import viewpoint_for
from cubegame.ui.board.vectors import blend, dot, rotated
from cubegame.ui.picture import BoardPicture, Spin, TilePose
from cubegame.ui.toolkit.shapes import Rect

_HOP = 0.3  # how far a tile lifts as it comes over an edge, to clear the tiles on either side


def board_picture(
    board: Board, moment: Moment, area: Rect, lit: frozenset[int] = frozenset()
) -> BoardPicture:
    poses = {
        square: _resting(board, square, value) for square, value in enumerate(moment.tiles) if value
    }
    for square, scale in moment.scales.items():
        if square in poses:
            poses[square] = poses[square]._replace(scale=scale)
    if moment.step is not None:
        # Putting travellers last, and those from over an edge last of all, draws them on top.
        for travel in sorted(moment.step.travels, key=lambda travel: _height(board, travel)):
            poses[travel.source] = _travelling(
                board, poses.pop(travel.source), travel, moment.progress
            )
    tiles = list(poses.values())
    if moment.vanishing is not None:
        value, square, scale = moment.vanishing
        tiles.insert(0, _resting(board, square, value)._replace(scale=scale))
    spin = None
    if moment.rotating is not None:
        spin = Spin(board.rotations[moment.rotating], moment.progress)
        angles = _label_angles(board, moment.rotating)
        for index, tile in enumerate(tiles):
            if tile.square in angles:
                start, end = angles[tile.square]
                tiles[index] = tile._replace(label_angle=start + (end - start) * moment.progress)
    return BoardPicture(board, area, tuple(tiles), spin, moment.nudge, lit)


@lru_cache(maxsize=1024)
def _resting(board: Board, square: int, value: int) -> TilePose:
    face = board.face_of(square)
    return TilePose(value, square, board.centres[square], face.normal, face.right)


def _height(board: Board, travel: Travel) -> tuple[bool, bool]:
    return travel.source not in board.front, travel.source != travel.target


def _travelling(board: Board, tile: TilePose, travel: Travel, progress: float) -> TilePose:
    if travel.source not in board.front:
        return _over_the_edge(board, tile, travel.target, progress)
    centre = blend(tile.centre, 1 - progress, board.centres[travel.target], progress)
    return tile._replace(centre=centre)


def _over_the_edge(board: Board, tile: TilePose, target: int, progress: float) -> TilePose:
    """The tile tips over the edge like a plank over a wall, so it never cuts into the cube."""
    side, front = tile.normal, board.face_of(target).normal
    upright, tipped = cos(progress * pi / 2), sin(progress * pi / 2)
    normal = blend(side, upright, front, tipped)
    forwards = blend(front, upright, side, -tipped)
    edge = blend(tile.centre, 1, front, 1)
    from_the_edge = blend(forwards, 2 * progress - 1, normal, _HOP * sin(progress * pi))
    # The x axis of a tile from the top or bottom lies along the edge, and so does not tip.
    front_right = board.face_of(target).right
    right = (
        front_right
        if tile.right == front_right
        else blend(tile.right, upright, front_right, tipped)
    )
    return TilePose(tile.value, target, blend(edge, 1, from_the_edge, 1), normal, right, tile.scale)


@cache
def _label_angles(board: Board, action: Action) -> dict[int, tuple[float, float]]:
    """Label angles at the start and end of a rotation, for the squares that need any.

    A number must be upright wherever it is seen at rest. One that is hidden at either end is put
    right out of sight; only those on a visible spinning face have to turn in view.
    """
    angles, rotation, visible = {}, board.rotations[action], viewpoint_for(board).faces
    for square in board.squares:
        face, landing = board.face_of(square), board.face_of(board.destinations[action][square])
        if not rotation.carries(board.centres[square]) or landing not in visible:
            continue
        right, down = (rotated(axis, rotation, 1) for axis in (face.right, face.down))
        if angle := atan2(-round(dot(down, landing.right)), round(dot(right, landing.right))):
            angles[square] = (0.0 if face in visible else angle, angle)
    return angles
