"""The backdrop and the board at one quality.

"full" draws into a multisampled buffer. "light" fades the edges in the shader, since multisampling
is slow in software; both at once would leak dashes along the rims. "plain" has no shaders, and so
no shadow, glow or smooth edges: it is for a driver that fails at the others.
"""

from __future__ import annotations

from panda3d.core import GraphicsOutput

from cubegame.render.patches import Edges, as_shares, touch
from cubegame.render.scene.backdrop import Backdrop
from cubegame.render.scene.materials import Materials
from cubegame.render.scene.multisampling import MultisampledBuffer
from cubegame.render.scene.view import SceneView
from cubegame.ui.picture import Picture
from cubegame.ui.toolkit.shapes import Rect

# The best first. `full` draws into a multisampled buffer, the others straight into the window.
# `plain` uses no shaders.
QUALITIES = "full", "light", "plain"


class Stage:
    """Raises BufferRefused if the quality needs a buffer that the driver does not have."""

    def __init__(self, window: GraphicsOutput, quality: str) -> None:
        self.quality = quality
        self._buffer = MultisampledBuffer(window) if quality == "full" else None
        self._materials = Materials("full" if self._buffer else "light", shaded=quality != "plain")
        output = self._buffer.output if self._buffer else window
        self._backdrop = Backdrop(output, 5, self._materials)
        self._scene = SceneView(output, 10, self._materials)
        self._depth_eraser = output.make_display_region()
        self._depth_eraser.set_clear_depth_active(True)
        # What is drawn in the window, patch by patch, under the board if that is drawn there too.
        self._ground = self._buffer.shown_in(window) if self._buffer else self._backdrop.layer

    @property
    def failed(self) -> bool:
        """Whether a frame has shown that the driver cannot draw this quality."""
        return self._materials.failed or bool(self._buffer and self._buffer.failed)

    def set_active(self, active: bool) -> None:
        for region in (self._ground.region, self._scene.layer.region, self._depth_eraser):
            region.set_active(active)

    def draw(
        self, picture: Picture, size: tuple[float, float], scale: float, pixels: tuple[int, int]
    ) -> list[Edges]:
        """Sets what the next frame shows, and returns where that differs from the last."""
        board = picture.board
        above = Rect(0, -0.4 * size[1], size[0], size[1] / 2)  # a page's glow spares its buttons
        self._backdrop.draw(picture.theme, board.area if board else above, size)
        changes = self._scene.draw(board, picture.theme, size, scale)
        if self._buffer:
            self._buffer.before_frame(pixels, bool(changes))
        return changes

    def patches_on_board(self, patches: list[Edges]) -> list[Edges]:
        """The patches that touch the board, where each needs a pass over it."""
        return [] if self._buffer else [p for p in patches if touch(p, self._scene.reach)]

    def paint_only(self, patches: list[Edges], pixels: tuple[int, int]) -> None:
        self._ground.paint_only(patches, pixels)
        if not self._buffer:
            on_board = self.patches_on_board(patches)
            self._scene.layer.paint_only(on_board, pixels)
            self._depth_eraser.set_active(bool(on_board))
            if on_board:
                self._depth_eraser.set_dimensions(*as_shares(on_board[0], pixels))

    def after_frame(self) -> None:
        if self._buffer:
            self._buffer.after_frame()
