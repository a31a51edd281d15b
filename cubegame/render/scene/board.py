"""The scene graph of one board in one theme, and setting it to a picture."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from panda3d.core import CS_zup_right, LMatrix4, LVecBase3, NodePath, PandaNode

from cubegame.render.scene.body import Body
from cubegame.render.scene.labels import Labels
from cubegame.render.scene.materials import MATT, Materials, Order
from cubegame.render.scene.meshes import TILE_HEIGHT, card, mesh, placed
from cubegame.render.scene.tiles import TileNode, outline_node
from cubegame.rules.board import Board
from cubegame.rules.geometry import Y
from cubegame.ui.board.camera import viewpoint_for
from cubegame.ui.board.vectors import blend, dot
from cubegame.ui.picture import BoardPicture, Outline, Vec3
from cubegame.ui.toolkit.theme import Theme

FLOOR, SHADOW_REACH = -1.22, 1.62  # in sizes of the board
_AXES = LVecBase3(1, 0, 0), LVecBase3(0, 1, 0), LVecBase3(0, 0, 1)
# From this far behind a face, as a share of the eye's distance, its tiles and the rounded edges of
# its cubies still show. Leaving out the rest halves the work.
_TILES_PEEP, _EDGES_PEEP = 0.3, 0.75


def _turned(degrees: float, axis: int) -> LMatrix4:
    return LMatrix4.rotate_mat(degrees, _AXES[axis], CS_zup_right)


class BoardScene:
    def __init__(self, board: Board, materials: Materials, labels: Labels, theme: Theme) -> None:
        self.board, self.theme = board, theme
        self._materials, self._labels = materials, labels
        self._viewpoint = viewpoint_for(board)
        self.root = NodePath("board")
        self._shadow = self._make_shadow()
        self._still = self.root.attach_new_node("still")
        self._moving = self._still.attach_new_node("moving")
        self._body = Body(board, materials, theme, self._still, self._moving)
        self._sockets: dict[int, NodePath[PandaNode]] = {}
        self._socket_states: dict[int, tuple[bool, bool]] = {}  # of those shown: moving, and lit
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

        board = self.board
        moves = [bool(rotation and rotation.carries(centre)) for centre in board.centres]
        covered = self._show_tiles(picture, moves, height)
        self._show_sockets(
            {
                square: (moves[square], square in picture.lit)
                for square in board.squares
                if square not in covered and height(board.face_of(square).normal, moves[square]) > 0
            }
        )
        self._show_outlines(picture)

    def _show_tiles(
        self, picture: BoardPicture, moves: list[bool], height: Callable[[Vec3, bool], float]
    ) -> set[int]:
        """Places the tiles, and returns the squares whose sockets they cover."""
        shown: dict[tuple[int, int], bool] = {}
        covered = set()
        for pose in picture.tiles:
            moving = moves[pose.square]
            if pose.scale < 0.01 or height(pose.normal, moving) < -_TILES_PEEP:
                continue
            key = pose.square, sum((pose.square, n) in shown for n in range(3))
            if key not in self._tiles:
                self._tiles[key] = TileNode(self._materials, self._labels, self.theme)
            node, at_home = self._tiles[key], pose.centre == self.board.centres[pose.square]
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

    def _show_sockets(self, states: dict[int, tuple[bool, bool]]) -> None:
        for square in self._socket_states.keys() - states.keys():
            self._sockets[square].detach_node()
        for square, (moving, lit) in states.items() - self._socket_states.items():
            if square not in self._sockets:
                socket = self._sockets[square] = self._on_square(square, 0.01)
                mesh("socket", self._materials.quality).instance_to(socket)
                self._materials.surface(socket, Order.SOCKET, MATT)
            socket = self._sockets[square]
            socket.reparent_to(self._moving if moving else self._still)
            self._materials.paint(socket, self.theme.socket_lit if lit else self.theme.socket)
        self._socket_states = states

    def _show_outlines(self, picture: BoardPicture) -> None:
        if (picture.outlines, picture.front_outlined) == self._outlined:
            return
        self._outlined = picture.outlines, picture.front_outlined
        self._outlines.node().remove_all_children()
        for outline in picture.outlines:
            self._outline(outline).reparent_to(self._outlines)
        if picture.front_outlined:
            line = outline_node(
                self._materials, self.board.size - 0.07, 0.3, 0.035, self.theme.front
            )
            line.reparent_to(self._outlines)
            line.set_z(self.board.depth + 0.01)

    def _outline(self, outline: Outline) -> NodePath[PandaNode]:
        holder = self._on_square(outline.square, TILE_HEIGHT * 0.8, outline.scale)
        half = 0.88 + outline.width / 2
        outline_node(self._materials, half, 0.32, outline.width, outline.colour).reparent_to(holder)
        return holder

    def _on_square(self, square: int, above: float, scale: float = 1.0) -> NodePath[PandaNode]:
        face, path = self.board.face_of(square), NodePath("square")
        centre = blend(self.board.centres[square], 1, face.normal, above)
        path.set_mat(placed(centre, face.normal, face.right, scale))
        return path

    def _make_shadow(self) -> NodePath[PandaNode]:
        """The shadow: on the floor under a cube, or on the wall behind a tray."""
        size, holder = self.board.size, self.root.attach_new_node("shadow")
        shadow = card(-1, 1, -1, 1)
        shadow.reparent_to(holder)
        if self.board.flat:
            shadow.set_mat(placed((0, -0.3 * size, -1), (0, 0, 1), (1, 0, 0), 1.35 * size))
        else:
            shadow.set_mat(placed((0, FLOOR * size, 0), (0, 1, 0), (1, 0, 0), SHADOW_REACH * size))
        shadow.set_color_scale(self.theme.shadow)
        shadow.set_depth_test(False)
        self._materials.decal(shadow, Order.SHADOW, "haze")
        return holder
