"""What can be clicked around the board: key caps, and arrows for people who cannot drag."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import cos, dist, radians, sin
from typing import NamedTuple

from cubegame.rules.actions import Action
from cubegame.rules.words import action_label
from cubegame.ui.board.camera import Camera
from cubegame.ui.keymap import Keymap, unshifted_twists
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import HEADINGS, Colour, Point, Rect

Perform = Callable[[Action], object]
_SIDE = 28
_NEAR = 85  # from the middle of a group of arrows
_AWAY = 36  # from the cube to the arrows of a side


class Handle(NamedTuple):
    """The id of a control that makes an action."""

    action: Action
    is_cap: bool = False


class _Group(NamedTuple):
    """The handles of one row, column or side, which appear together."""

    centre: Point
    places: tuple[tuple[Handle, Rect], ...]


def hovered_action(canvas: Canvas) -> Action | None:
    return canvas.hovered.action if isinstance(canvas.hovered, Handle) else None


def draw_handles(
    canvas: Canvas,
    camera: Camera,
    keymap: Keymap,
    arrows: str,
    pointer: Point | None,
    lit: Sequence[Action],
    aimed: Sequence[Action],
    hinted: Action | None,
    perform: Perform,
    with_moves: bool,
) -> None:
    """Draws key caps, and arrows as the setting `arrows` says. A hidden arrow answers too.

    The arrows of the twists that a gamepad has `aimed` at show whatever the setting.
    """
    groups = _groups(camera)
    nearest = pointer and min(groups, key=lambda group: dist(group.centre, pointer))
    for group in groups:
        near = group is nearest and pointer is not None and dist(group.centre, pointer) < _NEAR
        shown = arrows == "always" or (arrows == "near" and near)
        for handle, rect in group.places:
            action = handle.action
            if action.is_move and not with_moves:
                continue
            if handle.is_cap:
                both = (action, action.reverse)
                is_lit = any(each in lit for each in both)
                canvas.reuse(_draw_cap, rect, keymap.layer_cap(action), is_lit, hinted in both)
            elif action in aimed or shown or (arrows == "near" and canvas.hovered == handle):
                canvas.reuse(_draw_arrow, rect, handle)
            elif arrows == "never":
                continue
            name, press = action_label(action), partial(perform, action)
            canvas.controls.append(
                Control(handle, rect, "button", name, press, shortcut=(action,), yields=True)
            )


@lru_cache(maxsize=8)
def _groups(camera: Camera) -> tuple[_Group, ...]:
    board, size = camera.board, camera.board.size
    groups = []
    for twist in unshifted_twists(board):
        middle = board.rotations[twist].middle or 0
        cap, arrows = (Handle(twist, is_cap=True),), (Handle(twist), Handle(twist.reverse))
        if twist.sideways:
            x, y = camera.project((size, middle, -size))
            x, (dx, dy) = x + 12 + _SIDE / 2, HEADINGS["right"]
        else:
            x, y = camera.project((middle, size, -size))
            x, y, (dx, dy) = x + 0.08 * camera.square_size, y - 12 - _SIDE / 2, HEADINGS["up"]
        near = _group(cap, (x, y), (0, 0))
        beyond = _group(arrows, (x + dx * _SIDE, y + dy * _SIDE), (abs(dy), dx))
        groups.append(near._replace(places=near.places + beyond.places))
    for way, (dx, dy) in HEADINGS.items():
        if board.flat:
            x, y = camera.project((dx * (size + 0.4), -dy * (size + 0.4), board.depth))
            at = x + dx * (_SIDE - 6), y + dy * (_SIDE - 6)
            groups.append(_group((Handle(Action("slide", way)),), at, (0, 0)))
            continue
        # Each stands by a stretch of the cube's outline that has no key caps and no badges.
        x, y, z, aside = {
            "left": (-1, 1 / size, 1, (-1.0, 0.0)),
            "right": (1, -1, 0, (0.85, 0.85)),
            "up": (-1, 1, 0.1, (-0.6, -1.0)),
            "down": (-1 / size, -1, 1, (-0.3, 1.0)),
        }[way]
        at = camera.project((x * size, y * size, z * size))
        at = at[0] + aside[0] * _AWAY, at[1] + aside[1] * _AWAY
        pair = Handle(Action("slide", way)), Handle(Action("turn", way))
        groups.append(_group(pair, at, (0, 1) if way == "left" else (1, 0)))
    return tuple(groups)


def _group(handles: tuple[Handle, ...], centre: Point, along: Point) -> _Group:
    x, y = round(centre[0]), round(centre[1])
    steps = ((n - (len(handles) - 1) / 2) * _SIDE for n in range(len(handles)))
    rects = (
        Rect.around((x + along[0] * step, y + along[1] * step), _SIDE, _SIDE) for step in steps
    )
    return _Group((x, y), tuple(zip(handles, rects, strict=True)))


def _draw_cap(canvas: Canvas, rect: Rect, label: str, lit: bool, hinted: bool) -> None:
    theme = canvas.theme
    fill, ink = (theme.text, theme.panel) if lit else (theme.button_hover, theme.text)
    if hinted:
        fill, ink = theme.accent, theme.on_accent
    canvas.surface(rect.inset(1), fill, 7)
    canvas.text(label, rect.centre, 15, ink, "semibold", "centre", fit=_SIDE - 5)


def _draw_arrow(canvas: Canvas, rect: Rect, handle: Handle) -> None:
    theme, action = canvas.theme, handle.action
    fill, ink = (
        (theme.text, theme.panel) if canvas.hovered == handle else (theme.button_hover, theme.text)
    )
    canvas.surface(rect.inset(1), fill, _SIDE / 2)
    if action.kind == "turn":
        _draw_turning(canvas, rect.centre, action.direction, ink)
    else:
        _draw_chevron(canvas, rect.centre, action.direction, 4.5, ink)


def _draw_turning(canvas: Canvas, centre: Point, direction: str, colour: Colour) -> None:
    """An arrow that comes round from behind, and ends pointing that way."""
    (dx, dy), (x, y) = HEADINGS[direction], centre

    def placed(along: float, across: float) -> Point:
        return x + along * dx + across * abs(dy), y + along * dy + across * abs(dx)

    angles = (radians(degrees) for degrees in range(-40, -280, -30))
    loop = [placed(7 * cos(angle), 4 * sin(angle) - 1) for angle in angles]
    canvas.stroke((*loop, placed(3, 3)), colour, 1.6)
    canvas.stroke((placed(0.5, 0), placed(4, 3), placed(0.5, 6)), colour, 1.6)


def _draw_chevron(canvas: Canvas, centre: Point, way: str, size: float, colour: Colour) -> None:
    dx, dy = (size * part for part in HEADINGS[way])
    x, y = centre[0] - dx / 2, centre[1] - dy / 2
    canvas.stroke(((x - dy, y - dx), (x + dx, y + dy), (x + dy, y + dx)), colour, 2)
