"""The plates that the hidden faces' squares lie on, when those are opened out."""

from __future__ import annotations

from collections.abc import Mapping

from panda3d.core import NodePath, PandaNode

from cubegame.render.scene.materials import Materials, Order
from cubegame.render.scene.meshes import SOCKET_HALF, mesh, placed, widened
from cubegame.render.scene.tiles import outline_node
from cubegame.rules.board import Board
from cubegame.ui.board.seats import WING_RIM, WINGS, face_seats, spun
from cubegame.ui.toolkit.theme import Theme

_ROUNDER, _CORNER = 1.6, 0.38  # than a socket, whose mesh the plate borrows
_BEHIND = 0.06  # so that the sockets are clear of the plate in a 16-bit depth buffer


class Wings:
    """A node for each wing, in whose space its squares are 2 wide."""

    def __init__(
        self, board: Board, materials: Materials, theme: Theme, parent: NodePath[PandaNode]
    ) -> None:
        self._seats = face_seats(board, wings=True)
        self.paths = {name: parent.attach_new_node(name) for name in WINGS}
        half = board.size + WING_RIM
        for path in self.paths.values():
            plate = widened(mesh("socket", materials.quality), half / _ROUNDER - SOCKET_HALF)
            plate.set_scale(_ROUNDER)
            plate.reparent_to(path)
            plate.set_z(-_BEHIND)
            materials.paint(plate, theme.wing)
            materials.flat(plate, Order.BODY)
            rim = outline_node(materials, half, _CORNER, 0.045, theme.wing_rim, Order.SOCKET)
            rim.reparent_to(path)

    def spin(self, angles: Mapping[str, float]) -> None:
        for name, path in self.paths.items():
            path.set_mat(placed(spun(self._seats[name], angles.get(name, 0.0))))
