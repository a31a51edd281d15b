"""The game's typeface: its files, its measurements, and glyphs as arrays of coverage."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import font_source_sans_pro
import numpy as np
from numpy.typing import NDArray
from panda3d.core import Filename, PNMImage, PNMTextMaker, Texture

from cubegame.shipped import shipped_folder
from cubegame.ui.toolkit.shapes import Weight

Coverage = NDArray[np.uint8]  # rows from the top; 255 is fully inked

DIGIT_HEIGHT = 0.64  # in ems
SUBPIXELS = 4  # how many places within one pixel a small glyph can start at
_SMALL = 40  # pixels per em; in larger text nobody sees a letter that is half a pixel off
_MEASURING_SIZE = 125  # pixels per em; large enough for hinting not to matter


class Glyph(NamedTuple):
    coverage: Coverage
    left: int  # from the pen to the first column
    top: int  # from the baseline up to the first row


def font_file(weight: Weight) -> Filename:
    folder = shipped_folder("fonts", Path(font_source_sans_pro.font_directory))
    return Filename.from_os_specific(str(folder / f"SourceSansPro-{weight.title()}.ttf"))


@lru_cache(maxsize=2048)
def advance(character: str, weight: Weight) -> float:
    """How far the pen moves, in ems. The same at every size, so layouts scale exactly."""
    glyph = _rasteriser(weight, _MEASURING_SIZE).get_glyph(_code(character))
    return glyph.get_advance() / _MEASURING_SIZE


@lru_cache(maxsize=2048)
def width_in_ems(text: str, weight: Weight) -> float:
    return sum(advance(character, weight) for character in text)


def subpixels_at(size: float) -> int:
    return SUBPIXELS if size < _SMALL else 1


def draw_glyph(character: str, weight: Weight, size: float, shift: int = 0) -> Glyph:
    """The glyph at `size` pixels per em, moved right by `shift` subpixels.

    Small glyphs are drawn large and averaged down. Starting each on a whole pixel instead would
    space the letters of a word unevenly.
    """
    fine = subpixels_at(size)
    glyph = _rasterise(character, weight, round(size * fine))
    height, width = glyph.coverage.shape
    left, before = divmod(glyph.left + shift, fine)
    top, above = divmod(-glyph.top, fine)
    rows, columns = -(-(above + height) // fine), -(-(before + width) // fine)
    padded = np.zeros((rows * fine, columns * fine), np.uint16)
    padded[above : above + height, before : before + width] = glyph.coverage
    total = padded.reshape(rows, fine, columns, fine).sum(axis=1).sum(axis=2)
    return Glyph((total // fine**2).astype(np.uint8), left, -top)


@lru_cache(maxsize=128)
def _rasterise(character: str, weight: Weight, size: int) -> Glyph:
    glyph = _rasteriser(weight, size).get_glyph(_code(character))
    width, height = glyph.get_width(), glyph.get_height()
    if not width or not height:
        return Glyph(np.zeros((0, 0), np.uint8), 0, 0)
    image = PNMImage(width, height, 1)
    glyph.place(image, -glyph.get_left(), glyph.get_top(), (1, 1, 1, 1))
    # A texture is the only way to an image's bytes that does not go pixel by pixel.
    texture = Texture()
    texture.set_auto_texture_scale(0)
    texture.load(image)
    rows = np.frombuffer(bytes(texture.get_ram_image()), np.uint8).reshape(height, width)
    return Glyph(rows[::-1], glyph.get_left(), glyph.get_top())


@lru_cache(maxsize=8)
def _rasteriser(weight: Weight, size: int) -> PNMTextMaker:
    # One for each size, since a PNMTextMaker keeps its old glyphs when its size is changed.
    rasteriser = PNMTextMaker(_typeface(weight))
    rasteriser.set_scale_factor(1)
    rasteriser.set_pixel_size(max(size, 1))
    return rasteriser


@cache
def _typeface(weight: Weight) -> PNMTextMaker:
    """Copies share its open font file, which is slow to read."""
    return PNMTextMaker(font_file(weight), 0)


def _code(character: str) -> int:
    return ord(character if character.isprintable() else " ")
