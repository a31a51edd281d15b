"""The ways that tiles take to, from and between the wings in a twist or turn.

The tiles of a row or column go as a train, along a track through the squares that they leave and
those that they reach. A row's track leaves the picture at one side and comes back at the other.
A column's flies to and from the back wing, in an arc.
"""

from functools import cache
from math import dist, pi, tan
from typing import NamedTuple

from cubegame.rules.actions import Action
from cubegame.rules.board import Board
from cubegame.rules.geometry import Rotation
from cubegame.ui.board.camera import viewpoint_for
from cubegame.ui.board.seats import (
    WINGS,
    between,
    face_seats,
    on_a_wing,
    place_on_face,
    shifted,
    spun,
    square_seats,
)
from cubegame.ui.board.vectors import Curve, bezier, blend, dot, rotated, scaled
from cubegame.ui.picture import Seat, Vec3
from cubegame.ui.toolkit.shapes import Point

_TILE_HALF = 0.85
_FLIGHT_STEPS = 3  # the time that an arc adds, in squares
_ARC_REACH = 0.45  # as a share of the gap
_ARC_LIFT = 1.2  # towards the player, in sizes of the board, to pass in front of the wings
# How far right and up the arcs of a turn fan out, by the face that they join to the back.
_FANS = {"top": (0.25, 0.2), "bottom": (0.8, -0.35)}


class _Track(NamedTuple):
    """The seats of a row or column on one face and then on the next, in the order of travel."""

    leaving: tuple[Seat, ...]
    reaching: tuple[Seat, ...]
    from_the_cube: bool
    arc: Curve | None  # between the two, if they fly
    wraps: bool


@cache
def wing_spins(board: Board, action: Action) -> dict[str, float]:
    """The wings that the action spins where they hang, each with its angle anticlockwise."""
    rotation = board.rotations[action]
    return {
        face.name: rotation.sign * face.normal[rotation.axis] * pi / 2
        for face in board.faces
        if face.name in WINGS
        and face.normal[rotation.axis]
        and rotation.carries(board.centres[board.face_squares[face.name][0]])
    }


@cache
def travellers(board: Board, action: Action) -> frozenset[int]:
    """The squares whose tiles leave a wing, reach one, or spin on one."""
    return frozenset(
        square
        for square in board.carried_by(action)
        if on_a_wing(board, square) or on_a_wing(board, board.destinations[action][square])
    )


def journey(board: Board, action: Action, square: int, progress: float) -> list[tuple[Seat, float]]:
    """Where the square's tile is by now, with the angle that keeps its number upright.

    There are two parts while it leaves at one side of the picture and comes back at the other.
    """
    face, landing = board.face_of(square).name, board.destinations[action][square]
    if angle := wing_spins(board, action).get(face):
        wing = spun(face_seats(board, True)[face], angle * progress)
        return [(shifted(wing, *place_on_face(board, square)), -angle * progress)]
    if not on_a_wing(board, landing):  # the way on to the cube is the way off it, backwards
        return journey(board, action.reverse, landing, 1 - progress)
    track, place = _tracks(board, action)[square]
    seats = _along(track, place, board.rotations[action], progress)
    return [(seat, 0.0) for seat in seats]


def _along(track: _Track, place: int, rotation: Rotation, progress: float) -> list[Seat]:
    size, gap = len(track.leaving), 1
    # The tangent keeps a tile over its own socket for as long as it lies on the turning layer.
    steps = size * (tan(progress * pi / 4) if track.from_the_cube else progress)
    if track.arc:
        gap += _FLIGHT_STEPS
        steps += _FLIGHT_STEPS * progress * progress * (3 - 2 * progress)
    crossed = (place + steps - (size - 1)) / gap
    if crossed >= 1:
        return [_in_line(track.reaching, (crossed - 1) * gap)]
    if crossed <= 0:
        seat = _in_line(track.leaving, place + steps)
    elif track.wraps:
        return [_folded(track.leaving, crossed), _folded(track.reaching[::-1], 1 - crossed)]
    else:
        seat = between(track.leaving[-1], track.reaching[0], crossed)
        if track.arc:
            seat = seat._replace(centre=bezier(track.arc, crossed))
    if track.from_the_cube:
        seat = between(_borne(seat, track.leaving[0], rotation, progress), seat, max(crossed, 0))
    return [seat]


def _in_line(seats: tuple[Seat, ...], steps: float) -> Seat:
    first = seats[0]
    return Seat(blend(first.centre, 1 - steps, seats[1].centre, steps), *first[1:])


def _folded(seats: tuple[Seat, ...], share: float) -> Seat:
    """The last of a row, with that share of it gone round the wing's edge."""
    seat = _in_line(seats, len(seats) - 1 + share / 2)
    return seat._replace(right=scaled(seat.right, 1 - share))


def _arc(board: Board, leaving: tuple[Seat, ...], reaching: tuple[Seat, ...], fan: Point) -> Curve:
    start, end, seen = leaving[-1].centre, reaching[0].centre, viewpoint_for(board)
    aside = blend(blend(seen.right, fan[0], seen.up, fan[1]), 1, seen.back, _ARC_LIFT * board.size)

    def beyond(inner: Vec3, last: Vec3) -> Vec3:
        reach = _ARC_REACH * dist(start, end) / dist(last, inner)
        return blend(blend(last, 1 + reach, inner, -reach), 1, aside, 1)

    return start, beyond(leaving[-2].centre, start), beyond(reaching[1].centre, end), end


def _borne(seat: Seat, face: Seat, rotation: Rotation, progress: float) -> Seat:
    """The seat, or where the turning face has pushed it: it peels off the face like a tape."""
    right, up, normal = (rotated(axis, rotation, progress) for axis in face[1:4])
    clearance = dot(seat.centre, normal) - dot(face.centre, face.normal)
    overhang = _TILE_HALF * (abs(dot(seat.right, normal)) + abs(dot(seat.up, normal)))
    if clearance >= overhang:
        return seat
    centre = blend(seat.centre, 1, normal, max(0.0, -clearance))
    lying = Seat(centre, right, up, normal, seat.lettering)
    return between(lying, seat, clearance / overhang) if clearance > 0 else lying


@cache
def _tracks(board: Board, action: Action) -> dict[int, tuple[_Track, int]]:
    """For each square whose tile goes to a wing from another face: its track, and its place."""
    seats, landings = square_seats(board, True), board.destinations[action]
    axis = board.rotations[action].axis
    tracks = {}
    for square in travellers(board, action):
        face, target = board.face_of(square), board.face_of(landings[square])
        if face == target or target.name not in WINGS:
            continue
        in_line = (
            other
            for other in board.face_squares[face.name]
            if board.centres[other][axis] == board.centres[square][axis]
        )
        line = sorted(in_line, key=lambda other: dot(board.centres[other], target.normal))
        leaving = tuple(seats[each] for each in line)
        reaching = tuple(seats[landings[each]] for each in line)
        arc = None
        if not action.sideways and "back" in (face.name, target.name):
            right, up = _FANS[target.name if face.name == "back" else face.name]
            lane = -board.centres[square][axis]
            arc = _arc(board, leaving, reaching, (right * lane, up * lane))
        wraps = action.sideways and face.name in WINGS
        track = _Track(leaving, reaching, face.name not in WINGS, arc, wraps)
        tracks[square] = track, line.index(square)
    return tracks
