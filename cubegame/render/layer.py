"""A scene that is painted over the window, whole or in patches.

Unless a node says otherwise, it is drawn in its turn and without the depth buffer.
"""

from __future__ import annotations

from collections.abc import Sequence

from panda3d.core import (
    Camera,
    GraphicsOutput,
    Lens,
    NodePath,
    OmniBoundingVolume,
    PandaNode,
    ScissorAttrib,
)

from cubegame.render.patches import Edges, as_shares


def is_pandas_own_renderer(output: GraphicsOutput) -> bool:
    """Whether Panda3D draws in its own software, as it does where there is no OpenGL."""
    return "Tiny" in output.get_gsg().get_type().name


class Layer:
    def __init__(self, window: GraphicsOutput, sort: int, lens: Lens) -> None:
        self._top = NodePath("layer")
        self._top.set_depth_test(False)
        self._top.set_depth_write(False)
        self._top.set_bin("unsorted", 0)
        # Without this, Panda3D would measure the bounds of every changed Geom in every frame.
        self._top.node().set_bounds(OmniBoundingVolume())
        self._top.node().set_final(True)
        self.camera = self._top.attach_new_node(Camera("camera", lens))
        self.region = window.make_display_region()
        self.region.set_sort(sort)
        self.region.set_camera(self.camera)
        self.scene = NodePath("scene")
        self._passes: list[NodePath[PandaNode]] = []  # each holds an instance of the scene
        self._use_passes(1)

    def paint_only(self, patches: Sequence[Edges], size: tuple[int, int]) -> None:
        for path, patch in zip(self._use_passes(len(patches)), patches, strict=True):
            path.set_attrib(ScissorAttrib.make(as_shares(patch, size)))

    def _use_passes(self, count: int) -> list[NodePath[PandaNode]]:
        while len(self._passes) < count:
            self._passes.append(self._top.attach_new_node("pass"))
            self.scene.instance_to(self._passes[-1])
        for path in self._passes[:count]:
            path.show()
        for path in self._passes[count:]:
            path.hide()
        return self._passes[:count]
