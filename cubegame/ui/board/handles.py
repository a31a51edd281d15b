"""What can be clicked around the board: the layers' numbers, and arrows in place of drags."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from math import cos, dist, radians, sin
from typing import NamedTuple

from cubegame.rules.actions import Action
from cubegame.rules.orientations import turns_to_front
from cubegame.rules.words import action_label, layer_number, stage_label
from cubegame.ui.board.camera import Camera
from cubegame.ui.keymap import Keymap, unshifted_twists
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import HEADINGS, Point, Rect
from cubegame.wording import in_context, tr

_SIDE = 28
_NEAR = 85  # from the middle of a group of arrows
_AWAY = 36  # from the cube to the arrows of a side
_NAME_SIZE = 14
_WING_NAMES = {
    "bottom": in_context("face", "Bottom"),
    "left": in_context("face", "Left"),
    "back": in_context("face", "Back"),
}


class Handle(NamedTuple):
    """The id of a control that makes an action."""

    action: Action
    is_cap: bool = False


class WingName(NamedTuple):
    """The id of the control that brings a wing's face to the front."""

    face: str


class Offer(NamedTuple):
    """Which handles there are, and which of them stand out."""

    arrows: str  # the setting `click_arrows`
    with_moves: bool  # or else only turns
    lit: Sequence[Action]  # twists whose layer is lit
    aimed: Sequence[Action]  # by a gamepad; their arrows show whatever the setting
    pending: Action | None
    hinted: Action | None


class _Group(NamedTuple):
    """Handles that appear together."""

    centre: Point
    places: tuple[tuple[Handle, Rect], ...]


def hovered_action(canvas: Canvas) -> Action | None:
    return canvas.hovered.action if isinstance(canvas.hovered, Handle) else None


def draw_handles(
    canvas: Canvas,
    camera: Camera,
    keymap: Keymap,
    offer: Offer,
    pointer: Point | None,
    perform: Callable[[Action], object],
) -> None:
    """Draws the layers' caps, and arrows as the setting says. A hidden arrow answers too."""
    groups = _groups(camera)
    nearest = pointer and min(groups, key=lambda group: dist(group.centre, pointer))
    for group in groups:
        near = group is nearest and pointer is not None and dist(group.centre, pointer) < _NEAR
        for handle, rect in group.places:
            action = handle.action
            if action.is_move and not offer.with_moves:
                continue
            wanted = offer.arrows == "near" and (near or canvas.hovered == handle)
            if handle.is_cap:
                both = (action, action.reverse)
                lit = any(each in offer.lit for each in both)
                number, key = str(layer_number(action)), keymap.layer_cap(action)
                canvas.reuse(_draw_cap, rect, number, key, lit, offer.hinted in both)
            elif wanted or offer.arrows == "always" or action in offer.aimed:
                canvas.reuse(_draw_arrow, rect, action, action == offer.pending)
            elif offer.arrows == "never":
                continue
            name, press = action_label(action), partial(perform, action)
            canvas.register(
                Control(handle, rect, "button", name, press, shortcut=(action,), yields=True)
            )


def draw_wing_names(
    canvas: Canvas, camera: Camera, bring_to_front: Callable[[str], object] | None
) -> None:
    for face, words in _WING_NAMES.items():
        name = tr(words)
        width = round(canvas.text_width(name, _NAME_SIZE, "regular")) + 12
        if face == "bottom":
            x, y = camera.on_face(face, -0.3, -1)
            x, y = x - width / 2, y + 16
        else:
            x, y = camera.on_face(face, 0, 1)[0], camera.on_face(face, -0.45, 1)[1] - 17
        rect = Rect.around((round(x), round(y)), width, 24)
        pointed_at = canvas.hovered == WingName(face)
        ink = canvas.theme.text if pointed_at else canvas.theme.soft_text
        canvas.text(name, rect.centre, _NAME_SIZE, ink, align="centre")
        if bring_to_front:
            turns = turns_to_front(camera.board, face)
            label, press = stage_label(turns), partial(bring_to_front, face)
            canvas.register(
                Control(WingName(face), rect, "button", label, press, shortcut=turns, yields=True)
            )


@lru_cache(maxsize=8)
def _groups(camera: Camera) -> tuple[_Group, ...]:
    return *_layer_groups(camera), *(_crosses if camera.wings else _side_groups)(camera)


def _layer_groups(camera: Camera) -> Iterator[_Group]:
    board, size = camera.board, camera.board.size
    # A layer's two arrows share its width, which is least at the back of the cube.
    side = min(_SIDE, 2 * int(camera.square_size * 0.215))
    for twist in unshifted_twists(board):
        middle = board.rotations[twist].middle or 0
        cap, arrows = (Handle(twist, is_cap=True),), (Handle(twist), Handle(twist.reverse))
        if twist.sideways:
            x, y = camera.on_face("back" if camera.wings else "right", 1, middle / size)
            x, (dx, dy) = x + 9 + _SIDE / 2, HEADINGS["right"]
        else:
            x, y = camera.on_face("top", middle / size, 1)
            x, y, (dx, dy) = x + 0.12 * camera.square_size, y - 8 - _SIDE / 2, HEADINGS["up"]
        near = _in_line(cap, (x, y), (0, 0))
        beyond = _in_line(arrows, (x + dx * _SIDE, y + dy * _SIDE), (abs(dy), dx), side)
        yield near._replace(places=near.places + beyond.places)


