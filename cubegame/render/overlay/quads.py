"""Cuts shapes into quads on the pixel grid, as vertex bytes that are ready to draw."""

from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor, hypot
from struct import Struct
from typing import NamedTuple

from cubegame.render import fonts
from cubegame.render.overlay.atlas import Atlas, Sprite
from cubegame.render.overlay.rims import RimPoint, rounded_rim
from cubegame.render.overlay.sprites import draw_box, draw_corner, draw_line
from cubegame.render.patches import Edges
from cubegame.ui.toolkit.shapes import Box, Colour, Point, Polygon, Shape, Stroke, TextLine, Weight

_VERTEX = Struct("=3f4s2f")  # Panda3D's v3c4t2: position, colour, texture coordinates
QUAD = Struct("=" + "3f4s2f" * 4)

_ONE_SPRITE = 64  # units; a box or line up to this size is a single quad
_LARGE_FILL = 12_000  # pixels; from here a fill is worth a draw call without the texture
_MOST_TEXT_PIECES = 8  # of one text, from the window's left edge on; no window is wide enough
_ALIGNMENT = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Paint(Enum):
    """What a run of quads needs. On a software renderer each feature costs time per pixel."""

    SPRITES = auto()  # texture and blending
    TINT = auto()  # blending
    OPAQUE = auto()  # neither


QuadRun = tuple[Paint, bytes]


class _TextSprites(NamedTuple):
    glyphs: list[tuple[int, Sprite]]  # each with its distance from the start
    drop: float  # from the middle of a digit to the baseline


class QuadCutter:
    """Cuts shapes into quads. It holds sprites, so it lasts only until the atlas is cleared."""

    def __init__(self, atlas: Atlas, scale: float) -> None:
        self._atlas = atlas
        self._scale = scale
        self._text_sprites = lru_cache(maxsize=256)(self._make_text_sprites)

    def cut(self, shape: Shape) -> list[QuadRun]:
        colour = _packed(shape.colour)
        if not colour[3]:
            return []
        if isinstance(shape, Box):
            return self._box(shape, colour)
        if isinstance(shape, TextLine):
            return [(Paint.SPRITES, self._text(shape, colour))]
        if isinstance(shape, Polygon):
            return [(Paint.SPRITES, self._polygon(shape, colour))]
        return [(Paint.SPRITES, self._stroke(shape, colour))]

    def _box(self, box: Box, colour: bytes) -> list[QuadRun]:
        scale = self._scale
        x, y, across, down = box.rect
        x, y, across, down = x * scale, y * scale, across * scale, down * scale
        if across <= 0 or down <= 0:
            return []
        if box.radius > 0:  # keep its size as it moves, and discs round
            width, height = _snap(across) or 1, _snap(down) or 1
            left, top = _snap(x + (across - width) / 2), _snap(y + (down - height) / 2)
        else:  # leave no seam between neighbours
            left, top = _snap(x), _snap(y)
            width, height = _snap(x + across) - left or 1, _snap(y + down) - top or 1
        half = min(width, height) / 2
        radius = min(_snap(max(box.radius, 0) * scale * 2) / 2, half)
        stroke = max(_snap(box.stroke * scale), 1) if box.stroke > 0 else 0
        if stroke > half - 0.5:
            stroke = 0
        if radius and max(width, height) <= _ONE_SPRITE * scale:
            sprite = self._atlas.sprite(draw_box, width, height, radius, stroke)
            return [(Paint.SPRITES, _placed(sprite, left, top, colour))]
        edges = left, top, left + width, top + height
        return self._large_box(edges, min(radius, floor(half)), stroke, colour)

    def _large_box(self, edges: Edges, radius: float, stroke: int, colour: bytes) -> list[QuadRun]:
        left, top, right, bottom = edges
        side = ceil(max(radius, stroke))
        x0, y0, x1, y1 = left + side, top + side, right - side, bottom - side
        band = stroke or side
        fills = [(x0, top, x1, top + band), (x0, bottom - band, x1, bottom)] if band else []
        if stroke:
            fills += [(left, y0, left + stroke, y1), (right - stroke, y0, right, y1)]
        else:
            fills.append((left, y0, right, y1))
        paint = Paint.SPRITES
        if not stroke and (right - left) * (bottom - top) >= _LARGE_FILL:
            paint = Paint.OPAQUE if colour[3] == 255 else Paint.TINT
        pieces = [(paint, b"".join(_quad(fill, self._atlas.solid, colour) for fill in fills))]
        if side:
            uv = self._atlas.sprite(draw_corner, side, radius, stroke).uv
            corners = (
                _quad((outer_x, outer_y, inner_x, inner_y), uv, colour)
                for outer_x, inner_x in ((left, x0), (right, x1))
                for outer_y, inner_y in ((top, y0), (bottom, y1))
            )
            pieces.append((Paint.SPRITES, b"".join(corners)))
        return pieces

    def _text(self, text: TextLine, colour: bytes) -> bytes:
        em = text.size * self._scale
        if em < 1:
            return b""
        left = text.x * self._scale
        left -= fonts.text_width(text.text, em, text.weight) * _ALIGNMENT[text.align]
        quads: list[bytes] = []
        for piece in fonts.pieces_of(text.text):
            right = left + fonts.text_width(piece, em, text.weight)
            if right > -em and len(quads) < _MOST_TEXT_PIECES:
                glyphs, drop = self._text_sprites(piece, text.weight, em)
                x, baseline = _snap(left), _snap(text.y * self._scale + drop)
                placed = [_placed(sprite, x + pen, baseline, colour) for pen, sprite in glyphs]
                quads.append(b"".join(placed))
            left = right
        return b"".join(quads)

    def _make_text_sprites(self, text: str, weight: Weight, em: float) -> _TextSprites:
        # Glyphs come in steps of size, so that text which grows or shrinks reuses them.
        size = _snap(em * 2) / 2 if em < 20 else _snap(em)
        subpixels = fonts.subpixels_at(size)
        glyphs = []
        for letter in fonts.shaped(text, weight).letters:
            x, shift = divmod(_snap(letter.x * em * subpixels), subpixels)
            sprite = self._atlas.sprite(fonts.draw_glyph, letter.font, letter.glyph, size, shift)
            if sprite.width:
                glyphs.append((x, sprite._replace(top=sprite.top + _snap(letter.y * em))))
        return _TextSprites(glyphs, fonts.DIGIT_HEIGHT * size / 2)

    def _polygon(self, polygon: Polygon, colour: bytes) -> bytes:
        points = [(x * self._scale, y * self._scale) for x, y in polygon.points]
        radius = polygon.rounding * self._scale
        rim = rounded_rim(points, radius) if radius >= 1 else None
        if rim is None:
            return self._short_line(points, _quarters(2 * radius), colour, filled=True)
        return self._fan(rim, radius, colour)

    def _fan(self, rim: list[RimPoint], radius: float, colour: bytes) -> bytes:
        """A convex figure with a fringe of one pixel. As sprites, a cube's would fill the atlas."""
        clear, uv = colour[:3] + b"\0", self._atlas.solid[:2]

        def ring(reach: float, colour: bytes) -> list[bytes]:
            return [
                _VERTEX.pack(x + nx * reach, 0, -y - ny * reach, colour, *uv)
                for x, y, nx, ny in rim
            ]

        solid, faint = ring(radius - 0.5, colour), ring(radius + 0.5, clear)
        core = (solid[0] + b"".join(solid[n - 1 : n + 1]) + solid[n] for n in range(2, len(rim)))
        fringe = (solid[n - 1] + solid[n] + faint[n] + faint[n - 1] for n in range(len(rim)))
        return b"".join((*core, *fringe))

    def _stroke(self, stroke: Stroke, colour: bytes) -> bytes:
        points = [(x * self._scale, y * self._scale) for x, y in stroke.points]
        width = _quarters(stroke.width * self._scale)
        if not points or width <= 0:
            return b""
        if max(max(axis) - min(axis) for axis in zip(*points, strict=True)) <= (
            _ONE_SPRITE * self._scale
        ):
            return self._short_line(points, width, colour)
        segments = (self._segment(*ends, width, colour) for ends in pairwise(points))
        joints = (self._short_line([point], width, colour) for point in points)
        return b"".join((*segments, *joints))

    def _short_line(
        self, points: list[Point], width: float, colour: bytes, filled: bool = False
    ) -> bytes:
        left, top = (floor(min(axis)) for axis in zip(*points, strict=True))
        local = tuple((_quarters(x - left), _quarters(y - top)) for x, y in points)
        return _placed(self._atlas.sprite(draw_line, local, width, filled), left, top, colour)

    def _segment(self, start: Point, end: Point, width: float, colour: bytes) -> bytes:
        """A solid core between two fringes that fade out over one pixel."""
        (x0, y0), (x1, y1) = start, end
        length = hypot(x1 - x0, y1 - y0) or 1
        nx, ny = (y0 - y1) / length, (x1 - x0) / length
        core, clear = max(width - 1, 0) / 2, colour[:3] + b"\0"
        rails = (-core - 1, clear), (-core, colour), (core, colour), (core + 1, clear)
        u, v = self._atlas.solid[:2]
        # fmt: off
        return b"".join(
            QUAD.pack(
                x0 + nx * near, 0, -y0 - ny * near, near_colour, u, v,
                x1 + nx * near, 0, -y1 - ny * near, near_colour, u, v,
                x1 + nx * far, 0, -y1 - ny * far, far_colour, u, v,
                x0 + nx * far, 0, -y0 - ny * far, far_colour, u, v,
            )
            for (near, near_colour), (far, far_colour) in pairwise(rails)
        )
        # fmt: on


