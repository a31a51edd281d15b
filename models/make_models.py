"""Writes the meshes in this folder: `python models/make_models.py`.

Each lies on a square of the cube: x and y run from -1 to 1 across it and z points outwards.
The game draws without a depth buffer, so each file is split into parts that it paints in turn.

The texture coordinates (u, v, w) place a vertex relative to the part's true outline, which
shaders/surface.frag smooths. The outline is where length(max(abs(uv) - w, 0)) is 1: a square
of half-width w grown by 1, in units of the corner radius. Where w is 0 it is the mesh's border.
"""

from collections.abc import Iterator
from math import cos, hypot, pi, sin, tan
from pathlib import Path
from typing import NamedTuple

Triple = tuple[float, float, float]

CORNERS = ((1, 1), (-1, 1), (-1, -1), (1, -1))
FRINGE = 0.045  # how far a plate reaches beyond its outline, to have pixels to fade out in
BEVEL = 0.09
TILE_HEIGHT = 0.1


class Outline(NamedTuple):
    """A square with round corners, at a height above the cube's surface."""

    half: float
    radius: float
    z: float = 0.0


class Vertex(NamedTuple):
    position: Triple
    normal: Triple
    outline: Triple


class Part(NamedTuple):
    vertices: list[Vertex]
    triangles: list[tuple[int, int, int]]


def corner_points(outline: Outline, steps: int) -> Iterator[tuple[float, float, float]]:
    """Points on the outline, anticlockwise, each with the angle in which it looks outwards."""
    straight = outline.half - outline.radius
    for corner, (x, y) in enumerate(CORNERS):
        for step in range(steps + 1):
            angle = (corner + step / steps) * pi / 2
            yield (
                x * straight + outline.radius * cos(angle),
                y * straight + outline.radius * sin(angle),
                angle,
            )


def flat_vertex(outline: Outline, x: float, y: float, dome: float = 0.0) -> Vertex:
    length = hypot(dome * x, dome * y, 1)
    return Vertex(
        (x, y, outline.z),
        (dome * x / length, dome * y / length, 1 / length),
        (x / outline.radius, y / outline.radius, outline.half / outline.radius - 1),
    )


def plate(outline: Outline, dome: float = 0.0) -> Part:
    """A flat twelve-sided polygon just around the outline; the shader trims it round.

    `dome` tilts the normals outwards, so that light falls across it as on a gentle curve.
    """
    straight = outline.half - outline.radius
    far = outline.radius + FRINGE
    near, middle = far * tan(pi / 12), far / cos(pi / 12) * cos(pi / 4)
    corner = [(straight + x, straight + y) for x, y in ((far, near), (middle, middle), (near, far))]
    vertices = []
    for _ in range(4):
        vertices += [flat_vertex(outline, x, y, dome) for x, y in corner]
        corner = [(-y, x) for x, y in corner]
    # A few fat triangles: a software renderer pays for every edge that crosses a block of pixels.
    triangles = [(1, 4, 7), (1, 7, 10)]
    for first in (1, 4, 7, 10):
        a, b, c, d = ((first + offset) % 12 for offset in range(4))
        triangles += [(a, b, c), (a, c, d)]
    return Part(vertices, triangles)


def hollow_plate(outline: Outline, hole: float) -> Part:
    """A plate without the square in its middle, which something else always covers."""
    vertices = plate(outline).vertices
    vertices += [flat_vertex(outline, x * hole, y * hole) for x, y in CORNERS]
    triangles = []
    for corner in range(4):
        a, b, c, d = ((3 * corner + offset) % 12 for offset in range(4))
        inner, following = 12 + corner, 12 + (corner + 1) % 4
        triangles += [(inner, a, b), (inner, b, c), (inner, c, d), (inner, d, following)]
    return Part(vertices, triangles)


def square(outline: Outline) -> Part:
    vertices = [flat_vertex(outline, x * outline.half, y * outline.half) for x, y in CORNERS]
    return Part(vertices, [(0, 1, 2), (0, 2, 3)])


def bands(rings: list[tuple[Outline, float]], steps: int) -> Part:
    """The surface from the first outline out to the last. Each comes with its normals' tilt."""
    vertices = [
        Vertex(
            (x, y, outline.z),
            (sin(tilt) * cos(angle), sin(tilt) * sin(angle), cos(tilt)),
            (number / (len(rings) - 1), 0.0, 0.0),
        )
        for number, (outline, tilt) in enumerate(rings)
        for x, y, angle in corner_points(outline, steps)
    ]
    around = len(vertices) // len(rings)
    triangles = []
    for inner in range(len(vertices) - around):
        following = inner - inner % around + (inner + 1) % around
        triangles += [
            (inner, inner + around, following + around),
            (inner, following + around, following),
        ]
    return Part(vertices, triangles)


def cubie() -> dict[str, Part]:
    """One side of a cubie, and a whole side of the block that shows in the grooves and on a cut."""
    face = Outline(1 - BEVEL, 0.15)
    foot = Outline(1, face.radius + BEVEL, -BEVEL)
    block = Outline(3 - BEVEL, 0.05, -BEVEL)
    return {
        "core": square(block),
        "cut": hollow_plate(block._replace(half=block.half + 0.02), hole=1.7),
        "bevel": bands([(face, pi / 5), (foot, pi / 3)], steps=2),
        "face": hollow_plate(face, hole=0.72),
        "socket": plate(Outline(0.8, 0.22), dome=-0.14),
    }


def tile() -> dict[str, Part]:
    top = Outline(0.83, 0.23, TILE_HEIGHT)
    foot = Outline(0.86, 0.26)
    return {
        "wall": bands([(top, pi / 3), (foot, pi / 2)], steps=4),
        "top": plate(top, dome=0.14),
    }


def shadow() -> dict[str, Part]:
    """A patch of floor whose u runs from 0 in the middle to 1 where the shadow has faded away."""
    sizes = ((0.01, 0.005), (1.9, 0.5), (2.5, 1.0), (3.0, 1.4), (3.4, 1.8), (3.9, 2.3))
    return {"shadow": bands([(Outline(*size), 0.0) for size in sizes], steps=4)}


def obj_text(parts: dict[str, Part]) -> str:
    def numbers(values: Triple) -> str:
        return " ".join(f"{round(value, 4) + 0.0:g}" for value in values)  # + 0.0 drops a "-0"

    lines = ["# Made by make_models.py, which explains the parts and the texture coordinates."]
    first = 1
    for name, part in parts.items():
        lines.append(f"o {name}")
        lines += [f"v {numbers(vertex.position)}" for vertex in part.vertices]
        lines += [f"vt {numbers(vertex.outline)}" for vertex in part.vertices]
        lines += [f"vn {numbers(vertex.normal)}" for vertex in part.vertices]
        for triangle in part.triangles:
            lines.append("f " + " ".join("/".join([str(first + index)] * 3) for index in triangle))
        first += len(part.vertices)
    return "\n".join(lines) + "\n"


def write_models(folder: Path) -> None:
    for model in (cubie, tile, shadow):
        path = folder / f"{model.__name__}.obj"
        path.write_text(obj_text(model()), encoding="ascii", newline="\n")


if __name__ == "__main__":
    write_models(Path(__file__).parent)
