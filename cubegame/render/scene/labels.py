"""The numbers on the cube's tiles: one quad a character, from an atlas filled as they appear."""

from collections.abc import Sequence

import numpy as np
from panda3d.core import DynamicTextFont, LVecBase4, SamplerState, Texture

from cubegame.render.fonts import font_file
from cubegame.render.scene.meshes import COLOUR, OPACITY, POSITION, Copies, Floats
from cubegame.ui.board.tiles import tile_label

TEXCOORD = slice(7, 9)
LABEL_COLUMNS = 9

_DIGIT_HEIGHT = 0.65  # of an em, in this font
_TEXELS_PER_EM = 52
_MARGIN = 1  # texels; Panda3D also moves each glyph this far right and down
_LARGEST_EM = 1.1  # a square is 2 wide
_WIDEST_LABEL = 1.44
_MOST_CHARACTERS = 6  # as in "2^1000"
_TRIANGLES = (
    (np.arange(_MOST_CHARACTERS)[:, None] * 4 + (0, 1, 2, 0, 2, 3)).astype(np.uint16).ravel()
)


class TileLabels:
    def __init__(self, height: float, distance_field: bool) -> None:
        """`height` is that of a tile's top. A distance field needs shaders/label.frag."""
        self._font = DynamicTextFont(font_file("bold"), 0)
        # Every character that a label can hold fits on one page, so one texture serves them all.
        self._font.set_page_size(512, 256)
        self._font.set_pixels_per_unit(_TEXELS_PER_EM)
        self._font.set_texture_margin(_MARGIN)
        self._font.set_minfilter(SamplerState.FT_linear)
        self._font.set_magfilter(SamplerState.FT_linear)
        self._font.set_anisotropic_degree(1)
        if distance_field:
            self._font.set_render_mode(DynamicTextFont.RM_distance_field)
        self._height = height
        # Holding the glyphs stops the font from reusing their places in the atlas.
        # The first one makes the atlas.
        self._glyphs = {"2": self._font.get_glyph(ord("2"))}
        self._layouts: dict[int, Floats] = {}

    @property
    def atlas(self) -> Texture:
        return self._font.get_page(0)

    def copies(self, values: Sequence[int], frames: Floats, angles: Floats, inks: Floats) -> Copies:
        """The label of each tile, turned anticlockwise on it by its angle."""
        layouts = np.array([self._layout(value) for value in values], np.float32)
        cos, sin = np.cos(angles)[:, None], np.sin(angles)[:, None]
        turned = frames.copy()
        turned[:, 0] = cos * frames[:, 0] + sin * frames[:, 1]
        turned[:, 1] = cos * frames[:, 1] - sin * frames[:, 0]

        vertices = np.empty((*layouts.shape[:2], LABEL_COLUMNS), np.float32)
        vertices[..., POSITION] = layouts[..., :4] @ turned
        vertices[..., COLOUR] = inks[:, None]
        vertices[..., OPACITY] = 1
        vertices[..., TEXCOORD] = layouts[..., 4:]
        return Copies(_TRIANGLES, vertices)

    def _layout(self, value: int) -> Floats:
        if value not in self._layouts:
            self._layouts[value] = self._laid_out(tile_label(value)[:_MOST_CHARACTERS])
        return self._layouts[value]

    def _laid_out(self, label: str) -> Floats:
        """Rows of x, y, z, 1, u, v, centred on the tile. Spare quads have no area."""
        corners = []
        width = 0.0
        for character in label:
            glyph = self._glyphs.setdefault(character, self._font.get_glyph(ord(character)))
            box, texture_box = LVecBase4(), LVecBase4()  # left, bottom, right, top
            glyph.get_quad(box, texture_box)
            corners += [
                (width + box[x], box[y], self._height, 1, texture_box[x], texture_box[y])
                for x, y in ((0, 1), (2, 1), (2, 3), (0, 3))
            ]
            width += glyph.get_advance()
        corners += corners[-1:] * (4 * _MOST_CHARACTERS - len(corners))
        layout = np.array(corners, np.float32)
        shift = _MARGIN / _TEXELS_PER_EM
        layout[:, :2] -= (width / 2 + shift, _DIGIT_HEIGHT / 2 - shift)
        layout[:, :2] *= min(_LARGEST_EM, _WIDEST_LABEL / width)
        return layout
