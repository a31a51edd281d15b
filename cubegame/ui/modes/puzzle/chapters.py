"""Choosing a puzzle: each chapter's title, over a card for each of its puzzles."""

from functools import partial
from typing import NamedTuple

from cubegame.game.keeping.attempt import Attempt
from cubegame.modes.puzzle.task import Chapter, Mark, Puzzle, all_puzzles, chapters
from cubegame.storage.model import Model
from cubegame.ui.modes.puzzle.puzzle_cards import MARK_NAMES, mark_sign, task_in_words, thumbnail
from cubegame.ui.modes.puzzle.screen import PuzzleScreen
from cubegame.ui.parts.frames.page import PUZZLES, Page
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Card
from cubegame.ui.toolkit.layout import Column, Node, Row, Space, Stack
from cubegame.ui.toolkit.lists import ScrollList
from cubegame.ui.toolkit.scroller import Scroller
from cubegame.ui.toolkit.texts import Heading, Text, Tone
from cubegame.wording import number, tr, trn

_SIX_ACROSS_FROM = 1200  # the window's width
_NEXT_TO_PLAY = Mark.UNDER_WAY, Mark.UNTRIED, Mark.SOLVED, Mark.STARRED


class _Shelf(NamedTuple):
    """One row of a chapter's cards."""

    chapter: Chapter
    puzzles: tuple[Puzzle, ...]


def chapter_marks(model: Model) -> dict[str | None, Mark]:
    return model.worked_out(Puzzle.mode, _marks_in, model)


def _marks_in(attempts: list[Attempt], model: Model) -> dict[str | None, Mark]:
    return {each.id: each.mark(model) for each in all_puzzles()}


class ChaptersPage(Page):
    section, tab = PUZZLES, "chapters"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._scroller, marks = Scroller(), chapter_marks(shell.library)
        self._played: PuzzleScreen | None = None
        self._point_at(min(all_puzzles(), key=lambda each: _NEXT_TO_PLAY.index(marks[each.id])))

    def uncovered(self) -> None:
        if self._played:
            self._point_at(self._played.puzzle)
            self._played = None

    def body(self) -> Node:
        return ScrollList(self._scroller, self._shelves(), self._shelf, gap="m", fill=True)

    @property
    def _across(self) -> int:
        return 6 if self.shell.size[0] >= _SIX_ACROSS_FROM else 3

    def _shelves(self) -> list[_Shelf]:
        return [
            _Shelf(chapter, chapter.puzzles[first : first + self._across])
            for chapter in chapters()
            for first in range(0, len(chapter.puzzles), self._across)
        ]

    def _shelf(self, shelf: _Shelf) -> Node:
        blanks = (Space() for _ in range(self._across - len(shelf.puzzles)))
        cards = Row(*map(self._card, shelf.puzzles), *blanks, align="stretch", grow=1)
        is_first = shelf.puzzles[0] is shelf.chapter.puzzles[0]
        return Column(self._title(shelf.chapter) if is_first else None, cards, gap="s")

    def _title(self, chapter: Chapter) -> Node:
        marks = [chapter_marks(self.shell.library)[puzzle.id] for puzzle in chapter.puzzles]
        stars, total = marks.count(Mark.STARRED), number(len(marks))
        tally = trn("{count} star of {total}", "{count} stars of {total}", stars, total=total)
        title = Heading(tr(chapter.title), tone="accent", lines=1)
        return Row(title, Space(), Text(tally, "small", "soft", lines=1))

    def _card(self, puzzle: Puzzle) -> Node:
        title, mark = tr(puzzle.title), chapter_marks(self.shell.library)[puzzle.id]
        task, progress = task_in_words(puzzle), tr(MARK_NAMES[mark])
        tone: Tone = "accent" if mark is Mark.UNDER_WAY else "plain"
        note = None if mark is Mark.UNTRIED else Text(progress, "small", tone, "right")
        return Card(
            Row(Text(title, "strong", grow=1), mark_sign(mark), gap="xs", align="start"),
            # The note goes in a corner that the unfolded cube leaves free.
            Stack(thumbnail(puzzle.start), Column(note), height=92, grow=1),
            Text(task, "small", "soft"),
            words=f"{task} · {progress}",
            id=puzzle.id,
            name=title,
            press=partial(self._play, puzzle),
            role="item",
            pad="m",
            gap="xs",
            grow=1,
        )

    def _point_at(self, puzzle: Puzzle) -> None:
        shelves = enumerate(self._shelves())
        self._scroller.show(next(n for n, shelf in shelves if puzzle in shelf.puzzles))
        self.focused = puzzle.id

    def _play(self, puzzle: Puzzle) -> None:
        self.shell.go.task(puzzle)
        if isinstance(screen := self.shell.top, PuzzleScreen):
            self._played = screen