def _crosses(camera: Camera) -> Iterator[_Group]:
    """The slides and the turns, each in one of the two corners that the wings leave empty."""
    for wing, actions in (("left", camera.board.slides), ("back", camera.board.turns)):
        x, y = map(round, camera.corner_under(wing))
        steps = (HEADINGS[action.direction] for action in actions)
        rects = (Rect.around((x + dx * _SIDE, y + dy * _SIDE), _SIDE, _SIDE) for dx, dy in steps)
        yield _Group((x, y), tuple(zip(map(Handle, actions), rects, strict=True)))


def _side_groups(camera: Camera) -> Iterator[_Group]:
    board, size = camera.board, camera.board.size
    for way, (dx, dy) in HEADINGS.items():
        if board.flat:
            x, y = camera.project((dx * (size + 0.4), -dy * (size + 0.4), board.depth))
            at = x + dx * (_SIDE - 6), y + dy * (_SIDE - 6)
            yield _in_line((Handle(Action("slide", way)),), at, (0, 0))
            continue
        # Each stands by a stretch of the cube's outline that has no caps and no badges.
        x, y, z, aside = {
            "left": (-1, 1 / size, 1, (-1.0, 0.0)),
            "right": (1, -1, 0, (0.85, 0.85)),
            "up": (-1, 1, 0.1, (-0.6, -1.0)),
            "down": (-1 / size, -1, 1, (-0.3, 1.0)),
        }[way]
        at = camera.project((x * size, y * size, z * size))
        at = at[0] + aside[0] * _AWAY, at[1] + aside[1] * _AWAY
        pair = Handle(Action("slide", way)), Handle(Action("turn", way))
        yield _in_line(pair, at, (0, 1) if way == "left" else (1, 0))


def _in_line(handles: tuple[Handle, ...], centre: Point, along: Point, side: int = _SIDE) -> _Group:
    x, y = round(centre[0]), round(centre[1])
    steps = ((n - (len(handles) - 1) / 2) * side for n in range(len(handles)))
    rects = (Rect.around((x + along[0] * step, y + along[1] * step), side, side) for step in steps)
    return _Group((x, y), tuple(zip(handles, rects, strict=True)))


def _draw_cap(canvas: Canvas, rect: Rect, number: str, key: str, lit: bool, hinted: bool) -> None:
    """A layer's number. A key or button that has another name is tagged on to it."""
    theme = canvas.theme
    fill, ink = (theme.text, theme.panel) if lit else (theme.button_hover, theme.text)
    if hinted:
        fill, ink = theme.accent, theme.on_accent
    canvas.surface(rect.inset(1), fill, 7)
    if key == number:
        canvas.text(number, rect.centre, 15, ink, "semibold", "centre")
        return
    x, y = rect.centre
    canvas.text(number, (x, y - 6), 14, ink, "bold", "centre")
    canvas.text(key, (x, y + 7), 10, ink, "semibold", "centre", fit=_SIDE - 5)


def _draw_arrow(canvas: Canvas, rect: Rect, action: Action, lit: bool) -> None:
    """A slide's is a square with a solid arrow, and those that rotate are round."""
    theme = canvas.theme
    fill, ink = (theme.text, theme.panel) if lit else (theme.button_hover, theme.text)
    canvas.surface(rect.inset(1), fill, 6 if action.kind == "slide" else rect.width / 2 - 1)
    (dx, dy), (x, y) = HEADINGS[action.direction], rect.centre

    def placed(*points: Point) -> tuple[Point, ...]:
        return tuple(
            (x + along * dx + across * abs(dy), y + along * dy + across * abs(dx))
            for along, across in points
        )

    if action.kind == "slide":
        canvas.stroke(placed((-6, 0), (2, 0)), ink, 2.4)
        canvas.polygon(placed((1, -4), (7, 0), (1, 4)), ink, 0.6)
    elif action.kind == "twist":
        for tip in (0, 5):
            canvas.stroke(placed((tip - 4.5, -4.5), (tip, 0), (tip - 4.5, 4.5)), ink, 1.8)
    else:  # it comes round from behind
        angles = (radians(degrees) for degrees in range(-40, -280, -30))
        loop = ((7 * cos(angle), 4 * sin(angle) - 1) for angle in angles)
        canvas.stroke(placed(*loop, (3, 3)), ink, 1.6)
        canvas.stroke(placed((0.5, 0), (4, 3), (0.5, 6)), ink, 1.6)