def edges_of(pieces: list[QuadRun]) -> Edges | None:
    numbers = memoryview(b"".join([quads for _, quads in pieces])).cast("f")
    if not numbers:
        return None
    xs, heights = numbers[::6].tolist(), numbers[2::6].tolist()  # a vertex takes six numbers' room
    return floor(min(xs)) - 1, floor(-max(heights)) - 1, ceil(max(xs)) + 1, ceil(-min(heights)) + 1


def _placed(sprite: Sprite, x: int, y: int, colour: bytes) -> bytes:
    left, top = x + sprite.left, y - sprite.top
    return _quad((left, top, left + sprite.width, top + sprite.height), sprite.uv, colour)


def _quad(edges: Edges, uv: tuple[float, ...], colour: bytes) -> bytes:
    left, top, right, bottom = edges
    u0, v0, u1, v1 = uv
    # fmt: off
    return QUAD.pack(
        left, 0, -top, colour, u0, v0,
        right, 0, -top, colour, u1, v0,
        right, 0, -bottom, colour, u1, v1,
        left, 0, -bottom, colour, u0, v1,
    )
    # fmt: on


@lru_cache(maxsize=256)
def _packed(colour: Colour) -> bytes:
    return bytes([0 if part < 0 else 255 if part > 1 else int(part * 255 + 0.5) for part in colour])


def _snap(pixels: float) -> int:
    return floor(pixels + 0.5)  # round() sends halves to even numbers, which spaces a grid unevenly


def _quarters(pixels: float) -> float:
    return _snap(pixels * 4) / 4
