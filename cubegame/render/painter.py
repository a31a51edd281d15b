"""Puts pictures in the window: the backdrop, the board, and the flat shapes over it."""

from __future__ import annotations

import re
from typing import Protocol

from panda3d.core import GraphicsOutput

from cubegame.render.overlay.view import OverlayView
from cubegame.render.patches import Edges, around, patches_over
from cubegame.render.stage import Stage
from cubegame.ui.picture import Picture

_WHOLE_FRAMES = 2  # the driver may hear of a new size a frame later than Panda3D does
_SOFTWARE = re.compile(
    "llvmpipe|softpipe|swrast|software|swiftshader|gdi generic|basic render", re.IGNORECASE
)


def is_software(renderer: str) -> bool:
    return bool(_SOFTWARE.search(renderer))


class Surface(Protocol):
    """What the painter needs of a window."""

    pixel_size: tuple[int, int]
    needs_repaint: bool
    keeps_last_frame: bool

    @property
    def output(self) -> GraphicsOutput: ...
    @property
    def size(self) -> tuple[float, float]: ...
    @property
    def scale(self) -> float: ...
    def present(self) -> None: ...


class Painter:
    """Without a GPU every pixel costs time, so there it draws again only what has changed."""

    def __init__(self, window: Surface) -> None:
        self._window = window
        self._overlay = OverlayView(window.output, sort=20)
        self._stages: dict[str, Stage] = {}
        self.stage: Stage | None = None  # as last painted
        self.patching = window.keeps_last_frame
        self._whole_frames = 0  # still to come

    def paint(self, picture: Picture, graphics: str) -> None:
        window, stage = self._window, self._stage_for(graphics)
        if stage is not self.stage:
            for each in self._stages.values():
                each.set_active(each is stage)
        if window.needs_repaint or stage is not self.stage:
            self.stage, self._whole_frames = stage, _WHOLE_FRAMES
        changes = stage.draw(picture, window.size, window.scale, window.pixel_size)
        changes += self._overlay.draw(picture.shapes, window.size, window.scale)
        patches: list[Edges] = [(0, 0, *window.pixel_size)]
        if self.patching and not self._whole_frames:
            patches = patches_over(changes, window.pixel_size)
            while len(on_board := stage.on_board(patches)) > 1:  # a pass over the board is dear
                patches = patches_over([around(on_board), *patches], window.pixel_size)
        self._whole_frames = max(self._whole_frames - 1, 0)
        stage.paint_only(patches, window.pixel_size)
        self._overlay.layer.paint_only(patches, window.pixel_size)
        window.present()
        stage.presented()

    def _stage_for(self, graphics: str) -> Stage:
        gsg = self._window.output.get_gsg()
        if graphics == "auto":
            graphics = "light" if is_software(gsg.get_driver_renderer()) else "full"
        quality = graphics if gsg.get_supports_glsl() else "light"
        if quality not in self._stages:
            self._stages[quality] = Stage(self._window.output, quality)
        return self._stages[quality]
