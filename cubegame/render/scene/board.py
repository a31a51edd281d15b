"""The scene graph of one board in one theme, and setting it to a picture."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from panda3d.core import CS_zup_right, LMatrix4, LVecBase3, NodePath, PandaNode

from cubegame.render.scene.body import Body
from cubegame.render.scene.labels import Labels
from cubegame.render.scene.materials import MATT, Materials, Order
from cubegame.render.scene.meshes import TILE_HEIGHT, card, mesh, placed
from cubegame.render.scene.tiles import TileNode, cased_outline
from cubegame.render.scene.wings import Wings
from cubegame.rules.board import Board
from cubegame.rules.geometry import Y
from cubegame.ui.board.camera import viewpoint_for
from cubegame.ui.board.seats import face_seats, on_a_wing, place_on_face, shifted, square_seats
from cubegame.ui.board.vectors import blend, dot
from cubegame.ui.picture import BoardPicture, Outline, Seat, Vec3
from cubegame.ui.toolkit.theme import Theme

FLOOR, SHADOW_REACH = -1.22, 1.62  # in sizes of the board
_AXES = LVecBase3(1, 0, 0), LVecBase3(0, 1, 0), LVecBase3(0, 0, 1)
# From this far behind a face, as a share of the eye's distance, its tiles and the rounded edges of
# its cubies still show. Leaving out the rest halves the work.
_TILES_PEEP, _EDGES_PEEP = 0.3, 0.75


class _Socket(NamedTuple):
    """A hidden square has one on its wing, and one on the cube for when a twist brings it round."""

    square: int
    on_wing: bool


def _turned(degrees: float, axis: int) -> LMatrix4:
    return LMatrix4.rotate_mat(degrees, _AXES[axis], CS_zup_right)


class BoardScene:
    def __init__(
        self, board: Board, wings: bool, materials: Materials, labels: Labels, theme: Theme
    ) -> None:
        self.board, self.winged, self.theme = board, wings, theme
        self._seats = square_seats(board, wings)
        self._on_wings = {n for n in board.squares if wings and on_a_wing(board, n)}
        self._materials, self._labels = materials, labels
        self._viewpoint = viewpoint_for(board)
        self.root = NodePath("board")
        self._shadow = self.root.attach_new_node("shadow")
        if not wings:  # one of which hangs where the floor would be
            self._cast_shadow()
        self._still = self.root.attach_new_node("still")
        self._moving = self._still.attach_new_node("moving")
        self._body = Body(board, materials, theme, self._still, self._moving)
        self._wings = Wings(board, materials, theme, self._still) if wings else None
        self._sockets: dict[_Socket, NodePath[PandaNode]] = {}
        self._socket_states: dict[_Socket, tuple[bool, bool]] = {}  # if shown: moving, and lit
        self._tiles: dict[tuple[int, int], TileNode] = {}  # by square, and number on that square
        self._tiles_shown: dict[tuple[int, int], bool] = {}  # whether each is moving
        self._outlines = self._still.attach_new_node("outlines")
        self._outlined: tuple[object, ...] = ()

    def show(self, picture: BoardPicture) -> None:
        rotation, quarters = picture.spin or (None, 0.0)
        whole = _turned(picture.swing, Y) * LMatrix4.translate_mat(*picture.nudge, 0)
        spin = _turned(90 * rotation.sign * quarters, rotation.axis) if rotation else _turned(0, Y)
        self._still.set_mat(whole)
        self._moving.set_mat(spin)
        on_the_floor = (
            rotation and rotation.axis == Y and rotation.carries((0, -self.board.size, 0))
        )
        self._shadow.set_mat(spin * whole if on_the_floor else whole)

        # Where the eye is, for what stands still and for what moves.
        eyes: list[Vec3] = []
        for matrix in (whole, spin * whole):
            back = LMatrix4(matrix)
            back.invert_in_place()
            x, y, z = back.xform_point(self._viewpoint.eye)
            eyes.append((x, y, z))

        @lru_cache(maxsize=16)
        def height(normal: Vec3, moving: bool) -> float:
            """The eye's height over the plane of the face with that normal."""
            return (dot(eyes[moving], normal) - self.board.depth) / self._viewpoint.distance

        self._body.cut_for(rotation)
        for side in self._body.sides:
            over = dot(blend(eyes[side.moving], 1, side.centre, -1), side.normal)
            side.path.show() if over > -_EDGES_PEEP * self._viewpoint.distance else side.path.hide()

        if self._wings:
            self._wings.spin(dict(picture.wing_angles))
        carried = [bool(rotation and rotation.carries(centre)) for centre in self.board.centres]
        moves = [carried[square] and square not in self._on_wings for square in self.board.squares]
        covered = self._show_tiles(picture, moves, height)
        covered_on_the_cube = covered - self._on_wings
        on_the_cube = {
            _Socket(square, False): (carried[square], square in picture.lit)
            for square, seat in enumerate(square_seats(self.board, False))
            if square not in covered_on_the_cube and height(seat.normal, carried[square]) > 0
        }
        on_wings = {
            _Socket(square, True): (False, square in picture.lit)
            for square in self._on_wings - covered
        }
        self._show_sockets(on_the_cube | on_wings)
        self._show_outlines(picture)

    def _show_tiles(
        self, picture: BoardPicture, moves: list[bool], height: Callable[[Vec3, bool], float]
    ) -> set[int]:
        """Places the tiles, and returns the squares whose sockets they cover."""
        shown: dict[tuple[int, int], bool] = {}
        covered = set()
        for pose in picture.tiles:
            moving = pose.rides and moves[pose.square]
            if pose.scale < 0.01 or (
                pose.rides and height(pose.seat.normal, moving) < -_TILES_PEEP
            ):
                continue
            key = pose.square, sum((pose.square, n) in shown for n in range(3))
            if key not in self._tiles:
                self._tiles[key] = TileNode(self._materials, self._labels, self.theme)
            node, at_home = (
                self._tiles[key],
                pose.rides and pose.seat.centre == self._seats[pose.square].centre,
            )
            if node.pose != pose:
                node.show(pose, raised=not at_home)
            if self._tiles_shown.get(key) != moving:
                node.path.reparent_to(self._moving if moving else self._still)
            shown[key] = moving
            if at_home and pose.scale >= 1:
                covered.add(pose.square)
        for key in self._tiles_shown.keys() - shown.keys():
            self._tiles[key].path.detach_node()
        self._tiles_shown = shown
        return covered

    def _show_sockets(self, states: dict[_Socket, tuple[bool, bool]]) -> None:
        for key in self._socket_states.keys() - states.keys():
            self._sockets[key].detach_node()
        for key, (moving, lit) in states.items() - self._socket_states.items():
            if key not in self._sockets:
                self._sockets[key] = self._make_socket(*key)
            socket, theme = self._sockets[key], self.theme
            if self._wings and key.on_wing:
                socket.reparent_to(self._wings.paths[self.board.face_of(key.square).name])
                self._materials.paint(socket, theme.wing_socket_lit if lit else theme.wing_socket)
            else:
                socket.reparent_to(self._moving if moving else self._still)
                self._materials.paint(socket, theme.socket_lit if lit else theme.socket)
        self._socket_states = states

    def _make_socket(self, square: int, on_wing: bool) -> NodePath[PandaNode]:
        socket = NodePath("socket")
        mesh("socket", self._materials.quality).instance_to(socket)
        if on_wing:
            socket.set_pos(*place_on_face(self.board, square), -0.02)
            self._materials.flat(socket, Order.SOCKET)
        else:
            socket.set_mat(placed(shifted(square_seats(self.board, False)[square], 0, 0, 0.01)))
            self._materials.surface(socket, Order.SOCKET, MATT)
        return socket

    def _show_outlines(self, picture: BoardPicture) -> None:
        if (picture.outlines, picture.outlined_face) == self._outlined:
            return
        self._outlined = picture.outlines, picture.outlined_face
        self._outlines.node().remove_all_children()
        for outline in picture.outlines:
            self._outline(outline).reparent_to(self._outlines)
        if face := picture.outlined_face:
            width, colour = (
                (0.035, self.theme.front) if face == "front" else (0.09, self.theme.accent)
            )
            line = cased_outline(self._materials, self.board.size - 0.05, 0.3, width, colour)
            line.reparent_to(self._outlines)
            line.set_mat(placed(shifted(face_seats(self.board, self.winged)[face], 0, 0, 0.02)))

    def _outline(self, outline: Outline) -> NodePath[PandaNode]:
        half = 0.89 + outline.width / 2
        line = cased_outline(self._materials, half, 0.32, outline.width, outline.colour)
        seat = shifted(self._seats[outline.square], 0, 0, TILE_HEIGHT + 0.02)
        line.set_mat(placed(seat, outline.scale))
        return line

    def _cast_shadow(self) -> None:
        """The shadow: on the floor under a cube, or on the wall behind a tray."""
        size, shadow = self.board.size, card(-1, 1, -1, 1)
        shadow.reparent_to(self._shadow)
        if self.board.flat:
            wall = Seat((0, -0.3 * size, -1), (1, 0, 0), (0, 1, 0), (0, 0, 1))
            shadow.set_mat(placed(wall, 1.35 * size))
        else:
            floor = Seat((0, FLOOR * size, 0), (1, 0, 0), (0, 0, -1), (0, 1, 0))
            shadow.set_mat(placed(floor, SHADOW_REACH * size))
        shadow.set_color_scale(self.theme.shadow)
        shadow.set_depth_test(False)
        self._materials.decal(shadow, Order.SHADOW, "haze")
