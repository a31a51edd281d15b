"""Flat things that stand by the cube: key caps, merge marks, and buttons for plain clicks."""

from collections.abc import Callable
from functools import partial

from cubegame.rules.actions import DIRECTIONS, TWISTS, direction_of, reverse_of
from cubegame.rules.geometry import CENTRES, FRONT, face_of
from cubegame.rules.state import Tiles
from cubegame.ui.board.camera import VISIBLE_FACES, Camera
from cubegame.ui.board.marks import Marks, draw_badge
from cubegame.ui.keymap import LAYER_TWISTS, Keymap
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas, Control
from cubegame.ui.toolkit.shapes import Point, Rect

Perform = Callable[[str], object]
_CAP, _HEIGHT = 24, 26


def is_visible(square: int) -> bool:
    return face_of(square) in VISIBLE_FACES


def hovered_twist(canvas: Canvas) -> str | None:
    """The twist whose key cap or arrow the pointer is on."""
    kind, _, action = (canvas.hovered or "").partition(":")
    return action if kind in ("cap", "act") and action in TWISTS else None


def _action_button(
    canvas: Canvas, rect: Rect, action: str, perform: Perform, filled: bool = True
) -> None:
    theme, name = canvas.theme, f"act:{action}"
    hovered = canvas.hovered == name
    if hovered or filled:
        canvas.surface(rect, theme.button_hover if hovered else theme.panel, 7)
    colour = theme.text if hovered else theme.soft_text
    widgets.chevron(canvas, rect.centre, direction_of(action), min(4.5, rect.width / 4.5), colour)
    canvas.controls.append(Control(name, rect, partial(perform, action)))


def draw_key_caps(
    canvas: Canvas, camera: Camera, keymap: Keymap, lit: str | None, perform: Perform
) -> None:
    """Each layer's key, between two arrows that twist it either way."""
    canvas.reuse(_draw_key_caps, camera, tuple(map(keymap.cap, LAYER_TWISTS)), lit, perform)


def _draw_key_caps(
    canvas: Canvas, camera: Camera, labels: tuple[str, ...], lit: str | None, perform: Perform
) -> None:
    theme = canvas.theme
    arrow = min(22, round(camera.square_size * 0.19))  # a small cube's columns stand close
    for (command, twist), label in zip(LAYER_TWISTS.items(), labels, strict=True):
        offset = 2 * (TWISTS[twist].layer or 0)
        if command.startswith("row"):
            x, y = camera.project((3.2, offset, -3))
            centre = (x + 10 + arrow + _CAP / 2, y)
        else:
            x, y = camera.project((offset, 3.2, -3))
            centre = (x + 0.12 * camera.square_size, y - _HEIGHT / 2 - 10)
        cap = Rect.around((round(centre[0]), round(centre[1])), _CAP, _HEIGHT)
        canvas.surface(Rect.around(cap.centre, _CAP + 2 * arrow, _HEIGHT), theme.panel, 7)
        for action, x in ((twist, cap.x - arrow), (reverse_of(twist), cap.right)):
            _action_button(canvas, Rect(x, cap.y, arrow, _HEIGHT), action, perform, filled=False)
        is_lit = lit is not None and lit.startswith(command)
        canvas.surface(cap, theme.accent if is_lit else theme.button, 7)
        ink = theme.on_accent if is_lit else theme.text
        canvas.text(label, cap.centre, 15, ink, "bold", "centre", fit=_CAP - 2)
        canvas.controls.append(Control(f"cap:{twist}", cap, partial(perform, twist)))


def draw_click_strip(canvas: Canvas, strip: Rect, perform: Perform) -> None:
    """Slides and turns for people who cannot drag."""
    pitch, label = 34, 46
    group = label + 4 * pitch
    for prefix, name, left in (("", "Slide", -group - 6), ("turn-", "Turn", 10)):
        x, y = round(strip.centre[0] + left), round(strip.centre[1])
        canvas.text(name, (x + label - 9, y), 14, canvas.theme.soft_text, align="right")
        for number, way in enumerate(DIRECTIONS):
            rect = Rect(x + label + number * pitch, y - 15, 30, 30)
            _action_button(canvas, rect, prefix + way, perform)


def _border_point(a: int, b: int) -> tuple[float, float, float]:
    """The middle of the border between two neighbouring squares, just above their tiles."""
    x, y, z = (
        1.05 * max(p, q, key=abs) if 3 in (abs(p), abs(q)) else (p + q) / 2
        for p, q in zip(CENTRES[a], CENTRES[b], strict=True)
    )
    return x, y, z


def draw_cube_marks(canvas: Canvas, camera: Camera, tiles: Tiles, marks: Marks) -> None:
    size = max(16, camera.square_size * 0.19)
    for a, b in marks.pairs:
        at = camera.project(_border_point(a, b))
        if is_visible(a) and is_visible(b):
            draw_badge(canvas, at, size, "=")
        elif a in FRONT or b in FRONT:
            _draw_hidden_partner(canvas, at, size, b if a in FRONT else a, tiles[a])
    if marks.new_tile is not None and is_visible(marks.new_tile):
        face, centre = face_of(marks.new_tile), CENTRES[marks.new_tile]
        x, y, z = (centre[n] + 0.7 * (face.right[n] - face.down[n]) for n in range(3))
        draw_badge(canvas, camera.project((x, y, z)), size, "+")


def _draw_hidden_partner(canvas: Canvas, at: Point, size: float, square: int, value: int) -> None:
    dx, dy = (-1, 0) if face_of(square).name == "left" else (0, 1)
    side = round(max(28, size * 1.65))
    away = size / 2 + side / 2 + 2
    widgets.tile(canvas, Rect.around((at[0] + dx * away, at[1] + dy * away), side, side), value)
    draw_badge(canvas, at, size, "=")
