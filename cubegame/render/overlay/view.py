"""Draws boxes, text and lines over the board. No shaders, so the software renderer can too."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

import numpy as np
from panda3d.core import (
    ColorAttrib,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexData,
    GeomVertexFormat,
    GraphicsOutput,
    NodePath,
    OmniBoundingVolume,
    OrthographicLens,
    RenderState,
    TextureAttrib,
    TextureStage,
    TransparencyAttrib,
)

from cubegame.render.layer import Layer, is_pandas_own_renderer
from cubegame.render.overlay.atlas import Atlas, AtlasFull
from cubegame.render.overlay.quads import QUAD, Paint, QuadCutter, QuadRun, edges_of
from cubegame.render.patches import Edges
from cubegame.ui.toolkit.shapes import Shape
from cubegame.wording import language

_ATLAS_SIDE = 1024
_LARGEST_ATLAS = 4096
_SPARE_CUTS = 500  # of shapes no longer shown; sifting them out in every frame would cost more
_QUAD_CORNERS = np.array([0, 1, 2, 0, 2, 3], np.uint32)


@dataclass(eq=False, slots=True)
class _Cut:
    """A shape as quads. One that stays from frame to frame keeps the very same `_Cut`."""

    pieces: list[QuadRun]
    edges: Edges | None


class OverlayView:
    """Takes the whole list of shapes every frame, and works only on those that changed."""

    def __init__(self, window: GraphicsOutput, sort: int) -> None:
        self._atlas = Atlas(_ATLAS_SIDE)
        self._scale = 0.0
        self._language = language()  # the same text can have other glyphs in another
        self._cutter = QuadCutter(self._atlas, self._scale)
        self._shapes: list[Shape] = []
        self._pieces: dict[Shape, _Cut] = {}  # of recent shapes
        self._cuts: list[_Cut] = []  # of the last frame, in drawing order
        self._batches: list[_Batch] = []

        self._lens = OrthographicLens()
        self._lens.set_near_far(0, 2)
        self.layer = Layer(window, sort, self._lens)
        self.layer.scene.set_two_sided(True)
        self.layer.camera.set_y(-1)  # at the origin, OpenGL would lose a window's first draw call
        # The software renderer cuts off fractions of pixels and texels where OpenGL rounds them.
        self._truncates = is_pandas_own_renderer(window)

        opaque = RenderState.make(ColorAttrib.make_vertex())
        tint = opaque.add_attrib(TransparencyAttrib.make(TransparencyAttrib.M_alpha))
        sprites = tint.add_attrib(TextureAttrib.make(self._atlas.texture))
        self._states = {Paint.OPAQUE: opaque, Paint.TINT: tint, Paint.SPRITES: sprites}

    def draw(self, shapes: Sequence[Shape], size: tuple[float, float], scale: float) -> list[Edges]:
        """Sets what the next frame shows, and returns where that differs from the last."""
        width, height = round(size[0] * scale), round(size[1] * scale)
        self._lens.set_film_size(width, height)
        nudge = 0.75 if self._truncates else 0.0
        self._lens.set_film_offset(width / 2 - nudge, nudge - height / 2)
        if (scale, language()) != (self._scale, self._language):
            self._scale, self._language = scale, language()
            self._start_again(_ATLAS_SIDE if scale < 1.5 else 2 * _ATLAS_SIDE)
        elif shapes == self._shapes:
            return []
        self._shapes = list(shapes)
        before, self._cuts = self._cuts, self._cuts_that_fit()
        runs = _runs(self._cuts)
        while len(self._batches) < len(runs):
            self._batches.append(_Batch(self.layer.scene))
        for batch, (paint, quads) in zip(self._batches, runs, strict=False):
            batch.show(b"".join(quads), self._states[paint])
        for batch in self._batches[len(runs) :]:
            batch.path.hide()
        return [cut.edges for cut in _changed(before, self._cuts) if cut.edges]

    def _start_again(self, atlas_side: int) -> None:
        self._atlas.clear(atlas_side)
        self._cutter = QuadCutter(self._atlas, self._scale)
        self._pieces = {}
        if self._truncates:
            self.layer.scene.set_tex_offset(TextureStage.get_default(), (0.5 / atlas_side,) * 2)

    def _cuts_that_fit(self) -> list[_Cut]:
        """Cuts all shapes. A full atlas is emptied, and grows only if this frame does not fit."""
        side = self._atlas.side
        while True:
            try:
                return self._cut_all(skip_overflow=side > _LARGEST_ATLAS)
            except AtlasFull:
                self._start_again(min(side, _LARGEST_ATLAS))
                side *= 2

    def _cut_all(self, skip_overflow: bool) -> list[_Cut]:
        if len(self._pieces) > len(self._shapes) + _SPARE_CUTS:
            self._pieces = {
                shape: cut for shape in self._shapes if (cut := self._pieces.get(shape))
            }
        known, cuts = self._pieces, []
        for shape in self._shapes:
            cut = known.get(shape)
            if cut is None:
                try:
                    pieces = self._cutter.cut(shape)
                except AtlasFull:
                    if not skip_overflow:
                        raise
                    continue
                cut = known[shape] = _Cut(pieces, edges_of(pieces))
            cuts.append(cut)
        return cuts


def _runs(cuts: list[_Cut]) -> list[tuple[Paint, list[bytes]]]:
    """The frame's quads in drawing order, split wherever the paint changes."""
    runs: list[tuple[Paint, list[bytes]]] = []
    for cut in cuts:
        for paint, quads in cut.pieces:
            if runs and runs[-1][0] is paint:
                runs[-1][1].append(quads)
            else:
                runs.append((paint, [quads]))
    return runs


def _changed(before: list[_Cut], after: list[_Cut]) -> list[_Cut]:
    """The shapes that came, went, or changed places in the drawing order."""
    common = set(before).intersection(after)
    changed = [cut for cut in before + after if cut not in common]
    stayed = ([cut for cut in cuts if cut in common] for cuts in (before, after))
    for pair in zip_longest(*stayed):
        if pair[0] is not pair[1]:
            changed += filter(None, pair)
    return changed


class _Batch:
    """One draw call, whose buffers are reused from frame to frame."""

    def __init__(self, parent: NodePath) -> None:
        triangles = GeomTriangles(Geom.UH_dynamic)
        triangles.set_index_type(Geom.NT_uint32)
        geom = Geom(GeomVertexData("quads", GeomVertexFormat.get_v3c4t2(), Geom.UH_dynamic))
        geom.add_primitive(triangles)
        geom.set_bounds(OmniBoundingVolume())  # or Panda3D would measure it after every change
        self._node = GeomNode("batch")
        self._node.add_geom(geom)
        self._quads = b""
        self.path = parent.attach_new_node(self._node)

    def show(self, quads: bytes, state: RenderState) -> None:
        self.path.set_state(state)
        self.path.show()
        if quads == self._quads:
            return
        geom = self._node.modify_geom(0)
        geom.modify_vertex_data().modify_array_handle(0).copy_data_from(quads)
        if len(quads) != len(self._quads):
            firsts = 4 * np.arange(len(quads) // QUAD.size, dtype=np.uint32)
            indices = (firsts[:, None] + _QUAD_CORNERS).tobytes()
            geom.modify_primitive(0).modify_vertices().modify_handle().copy_data_from(indices)
        self._quads = quads
