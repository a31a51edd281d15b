"""One line of text that the player types or pastes, as it is drawn and pointed at."""

from bisect import bisect
from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from cubegame.ui.toolkit.buttons import RADIUS
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Edit, Editing, Erase, Grab, Move
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.edited_text import EditedText
from cubegame.ui.toolkit.events import DOUBLE_CLICK_SECONDS, Typed
from cubegame.ui.toolkit.layout import Node, Widths
from cubegame.ui.toolkit.passages import Passage
from cubegame.ui.toolkit.shapes import Rect, faded

_SIZE, _PADDING = 17, 12
_MOST_IN_VIEW = 160  # characters; no more are measured, however long the text is
_MOST_READ_OUT = 4096  # characters that a screen reader gets
_STILL = 4  # a pointer that moves less is still where it was pressed


class TextField(EditedText):
    """A text field. `submit` is what Enter does in it."""

    def __init__(
        self,
        id: str,
        name: str,
        placeholder: str,
        longest: int,
        submit: Callable[[], object],
        changed: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(longest, changed)
        self.id, self.name, self.submit = id, name, submit
        self._placeholder = placeholder
        self._first = 0  # the first character in view
        self._grab = Grab(0, -inf, False)
        self._clicks = 0  # one selects by characters, two by words, and three everything
        self._grabbed: tuple[int, int] | None = None  # what the press selected, before any drag
        self._dragging = False
        self._remark = ""

    def remark(self, text: str) -> None:
        """Shows it over the field until the next edit."""
        self._remark = text

    def edit(self, edit: Editing) -> None:
        self._remark = ""
        if isinstance(edit, Typed):
            self.insert(edit.text)
        elif isinstance(edit, Move):
            self.move(edit)
        elif isinstance(edit, Erase):
            self.erase(edit)
        elif isinstance(edit, Grab):
            soon = edit.time - self._grab.time < DOUBLE_CLICK_SECONDS
            again = soon and abs(edit.x - self._grab.x) < _STILL
            self._grab, self._clicks = edit, self._clicks + 1 if again else 1
            self._grabbed, self._dragging = None, False
        elif edit is Edit.SELECT_ALL:
            self.select_all()

    def draw(self, canvas: Canvas, rect: Rect, focus: Callable[[], object]) -> None:
        theme, left, middle = canvas.theme, rect.x + _PADDING, rect.centre[1]
        shown = self._in_view(canvas, rect.width - 2 * _PADDING)
        first = self._first

        def x_of(index: int) -> float:
            return left + canvas.text_width(shown[: max(index - first, 0)], _SIZE, "regular")

        def drag(x: float) -> None:
            places = range(first, first + len(shown))
            under = first + bisect(places, x, key=lambda n: x_of(n + 1))
            nearest = first + bisect(places, x, key=lambda n: (x_of(n) + x_of(n + 1)) / 2)
            # Past an end of the field the text scrolls, and faster from further out.
            beyond = round((min(x - rect.x, 0) + max(x - rect.right, 0)) / _STILL)
            span = self._span_at((under if self._clicks == 2 else nearest) + beyond)
            self._dragging |= abs(x - self._grab.x) >= _STILL
            if self._grabbed is None:
                self._grabbed = (self.anchor, self.anchor) if self._grab.extending else span
                self._select_between(self._grabbed, span)
                focus()
            elif self._dragging:
                self._select_between(self._grabbed, span)

        canvas.box(rect, theme.well, RADIUS)
        canvas.box(rect, theme.disabled_text, RADIUS, stroke=1)
        start, end = (round(x_of(index)) for index in self.selection)
        if canvas.focused == self.id and start < end:
            canvas.box(Rect(start, middle - 12, end - start, 24), faded(theme.accent, 0.35))
        if shown:
            canvas.text(shown, (left, middle), _SIZE)
        else:
            canvas.text(
                self._placeholder, (left + 3, middle), _SIZE, theme.soft_text, fit=rect.width - 30
            )
        if canvas.focused == self.id:
            canvas.box(Rect(round(x_of(self.caret)), middle - 11, 2, 22), theme.accent_line)
        control = Control(self.id, rect, "field", self.name, drag=drag, edit=self.edit)
        value, selection = self.text[:_MOST_READ_OUT], (self.anchor, self.caret)
        canvas.register(control._replace(value=value, selection=selection), RADIUS)
        if not self.text:
            canvas.tell(Passage(self._placeholder, "text", rect))
        if self._remark:
            width = round(canvas.text_width(self._remark, 15, "regular")) + 2 * _PADDING
            tip = Rect(rect.right - width, rect.y - 34, width, 28)
            canvas.surface(tip, theme.button, RADIUS)
            canvas.text(self._remark, tip.centre, 15, theme.warning, align="centre")
            canvas.tell(Passage(self._remark, "news", tip))

    def _span_at(self, index: int) -> tuple[int, int]:
        index = min(max(index, 0), len(self.text))
        if self._clicks > 2:
            return 0, len(self.text)
        return self.word_at(index) if self._clicks == 2 else (index, index)

    def _select_between(self, held: tuple[int, int], reached: tuple[int, int]) -> None:
        ends = (held[1], reached[0]) if reached < held else (held[0], reached[1])
        self.anchor, self.caret = (min(end, len(self.text)) for end in ends)

    def _in_view(self, canvas: Canvas, room: float) -> str:
        """The part of the text that shows, scrolled to the caret."""

        def too_wide(start: int, end: int) -> bool:
            return canvas.text_width(_on_one_line(self.text[start:end]), _SIZE, "regular") > room

        def earliest_to_show(end: int) -> int:
            starts = range(max(end - _MOST_IN_VIEW, 0), end)
            return starts.start + bisect(starts, False, key=lambda start: not too_wide(start, end))

        latest = min(self._first, self.caret - 1, earliest_to_show(len(self.text)))
        self._first = first = max(latest, earliest_to_show(self.caret))
        ends = range(first + 1, min(first + _MOST_IN_VIEW, len(self.text)) + 1)
        return _on_one_line(
            self.text[first : first + bisect(ends, False, key=lambda end: too_wide(first, end))]
        )


@dataclass
class Field(Node):
    """A text field's place in the layout tree. A click on it calls `focus`."""

    field: TextField
    focus: Callable[[], object]

    def _widths(self, canvas: Canvas) -> Widths:
        return Widths(100, 220)

    def _height_at(self, canvas: Canvas, width: float) -> float:
        return canvas.scale.control

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        self.field.draw(canvas, rect, self.focus)


def _on_one_line(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)
