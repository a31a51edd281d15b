"""A frame as a screen reader gets it: the layout tree's passages and controls, in their order.

So a new screen is readable as it is, once each `Drawing` has its `words`. A row, column or card
with `words` is read as those in place of its texts.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control, Role
from cubegame.ui.toolkit.passages import Passage, PassageKind
from cubegame.ui.toolkit.shapes import Rect

NodeRole = Role | PassageKind | Literal["screen", "box", "row", "cell"]


class ReaderNode(NamedTuple):
    """One thing that a reader can stop at. It holds only values, so that two can be compared."""

    id: Hashable
    role: NodeRole
    name: str
    rect: Rect
    value: str = ""
    note: str = ""  # read after the name
    selected: bool | None = None
    can_press: bool = False
    can_focus: bool = False
    span: tuple[int, int] | None = None  # a slider's number, and the most that it can be
    selection: tuple[int, int] = (0, 0)
    children: tuple["ReaderNode", ...] = ()

    def walk(self) -> Iterator["ReaderNode"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True)
class Part:
    """The id of a node that is no control. As a tuple, it could equal a control's."""

    role: NodeRole
    number: int | tuple[int, int]


def outline(canvas: Canvas) -> list[ReaderNode]:
    """Controls that keys can do as well come last. A control's label is not read twice."""
    names = {control.name for control in canvas.controls}
    nodes, seen = [], Counter[PassageKind]()
    for part in _in_order(canvas):
        if isinstance(part, Control):
            nodes.append(_control_node(part)._replace(children=_options_in(part, canvas)))
        elif part.kind != "text" or part.text not in names:
            nodes.append(_passage_node(part, Part(part.kind, seen[part.kind])))
            seen[part.kind] += 1
    by_shortcut = {control.shortcut: control for control in canvas.controls if control.shortcut}
    return [*nodes, *map(_control_node, by_shortcut.values())]


def _in_order(canvas: Canvas) -> list[Control | Passage]:
    """A control takes the place of its label, and so comes before the words that explain it."""
    options = {control.id for control in canvas.controls if control.role == "option"}
    parts: list[Control | Passage] = []
    labels: dict[str, int] = {}  # the texts since the last control, and their places
    for part in canvas.reading:
        if isinstance(part, Passage):
            if part.kind == "text":
                labels[part.text] = len(parts)
            parts.append(part)
        elif part.focusable or part.part_of in options:
            parts.insert(labels.get(part.name, len(parts)), part)
            labels.clear()
    return parts


def _options_in(control: Control, canvas: Canvas) -> tuple[ReaderNode, ...]:
    if control.role == "option":  # the others for which it takes the focus stand beside it
        return ()
    parts = (each for each in canvas.controls if each.part_of == control.id)
    return tuple(_control_node(each) for each in parts if each.role == "option")


def words_on(canvas: Canvas) -> list[str]:
    return [node.name for node in outline(canvas)]


def _passage_node(passage: Passage, id: Part) -> ReaderNode:
    node = ReaderNode(id, passage.kind, passage.text, passage.rect, note=passage.note)
    if rows := tuple(_rows(passage)):
        return node._replace(rect=_around(row.rect for row in rows), can_focus=True, children=rows)
    return node


def _rows(table: Passage) -> Iterator[ReaderNode]:
    for y, row in enumerate(table.rows):
        cells = tuple(
            ReaderNode(
                Part("cell", (y, x)), "cell", cell.name, cell.rect, "", cell.place, can_focus=True
            )
            for x, cell in enumerate(row)
        )
        yield ReaderNode(
            Part("row", y), "row", "", _around(cell.rect for cell in row), children=cells
        )


def _control_node(control: Control) -> ReaderNode:
    return ReaderNode(
        control.id,
        control.role,
        control.name,
        control.rect,
        control.value,
        selected=control.selected,
        can_press=control.press is not None,
        can_focus=not control.shortcut,
        span=control.span[:2] if control.span else None,
        selection=control.selection,
    )


def _around(rects: Iterable[Rect]) -> Rect:
    found = list(rects)
    left, top = min(each.x for each in found), min(each.y for each in found)
    right, bottom = max(each.right for each in found), max(each.bottom for each in found)
    return Rect(left, top, right - left, bottom - top)
