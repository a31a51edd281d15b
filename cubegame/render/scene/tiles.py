"""The nodes of one tile, and of one line round a square."""

from __future__ import annotations

from math import degrees

from panda3d.core import CS_zup_right, LMatrix4, NodePath, PandaNode

from cubegame.render.scene.labels import Labels
from cubegame.render.scene.materials import ENAMEL, GOLD, Materials, Order
from cubegame.render.scene.meshes import TILE_HEIGHT, card, frame, mesh, placed
from cubegame.ui.board.tiles import is_prize, tile_colours
from cubegame.ui.picture import TilePose
from cubegame.ui.toolkit.shapes import Colour, faded, mixed
from cubegame.ui.toolkit.theme import Theme

HALO_REACH = 2.3
_WHITE, _BLACK = (1.0, 1.0, 1.0, 1.0), (0.0, 0.0, 0.0, 1.0)
_ON_TOP = TILE_HEIGHT + 0.012  # clear of the tile in a 16-bit depth buffer


def outline_node(
    materials: Materials, half: float, corner: float, width: float, colour: Colour
) -> NodePath[PandaNode]:
    """A line round a rounded square, at z = 0."""
    holder = NodePath("outline")
    line = holder.attach_new_node("line")
    if materials.shaded:
        frame(round(half + 0.12, 2), round(half - 0.3 * corner - 0.12, 2)).instance_to(line)
    else:  # the mesh is the line itself, with square corners
        frame(round(half + width / 2, 2), round(half - width / 2, 2)).instance_to(line)
    line.set_shader_input("outline", (half, corner, width))
    line.set_color_scale(colour)
    materials.decal(line, Order.OUTLINE, "outline")
    return holder


class TileNode:
    """The nodes of one tile. `show` changes only what differs from the last pose."""

    def __init__(self, materials: Materials, labels: Labels, theme: Theme) -> None:
        self._materials, self._labels, self._theme = materials, labels, theme
        self.pose: TilePose | None = None
        self.path = NodePath("tile")
        self._solid = self.path.attach_new_node("solid")
        self._solid.set_z(TILE_HEIGHT)
        mesh("tile", materials.quality).instance_to(self._solid)
        self._label = self.path.attach_new_node("label")
        materials.decal(self._label, Order.LABEL, "label")
        self._trim = self.path.attach_new_node("trim")

    def show(self, pose: TilePose, raised: bool) -> None:
        before, self.pose = self.pose, pose
        self.path.set_mat(placed(pose.centre, pose.normal, pose.right, pose.scale))
        if not before or before.label_angle != pose.label_angle:
            turned = LMatrix4.rotate_mat(degrees(pose.label_angle), (0, 0, 1), CS_zup_right)
            self._label.set_mat(turned * LMatrix4.translate_mat(0, 0, _ON_TOP))
        if not before or before.value != pose.value:
            self._label.node().remove_all_children()
            self._labels.label(pose.value).instance_to(self._label)
            self._materials.surface(
                self._solid, Order.TILE, GOLD if is_prize(pose.value) else ENAMEL
            )
        self._solid.set_bin("fixed", Order.RAISED_TILE if raised else Order.TILE)
        if not before or (before.value, *before[-2:]) != (pose.value, pose.light, pose.glow):
            self._paint(pose)

    def _paint(self, pose: TilePose) -> None:
        fill, ink = tile_colours(pose.value, self._theme)
        self._materials.paint(
            self._solid, mixed(fill, _WHITE if pose.light > 0 else _BLACK, abs(pose.light))
        )
        # The ink is not lit, so dark ink is darkened for the sake of a face in the shade.
        self._label.set_color_scale(ink if ink == _WHITE else mixed(ink, _BLACK, 0.5))
        self._trim.node().remove_all_children()
        if is_prize(pose.value):
            line = outline_node(self._materials, 0.71, 0.17, 0.045, mixed(fill, _WHITE, 0.72))
            line.reparent_to(self._trim)
            line.set_z(_ON_TOP)
        if pose.glow:
            halo = card(-1, 1, -1, 1)
            halo.reparent_to(self._trim)
            halo.set_scale(HALO_REACH)
            halo.set_z(0.01)
            halo.set_color_scale(faded(mixed(fill, _WHITE, 0.25), pose.glow))
            self._materials.decal(halo, Order.HALO, "haze")
