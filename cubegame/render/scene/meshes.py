"""The meshes in models/, and the few that are only a rectangle or a frame."""

from __future__ import annotations

from functools import cache

import numpy as np
from panda3d.core import (
    BamFile,
    CardMaker,
    GeomNode,
    LMatrix3,
    LMatrix4,
    NodePath,
    PandaNode,
)

from cubegame.errors import PlainError
from cubegame.render.assets import asset_path
from cubegame.ui.picture import Seat
from cubegame.wording import tr

TILE_HEIGHT = 0.14  # as in models/make_models.py
TRAY_LIP = 0.12
SOCKET_HALF = 0.8


@cache
def mesh(name: str, quality: str) -> NodePath[GeomNode]:
    file = BamFile()  # Panda3D's Loader would first load its readers of other formats
    model = file.open_read(asset_path("models", f"{name}.bam")) and file.read_node()
    if not model or (part := NodePath(model).find(f"**/{quality}")).is_empty():
        raise PlainError(
            tr(
                "The game's file {file} is damaged. Please install the game again.",
                file=f"models/{name}.bam",
            )
        )
    return part  # type: ignore[return-value]


def widened(part: NodePath[GeomNode], by: float) -> NodePath[PandaNode]:
    """A copy whose corners keep their shape, each moved that far out in x and y."""
    node = part.node().make_copy()
    assert isinstance(node, GeomNode)
    data = node.modify_geom(0).modify_vertex_data()
    rows = np.frombuffer(data.get_array_handle(0).get_data(), np.float32)
    rows = rows.reshape(data.get_num_rows(), -1).copy()
    rows[:, :2] += by * np.sign(rows[:, :2])
    data.modify_array_handle(0).set_data(rows.tobytes())
    return NodePath(node)


def card(left: float, right: float, bottom: float, top: float) -> NodePath[PandaNode]:
    """A rectangle at z = 0, whose texture coordinates are its x and y."""
    maker = CardMaker("card")
    maker.set_frame((left, bottom, 0), (right, bottom, 0), (right, top, 0), (left, top, 0))
    maker.set_uv_range((left, bottom), (right, top))
    return NodePath(maker.generate())


@cache
def frame(outer: float, inner: float) -> NodePath[PandaNode]:
    """A square card without its middle, whose pixels would all be clear and still cost time."""
    strips = NodePath("frame")
    for low, high in ((-outer, -inner), (inner, outer)):
        card(-outer, outer, low, high).reparent_to(strips)
        card(low, high, -inner, inner).reparent_to(strips)
    strips.flatten_strong()
    return strips


def placed(seat: Seat, scale: float = 1.0) -> LMatrix4:
    """Takes a mesh to a place on the board."""
    return LMatrix4(LMatrix3(*seat.right, *seat.up, *seat.normal) * scale, seat.centre)
