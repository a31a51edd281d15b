"""One line of text that the player types or pastes."""

from bisect import bisect
from collections.abc import Callable

from cubegame.ui.toolkit.canvas import Canvas, Control
from cubegame.ui.toolkit.events import KeyPress
from cubegame.ui.toolkit.shapes import Rect, faded
from cubegame.ui.toolkit.widgets import RADIUS, register

_SIZE, _PADDING = 17, 12
_MOST_IN_VIEW = 160  # characters; no more are measured, however long the text is


class TextField:
    """`submit` is what Enter does."""

    def __init__(
        self, id: str, placeholder: str, longest: int, submit: Callable[[], object]
    ) -> None:
        self.id, self.submit = id, submit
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
            before = after = ""
        before += text[: self._longest - len(before) - len(after)]
        self.text, self._caret, self._selected = before + after, len(before), False

    def took(self, press: KeyPress) -> bool:
        """Edits. A key that types is taken too, so that it does nothing else."""
        key, caret, end = press.key, self._caret, len(self.text)
        places = {"arrow_left": caret - 1, "arrow_right": caret + 1, "home": 0, "end": end}
        if press.control and (press.letter or key) == "a":
            self.select_all()
        elif key in places:
            self._caret, self._selected = min(max(places[key], 0), end), False
        elif key in ("backspace", "delete") and self._selected:
            self.insert("")
        elif key in ("backspace", "delete"):
            gone = caret - (key == "backspace")
            if gone >= 0:
                self.text, self._caret = self.text[:gone] + self.text[gone + 1 :], gone
        else:
            return len(key) == 1 or key == "space"
        return True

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
        register(canvas, Control(self.id, rect, drag=click))

    def _in_view(self, canvas: Canvas, room: float) -> str:
        """Scrolls to the caret."""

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
