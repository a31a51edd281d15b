"""Moving the focus among the controls of a screen."""

from collections.abc import Hashable

from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import HEADINGS

TABS = "pages"  # the id of a box's row of tabs


def focusable(controls: list[Control]) -> list[Control]:
    return [control for control in controls if control.focusable]


def following(controls: list[Control], current: Hashable, by: int) -> Control:
    """The next or the previous control. From none, the first or the last."""
    ids = [control.id for control in controls]
    start = ids.index(current) if current in ids else -(by > 0)
    return controls[(start + by) % len(controls)]


def towards(controls: list[Control], current: Control, direction: str) -> Control:
    """The nearest control that way, or `current` if there is none."""
    dx, dy = HEADINGS[direction]
    here = current.rect
    costs = []
    for index, control in enumerate(controls):
        there = control.rect
        gap_x = max(there.x - here.right, here.x - there.right)
        gap_y = max(there.y - here.bottom, here.y - there.bottom)
        ahead = (there.x - here.x) * dx + (there.y - here.y) * dy > 0
        along, across = (gap_x, gap_y) if dx else (gap_y, gap_x)
        # Sideways stays in its row; up and down take the very next row, so none is skipped.
        if ahead and along >= 0 and (dy or across < 0):
            costs.append((round(along), max(across, 0), index))
    return controls[min(costs)[-1]] if costs else current


def passes(controls: list[Control], current: Control, direction: str) -> bool:
    """Whether a gamepad, which has no Tab, leaves a control sideways rather than adjust it.

    It leaves a switch or a tab for a neighbour, since it has buttons that work those.
    """
    has_other_way = current.role in ("switch", "tab") or current.id == TABS
    return has_other_way and towards(controls, current, direction) is not current


def next_in_row(controls: list[Control], current: Control) -> Control:
    """The control to the right, or from the end of a row its first."""
    middle = current.rect.centre[1]
    row = [each for each in controls if each.rect.y <= middle <= each.rect.bottom]
    return following(sorted(row, key=lambda each: each.rect.x), current.id, 1)
