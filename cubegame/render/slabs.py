"""How a twist cuts the cube into solid slabs, and which sides of which cubies each slab shows."""

from functools import cache
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cubegame.render.meshes import Floats, load_model
from cubegame.rules.geometry import CENTRES, FACES, SQUARES, Face, Rotation, Y, face_of, layer_of


class Pieces(NamedTuple):
    frames: Floats  # as `lit_copies` takes them
    slab: NDArray[np.intp]


class Slabs(NamedTuple):
    """Slabs are numbered from the far end of the axis."""

    moving: tuple[bool, ...]  # by slab
    cores: Pieces  # the sides of each slab's block that lie behind cubies
    cuts: Pieces  # its other sides
    sides: Pieces  # the outward sides of the cubies, by square


@cache
def slabs_for(rotation: Rotation | None) -> Slabs:
    axis = rotation.axis if rotation else Y

    def moves(layer: int) -> bool:
        return rotation is not None and rotation.layer in (None, layer)

    # The eye is beyond the positive end of every axis, so this order runs from back to front.
    spans = [list(layers) for _, layers in groupby((-1, 0, 1), moves)]
    inset = -float(load_model("cubie.obj")["core"].points[0, 2])
    cores: list[tuple[ArrayLike, int]] = []
    cuts: list[tuple[ArrayLike, int]] = []
    for slab, layers in enumerate(spans):
        middle, half = np.zeros(3), np.full(3, 3)
        middle[axis], half[axis] = layers[0] + layers[-1], len(layers)
        stretch = (half - inset) / (3 - inset)
        for face in FACES:
            right, up, normal = _axes(face)
            centre = middle + normal * half
            kind = cores if centre @ normal == 3 else cuts
            kind.append((np.array((right * stretch, up * stretch, normal, centre)), slab))

    slab_of_layer = {layer: slab for slab, layers in enumerate(spans) for layer in layers}
    sides: list[tuple[ArrayLike, int]] = [
        ([*_axes(face_of(square)), CENTRES[square]], slab_of_layer[layer_of(square, axis)])
        for square in SQUARES
    ]
    moving = tuple(moves(layers[0]) for layers in spans)
    return Slabs(moving, _pieces(cores), _pieces(cuts), _pieces(sides))


def _axes(face: Face) -> Floats:
    """Right, up and outwards."""
    return np.array((face.right, np.negative(face.down), face.normal), np.float32)


def _pieces(placed: list[tuple[ArrayLike, int]]) -> Pieces:
    frames = np.array([frame for frame, _ in placed], np.float32).reshape(-1, 4, 3)
    return Pieces(frames, np.array([slab for _, slab in placed], np.intp))
