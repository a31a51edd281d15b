"""The backdrop and the board at one quality.

`light` draws straight into the window. `full` draws into a multisampled buffer and shows that,
since a window's own samples are fixed when it opens, and the setting applies at once.
"""

from __future__ import annotations

from panda3d.core import (
    ATS_none,
    CardMaker,
    FrameBufferProperties,
    GraphicsBuffer,
    GraphicsOutput,
    GraphicsPipe,
    SamplerState,
    Texture,
    WindowProperties,
)

from cubegame.render.layer import Layer
from cubegame.render.patches import Edges, as_shares, touch
from cubegame.render.scene.backdrop import Backdrop, filling_lens
from cubegame.render.scene.materials import Materials
from cubegame.render.scene.view import SceneView
from cubegame.ui.picture import Picture

_SAMPLES = 4  # what every GPU since OpenGL 3 has to offer


class Stage:
    def __init__(self, window: GraphicsOutput, quality: str) -> None:
        self._buffer = _multisampled_buffer(window) if quality == "full" else None
        self.quality = "full" if self._buffer else "light"
        materials = Materials(self.quality, window.get_gsg().get_supports_glsl())
        output = self._buffer or window
        self._backdrop = Backdrop(output, 5, materials)
        self._scene = SceneView(output, 10, materials)
        self._depth_eraser = output.make_display_region()
        self._depth_eraser.set_clear_depth_active(True)
        # What is drawn in the window, patch by patch, under the board if that is drawn there too.
        self._ground = _showing(self._buffer, window) if self._buffer else self._backdrop.layer

    def set_active(self, active: bool) -> None:
        for region in (self._ground.region, self._scene.layer.region, self._depth_eraser):
            region.set_active(active)

    def draw(
        self, picture: Picture, size: tuple[float, float], scale: float, pixels: tuple[int, int]
    ) -> list[Edges]:
        """Sets what the next frame shows, and returns where that differs from the last."""
        board = picture.board
        self._backdrop.draw(picture.theme, board.area, size)
        changes = self._scene.draw(board, picture.theme, size, scale)
        if self._buffer:
            resized = pixels != tuple(self._buffer.get_size())
            if resized:
                self._buffer.set_size(*pixels)
            self._buffer.set_active(resized or bool(changes))
        return changes

    def on_board(self, patches: list[Edges]) -> list[Edges]:
        """Those for which the board has to be drawn."""
        return [] if self._buffer else [p for p in patches if touch(p, self._scene.reach)]

    def paint_only(self, patches: list[Edges], pixels: tuple[int, int]) -> None:
        self._ground.paint_only(patches, pixels)
        if not self._buffer:
            on_board = self.on_board(patches)
            self._scene.layer.paint_only(on_board, pixels)
            self._depth_eraser.set_active(bool(on_board))
            if on_board:
                self._depth_eraser.set_dimensions(*as_shares(on_board[0], pixels))

    def presented(self) -> None:
        if self._buffer:
            self._buffer.set_active(False)  # or it would be drawn at every look for input


def _multisampled_buffer(window: GraphicsOutput) -> GraphicsBuffer | None:
    Texture.set_textures_power_2(ATS_none)  # or the buffer would be padded
    properties = FrameBufferProperties()
    properties.set_rgba_bits(8, 8, 8, 0)
    properties.set_depth_bits(24)
    properties.set_multisamples(_SAMPLES)
    buffer = window.get_engine().make_output(
        window.get_pipe(),
        "scene",
        window.get_sort() - 1,
        properties,
        WindowProperties(size=window.get_size()),
        GraphicsPipe.BF_refuse_window
        | GraphicsPipe.BF_resizeable
        | GraphicsPipe.BF_refuse_parasite,
        window.get_gsg(),
        window,
    )
    return buffer if isinstance(buffer, GraphicsBuffer) else None


def _showing(buffer: GraphicsOutput, window: GraphicsOutput) -> Layer:
    texture = Texture("scene")
    texture.set_minfilter(SamplerState.FT_nearest)
    texture.set_magfilter(SamplerState.FT_nearest)
    buffer.add_render_texture(texture, GraphicsOutput.RTM_bind_or_copy)
    maker, layer = CardMaker("scene"), Layer(window, 5, filling_lens())
    maker.set_frame_fullscreen_quad()
    layer.scene.attach_new_node(maker.generate()).set_texture(texture)
    return layer
