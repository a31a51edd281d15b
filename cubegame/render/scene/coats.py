"""Turns a picture of the cube into the triangles that can be seen, from back to front.

There is no depth buffer. The cube is one convex slab, or up to three during a twist, which flat
cuts keep apart; so it is enough to paint slab by slab, and each slab from its core outwards.
A slab that stands still keeps its coats from the picture before.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from math import cos, pi, sin
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cubegame.render.scene.labels import TileLabels
from cubegame.render.scene.meshes import (
    OPACITY,
    Copies,
    Finish,
    Floats,
    Mask,
    lit_copies,
    load_model,
)
from cubegame.render.scene.slabs import Slab, slabs_for
from cubegame.rules.board import CUBE
from cubegame.rules.geometry import Y
from cubegame.ui.board.camera import viewpoint_for
from cubegame.ui.board.tiles import tile_colours
from cubegame.ui.picture import BoardPicture, Spin, TilePose
from cubegame.ui.toolkit.theme import Theme

Squares = frozenset[int]

_CORE = Finish(tone=0.7)
_BEVEL = Finish(gloss=0.13)
_FACE = Finish()
_SOCKET = Finish(gloss=0.12, relief=-0.075)
_WALL = Finish(tone=0.76, gloss=0.1)
_TOP = Finish(gloss=0.16, relief=0.12)

_EYE = np.array(viewpoint_for(CUBE).eye, np.float32)
_PEEP = 12  # from up to this far behind a face, its tiles still show over the edge
_TILE_WIDTH = 1.7
_FLOOR = np.array([[(1, 0, 0), (0, 0, -1), (0, 1, 0), (0, -3.75, 0)]], np.float32)
_SHADOW_OPACITY = np.array((1, 0.92, 0.62, 0.3, 0.09, 0), np.float32)  # from the middle outwards


@dataclass(eq=False)
class Coat:
    """Parts to paint in order, all in the same way."""

    # "solid" skips blending and smoothing, which makes the mostly hidden core cheap.
    paint: Literal["shadow", "solid", "surface", "label"]
    parts: list[Copies]


class _Stance(NamedTuple):
    """How a slab is turned and shifted."""

    spin: Spin | None
    nudge: tuple[float, float]

    def place(self, frames: Floats) -> Floats:
        placed = frames @ _spin_matrix(self.spin)
        if any(self.nudge):
            placed[:, 3, :2] += self.nudge
        return placed


class CubeScene:
    def __init__(self, shaded: bool) -> None:
        self._shaded = shaded
        self._cubie = load_model("cubie.obj")
        self._tile = load_model("tile.obj")
        self._shadow = load_model("shadow.obj")["shadow"]
        self.labels = TileLabels(float(self._tile["top"].points[0, 2]), distance_field=shaded)
        remembered = lru_cache(maxsize=6)  # three slabs, in this picture and the last
        self._floor = remembered(self._make_floor)
        self._body = remembered(self._make_body)
        self._tiles = remembered(self._make_tiles)

    def coats(self, cube: BoardPicture, theme: Theme) -> list[Coat]:
        """A coat that has not changed since the last picture is the very same object."""
        rotation = cube.spin.rotation if cube.spin else None
        slabs, coats = slabs_for(rotation), []
        if self._shaded:  # the renderer without shaders draws seams in anything translucent
            follows = rotation is not None and rotation.axis == Y and slabs[0].moving
            stance = _Stance(cube.spin if follows else None, (cube.nudge[0], 0))
            coats.append(self._floor(stance, theme))
        for slab in slabs:
            stance = _Stance(cube.spin if slab.moving else None, cube.nudge)
            poses = tuple([pose for pose in cube.tiles if pose.square in slab.squares])
            covered = frozenset([pose.square for pose in poses if _covers_its_socket(pose)])
            behind, in_front = self._tiles(stance, poses, theme)
            coats += behind
            coats += self._body(slab, stance, cube.lit.intersection(slab.squares), covered, theme)
            coats += in_front
        return coats

    def _make_floor(self, stance: _Stance, theme: Theme) -> Coat:
        black = np.zeros((1, 3), np.float32)
        shadow = lit_copies(self._shadow, stance.place(_FLOOR), black, Finish())
        rings = np.rint(self._shadow.outline[:, 0] * (len(_SHADOW_OPACITY) - 1)).astype(np.intp)
        # A light floor shows a shadow far more readily than a dark one.
        shadow.vertices[..., OPACITY] = _SHADOW_OPACITY[rings] * (0.62 - 0.36 * theme.background[1])
        return Coat("shadow", [shadow])

    def _make_body(
        self, slab: Slab, stance: _Stance, lit: Squares, covered: Squares, theme: Theme
    ) -> list[Coat]:
        """The parts of the cubies that can be seen, in painting order."""
        plastic, sockets, inside = _body_colours(theme)

        def block(name: str, frames: Floats, colour: Floats, finish: Finish) -> list[Copies]:
            mesh, frames = self._cubie[name], stance.place(frames)
            seen = frames[_eye_height(frames) > mesh.points[0, 2]]
            return [lit_copies(mesh, seen, colour, finish)] if len(seen) else []

        sides = stance.place(slab.sides)
        height = _eye_height(sides)
        tone = np.array([square in lit for square in slab.squares], np.intp)
        bare = np.array([square not in covered for square in slab.squares])

        def side(name: str, seen: Mask, colours: Floats, finish: Finish) -> list[Copies]:
            if not len(frames := sides[seen]):
                return []
            return [lit_copies(self._cubie[name], frames, colours[tone[seen]], finish)]

        surface = [
            *block("cut", slab.cuts, inside, _FACE),
            # A bevel leans outwards, so it is still in sight when its side has just turned away.
            *side("bevel", height > -2, plastic, _BEVEL),
            *side("face", height > 0, plastic, _FACE),
            *side("socket", (height > 0) & bare, sockets, _SOCKET),
        ]
        core = block("core", slab.cores, plastic[:1], _CORE)
        return [coat for coat in (Coat("solid", core), Coat("surface", surface)) if coat.parts]

    def _make_tiles(
        self, stance: _Stance, poses: tuple[TilePose, ...], theme: Theme
    ) -> tuple[list[Coat], list[Coat]]:
        """The coats that go behind the slab's body, and those that go over it."""
        shown = [pose for pose in poses if pose.scale > 0.01]
        if not shown:
            return [], []
        frames = stance.place(np.array([_frame(pose) for pose in shown], np.float32))
        height = _eye_height(frames)
        (near,) = (height > -_PEEP).nonzero()
        if not len(near):
            return [], []
        shown, frames = [shown[index] for index in near.tolist()], frames[near]
        at_home = all(pose.centre == CUBE.centres[pose.square] for pose in shown)
        level = np.where(height[near] > 0, 0 if at_home else _levels(frames), -1)

        scales, angles = np.array([(pose.scale, pose.label_angle) for pose in shown], np.float32).T
        frames[:, :3] *= scales[:, None, None]
        values = [pose.value for pose in shown]
        colours = np.array([tile_colours(value, theme) for value in values], np.float32)
        fills, inks = colours[:, 0, :3], colours[:, 1, :3]
        walls = lit_copies(self._tile["wall"], frames, fills, _WALL)
        tops = lit_copies(self._tile["top"], frames, fills, _TOP)
        labels = self.labels.copies(values, frames, angles, inks)

        behind, in_front = [], []
        for number in sorted(set(level.tolist())):
            chosen = level == number
            if number < 0:
                behind.append(
                    Coat("surface", [tops.only(chosen).from_behind(), walls.only(chosen)])
                )
            else:
                in_front.append(Coat("surface", [walls.only(chosen), tops.only(chosen)]))
                in_front.append(Coat("label", [labels.only(chosen)]))
        return behind, in_front


