"""One line of text that the player types or pastes."""

from bisect import bisect
from collections.abc import Callable

from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Edit
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.events import Typed
from cubegame.ui.toolkit.shapes import Rect, faded
from cubegame.ui.toolkit.widgets import RADIUS, register
from cubegame.wording import shortened

_SIZE, _PADDING = 17, 12
_MOST_IN_VIEW = 160  # characters; no more are measured, however long the text is


class TextField:
    """A text field. `submit` is what Enter does in it."""

    def __init__(
        self, id: str, name: str, placeholder: str, longest: int, submit: Callable[[], object]
    ) -> None:
        self.id, self.name, self.submit = id, name, submit
        self.text = ""
        self._placeholder, self._longest = placeholder, longest
        self._caret = 0
        self._first = 0  # the first character in view
        self._selected = False  # all of the text, which the next character replaces

    def select_all(self) -> None:
        self._selected, self._caret = bool(self.text), len(self.text)

    def replace(self, text: str) -> None:
        self._selected = True
        self.insert(text)

    def insert(self, text: str) -> None:
        before, after = self.text[: self._caret], self.text[self._caret :]
        if self._selected:
            before, after, self._first = "", "", 0
        before += text[: self._longest - len(before) - len(after)]
        self.text, self._caret, self._selected = before + after, len(before), False

    def edit(self, edit: Edit | Typed) -> None:
        caret, end = self._caret, len(self.text)
        places = {Edit.LEFT: caret - 1, Edit.RIGHT: caret + 1, Edit.START: 0, Edit.END: end}
        if isinstance(edit, Typed):
            self.insert(edit.text)
        elif edit is Edit.SELECT_ALL:
            self.select_all()
        elif edit in places:
            self._caret, self._selected = min(max(places[edit], 0), end), False
        elif self._selected:
            self.insert("")
        elif (gone := caret - (edit is Edit.ERASE_BEFORE)) >= 0:
            self.text, self._caret = self.text[:gone] + self.text[gone + 1 :], gone

    def draw(self, canvas: Canvas, rect: Rect, focus: Callable[[], object]) -> None:
        theme, left, middle = canvas.theme, rect.x + _PADDING, rect.centre[1]
        shown = self._in_view(canvas, rect.width - 2 * _PADDING)

        def width(characters: int) -> float:
            return canvas.text_width(shown[:characters], _SIZE, "regular")

        def click(x: float) -> None:
            passed = bisect(range(len(shown)), x - left, key=lambda n: width(n + 1) - _SIZE / 4)
            self._caret, self._selected = self._first + passed, False
            focus()

        canvas.box(rect, theme.well, RADIUS)
        canvas.box(rect, theme.disabled_text, RADIUS, stroke=1)
        if self._selected and canvas.focused == self.id:
            canvas.box(
                Rect(left, middle - 12, round(width(len(shown))), 24), faded(theme.accent, 0.35)
            )
        if shown:
            canvas.text(shown, (left, middle), _SIZE)
        else:
            canvas.text(
                self._placeholder, (left + 3, middle), _SIZE, theme.soft_text, fit=rect.width - 30
            )
        if canvas.focused == self.id:
            x = round(left + width(self._caret - self._first))
            canvas.box(Rect(x, middle - 11, 2, 22), theme.accent_line)
        control = Control(self.id, rect, "field", self.name, drag=click, edit=self.edit)
        register(canvas, control._replace(value=shortened(self.text, _MOST_IN_VIEW)))

    def _in_view(self, canvas: Canvas, room: float) -> str:
        """The part of the text that shows, scrolled to the caret."""

        def too_wide(start: int, end: int) -> bool:
            return canvas.text_width(_on_one_line(self.text[start:end]), _SIZE, "regular") > room

        caret = self._caret
        first = max(min(self._first, caret - 1), caret - _MOST_IN_VIEW, 0)
        first += bisect(range(first, caret), False, key=lambda start: not too_wide(start, caret))
        ends = range(first + 1, min(first + _MOST_IN_VIEW, len(self.text)) + 1)
        self._first = first
        return _on_one_line(
            self.text[first : first + bisect(ends, False, key=lambda end: too_wide(first, end))]
        )


def _on_one_line(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)
