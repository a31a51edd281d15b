"""The multisampled buffer that the quality `full` draws into.

A window's own samples are fixed when it opens, and a change of the setting has to apply at once.
"""

from __future__ import annotations

from typing import Final

import numpy as np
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
from cubegame.render.scene.backdrop import filling_lens

_SAMPLES = 4  # what every GPU since OpenGL 3 has to offer
_THUMBNAIL = 32, 32


class BufferRefused(Exception):
    """The driver has no such buffer to give."""


class MultisampledBuffer:
    """Panda3D raises nothing when it cannot draw into a buffer or resolve its samples.

    So at every new size a thumbnail of the result is read back, and a blank one means failure.
    """

    def __init__(self, window: GraphicsOutput) -> None:
        Texture.set_textures_power_2(ATS_none)  # or the buffers would be padded
        self.output = _make_buffer(window, -2, tuple(window.get_size()), _SAMPLES)
        self._texture = Texture("scene")
        self._texture.set_minfilter(SamplerState.FT_nearest)
        self._texture.set_magfilter(SamplerState.FT_nearest)
        bind: Final = GraphicsOutput.RTM_bind_or_copy
        self.output.add_render_texture(self._texture, bind)
        self.output.add_render_texture(Texture("depth"), bind, GraphicsOutput.RTP_depth)

        self._thumbnail = Texture("thumbnail")
        self._thumbnail_buffer = _make_buffer(window, -1, _THUMBNAIL, 0)
        self._thumbnail_buffer.add_render_texture(self._thumbnail, GraphicsOutput.RTM_copy_ram)
        self.shown_in(self._thumbnail_buffer)
        self._size = 0, 0
        self.failed = False

    def shown_in(self, output: GraphicsOutput) -> Layer:
        """A layer that fills the output with this buffer's picture."""
        maker, layer = CardMaker("scene"), Layer(output, 5, filling_lens())
        maker.set_frame_fullscreen_quad()
        layer.scene.attach_new_node(maker.generate()).set_texture(self._texture)
        return layer

    def before_frame(self, size: tuple[int, int], changed: bool) -> None:
        resized, self._size = size != self._size, size
        if resized:
            self.output.set_size(*size)
        self.output.set_active(resized or changed)
        self._thumbnail_buffer.set_active(resized)

    def after_frame(self) -> None:
        if self._thumbnail_buffer.is_active() or not self._thumbnail_buffer.is_valid():
            self.failed = not self.output.get_fb_properties().multisamples or self._is_blank()
        for buffer in (self.output, self._thumbnail_buffer):
            buffer.set_active(False)  # or it would be drawn at every look for input

    def _is_blank(self) -> bool:
        if not self._thumbnail.has_ram_image():
            return True
        pixels = np.frombuffer(bytes(self._thumbnail.get_ram_image_as("RGB")), "V3")
        return bool((pixels == pixels[0]).all())


def _make_buffer(
    window: GraphicsOutput, sort: int, size: tuple[int, ...], samples: int
) -> GraphicsBuffer:
    properties = FrameBufferProperties()
    # Samples always have alpha, and a strict driver resolves them only into the same format.
    properties.set_rgba_bits(8, 8, 8, 8)
    properties.set_depth_bits(24)
    properties.set_multisamples(samples)
    buffer = window.get_engine().make_output(
        window.get_pipe(),
        "scene",
        window.get_sort() + sort,
        properties,
        WindowProperties(size=size),
        GraphicsPipe.BF_refuse_window
        | GraphicsPipe.BF_resizeable
        | GraphicsPipe.BF_refuse_parasite,
        window.get_gsg(),
        window,
    )
    if not isinstance(buffer, GraphicsBuffer):
        raise BufferRefused
    buffer.set_active(False)
    return buffer
