"""Where each tile is on the board at one moment."""

from functools import cache, lru_cache
from math import atan2, cos, pi, sin

from cubegame.rules.actions import Action
from cubegame.rules.board import Board
from cubegame.rules.slide import Travel
from cubegame.rules.step import Step
from cubegame.ui.board.animation.animator import Sample
from cubegame.ui.board.camera import viewpoint_for
from cubegame.ui.board.vectors import blend, dot, rotated
from cubegame.ui.picture import BoardPicture, Spin, TilePose
from cubegame.ui.toolkit.shapes import Rect

_PASSING = 0.03  # how far a sliding tile lifts, to pass over its partner
_PREVIEW_LIFT = 0.28
_MUTED_SCALE, _MUTED_LIGHT = 0.58, -0.28
_HOP = 0.4  # how far a tile lifts as it comes over an edge, to clear the tiles on either side


def board_picture(
    board: Board,
    sample: Sample,
    area: Rect,
    lit: frozenset[int] = frozenset(),
    previewed: Step | None = None,
) -> BoardPicture:
    poses = {
        square: _resting(board, square, value) for square, value in enumerate(sample.tiles) if value
    }
    for square, scale in sample.scales.items():
        if square in poses:
            poses[square] = _flourished(poses[square], scale, sample.flashes.get(square, 0.0))
    for source, target in previewed.travels if previewed else ():
        if previewed and target in previewed.merges and source in poses:
            poses[source] = _lifted(poses[source], _PREVIEW_LIFT)
    if sample.step is not None:
        # Each passes a little higher than the one before, and those from over an edge highest.
        travels = [travel for travel in sample.step.travels if travel.source != travel.target]
        for number, travel in enumerate(travels):
            partners = sum(earlier.target == travel.target for earlier in travels[:number])
            height = 3 if travel.source not in board.front else 1 + partners
            pose = _travelling(board, poses.pop(travel.source), travel, sample.progress)
            poses[travel.source] = _lifted(pose, _PASSING * height)
    tiles = list(poses.values())
    if sample.vanishing is not None:
        value, square, scale = sample.vanishing
        tiles.insert(0, _resting(board, square, value)._replace(scale=scale))
    spin = None
    if sample.rotating is not None:
        spin = Spin(board.rotations[sample.rotating], sample.progress)
        angles = _label_angles(board, sample.rotating)
        for index, tile in enumerate(tiles):
            if tile.square in angles:
                start, end = angles[tile.square]
                tiles[index] = tile._replace(label_angle=start + (end - start) * sample.progress)
    return BoardPicture(board, area, tuple(tiles), spin, sample.nudge, lit)


def muted(picture: BoardPicture, below: int) -> BoardPicture:
    """The picture with its tiles under that value made small and dim."""
    return picture._replace(
        tiles=tuple(
            tile._replace(scale=tile.scale * _MUTED_SCALE, light=_MUTED_LIGHT, glow=0.0)
            if tile.value < below
            else tile
            for tile in picture.tiles
        )
    )


@lru_cache(maxsize=1024)
def _resting(board: Board, square: int, value: int) -> TilePose:
    face = board.face_of(square)
    return TilePose(value, square, board.centres[square], face.normal, face.right)


def _lifted(tile: TilePose, by: float) -> TilePose:
    return tile._replace(centre=blend(tile.centre, 1, tile.normal, by))


def _flourished(tile: TilePose, scale: float, flash: float) -> TilePose:
    """A tile that swells rises clear of its neighbours, and a heavy one glows."""
    tile = tile._replace(scale=scale, light=0.4 * flash, glow=max(0.0, 1.5 * flash - 0.45))
    return _lifted(tile, 0.6 * (scale - 1)) if scale > 1 else tile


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
