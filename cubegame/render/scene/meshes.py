"""Reads the meshes in models/, and places and lights many copies of one at a time."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cubegame.errors import PlainError
from cubegame.render.assets import asset_file

Floats = NDArray[np.float32]
Mask = NDArray[np.bool_]

# A surface vertex, as shaders/surface.vert takes it.
POSITION, COLOUR, OPACITY, OUTLINE, RELIEF = (
    slice(0, 3),
    slice(3, 6),
    6,
    slice(7, 10),
    slice(10, 12),
)
SURFACE_COLUMNS = 12

# Lighting is linear in the normal, so that a whole mesh is lit by one matrix product. The front
# and the top keep their true colours; the right face is darker, though still legible.
_AMBIENT = 0.86
_KEY_LIGHT = np.array((-0.01, 0.15, 0.14), np.float32)
_GLINT_FROM = np.array((-0.35, 0.8, 0.5), np.float32)


@dataclass(frozen=True, eq=False)
class Mesh:
    points: Floats  # x, y, z, 1
    normals: Floats
    outline: Floats
    triangles: NDArray[np.uint16]


class Finish(NamedTuple):
    """How a surface takes the light."""

    tone: float = 1.0  # scales the colour
    gloss: float = 0.0  # white added where it leans towards the light, even on black
    relief: float = 0.0  # how much its rim stands out; below 0 it is a hollow


class Copies(NamedTuple):
    """Copies of one mesh, ready to draw."""

    triangles: NDArray[np.uint16]  # of one copy
    vertices: Floats  # by copy, vertex and column

    def only(self, chosen: Mask) -> "Copies":
        return Copies(self.triangles, self.vertices[chosen])

    def from_behind(self) -> "Copies":
        return Copies(self.triangles[::-1], self.vertices)


@cache
def load_model(name: str) -> dict[str, Mesh]:
    """The parts of an OBJ file, by name. Panda3D's own loaders would slow the launch."""
    text = asset_file("models", name).read_text(encoding="ascii", errors="replace")
    try:
        return _parts(text)
    except (ValueError, KeyError) as error:
        raise PlainError(
            f"The game's file models/{name} is damaged. Please install the game again."
        ) from error


def _parts(text: str) -> dict[str, Mesh]:
    """Expects what make_models.py writes: triangles, and one index for v, vt and vn alike."""
    parts = {}
    first_index = 1
    for block in text.split("\no ")[1:]:
        name, *lines = block.splitlines()
        rows: dict[str, list[list[float]]] = {"v": [], "vt": [], "vn": [], "f": []}
        for kind, *fields in map(str.split, lines):
            rows[kind].append([float(field.partition("/")[0]) for field in fields])
        parts[name] = Mesh(
            np.array([[*point, 1] for point in rows["v"]], np.float32),
            np.array(rows["vn"], np.float32),
            np.array(rows["vt"], np.float32),
            (np.array(rows["f"]) - first_index).astype(np.uint16).ravel(),
        )
        first_index += len(rows["v"])
    if not parts:
        raise ValueError("no parts")
    return parts


def lit_copies(mesh: Mesh, frames: Floats, colours: Floats, finish: Finish) -> Copies:
    """One copy for each frame and RGB colour.

    A frame is four rows: where the mesh's x, y and z axes point, and where its origin lies.
    """
    axes = frames[:, :3]
    axes = axes / np.sqrt((axes * axes).sum(axis=2, keepdims=True))
    glint = axes @ _GLINT_FROM
    shade = ((axes @ _KEY_LIGHT) @ mesh.normals.T + _AMBIENT) * finish.tone
    lean = (glint @ mesh.normals.T - glint[:, 2:]) * finish.gloss

    vertices = np.empty((len(frames), len(mesh.points), SURFACE_COLUMNS), np.float32)
    vertices[..., POSITION] = mesh.points @ frames
    vertices[..., COLOUR] = shade[..., None] * colours[:, None] + lean[..., None]
    vertices[..., OPACITY] = 1
    vertices[..., OUTLINE] = mesh.outline
    vertices[..., RELIEF] = glint[:, None, :2] * finish.relief
    return Copies(mesh.triangles, vertices)
