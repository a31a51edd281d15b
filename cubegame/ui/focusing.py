"""What the keys and the pad do to the focus and the lists of the top screen."""

from itertools import chain
from typing import TYPE_CHECKING

from cubegame.rules.actions import Action
from cubegame.ui.keymap import AnyCommand
from cubegame.ui.toolkit import focus
from cubegame.ui.toolkit.commands import Command, Edit
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.scroller import Scroller

if TYPE_CHECKING:
    from cubegame.ui.shell import Shell

_SCROLLING = {Command.PAGE_FORWARD: 1, Command.PAGE_BACK: -1, Command.LAST: 1, Command.FIRST: -1}


def focused_control(shell: "Shell") -> Control | None:
    if shell.top.focused is None and not shell.top.arrows_move_focus:
        return None  # as in play, where no key should cost a drawing
    return next((each for each in shell.controls() if each.id == shell.top.focused), None)


def focus_obeyed(shell: "Shell", command: AnyCommand) -> bool:
    """Moves the focus, or works the control that has it. False if the command does neither."""
    top = shell.top
    if command in (Command.NEXT, Command.PREVIOUS):
        _tab(shell, 1 if command is Command.NEXT else -1)
        return True
    if command is Command.CONFIRM:
        shell.controls()  # drawing gives the focus to a card that has just come
        if (control := focused_control(shell)) and control.press:
            control.press()
            return True
        return False
    if not isinstance(command, Action) or command.layer:
        return False
    by_pad = shell.pad and command.kind == "slide" and top.pad_moves_focus
    if by_pad or top.arrows_move_focus:
        _move_focus(shell, command)
    return bool(by_pad or top.arrows_move_focus)


def list_in_use(shell: "Shell") -> Scroller | None:
    """The one under the pointer, or else with the focus, or else the first."""
    lists, at = shell.canvas().scrollers, shell.pointer
    pointed = (each for each in lists if at and each.rect.contains(*at))
    focused = (each for each in lists if shell.top.focused in each.row_of)
    return next(chain(pointed, focused, lists), None)


def list_obeyed(shell: "Shell", command: AnyCommand) -> bool:
    """Scrolls by a page or to an end, with the focus. False if the command does not."""
    if command not in _SCROLLING or not (scroller := list_in_use(shell)):
        return False
    by, has_focus = _SCROLLING[command], shell.top.focused in scroller.row_of
    if command in (Command.FIRST, Command.LAST):
        scroller.scroll(by * scroller.rows)
    else:
        scroller.page(by)
    if has_focus:
        _focus_outermost(shell, scroller, by)
    return True


def _focus_outermost(shell: "Shell", scroller: Scroller, by: int) -> None:
    shell.redraw()
    shell.top.focused = scroller.outermost(by)


def _tab(shell: "Shell", by: int) -> None:
    """It enters a list at its very start or end, so that one round reaches every row."""
    top = shell.top
    if _reveal_next(shell, by, in_tab_order=True):
        return
    if not (controls := focus.focusable(shell.controls())):
        return
    top.focused, top.tabbed = focus.following(controls, top.focused, by).id, True
    for scroller in shell.canvas().scrollers:
        if top.focused == scroller.outermost(-by) and scroller.scroll(-by * scroller.rows):
            _focus_outermost(shell, scroller, -by)
    if (reached := focused_control(shell)) and reached.edit:
        reached.edit(Edit.SELECT_ALL)


def _reveal_next(shell: "Shell", by: int, in_tab_order: bool = False) -> bool:
    """Scrolls the list that has the focus, so that its next row can take that.

    True if the focus went out of view, and so is on that row already.
    """
    focused = shell.top.focused
    for scroller in shell.canvas().scrollers:
        if in_tab_order and focused != scroller.outermost(by):
            continue
        while scroller.leads_on(focused, by):
            scroller.reveal_next(by)
            shell.redraw()
            if focused not in scroller.row_of:
                shell.top.focused = scroller.outermost(-by)
                return True
    return False


def _move_focus(shell: "Shell", push: Action) -> None:
    by = 1 if push.direction in ("right", "down") else -1
    if not push.sideways:
        if _reveal_next(shell, by):
            return
        stops = [each.rect.centre for each in focus.focusable(shell.controls())]
        for scroller in shell.canvas().scrollers:
            if not any(scroller.rect.contains(*at) for at in stops) and scroller.scroll(by):
                return  # a list of mere words has nothing to take the focus
    controls, control = focus.focusable(shell.controls()), focused_control(shell)
    if not control:
        shell.top.focused = next((each.id for each in controls), None)
        return
    passes = shell.pad and focus.passes(controls, control, push.direction)
    if push.sideways and control.adjust and not passes:
        control.adjust(by)
        return
    target = focus.towards(controls, control, push.direction)
    if shell.pad and target is control and control.adjust:
        target = focus.next_in_row(controls, control)  # as left and right cannot leave it
    shell.top.focused = target.id
