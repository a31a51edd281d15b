"""Draws the cube: hands the triangles of each picture to Panda3D, in the order they come."""

import numpy as np
from panda3d.core import (
    Camera,
    ColorAttrib,
    CS_yup_right,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    GraphicsOutput,
    InternalName,
    LMatrix4,
    MatrixLens,
    NodePath,
    OmniBoundingVolume,
    RenderState,
    Shader,
    ShaderAttrib,
    TextureAttrib,
    TransparencyAttrib,
)

from cubegame.render.assets import asset_path
from cubegame.render.cube_scene import CubeScene
from cubegame.render.meshes import Copies
from cubegame.ui.camera import camera_for
from cubegame.ui.picture import CubePicture
from cubegame.ui.theme import Theme

_SHARED_COLUMNS = (("vertex", 3, Geom.C_point), ("color", 4, Geom.C_color))
_OWN_COLUMNS = {
    "surface": (("outline", 3, Geom.C_other), ("relief", 2, Geom.C_other)),
    "label": (("texcoord", 2, Geom.C_texcoord),),
}


class CubeView:
    def __init__(self, window: GraphicsOutput, sort: int) -> None:
        self._root = NodePath("cube")
        self._root.set_depth_test(False)
        self._root.set_depth_write(False)
        self._root.set_bin("unsorted", 0)
        self._root.set_transparency(TransparencyAttrib.M_alpha)
        # Without this, Panda3D would measure the bounds of every changed Geom in every frame.
        self._root.node().set_bounds(OmniBoundingVolume())
        self._root.node().set_final(True)

        self._lens = MatrixLens()
        self._lens.set_coordinate_system(CS_yup_right)
        self._region = window.make_display_region()
        self._region.set_sort(sort)
        self._region.set_camera(self._root.attach_new_node(Camera("eye", self._lens)))
        self._region.set_active(False)

        gsg = window.get_gsg()
        if not gsg.is_valid() or gsg.needs_reset():
            window.get_engine().open_windows()  # its abilities are unknown until it is open
        self._shaded = gsg.get_supports_glsl()
        self._scene = CubeScene(distance_field=self._shaded)
        self._batches: list[tuple[_Batch, _Batch]] = []
        self._drawn: tuple[CubePicture, Theme] | None = None
        self._add_batches()

    def draw(
        self, cube: CubePicture | None, theme: Theme, size: tuple[float, float], scale: float
    ) -> None:
        """Sets what the next frame shows. `scale` plays no part: the shaders measure pixels."""
        shown = cube is not None and min(*size, cube.area.width, cube.area.height) > 0
        self._region.set_active(shown)
        if cube is None or not shown:
            return
        self._lens.set_user_mat(LMatrix4(*camera_for(cube.area).matrix(*size).T.flat))
        if (cube, theme) == self._drawn:
            return
        self._drawn = cube, theme

        coats = list(self._scene.coats(cube, theme))
        while len(self._batches) < len(coats):
            self._add_batches()
        for (surfaces, labels), coat in zip(self._batches, coats, strict=False):
            surfaces.fill(coat.surfaces)
            labels.fill([coat.labels] if coat.labels else [])
        for surfaces, labels in self._batches[len(coats) :]:
            surfaces.fill([])
            labels.fill([])

    def _add_batches(self) -> None:
        atlas = TextureAttrib.make(self._scene.labels.atlas)
        surfaces = _Batch("surface", self._state("surface"))
        labels = _Batch("label", self._state("label").add_attrib(atlas))
        self._root.attach_new_node(surfaces.node)
        self._root.attach_new_node(labels.node)
        self._batches.append((surfaces, labels))

    def _state(self, shader_name: str) -> RenderState:
        if not self._shaded:
            return RenderState.make_empty()
        vertex, fragment = (asset_path("shaders", f"{shader_name}.{e}") for e in ("vert", "frag"))
        return RenderState.make(ShaderAttrib.make(Shader.load(Shader.SL_GLSL, vertex, fragment)))


class _Batch:
    """One draw call, whose triangles are replaced for each picture."""

    def __init__(self, kind: str, state: RenderState) -> None:
        columns = GeomVertexArrayFormat()
        for name, width, contents in (*_SHARED_COLUMNS, *_OWN_COLUMNS[kind]):
            columns.add_column(InternalName.make(name), width, Geom.NT_float32, contents)
        vertex_format = GeomVertexFormat.register_format(GeomVertexFormat(columns))
        geom = Geom(GeomVertexData(kind, vertex_format, Geom.UH_stream))
        triangles = GeomTriangles(Geom.UH_stream)
        triangles.set_index_type(Geom.NT_uint16)
        geom.add_primitive(triangles)
        geom.set_bounds(OmniBoundingVolume())
        self.node = GeomNode(kind)
        self.node.add_geom(geom, state.add_attrib(ColorAttrib.make_vertex()))

    def fill(self, parts: list[Copies]) -> None:
        indices = []
        first = 0
        for part in parts:
            count, each, _ = part.vertices.shape
            starts = np.arange(first, first + count * each, each, dtype=np.uint16)
            indices.append((starts[:, None] + part.triangles).tobytes())
            first += count * each
        geom = self.node.modify_geom(0)
        vertices = b"".join(part.vertices.tobytes() for part in parts)
        geom.modify_vertex_data().modify_array_handle(0).set_data(vertices)
        geom.modify_primitive(0).modify_vertices().modify_handle().set_data(b"".join(indices))
