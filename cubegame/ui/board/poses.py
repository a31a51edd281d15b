"""Where each tile is on the board at one moment."""

from functools import cache
from math import atan2, cos, pi, sin

from cubegame.rules.actions import Action
from cubegame.rules.board import Board
from cubegame.rules.slide import Travel
from cubegame.ui.board.animation.animator import Sample
from cubegame.ui.board.camera import Camera, viewpoint_for
from cubegame.ui.board.journeys import journey, travellers, wing_spins
from cubegame.ui.board.seats import between, lettering_between, on_a_wing, shifted
from cubegame.ui.board.vectors import blend, dot, rotated
from cubegame.ui.picture import BoardPicture, Seat, Spin, TilePose

_PASSING = 0.03  # how far a sliding tile lifts, to pass over its partner
_MUTED_SCALE, _MUTED_LIGHT = 0.6, -0.32
_HOP = 0.4  # how far a tile lifts as it comes over an edge, to clear the tiles on either side


def board_picture(camera: Camera, sample: Sample) -> BoardPicture:
    board, seats = camera.board, camera.seats
    poses = {
        square: TilePose(value, square, seats[square])
        for square, value in enumerate(sample.tiles)
        if value
    }
    for square, scale in sample.scales.items():
        if square in poses:
            poses[square] = _flourished(poses[square], scale, sample.flashes.get(square, 0.0))
    if sample.step is not None:
        # Each passes a little higher than the one before, and those from over an edge highest.
        travels = [travel for travel in sample.step.travels if travel.source != travel.target]
        for number, travel in enumerate(travels):
            partners = sum(earlier.target == travel.target for earlier in travels[:number])
            height = 3 if travel.source not in board.front else 1 + partners
            pose = _travelling(camera, poses.pop(travel.source), travel, sample.progress)
            poses[travel.source] = _lifted(pose, _PASSING * height)
    tiles = list(poses.values())
    if sample.vanishing is not None:
        value, square, scale = sample.vanishing
        tiles.insert(0, TilePose(value, square, seats[square], scale))
    picture = BoardPicture(board, camera.area, tuple(tiles), nudge=sample.nudge, wings=camera.wings)
    return (
        _rotating(camera, picture, sample.rotating, sample.progress) if sample.rotating else picture
    )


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


def _rotating(
    camera: Camera, picture: BoardPicture, action: Action, progress: float
) -> BoardPicture:
    if progress < 0:  # a spring has swung back past its rest
        action, progress = action.reverse, -progress
    board, seats = camera.board, camera.seats
    angles, landings = _label_angles(board, action), board.destinations[action]
    leaving = travellers(board, action) if camera.wings else ()
    tiles = []
    for tile in picture.tiles:
        square = tile.square
        if square in leaving:
            tiles += [
                tile._replace(seat=seat, label_angle=angle, rides=False)
                for seat, angle in journey(board, action, square, progress)
            ]
        elif landings[square] != square or square in angles:
            start, end = angles.get(square, (0.0, 0.0))
            lettering = lettering_between(seats[square], seats[landings[square]], progress)
            seat = tile.seat._replace(lettering=lettering)
            tiles.append(tile._replace(seat=seat, label_angle=start + (end - start) * progress))
        else:
            tiles.append(tile)
    spins = wing_spins(board, action) if camera.wings else {}
    return picture._replace(
        tiles=tuple(tiles),
        spin=Spin(board.rotations[action], progress),
        wing_angles=tuple((wing, angle * progress) for wing, angle in spins.items()),
    )


def _lifted(tile: TilePose, by: float) -> TilePose:
    return tile._replace(seat=shifted(tile.seat, 0, 0, by))


def _flourished(tile: TilePose, scale: float, flash: float) -> TilePose:
    """A tile that swells rises clear of its neighbours, and a heavy one glows."""
    tile = tile._replace(scale=scale, light=0.4 * flash, glow=max(0.0, 1.5 * flash - 0.45))
    return _lifted(tile, 0.6 * (scale - 1)) if scale > 1 else tile


def _travelling(camera: Camera, tile: TilePose, travel: Travel, progress: float) -> TilePose:
    board, target = camera.board, camera.seats[travel.target]
    if travel.source in board.front:
        return tile._replace(seat=between(tile.seat, target, progress))
    if camera.wings and on_a_wing(board, travel.source):
        seat = between(tile.seat, target, progress)
        seat = shifted(seat, 0, 0, 2 * _HOP * sin(progress * pi))
    else:
        seat = _over_the_edge(tile.seat, target, progress)
    return TilePose(tile.value, travel.target, seat, tile.scale)


def _over_the_edge(side: Seat, front: Seat, progress: float) -> Seat:
    """The tile tips over the edge like a plank over a wall, so it never cuts into the cube."""
    upright, tipped = cos(progress * pi / 2), sin(progress * pi / 2)
    normal = blend(side.normal, upright, front.normal, tipped)
    forwards = blend(front.normal, upright, side.normal, -tipped)
    edge = blend(side.centre, 1, front.normal, 1)
    from_the_edge = blend(forwards, 2 * progress - 1, normal, _HOP * sin(progress * pi))
    # One of its axes lies along the edge, and so does not tip.
    right, up = (
        end if start == end else blend(start, upright, end, tipped)
        for start, end in ((side.right, front.right), (side.up, front.up))
    )
    lettering = lettering_between(side, front, progress)
    return Seat(blend(edge, 1, from_the_edge, 1), right, up, normal, lettering)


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
