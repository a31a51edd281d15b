"""One sampled frame: all that the renderer needs, and nothing that it must remember."""

from typing import NamedTuple

from cubegame.rules.board import Board
from cubegame.rules.geometry import Rotation
from cubegame.ui.toolkit.shapes import Colour, Rect, Shape
from cubegame.ui.toolkit.theme import Theme

Vec3 = tuple[float, float, float]


class TilePose(NamedTuple):
    """A tile in the board's own space (that of rules.geometry), before any spin."""

    value: int
    square: int  # the square that carries it in a spin
    centre: Vec3  # the middle of its base
    normal: Vec3
    right: Vec3  # the tile's own x axis
    scale: float = 1.0
    label_angle: float = 0.0  # radians anticlockwise on the tile; keeps the number upright
    light: float = 0.0  # towards white above 0, and towards black below
    glow: float = 0.0  # the strength of a halo in its own colour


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
    front_outlined: bool = False


class Picture(NamedTuple):
    theme: Theme
    board: BoardPicture | None
    shapes: list[Shape]  # drawn in order, over the board
