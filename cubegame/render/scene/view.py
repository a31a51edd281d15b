"""Draws the cube: hands the triangles of each picture to Panda3D, in the order they come."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from panda3d.core import (
    AntialiasAttrib,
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
from cubegame.render.layer import Layer
from cubegame.render.patches import Edges, around
from cubegame.render.scene.coats import Coat, CubeScene
from cubegame.render.scene.meshes import COLOUR, POSITION
from cubegame.rules.board import CUBE
from cubegame.ui.board.camera import camera_for
from cubegame.ui.picture import BoardPicture
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.theme import Theme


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
        if window.get_fb_properties().get_multisamples():  # Panda3D leaves them unused until asked
            self.layer.scene.set_antialias(AntialiasAttrib.M_multisample)

        gsg = window.get_gsg()
        if not gsg.is_valid() or gsg.needs_reset():
            window.get_engine().open_windows()  # its abilities are unknown until it is open
        self._shaded = gsg.get_supports_glsl()
        self._scene = CubeScene(self._shaded)
        self._batches: list[_Batch] = []
        self._to_pixels = np.zeros((3, 4), np.float32)  # from cube space, before dividing by w
        self._drawn: tuple[BoardPicture, Theme, tuple[float, float], float] | None = None
        self._edges: dict[Coat, Edges] = {}  # where each coat that is drawn lies on the screen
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
        self, cube: BoardPicture | None, theme: Theme, size: tuple[float, float], scale: float
    ) -> list[Edges]:
        """Sets what the next frame shows, and returns where that differs from the last."""
        shown = cube is not None and min(*size, cube.area.width, cube.area.height) > 0
        self.layer.region.set_active(shown)
        before, vacated = self._drawn, [self.extent] if self.extent else []
        if cube is None or not shown:
            self._drawn, self.extent, self._edges = None, None, {}
            return vacated
        self._drawn = cube, theme, size, scale
        if self._drawn == before:
            return []
        if before is None or (before[0].area, *before[2:]) != (cube.area, size, scale):
            self._aim(cube.area, size, scale)
            self._edges = {}
        coats, old = self._scene.coats(cube, theme), self._edges
        self._fill(coats)
        self._edges = {coat: old.get(coat) or self._on_screen(coat) for coat in coats}
        self.extent = around(self._edges.values())
        if not old:
            return [*vacated, self.extent]
        changed = [edges for _, edges in old.items() ^ self._edges.items()]
        return [around(changed)] if changed else []

    def _aim(self, area: Rect, size: tuple[float, float], scale: float) -> None:
        to_clip = camera_for(CUBE, area).matrix(*size)
        self._lens.set_user_mat(LMatrix4(*to_clip.T.flat))
        x, y, _, w = to_clip
        across, down = (w + x) * size[0] * scale / 2, (w - y) * size[1] * scale / 2
        self._to_pixels = np.array((across, down, w), np.float32)

    def _on_screen(self, coat: Coat) -> Edges:
        points = np.concatenate([part.vertices[..., POSITION] for part in coat.parts], axis=None)
        placed = self._to_pixels[:, :3] @ points.reshape(-1, 3).T + self._to_pixels[:, 3:]
        pixels = placed[:2] / placed[2]
        (left, top), (right, bottom) = pixels.min(axis=1).tolist(), pixels.max(axis=1).tolist()
        return int(left) - 1, int(top) - 1, int(right) + 2, int(bottom) + 2

    def _fill(self, coats: list[Coat]) -> None:
        while len(self._batches) < len(coats):
            self._batches.append(_Batch(self.layer.scene, tame_colours=not self._shaded))
        for batch, coat in zip(self._batches, coats, strict=False):
            batch.show(coat, self._states[coat.paint])
        for batch in self._batches[len(coats) :]:
            batch.hide()

    def _with_shader(self, state: RenderState, name: str) -> RenderState:
        if not self._shaded:
            return state
        vertex, fragment = (asset_path("shaders", f"{name}.{stage}") for stage in ("vert", "frag"))
        return state.add_attrib(ShaderAttrib.make(Shader.load(Shader.SL_GLSL, vertex, fragment)))


@lru_cache(maxsize=256)
def _indices(*parts: tuple[bytes, int, int]) -> bytes:
    """Each part is the triangles of one copy, how many copies, and the vertices in each."""
    indices, first = [], 0
    for triangles, count, each in parts:
        starts = np.arange(first, first + count * each, each, dtype=np.uint16)
        indices.append((starts[:, None] + np.frombuffer(triangles, np.uint16)).tobytes())
        first += count * each
    return b"".join(indices)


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
        self._coat: Coat | None = None
        self._indices = b""

    def show(self, coat: Coat, state: RenderState) -> None:
        if coat is self._coat:
            return
        self._coat, parts = coat, coat.parts
        if self._tame_colours:
            # The software renderer overshoots as it blends, and wraps from black to white.
            for part in parts:
                part.vertices[..., COLOUR] = part.vertices[..., COLOUR].clip(0.012, 0.985)

        columns = _LABEL if coat.paint == "label" else _SURFACE
        geom = self._node.modify_geom(0)
        data = geom.modify_vertex_data()
        if data.get_format() != columns:
            data.clear_rows()
            data.set_format(columns)
        data.modify_array_handle(0).set_data(b"".join(part.vertices.tobytes() for part in parts))
        indices = _indices(
            *[(part.triangles.tobytes(), *part.vertices.shape[:2]) for part in parts]
        )
        if indices != self._indices:
            self._indices = indices
            geom.modify_primitive(0).modify_vertices().modify_handle().set_data(indices)
        self._node.set_state(state)
        self._path.show()

    def hide(self) -> None:
        self._coat = None
        self._path.hide()
