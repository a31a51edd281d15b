"""The glow behind everything."""

from __future__ import annotations

from panda3d.core import CardMaker, GraphicsOutput, OrthographicLens

from cubegame.render.layer import Layer
from cubegame.render.scene.materials import Materials
from cubegame.ui.toolkit.shapes import Rect, mixed
from cubegame.ui.toolkit.theme import Theme


def filling_lens() -> OrthographicLens:
    """A lens that sees exactly a card from -1 to 1."""
    lens = OrthographicLens()
    lens.set_film_size(2, 2)
    lens.set_near_far(-1, 1)
    return lens


class Backdrop:
    def __init__(self, output: GraphicsOutput, sort: int, materials: Materials) -> None:
        self.layer = Layer(output, sort, filling_lens())
        self._materials = materials
        self._shown: tuple[Theme, Rect, tuple[float, float]] | None = None

    def draw(self, theme: Theme, board_area: Rect, size: tuple[float, float]) -> None:
        if (theme, board_area, size) == self._shown:
            return
        self._shown = theme, board_area, size
        (x, y), reach = board_area.centre, 0.62 * min(board_area.width, board_area.height)
        maker = CardMaker("backdrop")
        maker.set_frame_fullscreen_quad()
        maker.set_uv_range((-x / reach, (size[1] - y) / reach), ((size[0] - x) / reach, -y / reach))
        self.layer.scene.node().remove_all_children()
        card = self.layer.scene.attach_new_node(maker.generate())
        if self._materials.shaded:
            card.set_shader(self._materials.shader("backdrop"))
            card.set_shader_inputs(glow=theme.glow[:3], dusk=theme.background[:3])
        else:
            card.set_color(mixed(theme.background, theme.glow, 0.4))
