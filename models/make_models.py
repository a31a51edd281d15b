"""Writes the meshes in this folder: `python models/make_models.py`.

Each is a rounded plate on one square: x and y run from -1 to 1 across it, z points outwards, and
its top is at z = 0. A plate is a profile, swept round its outline. Each file holds it twice: "full"
with finer curves, and "light" for software rendering, which pays for every triangle.

From two extra columns, shaders/surface.vert works out how far a vertex is from the silhouette:

- `profile`: the outward direction in x and y, then the vertex's `inset` and its z;
- `solid`: the fillet's radius, the plate's height and its width.
"""

from collections.abc import Callable
from itertools import pairwise
from math import atan, cos, pi, sin
from pathlib import Path
from typing import NamedTuple

from panda3d.core import (
    Filename,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    GeomVertexReader,
    GeomVertexWriter,
    NodePath,
)

CORNERS = ((1, 1), (-1, 1), (-1, -1), (1, -1))


class Ring(NamedTuple):
    """One point of a profile."""

    inset: float  # from the outline
    z: float
    tilt: float  # of the normal, from straight up towards the outside


class Plate(NamedTuple):
    half: float
    corner: float  # the radius of the outline's corners
    fillet: float
    height: float
    profile: Callable[[float], list[Ring]]  # from the middle outwards, at an angle round the plate
    hollow: bool = False  # something else always covers its middle


def fillet(radius: float, steps: int, until: float = pi / 2) -> list[Ring]:
    tilts = (until * step / steps for step in range(steps + 1))
    return [Ring(radius * (1 - sin(tilt)), radius * (cos(tilt) - 1), tilt) for tilt in tilts]


def tile(fine: bool) -> Plate:
    corner, radius, height = 0.28, 0.1, 0.14
    crest, *rim = fillet(radius, 6 if fine else 2)
    # Normals that lean a little let light fall across the top as on a gentle dome.
    top = [Ring(corner, 0, 0.13), crest._replace(tilt=0.2)]
    rings = [*top, *rim, Ring(0, -height, pi / 2)]
    return Plate(0.85, corner, radius, height, lambda _: rings)


def socket(fine: bool) -> Plate:
    rings = [Ring(0.24, 0, -0.05), Ring(0, 0, -0.12)]
    return Plate(0.8, 0.24, 0, 0, lambda _: rings)


def cubie(fine: bool) -> Plate:
    """One side, as far round each edge and corner as where the next side takes over."""
    radius = 0.17

    def profile(angle: float) -> list[Ring]:
        halfway = atan(1 / max(abs(cos(angle)), abs(sin(angle))))
        return [Ring(0.29, 0, 0), *fillet(radius, 4 if fine else 2, halfway)]

    return Plate(1, radius, radius, 2, profile, hollow=True)


def tray(fine: bool) -> Plate:
    """The game stretches it over a flat board. Its floor lies 0.12 below its lip."""
    radius = 0.16
    lip = [Ring(0.55, -0.12, 0), Ring(0.34, -0.12, -0.3), Ring(0.3, -0.03, -0.9), Ring(0.24, 0, 0)]
    rings = [*lip, *fillet(radius, 6 if fine else 3), Ring(0, -1.1, pi / 2)]
    return Plate(1.38, 0.62, radius, 1.1, lambda _: rings)


def mesh(name: str, plate: Plate, corner_steps: int) -> GeomNode:
    columns = GeomVertexArrayFormat()
    columns.add_column("vertex", 3, Geom.NT_float32, Geom.C_point)
    columns.add_column("normal", 3, Geom.NT_float32, Geom.C_normal)
    columns.add_column("profile", 4, Geom.NT_float32, Geom.C_other)
    columns.add_column("solid", 3, Geom.NT_float32, Geom.C_other)
    data = GeomVertexData(
        name, GeomVertexFormat.register_format(GeomVertexFormat(columns)), Geom.UH_static
    )
    ring_count = len(plate.profile(0))
    data.set_num_rows(ring_count * len(CORNERS) * (corner_steps + 1))
    vertex, normal, profile, solid = (
        GeomVertexWriter(data, column) for column in ("vertex", "normal", "profile", "solid")
    )

    rows: list[list[int]] = [[] for _ in range(ring_count)]  # each ring's vertices, anticlockwise
    count = 0
    for number, ring_rows in enumerate(rows):
        for corner, (x, y) in enumerate(CORNERS):
            for step in range(corner_steps + 1):
                # A ring that is inset by the corner's radius or more has pointed corners.
                pointed = plate.profile(0)[number].inset >= plate.corner - 1e-9
                shared = number == 0 and pointed
                if shared and step:
                    ring_rows.append(count - 1)
                    continue
                angle = (corner + (0.5 if shared else step / corner_steps)) * pi / 2
                ring = plate.profile(angle)[number]
                reach = max(plate.corner - ring.inset, 0)
                straight = plate.half - max(plate.corner, ring.inset)
                dx, dy = cos(angle), sin(angle)
                vertex.set_data3(x * straight + reach * dx, y * straight + reach * dy, ring.z)
                normal.set_data3(sin(ring.tilt) * dx, sin(ring.tilt) * dy, cos(ring.tilt))
                profile.set_data4(dx, dy, ring.inset, ring.z)
                solid.set_data3(plate.fillet, plate.height, 2 * plate.half)
                ring_rows.append(count)
                count += 1
    data.set_num_rows(count)

    corners: list[tuple[int, int, int]] = []
    if not plate.hollow:
        middle = list(dict.fromkeys(rows[0]))
        corners += [(middle[0], a, b) for a, b in pairwise(middle[1:])]
    for inner, outer in pairwise(rows):
        for n in range(len(inner)):
            corners += [(inner[n - 1], outer[n - 1], outer[n]), (inner[n - 1], outer[n], inner[n])]
    triangles = GeomTriangles(Geom.UH_static)
    for triangle in corners:
        if len({tuple(position_of(data, row)) for row in triangle}) == 3:
            triangles.add_vertices(*triangle)
    geom, node = Geom(data), GeomNode(name)
    geom.add_primitive(triangles)
    node.add_geom(geom)
    return node


def position_of(data: GeomVertexData, row: int) -> list[float]:
    reader = GeomVertexReader(data, "vertex")
    reader.set_row(row)
    return [round(part, 5) for part in reader.get_data3()]


def write_models(folder: Path) -> None:
    for shape, light_steps in ((tile, 3), (socket, 3), (cubie, 2), (tray, 6)):
        model = NodePath(shape.__name__)
        model.attach_new_node(mesh("light", shape(False), light_steps))
        model.attach_new_node(mesh("full", shape(True), 10))
        model.write_bam_file(Filename.from_os_specific(str(folder / f"{shape.__name__}.bam")))


if __name__ == "__main__":
    write_models(Path(__file__).parent)
