"""Draws the cube: hands the triangles of each picture to Panda3D, in the order they come."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from itertools import groupby

import numpy as np
from panda3d.core import (
    ColorAttrib,
    CS_yup_right,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    GraphicsOutput,
    LMatrix4,
    MatrixLens,
    NodePath,
    OmniBoundingVolume,
    PandaNode,
    RenderState,
    Shader,
    ShaderAttrib,
    TextureAttrib,
    TransparencyAttrib,
)

from cubegame.render.assets import asset_path
from cubegame.render.cube_scene import CubeScene
from cubegame.render.layer import Layer
from cubegame.render.meshes import COLOUR, POSITION, Copies, Floats
from cubegame.render.patches import Edges
from cubegame.ui.camera import camera_for
from cubegame.ui.picture import CubePicture
from cubegame.ui.theme import Theme


def _vertex_format(**own_columns: int) -> GeomVertexFormat:
    columns = GeomVertexArrayFormat()
    columns.add_column("vertex", 3, Geom.NT_float32, Geom.C_point)
    columns.add_column("color", 4, Geom.NT_float32, Geom.C_color)
    for name, width in own_columns.items():
        columns.add_column(name, width, Geom.NT_float32, Geom.C_texcoord)
    return GeomVertexFormat.register_format(GeomVertexFormat(columns))


_SURFACE = _vertex_format(outline=3, relief=2)
_LABEL = _vertex_format(texcoord=2)


class CubeView:
    def __init__(self, window: GraphicsOutput, sort: int) -> None:
        self._lens = MatrixLens()
        self._lens.set_coordinate_system(CS_yup_right)
        self.layer = Layer(window, sort, self._lens)
        self.layer.region.set_active(False)

        gsg = window.get_gsg()
        if not gsg.is_valid() or gsg.needs_reset():
            window.get_engine().open_windows()  # its abilities are unknown until it is open
        self._shaded = gsg.get_supports_glsl()
        self._scene = CubeScene(self._shaded)
        self._batches: list[_Batch] = []
        self._drawn: tuple[CubePicture, Theme, tuple[float, float], float] | None = None
        self._pieces: dict[bytes, int] = {}  # the vertices of each copy drawn, and their columns
        self.extent: Edges | None = None  # of all that is drawn

        solid = RenderState.make(ColorAttrib.make_vertex())
        blended = solid.add_attrib(TransparencyAttrib.make(TransparencyAttrib.M_alpha))
        lettered = blended.add_attrib(TextureAttrib.make(self._scene.labels.atlas))
        self._states = {
            "solid": solid,
            "shadow": blended,
            "surface": self._with_shader(blended, "surface"),
            "label": self._with_shader(lettered, "label"),
        }

    def draw(
        self, cube: CubePicture | None, theme: Theme, size: tuple[float, float], scale: float
    ) -> list[Edges]:
        """Sets what the next frame shows, and returns where that differs from the last."""
        shown = cube is not None and min(*size, cube.area.width, cube.area.height) > 0
        self.layer.region.set_active(shown)
        before, vacated = self._drawn, [self.extent] if self.extent else []
        if cube is None or not shown:
            self._drawn = self.extent = None
            return vacated
        self._drawn = cube, theme, size, scale
        if self._drawn == before:
            return []
        to_clip = camera_for(cube.area).matrix(*size).T
        self._lens.set_user_mat(LMatrix4(*to_clip.flat))

        old, self._pieces = self._pieces, _pieces_of(self._fill(cube, theme))
        pixels = size[0] * scale, size[1] * scale
        self.extent = _on_screen(self._pieces.items(), to_clip, pixels)
        if before is None or (before[0].area, *before[1:]) != (cube.area, theme, size, scale):
            return [*vacated, self.extent]
        changed = old.items() ^ self._pieces.items()
        return [_on_screen(changed, to_clip, pixels)] if changed else []

    def _fill(self, cube: CubePicture, theme: Theme) -> list[Copies]:
        runs = [
            (paint, [part for coat in run for part in coat.parts])
            for paint, run in groupby(self._scene.coats(cube, theme), lambda coat: coat.paint)
        ]
        while len(self._batches) < len(runs):
            self._batches.append(_Batch(self.layer.scene, tame_colours=not self._shaded))
        for batch, (paint, parts) in zip(self._batches, runs, strict=False):
            batch.fill(parts, _LABEL if paint == "label" else _SURFACE, self._states[paint])
        for batch in self._batches[len(runs) :]:
            batch.hide()
        return [part for _, parts in runs for part in parts]

    def _with_shader(self, state: RenderState, name: str) -> RenderState:
        if not self._shaded:
            return state
        vertex, fragment = (asset_path("shaders", f"{name}.{stage}") for stage in ("vert", "frag"))
        return state.add_attrib(ShaderAttrib.make(Shader.load(Shader.SL_GLSL, vertex, fragment)))


def _pieces_of(parts: list[Copies]) -> dict[bytes, int]:
    return {copy.tobytes(): part.vertices.shape[2] for part in parts for copy in part.vertices}


def _on_screen(
    pieces: Collection[tuple[bytes, int]], to_clip: Floats, pixels: tuple[float, float]
) -> Edges:
    """The rectangle round these pieces' vertices."""
    by_columns = defaultdict(list)
    for vertices, columns in pieces:
        by_columns[columns].append(vertices)
    points = np.concatenate(
        [
            np.frombuffer(b"".join(vertices), np.float32).reshape(-1, columns)[:, POSITION]
            for columns, vertices in by_columns.items()
        ]
    )
    matrix = to_clip.astype(np.float32)
    x, y, _, w = matrix[:3].T @ points.T + matrix[3, :, None]
    x, y = (1 + x / w) * pixels[0] / 2, (1 - y / w) * pixels[1] / 2
    return int(x.min()) - 1, int(y.min()) - 1, int(x.max()) + 2, int(y.max()) + 2


class _Batch:
    """One draw call, whose triangles are replaced for each picture."""

    def __init__(self, root: NodePath[PandaNode], tame_colours: bool) -> None:
        self._tame_colours = tame_colours
        geom = Geom(GeomVertexData("cube", _SURFACE, Geom.UH_stream))
        triangles = GeomTriangles(Geom.UH_stream)
        triangles.set_index_type(Geom.NT_uint16)
        geom.add_primitive(triangles)
        geom.set_bounds(OmniBoundingVolume())
        self._node = GeomNode("batch")
        self._node.add_geom(geom)
        self._path = root.attach_new_node(self._node)

    def fill(self, parts: list[Copies], columns: GeomVertexFormat, state: RenderState) -> None:
        indices = []
        first = 0
        for part in parts:
            count, each, _ = part.vertices.shape
            starts = np.arange(first, first + count * each, each, dtype=np.uint16)
            indices.append((starts[:, None] + part.triangles).tobytes())
            first += count * each
            if self._tame_colours:
                # The software renderer overshoots as it blends, and wraps from black to white.
                part.vertices[..., COLOUR] = part.vertices[..., COLOUR].clip(0.012, 0.985)

        geom = self._node.modify_geom(0)
        data = geom.modify_vertex_data()
        if data.get_format() != columns:
            data.clear_rows()
            data.set_format(columns)
        data.modify_array_handle(0).set_data(b"".join(part.vertices.tobytes() for part in parts))
        geom.modify_primitive(0).modify_vertices().modify_handle().set_data(b"".join(indices))
        self._node.set_state(state)
        self._path.show()

    def hide(self) -> None:
        self._path.hide()
