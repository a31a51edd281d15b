"""Draws the board: one depth-buffered scene, its camera and its lights."""

from __future__ import annotations

from panda3d.core import (
    AmbientLight,
    AntialiasAttrib,
    CS_yup_right,
    DirectionalLight,
    GraphicsOutput,
    LMatrix4,
    LVector3,
    Material,
    MatrixLens,
)

from cubegame.render.layer import Layer, is_pandas_own_renderer
from cubegame.render.patches import Edges
from cubegame.render.scene.board import BoardScene
from cubegame.render.scene.changes import around_all, around_changes, on_screen
from cubegame.render.scene.labels import Labels
from cubegame.render.scene.materials import Materials
from cubegame.ui.board.camera import Camera, camera_for
from cubegame.ui.picture import BoardPicture
from cubegame.ui.toolkit.theme import Theme

_SUN = LVector3(0.14, 0.68, 0.72).normalized()
_LAMP = (-1.2, 2.6, 3.2)  # in sizes of the board


class SceneView:
    def __init__(self, output: GraphicsOutput, sort: int, materials: Materials) -> None:
        self._lens = MatrixLens()
        self._lens.set_coordinate_system(CS_yup_right)
        self.layer = Layer(output, sort, self._lens)
        self._materials, self._labels = materials, Labels(distance_field=materials.shaded)
        self._scene: BoardScene | None = None
        self._drawn: tuple[BoardPicture | None, Theme, tuple[float, float], float] | None = None
        self._camera: Camera | None = None
        self.reach: Edges = (0, 0, 0, 0)  # of all that is drawn
        root = self.layer.scene
        root.set_depth_test(True)
        root.set_depth_write(True)
        root.set_shader_input("sun", _SUN)
        if materials.quality == "full":
            root.set_antialias(AntialiasAttrib.M_multisample)
        if not materials.shaded:
            sky, sun = AmbientLight("sky"), DirectionalLight("sun")
            sky.set_color((0.82, 0.82, 0.82, 1))
            sun.set_color((0.23, 0.23, 0.23, 1))
            sun.set_direction(-_SUN)
            for light in (sky, sun):
                root.set_light(root.attach_new_node(light))
        if not materials.shaded and is_pandas_own_renderer(output):
            # Without a material it takes a surface's colour twice. OpenGL would take only this one.
            white = Material("white")
            white.set_ambient((1, 1, 1, 1))
            white.set_diffuse((1, 1, 1, 1))
            root.set_material(white)

    def draw(
        self, picture: BoardPicture | None, theme: Theme, size: tuple[float, float], scale: float
    ) -> list[Edges]:
        """Sets what the next frame shows, and returns where that differs from the last."""
        before, self._drawn = self._drawn, (picture, theme, size, scale)
        if self._drawn == before:
            return []
        everything = (0, 0, round(size[0] * scale), round(size[1] * scale))
        if picture is None:
            self.layer.scene.hide()
            self.reach = (0, 0, 0, 0)
            return [everything]
        self.layer.scene.show()
        camera, scene = camera_for(picture.board, picture.area, picture.wings), self._scene
        if scene is None or (scene.board, scene.winged, scene.theme) != (
            picture.board,
            picture.wings,
            theme,
        ):
            if scene:
                scene.root.remove_node()
            scene = self._scene = BoardScene(
                picture.board, picture.wings, self._materials, self._labels, theme
            )
            scene.root.reparent_to(self.layer.scene)
        scene.show(picture)
        aimed_with, self._camera = self._camera, camera
        vacated, self.reach = self.reach, on_screen(camera, around_all(picture), scale)
        if before and before[0] and camera is aimed_with and before[1:] == (theme, size, scale):
            points = around_changes(before[0], picture)
            return [on_screen(camera, points, scale)] if points else [vacated, self.reach]
        self._aim(camera, size, scale)
        return [everything]

    def _aim(self, camera: Camera, size: tuple[float, float], scale: float) -> None:
        self._lens.set_user_mat(LMatrix4(*camera.matrix(*size).T.flat))
        self.layer.scene.set_shader_inputs(
            eye=camera.viewpoint.eye,
            lamp=tuple(part * camera.board.size for part in _LAMP),
            focal_length=camera.focal_length * scale,
        )
