"""One sampled frame: all that the renderer needs, and nothing that it must remember."""

from typing import NamedTuple

from cubegame.rules.board import Board
from cubegame.rules.geometry import Rotation
from cubegame.ui.toolkit.shapes import Colour, Rect, Shape
from cubegame.ui.toolkit.theme import Theme

Vec3 = tuple[float, float, float]


class Seat(NamedTuple):
    """Where a square or a face lies in the board's own space (that of rules.geometry).

    On the board its three axes are 1 long. A wing's are shorter, which squeezes what lies there.
    """

    centre: Vec3
    right: Vec3
    up: Vec3
    normal: Vec3
    lettering: tuple[float, float] = (1.0, 1.0)  # how much wider and taller a number is drawn


class TilePose(NamedTuple):
    """A tile as it is drawn."""

    value: int
    square: int
    seat: Seat  # of its base
    scale: float = 1.0
    label_angle: float = 0.0  # radians anticlockwise on the tile; keeps the number upright
    light: float = 0.0  # towards white above 0, and towards black below
    glow: float = 0.0  # the strength of a halo in its own colour
    rides: bool = True  # a spin carries it with its square; or else `seat` is where it has got to


class Outline(NamedTuple):
    """A line round a square."""

    square: int
    colour: Colour
    width: float
    scale: float = 1.0


class Spin(NamedTuple):
    rotation: Rotation
    quarters: float  # 0 at rest and 1 when done; a spring may go a little beyond either


class BoardPicture(NamedTuple):
    board: Board
    area: Rect  # the part of the window that the board is fitted into
    tiles: tuple[TilePose, ...]
    spin: Spin | None = None
    nudge: tuple[float, float] = (0.0, 0.0)  # along the board's x and y
    lit: frozenset[int] = frozenset()  # the squares of the layer under the pointer
    outlines: tuple[Outline, ...] = ()
    swing: float = 0.0  # degrees that the whole board has turned about its upright axis, for show
    outlined_face: str | None = None
    wings: bool = False  # the hidden faces are opened out
    wing_angles: tuple[tuple[str, float], ...] = ()  # of those that spin, in radians anticlockwise


class Picture(NamedTuple):
    theme: Theme
    board: BoardPicture | None
    shapes: list[Shape]  # drawn in order, over the board
