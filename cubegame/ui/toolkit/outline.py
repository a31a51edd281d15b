"""A frame as a screen reader gets it: its controls, passages and other text, as a list of nodes."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.controls import Control, Role
from cubegame.ui.toolkit.passages import Kind, Passage, spoken
from cubegame.ui.toolkit.shapes import Box, Rect, Text

NodeRole = Role | Kind | Literal["screen", "box", "row", "cell"]
_SAME_LINE = 6  # texts whose middles are no further apart than this are read as one line
_NOWHERE = Rect(0, 0, 0, 0)


class Node(NamedTuple):
    """One thing that a reader can stop at. It holds only values, so that two can be compared."""

    id: Hashable
    role: NodeRole
    name: str
    rect: Rect
    value: str = ""
    note: str = ""  # whatever else is written on it
    selected: bool | None = None
    can_press: bool = False
    can_focus: bool = False
    span: tuple[int, int] | None = None  # a slider's number, and the most that it can be
    selection: tuple[int, int] = (0, 0)
    children: tuple["Node", ...] = ()

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True)
class Part:
    """The id of a node that is no control. As a tuple, it could equal a control's."""

    role: NodeRole
    number: int | tuple[int, int]


def outline(canvas: Canvas) -> list[Node]:
    """In the order of drawing. Text that lies on a control belongs to that control."""
    controls = _distinct(canvas.controls)
    written: dict[Hashable, list[str]] = {control.id: [] for control in controls}
    loose: list[tuple[Passage, Rect]] = []
    for passage, rect in _passages(canvas):
        under = [each for each in controls if not each.shortcut and _holds(each.rect, rect)]
        if under and passage.kind == "text":
            written[under[0].id].append(passage.text)
        else:
            loose.append((passage, rect))
    labels = {each.name for each in controls} | {p.text for p, _ in loose if p.kind == "heading"}
    loose = [(p, rect) for p, rect in loose if p.kind != "text" or p.text not in labels]
    placed = [*_passage_nodes(_in_lines(loose)), *_control_nodes(canvas, controls, written)]
    return [node for _, node in sorted(placed, key=lambda each: each[0])]


def words_on(canvas: Canvas) -> list[str]:
    return [node.name for node in outline(canvas)]


def _distinct(controls: list[Control]) -> list[Control]:
    """Without second ways to the same end, which only save the pointer a journey."""
    by_end = {each.shortcut or each.id: each for each in controls}
    return [each for each in by_end.values() if each.part_of is None or each.role == "option"]


def _passages(canvas: Canvas) -> list[tuple[Passage, Rect]]:
    """The frame's own, and one for each text that none of them stands for."""
    passages = [passage for passage in canvas.passages if passage.text]
    covered = {index for passage in canvas.passages for index in passage.shapes}
    above = None
    for index, shape in enumerate(canvas.shapes):
        if isinstance(shape, Text) and shape.text and index not in covered:
            text, first = shape.text, index
            if above and passages[-1].shapes.stop == index and _goes_on(above, shape):
                start = passages.pop()
                text, first = f"{start.text} {text}", start.shapes.start
            kind = canvas.kind_in(shape.colour) if any(map(str.isalpha, text)) else "text"
            passages.append(Passage(text, kind, range(first, index + 1)))
            above = shape
    passages.sort(key=lambda passage: (passage.shapes.start, bool(passage.shapes)))
    return [(each, each.rect or _around(_extents(canvas, each.shapes))) for each in passages]


def _goes_on(above: Text, text: Text) -> bool:
    """Whether they are two lines of one paragraph."""
    same_style = above._replace(text="", y=0) == text._replace(text="", y=0)
    return same_style and 0 < text.y - above.y < 1.5 * text.size


