"""One alpha texture that holds every glyph, corner and small shape, so they draw together."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import numpy as np
from panda3d.core import SamplerState, Texture

from cubegame.render.fonts import Coverage, Glyph

_GAP = 1  # clear pixels between sprites, for renderers that sample a little off
_SHELF_STEP = 4  # sprites of nearly the same height share a shelf
_SOLID_SIDE = 4


class AtlasFull(Exception):
    """There is no room for another sprite until the atlas is cleared."""


class Sprite(NamedTuple):
    left: int  # offsets from the point it is placed at, as in a Glyph
    top: int
    width: int
    height: int
    uv: tuple[float, float, float, float]  # left, top, right, bottom


class Atlas:
    """Packs sprites on shelves. Nothing is removed singly: a full atlas starts again."""

    def __init__(self, side: int) -> None:
        self.texture = Texture("sprites")
        self.clear(side)

    def clear(self, side: int) -> None:
        self.side = side
        self.texture.setup_2d_texture(side, side, Texture.T_unsigned_byte, Texture.F_alpha)
        self.texture.set_ram_image(bytes(side * side))
        # Sprites are drawn pixel for pixel, so filtering would only cost time.
        self.texture.set_minfilter(SamplerState.FT_nearest)
        self.texture.set_magfilter(SamplerState.FT_nearest)
        self._sprites: dict[Hashable, Sprite] = {}
        self._shelves: dict[int, tuple[int, int]] = {}  # height -> the next free place
        self._free_row = _GAP
        left, top, right, bottom = self._add(np.full((_SOLID_SIDE,) * 2, 255, np.uint8))
        self.solid = ((left + right) / 2, (top + bottom) / 2) * 2  # the uv of a plain fill

    def sprite(self, draw: Callable[..., Glyph], *arguments: Hashable) -> Sprite:
        """The sprite that `draw(*arguments)` makes, drawn only the first time."""
        key = draw, arguments
        sprite = self._sprites.get(key)
        if sprite is None:
            coverage, left, top = draw(*arguments)
            height, width = coverage.shape
            sprite = self._sprites[key] = Sprite(left, top, width, height, self._add(coverage))
        return sprite

    def _add(self, coverage: Coverage) -> tuple[float, float, float, float]:
        height, width = coverage.shape
        x, y = self._reserve(width + _GAP, -(-(height + _GAP) // _SHELF_STEP) * _SHELF_STEP)
        side = self.side
        pixels = np.asarray(self.texture.modify_ram_image()).reshape(side, side)
        pixels[y : y + height, x : x + width] = coverage
        return x / side, y / side, (x + width) / side, (y + height) / side

    def _reserve(self, width: int, height: int) -> tuple[int, int]:
        x, y = self._shelves.get(height, (self.side, 0))
        if x + width > self.side:
            x, y = _GAP, self._free_row
            if x + width > self.side or y + height > self.side:
                raise AtlasFull
            self._free_row += height
        self._shelves[height] = x + width, y
        return x, y
