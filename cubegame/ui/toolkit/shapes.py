"""The flat shapes that a picture is made of, in layout units with y pointing down."""

from typing import Literal, NamedTuple

Colour = tuple[float, float, float, float]  # sRGB and opacity, each from 0 to 1
Point = tuple[float, float]
Weight = Literal["regular", "semibold", "bold"]
Align = Literal["left", "centre", "right"]


HEADINGS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def rgb(code: str, opacity: float = 1.0) -> Colour:
    red, green, blue = bytes.fromhex(code)
    return red / 255, green / 255, blue / 255, opacity


def faded(colour: Colour, opacity: float) -> Colour:
    return colour[0], colour[1], colour[2], colour[3] * opacity


def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue, opacity = (a + (b - a) * share for a, b in zip(colour, other, strict=True))
    return red, green, blue, opacity


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Rect":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, by: float) -> "Rect":
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


class Box(NamedTuple):
    """A rounded rectangle; a radius of half its side makes a disc."""

    rect: Rect
    colour: Colour
    radius: float = 0.0
    stroke: float = 0.0  # above 0, only an outline this wide, inside the rectangle


class TextLine(NamedTuple):
    """One line of text, shown literally."""

    text: str
    x: float
    y: float  # the middle of a digit's height
    size: float  # one em
    colour: Colour
    weight: Weight = "regular"
    align: Align = "left"


class Stroke(NamedTuple):
    """A line through the points, with round ends and joints."""

    points: tuple[Point, ...]
    colour: Colour
    width: float


class Polygon(NamedTuple):
    """A filled figure. `rounding` grows it by that much on all sides, with round corners."""

    points: tuple[Point, ...]
    colour: Colour
    rounding: float = 0.0


Shape = Box | TextLine | Stroke | Polygon
