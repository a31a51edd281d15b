"""How a twist cuts the cube into solid slabs, and which sides of which cubies each slab shows."""

from functools import cache
from itertools import groupby, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cubegame.render.meshes import Floats, load_model
from cubegame.rules.geometry import CENTRES, FACES, SQUARES, Rotation, Y, layer_of

_SQUARE_AT: dict[tuple[int, ...], int] = {centre: square for square, centre in enumerate(CENTRES)}


class Slabs(NamedTuple):
    """Slabs are numbered from the far end of the axis. Frames are as `lit_copies` takes them."""

    moving: tuple[bool, ...]  # by slab
    square_slab: NDArray[np.intp]  # by square
    cores: Floats  # a frame for each side of each slab
    core_slab: NDArray[np.intp]
    sides: Floats  # a frame for each outward side of each cubie
    side_slab: NDArray[np.intp]
    side_square: NDArray[np.intp]  # -1 on a cut


@cache
def slabs_for(rotation: Rotation | None) -> Slabs:
    axis = rotation.axis if rotation else Y

    def moves(layer: int) -> bool:
        return rotation is not None and rotation.layer in (None, layer)

    # The eye is beyond the positive end of every axis, so this order runs from back to front.
    spans = [list(layers) for _, layers in groupby((-1, 0, 1), moves)]
    inset = -float(load_model("cubie.obj")["core"].points[0, 2])
    cores, core_slab, sides, side_slab, side_square = [], [], [], [], []
    for slab, layers in enumerate(spans):
        middle, half = np.zeros(3, int), np.full(3, 3)
        middle[axis], half[axis] = layers[0] + layers[-1], len(layers)
        for face in FACES:
            right, up, normal = np.array(face.right), -np.array(face.down), np.array(face.normal)
            centre = middle + normal * half
            stretch = (half - inset) / (3 - inset)
            cores.append((right * stretch, up * stretch, normal, centre))
            core_slab.append(slab)
            wide, high = abs(int(half @ right)), abs(int(half @ up))
            for x, y in product(range(1 - wide, wide, 2), range(1 - high, high, 2)):
                position = centre + x * right + y * up
                square = _SQUARE_AT.get(tuple(position.tolist()), -1)
                if square >= 0 or (x, y) != (0, 0):  # the middle of a cut is never uncovered
                    sides.append((right, up, normal, position))
                    side_slab.append(slab)
                    side_square.append(square)

    slab_of_layer = {layer: slab for slab, layers in enumerate(spans) for layer in layers}
    return Slabs(
        tuple(moves(layers[0]) for layers in spans),
        np.array([slab_of_layer[layer_of(square, axis)] for square in SQUARES]),
        np.array(cores, np.float32),
        np.array(core_slab),
        np.array(sides, np.float32),
        np.array(side_slab),
        np.array(side_square),
    )
