"""The nodes of one tile, and of one line round a square."""

from __future__ import annotations

from math import degrees

from panda3d.core import CS_zup_right, LMatrix4, NodePath, PandaNode

from cubegame.render.scene.labels import Labels
from cubegame.render.scene.materials import ENAMEL, GOLD, Materials, Order
from cubegame.render.scene.meshes import TILE_HEIGHT, card, frame, mesh, placed
from cubegame.ui.board.seats import is_flat
from cubegame.ui.board.tiles import is_prize, tile_colours
from cubegame.ui.picture import TilePose
from cubegame.ui.toolkit.shapes import Colour, faded, mixed
from cubegame.ui.toolkit.theme import Theme

HALO_REACH = 2.3
_WHITE, _BLACK = (1.0, 1.0, 1.0, 1.0), (0.0, 0.0, 0.0, 1.0)
_CASING = (0.04, 0.04, 0.08, 1.0)
_FLAT_DIM = 0.06  # so that the cube stays the solid thing
_FLAT_HEIGHT = 0.08  # well under its label, as a wing squeezes the gap between them
_FLAT_SCALE = 1.07  # of a socket's mesh, which a flat tile borrows
_ON_TOP = TILE_HEIGHT + 0.016  # clear of the tile in a 16-bit depth buffer


def outline_node(
    materials: Materials,
    half: float,
    corner: float,
    width: float,
    colour: Colour,
    order: Order = Order.OUTLINE,
) -> NodePath[PandaNode]:
    """A line round a rounded square, at z = 0."""
    holder = NodePath("outline")
    line = holder.attach_new_node("line")
    if materials.shaded:
        reach = width / 2 + 0.08
        frame(round(half + reach, 2), round(half - 0.3 * corner - reach, 2)).instance_to(line)
    else:  # the mesh is the line itself, with square corners
        frame(round(half + width / 2, 2), round(half - width / 2, 2)).instance_to(line)
    line.set_shader_input("outline", (half, corner, width))
    line.set_color_scale(colour)
    materials.decal(line, order, "outline")
    return holder


def cased_outline(
    materials: Materials, half: float, corner: float, width: float, colour: Colour
) -> NodePath[PandaNode]:
    """A light line between two dark ones, which shows on any colour."""
    line, dark = outline_node(materials, half, corner, width, colour), faded(_CASING, colour[3])
    outline_node(materials, half, corner, width + 0.12, dark, Order.CASING).reparent_to(line)
    return line


class TileNode:
    """The nodes of one tile. `show` changes only what differs from the last pose."""

    def __init__(self, materials: Materials, labels: Labels, theme: Theme) -> None:
        self._materials, self._labels, self._theme = materials, labels, theme
        self.pose: TilePose | None = None
        self.path = NodePath("tile")
        self._solid = self.path.attach_new_node("solid")
        self._label = self.path.attach_new_node("label")
        materials.decal(self._label, Order.LABEL, "label")
        self._trim = self.path.attach_new_node("trim")

    def show(self, pose: TilePose, raised: bool) -> None:
        before, self.pose = self.pose, pose
        self.path.set_mat(placed(pose.seat, pose.scale))
        if not before or _lettering(before) != _lettering(pose):
            wide, tall = pose.seat.lettering
            wide = self._labels.spread(pose.value, wide, _is_framed(pose))
            drawn_out = LMatrix4.scale_mat(wide, tall, 1)
            turned = LMatrix4.rotate_mat(degrees(pose.label_angle), (0, 0, 1), CS_zup_right)
            self._label.set_mat(drawn_out * turned * LMatrix4.translate_mat(0, 0, _ON_TOP))
        if not before or _shape(before) != _shape(pose):
            self._make_solid(pose)
            self._label.node().remove_all_children()
            self._labels.label(pose.value).instance_to(self._label)
        self._solid.set_bin("fixed", Order.RAISED_TILE if raised else Order.TILE)
        if not before or _colouring(before) != _colouring(pose):
            self._paint(pose)

    def _make_solid(self, pose: TilePose) -> None:
        materials, solid = self._materials, self._solid
        solid.node().remove_all_children()
        solid.clear_light()
        if is_flat(pose.seat):
            mesh("socket", materials.quality).instance_to(solid)
            solid.set_z(_FLAT_HEIGHT)
            solid.set_scale(_FLAT_SCALE)
            materials.flat(solid, Order.TILE)
        else:
            mesh("tile", materials.quality).instance_to(solid)
            solid.set_z(TILE_HEIGHT)
            solid.set_scale(1)
            materials.surface(solid, Order.TILE, GOLD if is_prize(pose.value) else ENAMEL)

    def _paint(self, pose: TilePose) -> None:
        fill, ink = tile_colours(pose.value, self._theme)
        if is_flat(pose.seat):
            fill = mixed(fill, _BLACK, _FLAT_DIM)
        self._materials.paint(
            self._solid, mixed(fill, _WHITE if pose.light > 0 else _BLACK, abs(pose.light))
        )
        # The ink is not lit, so dark ink is darkened for the sake of a face in the shade.
        shade = max(0.0, -0.8 * pose.light) if ink == _WHITE else 0.5
        self._label.set_color_scale(mixed(ink, _BLACK, shade))
        self._trim.node().remove_all_children()
        if _is_framed(pose):
            line = outline_node(self._materials, 0.745, 0.19, 0.045, mixed(fill, _WHITE, 0.72))
            line.reparent_to(self._trim)
            line.set_z(_ON_TOP)
        if pose.glow:
            halo = card(-1, 1, -1, 1)
            halo.reparent_to(self._trim)
            halo.set_scale(HALO_REACH)
            halo.set_z(0.01)
            halo.set_color_scale(faded(mixed(fill, _WHITE, 0.25), pose.glow))
            self._materials.decal(halo, Order.HALO, "haze")


def _is_framed(pose: TilePose) -> bool:
    return is_prize(pose.value) and not is_flat(pose.seat)


def _shape(pose: TilePose) -> tuple[object, ...]:
    return pose.value, is_flat(pose.seat)


def _lettering(pose: TilePose) -> tuple[object, ...]:
    return pose.value, pose.label_angle, pose.seat.lettering


def _colouring(pose: TilePose) -> tuple[object, ...]:
    return *_shape(pose), pose.light, pose.glow
