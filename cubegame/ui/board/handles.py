"""Flat things that stand by the cube: key caps, merge marks, and buttons for plain clicks."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cubegame.rules.actions import WAYS, Action, Kind
from cubegame.rules.board import Board
from cubegame.rules.state import Tiles
from cubegame.ui.board.camera import Camera
from cubegame.ui.board.marks import Marks, draw_badge
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.keymap import Keymap, unshifted_twists
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas, Control
from cubegame.ui.toolkit.shapes import Point, Rect

Perform = Callable[[Action], object]
_CAP, _HEIGHT = 24, 26


class Handle(NamedTuple):
    """The id of a control that makes an action."""

    action: Action
    is_cap: bool = False


def hovered_twist(canvas: Canvas) -> Action | None:
    """The twist whose key cap or arrow the pointer is on."""
    hovered = canvas.hovered
    return hovered.action if isinstance(hovered, Handle) and hovered.action.layer else None


def _action_button(
    canvas: Canvas, rect: Rect, action: Action, perform: Perform, filled: bool = True
) -> None:
    theme, name = canvas.theme, Handle(action)
    hovered = canvas.hovered == name
    if hovered or filled:
        canvas.surface(rect, theme.button_hover if hovered else theme.panel, 7)
    colour = theme.text if hovered else theme.soft_text
    widgets.chevron(canvas, rect.centre, action.direction, min(4.5, rect.width / 4.5), colour)
    canvas.controls.append(Control(name, rect, partial(perform, action)))


def draw_key_caps(
    canvas: Canvas, camera: Camera, keymap: Keymap, lit: Action | None, perform: Perform
) -> None:
    """Each layer's key, between two arrows that twist it either way."""
    canvas.reuse(
        _draw_key_caps,
        camera,
        tuple(map(keymap.layer_cap, unshifted_twists(camera.board))),
        lit,
        perform,
    )


def _draw_key_caps(
    canvas: Canvas, camera: Camera, labels: tuple[str, ...], lit: Action | None, perform: Perform
) -> None:
    theme, board, size = canvas.theme, camera.board, camera.board.size
    arrow = min(22, round(camera.square_size * 0.19))  # a small cube's columns stand close
    for twist, label in zip(unshifted_twists(board), labels, strict=True):
        offset = board.rotations[twist].middle or 0
        if twist.sideways:
            x, y = camera.project((size + 0.2, offset, -size))
            centre = (x + 10 + arrow + _CAP / 2, y)
        else:
            x, y = camera.project((offset, size + 0.2, -size))
            centre = (x + 0.12 * camera.square_size, y - _HEIGHT / 2 - 10)
        cap = Rect.around((round(centre[0]), round(centre[1])), _CAP, _HEIGHT)
        canvas.surface(Rect.around(cap.centre, _CAP + 2 * arrow, _HEIGHT), theme.panel, 7)
        for action, x in ((twist, cap.x - arrow), (twist.reverse, cap.right)):
            _action_button(canvas, Rect(x, cap.y, arrow, _HEIGHT), action, perform, filled=False)
        is_lit = lit in (twist, twist.reverse)
        canvas.surface(cap, theme.accent if is_lit else theme.button, 7)
        ink = theme.on_accent if is_lit else theme.text
        canvas.text(label, cap.centre, 15, ink, "bold", "centre", fit=_CAP - 2)
        canvas.controls.append(Control(Handle(twist, is_cap=True), cap, partial(perform, twist)))


def draw_click_strip(canvas: Canvas, strip: Rect, perform: Perform) -> None:
    """Slides and turns for people who cannot drag."""
    pitch, label = 34, 46
    group = label + 4 * pitch
    lefts: dict[Kind, int] = {"slide": -group - 6, "turn": 10}
    for kind, left in lefts.items():
        x, y = round(strip.centre[0] + left), round(strip.centre[1])
        canvas.text(kind.title(), (x + label - 9, y), 14, canvas.theme.soft_text, align="right")
        for number, way in enumerate(WAYS):
            rect = Rect(x + label + number * pitch, y - 15, 30, 30)
            _action_button(canvas, rect, Action(kind, way), perform)


def _border_point(board: Board, a: int, b: int) -> tuple[float, float, float]:
    """The middle of the border between two neighbouring squares, just above their tiles."""
    x, y, z = (
        1.05 * max(p, q, key=abs) if board.depth in (abs(p), abs(q)) else (p + q) / 2
        for p, q in zip(board.centres[a], board.centres[b], strict=True)
    )
    return x, y, z


def draw_cube_marks(canvas: Canvas, camera: Camera, tiles: Tiles, marks: Marks) -> None:
    board, size = camera.board, max(16, camera.square_size * 0.19)
    for a, b in marks.pairs:
        at = camera.project(_border_point(board, a, b))
        if camera.sees(a) and camera.sees(b):
            draw_badge(canvas, at, size, "=")
        elif a in board.front or b in board.front:
            _draw_hidden_partner(
                canvas, at, size, board.face_of(b if a in board.front else a).name, tiles[a]
            )
    if marks.new_tile is not None and camera.sees(marks.new_tile):
        face, centre = board.face_of(marks.new_tile), board.centres[marks.new_tile]
        x, y, z = (centre[n] + 0.7 * (face.right[n] - face.down[n]) for n in range(3))
        draw_badge(canvas, camera.project((x, y, z)), size, "+")


def _draw_hidden_partner(canvas: Canvas, at: Point, size: float, face: str, value: int) -> None:
    dx, dy = (-1, 0) if face == "left" else (0, 1)
    side = round(max(28, size * 1.65))
    away = size / 2 + side / 2 + 2
    draw_tile(canvas, Rect.around((at[0] + dx * away, at[1] + dy * away), side, side), value)
    draw_badge(canvas, at, size, "=")
