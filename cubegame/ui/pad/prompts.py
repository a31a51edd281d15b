"""The pad's buttons on screen: a bottom line of them, and badges on the controls they press."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple

from cubegame.rules.actions import Action
from cubegame.rules.board import Board
from cubegame.rules.words import layer_number
from cubegame.ui.keymap import ARROW_CAPS, AnyCommand, Keymap
from cubegame.ui.pad.padmap import PadInUse, layer_buttons
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.focus import TABS
from cubegame.ui.toolkit.kept import Kept
from cubegame.ui.toolkit.layout import Node, Row
from cubegame.ui.toolkit.pad import PadButton, PadCap, cap_labelled, cap_of
from cubegame.ui.toolkit.pad_caps import draw_pad_cap, pad_cap_width
from cubegame.ui.toolkit.shapes import Point, Rect
from cubegame.ui.toolkit.texts import KeyCaps, Text
from cubegame.wording import in_context, tr

_BADGE = 18
_BADGED = Command.UNDO, Command.REDO, Command.HINT, Command.BACK


class Prompt(NamedTuple):
    caps: Sequence[PadCap]
    label: str


def prompt_line(*prompts: Prompt) -> Node:
    """A bottom line of prompts."""
    return Kept(_row_of, prompts)


def _row_of(prompts: Sequence[Prompt]) -> Node:
    parts = (
        Row(KeyCaps(caps), Text(label, "small", "soft", lines=2), gap="xs")
        for caps, label in prompts
    )
    words = "; ".join(f"{' '.join(caps)}: {label}" for caps, label in prompts)
    return Row(*parts, gap="l", pack="centre", words=words)


def prompt(pad: PadInUse, label: str, *buttons: PadButton | str) -> Prompt:
    """A button can also be "dpad", "stick", or a direction."""
    caps = [
        cap_of(each, pad.make)
        if isinstance(each, PadButton)
        else cap_labelled(ARROW_CAPS.get(each, each))
        for each in buttons
    ]
    return Prompt(caps, label)


def to_the_buttons(pad: PadInUse) -> Prompt:
    return prompt(pad, tr(in_context("on screen", "Buttons")), PadButton.MENU)


def playing(pad: PadInUse, board: Board) -> Node:
    moves = [prompt(pad, tr("Slide"), "dpad")]
    if board.twists:
        moves.append(prompt(pad, tr("Hold to twist"), *layer_buttons(board)))
        moves.append(prompt(pad, tr("Turn"), "stick"))
    return prompt_line(*moves, to_the_buttons(pad), prompt(pad, tr("How to play"), PadButton.VIEW))


def twisting(pad: PadInUse, layer: int) -> Node:
    column = layer_number(Action("twist", "down", layer))
    return prompt_line(
        prompt(pad, tr("Twist row {layer}", layer=layer), "left", "right"),
        prompt(pad, tr("Twist column {layer}", layer=column), "up", "down"),
    )


def choosing(pad: PadInUse, can_go_back: bool) -> Node:
    """While the D-pad moves the focus."""
    prompts = [prompt(pad, tr("Choose a button"), "dpad"), prompt(pad, tr("Press it"), PadButton.A)]
    if can_go_back:
        prompts.append(prompt(pad, tr("Back to the board"), PadButton.B))
    return prompt_line(*prompts)


def draw_badges(
    canvas: Canvas,
    pad: PadInUse,
    keymap: Keymap,
    commands: Mapping[AnyCommand, Callable[[], object]],
    confirmed: Hashable,
) -> None:
    """Marks each control that does what a command does, and the one that confirming presses."""
    taken = {each for control in canvas.controls for each in control.shortcut}  # as by a card
    unmarked = {commands[each]: each for each in _BADGED if each in commands and each not in taken}
    for control in canvas.controls:
        if control.id == TABS:
            _draw_shoulders(canvas, pad, control.rect)
        elif control.press and control.focusable:
            same = unmarked.pop(control.press, None)
            rect = control.rect
            if control.id == confirmed:  # below, where a cross is not taken for "close"
                corner = rect.right - 6, min(rect.bottom, canvas.height - _BADGE)
                _draw_badge(canvas, keymap.caps(Command.CONFIRM), corner)
            elif same:
                _draw_badge(canvas, keymap.caps(same), (rect.x, rect.y))


def _draw_shoulders(canvas: Canvas, pad: PadInUse, tabs: Rect) -> None:
    """Badges at the two ends of a row of tabs."""
    left, right = cap_of(PadButton.LB, pad.make), cap_of(PadButton.RB, pad.make)
    overhang = pad_cap_width(canvas, right, _BADGE) - 12
    _draw_badge(canvas, [left], (tabs.x, tabs.bottom))
    _draw_badge(canvas, [right], (tabs.right - overhang, tabs.bottom))


def _draw_badge(canvas: Canvas, caps: Sequence[str], corner: Point) -> None:
    x = round(corner[0]) - 6.0
    for cap in caps:
        if isinstance(cap, PadCap):
            rect = Rect(x, round(corner[1]) - 8, pad_cap_width(canvas, cap, _BADGE), _BADGE)
            canvas.box(rect.inset(-2), canvas.theme.panel, _BADGE / 2 + 2)
            x = draw_pad_cap(canvas, cap, x, rect.centre[1], _BADGE) + 2
