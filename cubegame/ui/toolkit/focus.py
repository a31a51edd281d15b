"""Moving the keyboard's focus among the controls of a screen."""

from collections.abc import Hashable

from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import HEADINGS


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
