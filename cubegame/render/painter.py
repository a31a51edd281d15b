"""Puts pictures in the window: the background, the cube, and the flat shapes over it."""

from typing import Protocol

from panda3d.core import GraphicsWindow

from cubegame.render.overlay.view import FlatView
from cubegame.render.patches import MOST_PATCHES, Edges, around, as_shares, patches_over, touch
from cubegame.render.scene.view import CubeView
from cubegame.ui.picture import Picture
from cubegame.ui.toolkit.shapes import Colour

_WHOLE_FRAMES = 2  # the driver may hear of a new size a frame later than Panda3D does


class Surface(Protocol):
    """What the painter needs of a window."""

    output: GraphicsWindow
    pixel_size: tuple[int, int]
    needs_repaint: bool
    keeps_last_frame: bool

    @property
    def size(self) -> tuple[float, float]: ...
    @property
    def scale(self) -> float: ...
    def set_background(self, colour: Colour) -> None: ...
    def present(self) -> None: ...


class Painter:
    """Without a GPU every pixel costs time, so there it draws again only what has changed."""

    def __init__(self, window: Surface) -> None:
        self._window = window
        self._cube = CubeView(window.output, sort=10)
        self._flat = FlatView(window.output, sort=20)
        self.text_width = self._flat.text_width
        self.patching = window.keeps_last_frame
        self._erasers = [window.output.make_display_region() for _ in range(MOST_PATCHES)]
        for eraser in self._erasers:
            eraser.set_clear_color_active(True)
        self._background: Colour | None = None
        self._whole_frames = 0  # still to come

    def paint(self, picture: Picture) -> None:
        window, background = self._window, picture.theme.background
        changes = self._cube.draw(picture.board, picture.theme, window.size, window.scale)
        changes += self._flat.draw(picture.shapes, window.size, window.scale)
        if window.needs_repaint or background != self._background:
            self._background, self._whole_frames = background, _WHOLE_FRAMES
        if self._whole_frames or not self.patching:
            self._whole_frames = max(self._whole_frames - 1, 0)
            self._paint_whole(background)
        else:
            self._paint_only(self._patches(changes), background)
        window.present()

    def _patches(self, changes: list[Edges]) -> list[Edges]:
        """A pass over the cube is dear, so at most one patch reaches it."""
        size = self._window.pixel_size
        patches = patches_over(changes, size)
        while len(on_cube := self._on_cube(patches)) > 1:
            patches = patches_over([around(on_cube), *patches], size)
        return patches

    def _on_cube(self, patches: list[Edges]) -> list[Edges]:
        extent = self._cube.extent
        return [patch for patch in patches if extent and touch(patch, extent)]

    def _paint_whole(self, background: Colour) -> None:
        self._window.set_background(background)
        for eraser in self._erasers:
            eraser.set_active(False)
        self._cube.layer.paint_whole()
        self._flat.layer.paint_whole()

    def _paint_only(self, patches: list[Edges], background: Colour) -> None:
        size = self._window.pixel_size
        self._window.output.set_clear_color_active(False)
        for number, eraser in enumerate(self._erasers):
            eraser.set_active(number < len(patches))
        for eraser, patch in zip(self._erasers, patches, strict=False):
            eraser.set_dimensions(*as_shares(patch, size))
            eraser.set_clear_color(background)
        self._cube.layer.paint_only(self._on_cube(patches), size)
        self._flat.layer.paint_only(patches, size)