def _in_lines(passages: list[tuple[Passage, Rect]]) -> list[tuple[Passage, Rect]]:
    """Joins texts that follow each other along a line, and drops signs that stand alone."""
    lines: list[tuple[Passage, Rect]] = []
    for passage, rect in passages:
        if lines and passage.kind == "text" and rect != _NOWHERE:
            line, so_far = lines[-1]
            beside = abs(so_far.centre[1] - rect.centre[1]) <= _SAME_LINE
            if line.kind == "text" and beside and rect.x >= so_far.right - 1:
                joined = line._replace(text=f"{line.text}, {passage.text}")
                lines[-1] = joined, _around([so_far, rect])
                continue
        lines.append((passage, rect))
    return [line for line in lines if any(map(str.isalnum, line[0].text))]


def _passage_nodes(passages: list[tuple[Passage, Rect]]) -> Iterator[tuple[int, Node]]:
    seen = Counter[Kind]()
    for passage, rect in passages:
        id, rows = Part(passage.kind, seen[passage.kind]), tuple(_rows(passage))
        seen[passage.kind] += 1
        node = Node(id, passage.kind, passage.text, rect, note=passage.note)
        if rows:
            rect = _around(row.rect for row in rows)
            node = node._replace(rect=rect, can_focus=True, children=rows)
        yield passage.shapes.start, node


def _rows(table: Passage) -> Iterator[Node]:
    for y, row in enumerate(table.rows):
        cells = tuple(
            Node(Part("cell", (y, x)), "cell", cell.name, cell.rect, "", cell.place, can_focus=True)
            for x, cell in enumerate(row)
        )
        yield Node(Part("row", y), "row", "", _around(cell.rect for cell in row), children=cells)


def _control_nodes(
    canvas: Canvas, controls: list[Control], written: dict[Hashable, list[str]]
) -> Iterator[tuple[int, Node]]:
    """Each with its place among the shapes. Those that keys can do as well come last."""
    for control in controls:
        if control.part_of is None:
            options = [each for each in controls if each.part_of == control.id]
            children = tuple(_node(each, written[each.id]) for each in options)
            place = len(canvas.shapes) if control.shortcut else _last_shape_in(canvas, control.rect)
            yield place, _node(control, written[control.id])._replace(children=children)


def _node(control: Control, written: list[str]) -> Node:
    said = f"{control.name} {control.value}".casefold()
    more = [
        text
        for text in written
        if not all(word in said for word in text.casefold().rstrip("…").split())
    ]
    return Node(
        control.id,
        control.role,
        control.name,
        control.rect,
        control.value,
        spoken(text for text in more if any(map(str.isalpha, text))),  # bare numbers are pictures
        control.selected,
        can_press=control.press is not None,
        can_focus=not control.shortcut,
        span=control.span[:2] if control.span else None,
        selection=control.selection,
    )


def _last_shape_in(canvas: Canvas, rect: Rect) -> int:
    for index in reversed(range(len(canvas.shapes))):
        shape = canvas.shapes[index]
        if isinstance(shape, Text) and rect.contains(shape.x, shape.y):
            return index
        if isinstance(shape, Box) and _holds(rect, shape.rect):
            return index
    return len(canvas.shapes)


def _holds(outer: Rect, inner: Rect) -> bool:
    return outer.contains(*inner.centre) and inner.width <= outer.width + 2


def _extents(canvas: Canvas, indices: range) -> Iterator[Rect]:
    for shape in canvas.shapes[indices.start : indices.stop]:
        if isinstance(shape, Box):
            yield shape.rect
        elif isinstance(shape, Text):
            width = canvas.text_width(shape.text, shape.size, shape.weight)
            left = shape.x - width * {"left": 0, "centre": 0.5, "right": 1}[shape.align]
            yield Rect(left, shape.y - shape.size * 0.6, width, shape.size * 1.2)


def _around(rects: Iterable[Rect]) -> Rect:
    found = list(rects) or [_NOWHERE]
    left, top = min(each.x for each in found), min(each.y for each in found)
    right, bottom = max(each.right for each in found), max(each.bottom for each in found)
    return Rect(left, top, right - left, bottom - top)