@lru_cache(maxsize=2)
def _spin_matrix(spin: Spin | None) -> Floats:
    """Turns row vectors."""
    matrix = np.eye(3, dtype=np.float32)
    if spin is not None:
        angle = spin.rotation.sign * spin.quarters * pi / 2
        u, v = (spin.rotation.axis + 1) % 3, (spin.rotation.axis + 2) % 3
        matrix[u, u] = matrix[v, v] = cos(angle)
        matrix[u, v], matrix[v, u] = sin(angle), -sin(angle)
    return matrix


def _eye_height(frames: Floats) -> Floats:
    """How far the eye is above each frame's surface; below 0 it sees the back."""
    return np.asarray(((_EYE - frames[:, 3]) * frames[:, 2]).sum(axis=1))


def _frame(pose: TilePose) -> tuple[tuple[float, float, float], ...]:
    (nx, ny, nz), (rx, ry, rz) = pose.normal, pose.right
    up = (ny * rz - nz * ry, nz * rx - nx * rz, nx * ry - ny * rx)
    return pose.right, up, pose.normal, pose.centre


def _levels(frames: Floats) -> NDArray[np.intp]:
    """Lifts each tile above the earlier ones that it overlaps, so that it hides their labels."""
    centres, normals = frames[:, 3], frames[:, 2]
    apart = ((centres[:, None] - centres) ** 2).sum(axis=2)
    overlapping = (apart < _TILE_WIDTH**2) & (normals @ normals.T > 0.1)
    levels = np.zeros(len(frames), np.intp)
    for later, earlier in zip(*overlapping.nonzero(), strict=True):
        if earlier < later:
            levels[later] = max(levels[later], levels[earlier] + 1)
    return levels


def _covers_its_socket(tile: TilePose) -> bool:
    return tile.scale >= 1 and tile.centre == CUBE.centres[tile.square]


@cache
def _body_colours(theme: Theme) -> tuple[Floats, Floats, Floats]:
    """The colours of the plastic and of the sockets, plain and then lit, and that of a cut."""
    cubie, socket, lit = np.array((theme.cubie, theme.socket, theme.socket_lit), np.float32)[:, :3]
    plastic = np.array((cubie, cubie + (lit - cubie) * 0.65))
    return plastic, np.array((socket, lit)), np.array([cubie + (socket - cubie) * 0.8])
