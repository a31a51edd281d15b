"""The game's typeface: text set with its kerning, and glyphs as arrays of coverage."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from unicodedata import bidirectional

import font_source_sans_pro
import numpy as np
import uharfbuzz as harfbuzz
from numpy.typing import NDArray

from cubegame.render.system_fonts import face_at, font_with
from cubegame.ui.toolkit.shapes import Weight
from cubegame.wording import language

Coverage = NDArray[np.uint8]  # rows from the top; 255 is fully inked

DIGIT_HEIGHT = 0.64  # in ems
SUBPIXELS = 4  # how many places within one pixel a small glyph can start at
_PIECE = 256  # characters
_SMALL = 40  # pixels per em; in larger text nobody sees a letter that is half a pixel off
_WEIGHT_AXIS: dict[Weight, int] = {"regular": 400, "semibold": 600, "bold": 700}
_NATIVE_MARKS = {"ja": "…", "zh_CN": "“”…"}  # wider or higher there than in the game's own font


class Glyph(NamedTuple):
    coverage: Coverage
    left: int  # from the pen to the first column
    top: int  # from the baseline up to the first row


class Typeface(NamedTuple):
    """A font's file, and the weight to set if that font is variable."""

    path: Path
    weight: Weight


class Letter(NamedTuple):
    """A glyph of a font, at its place in a line."""

    font: Typeface
    glyph: int
    x: float  # in ems, from the start of the line
    y: float  # up from the baseline


class ShapedText(NamedTuple):
    """A text as glyphs in a row."""

    letters: tuple[Letter, ...]
    width: float  # in ems, so layouts scale exactly


@cache
def font_file(weight: Weight) -> Path:
    return Path(font_source_sans_pro.font_directory, f"SourceSansPro-{weight.title()}.ttf")


@cache
def _font(typeface: Typeface) -> harfbuzz.Font:
    """Python reads the game's own files, as it copes with any folder's name."""
    path, weight = typeface
    is_own = path == font_file(weight)
    font = harfbuzz.Font(harfbuzz.Face(path.read_bytes()) if is_own else face_at(path))
    font.set_variations({"wght": _WEIGHT_AXIS[weight]})  # Noto Sans JP would be Thin
    return font


def pieces_of(text: str) -> list[str]:
    """A text in pieces that are shaped singly, so that time is linear and no cache holds much.

    Only a text far too long to read in one line has more than one.
    """
    return [text[start : start + _PIECE] for start in range(0, len(text), _PIECE)]


def shaped(text: str, weight: Weight) -> ShapedText:
    """The glyphs of one piece of text, with its kerning and joined letters."""
    return _shaped(text, weight, language().code)


@lru_cache(maxsize=256)
def _shaped(text: str, weight: Weight, code: str) -> ShapedText:
    letters, pen = [], 0.0
    for path, run in _runs("".join(c if c.isprintable() else " " for c in text), weight):
        typeface = Typeface(path, weight)
        font, buffer = _font(typeface), harfbuzz.Buffer()
        buffer.add_str(run)
        buffer.language = code.replace("_", "-")  # picks the forms of Han letters
        buffer.guess_segment_properties()
        harfbuzz.shape(font, buffer)
        em = font.face.upem
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            x, y = pen + place.x_offset / em, place.y_offset / em
            letters.append(Letter(typeface, info.codepoint, x, y))
            pen += place.x_advance / em
    return ShapedText(tuple(letters), pen)


def can_draw(text: str) -> bool:
    return all(_font_with(letter, "regular") for letter in text)


def _font_with(letter: str, weight: Weight) -> Path | None:
    own, code = font_file(weight), language().code
    has_it = _font(Typeface(own, weight)).get_nominal_glyph(ord(letter))
    if has_it and letter not in _NATIVE_MARKS.get(code, ""):
        return own
    return font_with(letter, code, bold=weight != "regular")


def _runs(text: str, weight: Weight) -> Iterator[tuple[Path, str]]:
    """Runs of one font and direction, from left to right, each spelt in reading order."""
    own = font_file(weight)
    if text.isascii():
        yield own, text
        return
    backwards = {"R", "AL", "NSM"} if {"R", "AL"} & set(map(bidirectional, text)) else set()
    if backwards:
        from bidi.algorithm import get_display

        text = str(get_display(text))

    def kind(letter: str) -> tuple[Path, bool]:
        return _font_with(letter, weight) or own, bidirectional(letter) in backwards

    for (path, is_backwards), run in groupby(text, kind):
        yield path, "".join(run)[:: -1 if is_backwards else 1]


def text_width(text: str, size: float, weight: Weight = "regular") -> float:
    code = language().code
    if len(text) <= _PIECE:
        return size * _piece_width(text, weight, code)
    return size * sum(_piece_width(piece, weight, code) for piece in pieces_of(text))


@lru_cache(maxsize=4096)
def _piece_width(piece: str, weight: Weight, code: str) -> float:
    return _shaped(piece, weight, code).width


def subpixels_at(size: float) -> int:
    return SUBPIXELS if size < _SMALL else 1


def draw_glyph(typeface: Typeface, glyph: int, size: float, shift: int = 0) -> Glyph:
    """Draws a glyph at `size` pixels per em, moved right by `shift` subpixels.

    Starting each on a whole pixel would space the letters of a word unevenly.
    """
    font, raster = _font(typeface), harfbuzz.RasterDraw()
    scale = size / font.face.upem
    raster.transform = (scale, 0, 0, scale, shift / SUBPIXELS, 0)
    raster.draw_glyph(font, glyph)
    image = raster.render()
    left, bottom, width, height, stride = image.extents
    rows = np.frombuffer(image.buffer or b"", np.uint8).reshape(height, stride)
    return Glyph(rows[::-1, :width], left, bottom + height)
