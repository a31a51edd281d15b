"""Turns a picture of the cube into the triangles that can be seen, from back to front.

There is no depth buffer. The cube is one convex slab, or up to three during a twist, which flat
cuts keep apart; so it is enough to paint slab by slab, and each slab from its core outwards.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from math import cos, pi, sin
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cubegame.render.meshes import OPACITY, Copies, Finish, Floats, Mask, lit_copies, load_model
from cubegame.render.slabs import Pieces, Slabs, slabs_for
from cubegame.render.tile_labels import TileLabels
from cubegame.rules.geometry import CENTRES, Y
from cubegame.ui.camera import EYE
from cubegame.ui.picture import CubePicture, Spin, TilePose
from cubegame.ui.theme import Theme
from cubegame.ui.tile_style import tile_colours

_CORE = Finish(tone=0.7)
_BEVEL = Finish(gloss=0.13)
_FACE = Finish()
_SOCKET = Finish(gloss=0.12, relief=-0.075)
_WALL = Finish(tone=0.76, gloss=0.1)
_TOP = Finish(gloss=0.16, relief=0.12)

_EYE = np.array(EYE, np.float32)
_STILL = np.eye(3, dtype=np.float32)
_PEEP = 12  # from up to this far behind a face, its tiles still show over the edge
_TILE_WIDTH = 1.7
_FLOOR = -3.75
_SHADOW_OPACITY = np.array((1, 0.92, 0.62, 0.3, 0.09, 0), np.float32)  # from the middle outwards


class Coat(NamedTuple):
    """Parts to paint in order, all in the same way."""

    # "solid" skips blending and smoothing, which makes the mostly hidden core cheap.
    paint: Literal["shadow", "solid", "surface", "label"]
    parts: list[Copies]


class _Part(NamedTuple):
    copies: Copies
    slab: NDArray[np.intp]  # of each copy

    def of(self, slab: int) -> Copies:
        return self.copies.only(self.slab == slab)


class _Tiles(NamedTuple):
    """The tiles that can be seen. Every field has one entry a tile."""

    slab: NDArray[np.intp]
    level: NDArray[np.intp]  # -1 facing away, else how many tiles it lies over
    walls: Copies
    tops: Copies
    labels: Copies


class CubeScene:
    def __init__(self, shaded: bool) -> None:
        self._shaded = shaded
        self._cubie = load_model("cubie.obj")
        self._tile = load_model("tile.obj")
        self._shadow = load_model("shadow.obj")["shadow"]
        self.labels = TileLabels(float(self._tile["top"].points[0, 2]), distance_field=shaded)

    def coats(self, cube: CubePicture, theme: Theme) -> Iterator[Coat]:
        rotation = cube.spin.rotation if cube.spin else None
        slabs = slabs_for(rotation)
        spin = _spin_matrix(cube.spin)
        turns = np.array([spin if moves else _STILL for moves in slabs.moving])
        nudge = np.array((*cube.nudge, 0), np.float32)

        core, *body = self._body(slabs, turns, nudge, cube, theme)
        tiles = self._tiles(slabs, turns, nudge, cube.tiles, theme)
        if self._shaded:  # the renderer without shaders draws seams in anything translucent
            upright = rotation is not None and rotation.axis == Y
            yield Coat("shadow", [self._floor(turns[0] if upright else _STILL, nudge, theme)])
        for slab in range(len(turns)):
            if tiles and (behind := (tiles.slab == slab) & (tiles.level < 0)).any():
                yield Coat(
                    "surface", [tiles.tops.only(behind).from_behind(), tiles.walls.only(behind)]
                )
            yield Coat("solid", [core.of(slab)])
            yield Coat("surface", [part.of(slab) for part in body])
            if tiles:
                carried = tiles.slab == slab
                for level in range(tiles.level[carried].max(initial=-1) + 1):
                    chosen = carried & (tiles.level == level)
                    yield Coat("surface", [tiles.walls.only(chosen), tiles.tops.only(chosen)])
                    yield Coat("label", [tiles.labels.only(chosen)])

    def _floor(self, turn: Floats, nudge: Floats, theme: Theme) -> Copies:
        frame = np.array([[(1, 0, 0), (0, 0, -1), (0, 1, 0), (0, _FLOOR, 0)]], np.float32) @ turn
        frame[0, 3, 0] += nudge[0]
        shadow = lit_copies(self._shadow, frame, np.zeros((1, 3), np.float32), Finish())
        rings = np.rint(self._shadow.outline[:, 0] * (len(_SHADOW_OPACITY) - 1)).astype(np.intp)
        # A light floor shows a shadow far more readily than a dark one.
        shadow.vertices[..., OPACITY] = _SHADOW_OPACITY[rings] * (0.62 - 0.36 * theme.background[1])
        return shadow

    def _body(
        self, slabs: Slabs, turns: Floats, nudge: Floats, cube: CubePicture, theme: Theme
    ) -> list[_Part]:
        """The parts of the cubies that can be seen, in painting order."""
        plastic, sockets, inside = _body_colours(theme)

        def block(name: str, pieces: Pieces, colour: Floats, finish: Finish) -> _Part:
            frames = _placed(pieces.frames, turns[pieces.slab], nudge)
            seen = _eye_height(frames) > self._cubie[name].points[0, 2]
            made = lit_copies(self._cubie[name], frames[seen], colour, finish)
            return _Part(made, pieces.slab[seen])

        sides = _placed(slabs.sides.frames, turns[slabs.sides.slab], nudge)
        height = _eye_height(sides)
        lit = _among(cube.lit).astype(np.intp)
        covered = _among(tile.square for tile in cube.tiles if _covers_its_socket(tile))

        def side(name: str, seen: Mask, colours: Floats, finish: Finish) -> _Part:
            made = lit_copies(self._cubie[name], sides[seen], colours[lit[seen]], finish)
            return _Part(made, slabs.sides.slab[seen])

        return [
            block("core", slabs.cores, plastic[:1], _CORE),
            block("cut", slabs.cuts, inside, _FACE),
            # A bevel leans outwards, so it is still in sight when its side has just turned away.
            side("bevel", height > -2, plastic, _BEVEL),
            side("face", height > 0, plastic, _FACE),
            side("socket", (height > 0) & ~covered, sockets, _SOCKET),
        ]

    def _tiles(
        self, slabs: Slabs, turns: Floats, nudge: Floats, poses: tuple[TilePose, ...], theme: Theme
    ) -> _Tiles | None:
        shown = [pose for pose in poses if pose.scale > 0.01]
        if not shown:
            return None
        slab = slabs.sides.slab[[pose.square for pose in shown]]
        frames = _placed(np.array([_frame(pose) for pose in shown], np.float32), turns[slab], nudge)
        height = _eye_height(frames)
        near = np.flatnonzero(height > -_PEEP)
        if not len(near):
            return None
        shown, frames, slab = [shown[index] for index in near], frames[near], slab[near]
        level = np.where(height[near] > 0, _levels(frames), -1)

        scales, angles = np.array([(pose.scale, pose.label_angle) for pose in shown], np.float32).T
        frames[:, :3] *= scales[:, None, None]
        values = [pose.value for pose in shown]
        colours = np.array([_fill_and_ink(value, theme) for value in values])
        fills, inks = colours[:, 0], colours[:, 1]
        return _Tiles(
            slab,
            level,
            lit_copies(self._tile["wall"], frames, fills, _WALL),
            lit_copies(self._tile["top"], frames, fills, _TOP),
            self.labels.copies(values, frames, angles, inks),
        )


def _spin_matrix(spin: Spin | None) -> Floats:
    """Turns row vectors."""
    matrix = _STILL.copy()
    if spin is not None:
        angle = spin.rotation.sign * spin.quarters * pi / 2
        u, v = (spin.rotation.axis + 1) % 3, (spin.rotation.axis + 2) % 3
        matrix[u, u] = matrix[v, v] = cos(angle)
        matrix[u, v], matrix[v, u] = sin(angle), -sin(angle)
    return matrix


def _placed(frames: Floats, turns: Floats, nudge: Floats) -> Floats:
    placed = frames @ turns
    placed[:, 3] += nudge
    return placed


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
    return tile.scale >= 1 and tile.centre == CENTRES[tile.square]


def _among(squares: Iterable[int]) -> Mask:
    table = np.zeros(len(CENTRES), np.bool_)
    table[list(squares)] = True
    return table


@cache
def _body_colours(theme: Theme) -> tuple[Floats, Floats, Floats]:
    """The colours of the plastic and of the sockets, plain and then lit, and that of a cut."""
    cubie, socket, lit = np.array((theme.cubie, theme.socket, theme.socket_lit), np.float32)[:, :3]
    plastic = np.array((cubie, cubie + (lit - cubie) * 0.65))
    return plastic, np.array((socket, lit)), np.array([cubie + (socket - cubie) * 0.8])


@cache
def _fill_and_ink(value: int, theme: Theme) -> Floats:
    return np.array(tile_colours(value, theme), np.float32)[:, :3]
