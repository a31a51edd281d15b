"""The label and colours of every tile value, for the board and for flat pictures alike."""

from colorsys import hls_to_rgb
from functools import cache
from math import dist

from cubegame.rules.state import WINNING_TILE
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.shapes import Colour, Rect, mixed, rgb
from cubegame.ui.toolkit.theme import Theme

_LARGEST_IN_FULL = 8192
# Thousand, million, billion, trillion, quadrillion. Not G for giga: "1G" reads as "16".
_SUFFIXES = "KMBTQ"

# From 8 up, light and dark fills alternate, so that successive values never differ by hue alone.
# Up to 2048, every two stay apart under any colour blindness; some have no room to spare.
# fmt: off
_FILLS = (
    "F8F4ED", "F0DC94", "F08434", "C13822", "EB8FCB", "8D4ABE",
    "93D0FF", "2031A5", "2EC19D", "155842", "FFC505", "A3175E",
)
_HIGH_CONTRAST_FILLS = (
    "F8F4ED", "F0DE93", "F08434", "A0311B", "EB8FCB", "6B2ED5",
    "93D0FF", "1F31A2", "2EC19D", "155842", "FFC505", "A30D57",
)
# fmt: on
_DARK_INK, _BLACK, _WHITE = rgb("1B1D26"), rgb("000000"), rgb("FFFFFF")
_LOOKS_ALIKE = 0.2  # a tile this close in colour to what is behind it gets a rim
_GOLDEN_TURN = 0.381966  # steps of this much of the hue circle never come back to the same hue


@cache
def tile_label(value: int) -> str:
    """The value in full up to 8192, then 16K to 512K, 1M and so on, and from 2^60 the power."""
    if value <= _LARGEST_IN_FULL:
        return str(value)
    exponent = value.bit_length() - 1
    thousands, rest = divmod(exponent, 10)
    if thousands > len(_SUFFIXES):
        return f"2^{exponent}"
    return f"{1 << rest}{_SUFFIXES[thousands - 1]}"


def is_prize(value: int) -> bool:
    """Such a tile has a frame."""
    return value >= WINNING_TILE


def tile_colours(value: int, theme: Theme) -> tuple[Colour, Colour]:
    """The tile's fill, and the ink of its label."""
    return _colours(value.bit_length() - 1, theme.name == "high-contrast")


@cache
def _colours(exponent: int, high_contrast: bool) -> tuple[Colour, Colour]:
    fills = _HIGH_CONTRAST_FILLS if high_contrast else _FILLS
    if exponent <= len(fills):
        fill = rgb(fills[exponent - 1])
    else:
        light, dark = (0.62, 0.095) if high_contrast else (0.55, 0.125)
        hue = (0.72 + (exponent - len(fills) - 1) * _GOLDEN_TURN) % 1
        fill = _fill_with(hue, luminance=light if exponent % 2 else dark)
    if _luminance(fill) < 0.2:
        return fill, _WHITE
    return fill, _BLACK if high_contrast else _DARK_INK


def _fill_with(hue: float, luminance: float) -> Colour:
    """Searches for the lightness, because at equal lightness yellow is far brighter than blue."""
    low, high = 0.0, 1.0
    for _ in range(12):
        lightness = (low + high) / 2
        fill = (*hls_to_rgb(hue, lightness, 0.72), 1.0)
        low, high = (lightness, high) if _luminance(fill) < luminance else (low, lightness)
    return fill


def _luminance(colour: Colour) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def draw_tile(canvas: Canvas, rect: Rect, value: int) -> None:
    """A flat tile, in the colours that it has on the cube."""
    fill, ink = tile_colours(value, canvas.theme)
    radius = round(rect.width * 0.16)
    canvas.box(rect, fill, radius)
    if dist(fill, canvas.theme.panel) < _LOOKS_ALIKE:
        canvas.box(rect, canvas.theme.soft_text, radius, stroke=1)
    framed = is_prize(value) and rect.width >= 32
    if framed:
        canvas.box(rect.inset(2), mixed(fill, _WHITE, 0.72), radius - 2, stroke=1)
    if rect.width >= 16:
        size, fit = round(rect.width * 0.5), rect.width * 0.72 + (1 if framed else 4)
        canvas.text(tile_label(value), rect.centre, size, ink, "bold", "centre", fit)
