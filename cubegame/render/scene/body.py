"""What the tiles lie on: a cube's cubies, in the blocks that a twist cuts them into, or a tray."""

from __future__ import annotations

from itertools import groupby, product
from typing import NamedTuple

from panda3d.core import NodePath, PandaNode

from cubegame.render.scene.materials import MATT, PLASTIC, Materials, Order
from cubegame.render.scene.meshes import TRAY_LIP, card, mesh, placed, widened
from cubegame.rules.board import Board
from cubegame.rules.geometry import CUBE_FACES, Rotation, Y
from cubegame.ui.board.vectors import blend, dot, scaled
from cubegame.ui.picture import Seat, Vec3
from cubegame.ui.toolkit.shapes import Colour, mixed
from cubegame.ui.toolkit.theme import Theme

_CORE_DEPTH = 0.075  # just under the cubies' grooves, so that it plugs the holes between corners


class BlockSide(NamedTuple):
    """One side of a block."""

    path: NodePath[PandaNode]
    moving: bool
    centre: Vec3
    normal: Vec3


class Body:
    """The cubies or the tray. Blocks hang from `still`, or from `moving` while they turn."""

    def __init__(
        self,
        board: Board,
        materials: Materials,
        theme: Theme,
        still: NodePath[PandaNode],
        moving: NodePath[PandaNode],
    ) -> None:
        self._board, self._materials, self._theme = board, materials, theme
        self._carriers = still, moving
        self._sheets: dict[tuple[int, int, bool], NodePath[PandaNode]] = {}
        self._cuts: dict[tuple[int, int | None] | None, list[BlockSide]] = {}
        self.sides: list[BlockSide] = []
        if board.flat:
            tray = widened(mesh("tray", materials.quality), board.size - 1)
            tray.reparent_to(still)
            tray.set_z(board.depth + TRAY_LIP)
            materials.paint(tray, theme.cubie)
            materials.surface(tray, Order.BODY, PLASTIC)

    def cut_for(self, rotation: Rotation | None) -> None:
        key = rotation and (rotation.axis, rotation.middle)
        if key not in self._cuts:
            self._cuts[key] = [] if self._board.flat else self._blocks(rotation)
        if self.sides is not self._cuts[key]:
            for side in self.sides:
                side.path.detach_node()
            self.sides = self._cuts[key]
            for side in self.sides:
                side.path.reparent_to(self._carriers[side.moving])

    def _blocks(self, rotation: Rotation | None) -> list[BlockSide]:
        size, axis = self._board.size, rotation.axis if rotation else Y

        def moves(middle: int) -> bool:
            return rotation is not None and rotation.middle in (None, middle)

        sides = []
        for moving, group in groupby(range(1 - size, size, 2), moves):
            layers = list(group)
            middle, half = [0.0, 0.0, 0.0], [size] * 3
            middle[axis], half[axis] = (layers[0] + layers[-1]) / 2, len(layers)
            for face in CUBE_FACES:
                columns, rows, out = (
                    abs(round(dot((half[0], half[1], half[2]), way)))
                    for way in (face.right, face.down, face.normal)
                )
                centre = blend((middle[0], middle[1], middle[2]), 1, face.normal, out)
                path = NodePath("side")
                path.set_mat(placed(Seat(centre, face.right, scaled(face.down, -1), face.normal)))
                self._sheet(columns, rows, inside=dot(centre, face.normal) < size).instance_to(path)
                sides.append(BlockSide(path, moving, centre, face.normal))
        return sides

    def _sheet(self, columns: int, rows: int, inside: bool) -> NodePath[PandaNode]:
        """The cubies of one side, as one mesh."""
        if (columns, rows, inside) not in self._sheets:
            sheet = self._sheets[columns, rows, inside] = NodePath("sheet")
            across, up = columns - _CORE_DEPTH, rows - _CORE_DEPTH
            core = card(-across, across, -up, up)
            core.reparent_to(sheet)
            core.set_z(-_CORE_DEPTH)
            core.set_color(mixed(self._theme.cubie, (0, 0, 0, 1), 0.45))
            core.set_bin("fixed", Order.CORE)
            core.set_light_off()
            cubies = self._grid("cubie", columns, rows, self._theme.cubie, sheet)
            self._materials.surface(cubies, Order.BODY, PLASTIC)
            if inside:  # no socket or tile covers these cubies' middles
                caps = self._grid("socket", columns, rows, self._theme.inside, sheet)
                caps.set_z(0.01)
                self._materials.surface(caps, Order.SOCKET, MATT)
        return self._sheets[columns, rows, inside]

    def _grid(
        self, name: str, columns: int, rows: int, colour: Colour, parent: NodePath[PandaNode]
    ) -> NodePath[PandaNode]:
        grid = parent.attach_new_node(name)
        for x, y in product(range(1 - columns, columns, 2), range(1 - rows, rows, 2)):
            mesh(name, self._materials.quality).copy_to(grid).set_pos(x, y, 0)
        grid.flatten_strong()
        self._materials.paint(grid, colour)
        return grid
