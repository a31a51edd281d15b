"""The numbers on the board's tiles, from an atlas that fills as they appear."""

from __future__ import annotations

from panda3d.core import (
    CS_yup_right,
    DynamicTextFont,
    Filename,
    GeomNode,
    LMatrix4,
    LVecBase3,
    NodePath,
    PandaNode,
    RenderState,
    SamplerState,
    TextNode,
    TextureAttrib,
)

from cubegame.render.fonts import font_file
from cubegame.ui.board.tiles import is_prize, tile_label

_DIGIT_HEIGHT = 0.65  # of an em, in this font
_TEXELS_PER_EM = 52
_MARGIN = 1  # texels; Panda3D also moves each glyph this far right and down
_LARGEST_EM = 1.1  # a square is 2 wide
_WIDEST, _WIDEST_IN_A_FRAME = 1.38, 1.28
_WIDEST_AT_A_SLANT, _WIDEST_FRAMED_AT_A_SLANT = 1.46, 1.41


class Labels:
    def __init__(self, distance_field: bool) -> None:
        """Glyphs are plain coverage, or a distance field for shaders/label.frag to draw."""
        self._font = DynamicTextFont(Filename.from_os_specific(str(font_file("bold"))), 0)
        # Every character that a label can hold fits on one page, so one texture serves them all.
        self._font.set_page_size(512, 256)
        self._font.set_pixels_per_unit(_TEXELS_PER_EM)
        self._font.set_texture_margin(_MARGIN)
        self._font.set_minfilter(SamplerState.FT_linear)
        self._font.set_magfilter(SamplerState.FT_linear)
        self._font.set_anisotropic_degree(1)
        if distance_field:
            self._font.set_render_mode(DynamicTextFont.RM_distance_field)
        self._made: dict[int, NodePath[PandaNode]] = {}
        self._widths: dict[int, float] = {}

    def label(self, value: int) -> NodePath[PandaNode]:
        """A tile's number, centred on the origin at z = 0."""
        if value not in self._made:
            self._made[value] = self._make(value)
        return self._made[value]

    def width(self, value: int) -> float:
        self.label(value)
        return self._widths[value]

    def spread(self, value: int, wanted: float, framed: bool) -> float:
        """How much wider the number can be drawn, and still fit on its tile."""
        widest = _WIDEST_FRAMED_AT_A_SLANT if framed else _WIDEST_AT_A_SLANT
        return min(wanted, widest / self.width(value))

    def _make(self, value: int) -> NodePath[PandaNode]:
        text = TextNode("label")
        text.set_font(self._font)
        text.set_coordinate_system(CS_yup_right)
        text.set_text(tile_label(value))
        width, shift = text.get_width(), _MARGIN / _TEXELS_PER_EM
        widest = _WIDEST_IN_A_FRAME if is_prize(value) else _WIDEST
        em = min(_LARGEST_EM, widest / width)
        self._widths[value] = em * width
        label = NodePath("label")
        glyphs = label.attach_new_node(text.generate())
        centred = LVecBase3(-width / 2 - shift, shift - _DIGIT_HEIGHT / 2, 0) * em
        glyphs.set_mat(LMatrix4.scale_mat(em) * LMatrix4.translate_mat(centred))
        label.flatten_strong()
        # Panda3D would cut a distance field off at its outline, with no smoothing.
        plain = RenderState.make(TextureAttrib.make(self._font.get_page(0)))
        for path in label.find_all_matches("**/+GeomNode"):
            node = path.node()
            assert isinstance(node, GeomNode)
            for number in range(node.get_num_geoms()):
                node.set_geom_state(number, plain)
        return label
