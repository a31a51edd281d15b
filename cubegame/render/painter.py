"""Puts pictures in the window: the backdrop, the board, and the flat shapes over it."""

from __future__ import annotations

import re
from typing import Protocol

from panda3d.core import GraphicsOutput

from cubegame.render.overlay.view import OverlayView
from cubegame.render.patches import Edges, around, patches_over
from cubegame.render.scene.multisampling import BufferRefused
from cubegame.render.stage import QUALITIES, Stage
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
    """Paints a window. Without a GPU every pixel costs time, so there it paints only changes."""

    def __init__(self, window: Surface) -> None:
        self._window = window
        self._overlay = OverlayView(window.output, sort=20)
        self._stages: dict[str, Stage] = {}
        self.stage: Stage | None = None  # as last painted
        self.failed: set[str] = set()  # the qualities that the driver turned out not to draw
        self.patching = window.keeps_last_frame
        self._whole_frames = 0  # still to come

    def paint(self, picture: Picture, graphics: str) -> None:
        """Paints at the quality that the setting asks for, or at the next one down that works."""
        while True:
            stage = self._stage_for(graphics)
            self._paint_on(stage, picture)
            if not stage.failed:
                return
            self.failed.add(stage.quality)

    def _paint_on(self, stage: Stage, picture: Picture) -> None:
        window = self._window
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
            while len(on_board := stage.patches_on_board(patches)) > 1:  # each is a costly pass
                patches = patches_over([around(on_board), *patches], window.pixel_size)
        self._whole_frames = max(self._whole_frames - 1, 0)
        stage.paint_only(patches, window.pixel_size)
        self._overlay.layer.paint_only(patches, window.pixel_size)
        window.present()
        stage.after_frame()

    def _stage_for(self, graphics: str) -> Stage:
        gsg = self._window.output.get_gsg()
        if not gsg.get_supports_glsl():
            graphics = "plain"
        elif graphics == "auto":
            graphics = "light" if is_software(gsg.get_driver_renderer()) else "full"
        no_better = QUALITIES[QUALITIES.index(graphics) :]
        quality = next(each for each in no_better if each not in self.failed)
        if quality not in self._stages:
            try:
                self._stages[quality] = Stage(self._window.output, quality)
            except BufferRefused:
                self.failed.add(quality)
                return self._stage_for(graphics)
        return self._stages[quality]
