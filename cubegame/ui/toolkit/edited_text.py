"""A line of text with a caret and a selection, and what the editing keys do to it."""

import re
from collections.abc import Callable

from cubegame.ui.toolkit.commands import Erase, Move, Reach

_ACCENT = "\u0300-\u036f\u3099\u309a\ufe0f"  # marks that belong to the character before them
_WORD, _GAP = rf"[\w{_ACCENT}]", rf"[^\w{_ACCENT}]"
# What one step passes over. Backwards, the text is matched in reverse.
_FORWARDS = {
    Reach.CHARACTER: f".?[{_ACCENT}]*",
    Reach.WORD: f"{_GAP}*{_WORD}*",
    Reach.WORD_AND_GAP: f"{_WORD}*{_GAP}*",
    Reach.LINE: ".*",
}
_BACKWARDS = _FORWARDS | {
    Reach.CHARACTER: f"[{_ACCENT}]*.?",
    Reach.WORD_AND_GAP: _FORWARDS[Reach.WORD],
}


def _length_of(pattern: str, text: str) -> int:
    found = re.match(pattern, text, re.DOTALL)
    return found.end() if found else 0


class EditedText:
    """The selection runs from `anchor` to `caret`. `changed` hears of every change to the text."""

    def __init__(self, longest: int, changed: Callable[[], object] | None = None) -> None:
        self.text = ""
        self.anchor = self.caret = 0
        self._longest, self._changed = longest, changed

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected_text(self) -> str:
        return self.text[slice(*self.selection)]

    @property
    def all_selected(self) -> bool:
        """Also when there is no text."""
        return self.selection == (0, len(self.text))

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def replace(self, text: str) -> None:
        self.select_all()
        self.insert(text)

    def insert(self, text: str) -> None:
        """In place of the selection, as much as there is room for."""
        (start, end), old = self.selection, self.text
        text = text[: self._longest - len(old) + end - start]
        self.text = old[:start] + text + old[end:]
        self.anchor = self.caret = start + len(text)
        if self._changed and self.text != old:
            self._changed()

    def move(self, move: Move) -> None:
        if self.anchor != self.caret and move.reach is Reach.CHARACTER and not move.selecting:
            self.caret = self.selection[move.forwards]
        else:
            self.caret = self._reached(move.forwards, move.reach)
        if not move.selecting:
            self.anchor = self.caret

    def erase(self, erase: Erase) -> None:
        if self.anchor == self.caret:
            self.caret = self._reached(erase.forwards, erase.reach)
        self.insert("")

    def word_at(self, index: int) -> tuple[int, int]:
        """The word that holds this character, or else the gap between two words."""
        index = max(min(index, len(self.text) - 1), 0)
        run = f"{_WORD if _length_of(_WORD, self.text[index : index + 1]) else _GAP}*"
        before, after = self.text[:index][::-1], self.text[index:]
        return index - _length_of(run, before), index + _length_of(run, after)

    def _reached(self, forwards: bool, reach: Reach) -> int:
        if forwards:
            return self.caret + _length_of(_FORWARDS[reach], self.text[self.caret :])
        return self.caret - _length_of(_BACKWARDS[reach], self.text[: self.caret][::-1])
