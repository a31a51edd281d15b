"""How a twist cuts the cube into solid slabs, and which sides of which cubies each slab shows."""

from dataclasses import dataclass
from functools import cache
from itertools import groupby

import numpy as np
from numpy.typing import ArrayLike

from cubegame.render.scene.meshes import Floats, load_model
from cubegame.rules.board import CUBE
from cubegame.rules.geometry import Face, Rotation, Y


@dataclass(frozen=True, eq=False)
class Slab:
    """Its arrays hold frames, as `lit_copies` takes them."""

    moving: bool
    squares: tuple[int, ...]
    sides: Floats  # the outward sides of its cubies, one for each of `squares`
    cores: Floats  # the sides of its block that lie behind cubies
    cuts: Floats  # the block's other sides


@cache
def slabs_for(rotation: Rotation | None) -> tuple[Slab, ...]:
    """From back to front, since the eye is beyond the positive end of every axis."""
    axis = rotation.axis if rotation else Y

    def moves(layer: int) -> bool:
        return rotation is not None and rotation.middle in (None, 2 * layer)

    return tuple(_slab(axis, list(layers), moving) for moving, layers in groupby((-1, 0, 1), moves))


def _slab(axis: int, layers: list[int], moving: bool) -> Slab:
    inset = -float(load_model("cubie.obj")["core"].points[0, 2])
    middle, half = np.zeros(3), np.full(3, 3)
    middle[axis], half[axis] = layers[0] + layers[-1], len(layers)
    stretch = (half - inset) / (3 - inset)
    cores: list[ArrayLike] = []
    cuts: list[ArrayLike] = []
    for face in CUBE.faces:
        right, up, normal = _axes(face)
        centre = middle + normal * half
        kind = cores if centre @ normal == 3 else cuts
        kind.append(np.array((right * stretch, up * stretch, normal, centre)))
    squares = tuple(
        square
        for square in CUBE.squares
        if max(-2, min(2, CUBE.centres[square][axis])) // 2 in layers
    )
    sides: list[ArrayLike] = [
        [*_axes(CUBE.face_of(square)), CUBE.centres[square]] for square in squares
    ]
    return Slab(moving, squares, _frames(sides), _frames(cores), _frames(cuts))


def _axes(face: Face) -> Floats:
    """Right, up and outwards."""
    return np.array((face.right, np.negative(face.down), face.normal), np.float32)


def _frames(rows: list[ArrayLike]) -> Floats:
    return np.array(rows, np.float32).reshape(-1, 4, 3)
