"""Choosing a puzzle: a tab for each chapter, and a card for each of its puzzles."""

from functools import partial

from cubegame.game.keeping.attempt import Attempt
from cubegame.modes.puzzle.task import Mark, Puzzle, all_puzzles, chapters
from cubegame.storage.model import Model
from cubegame.ui.modes.puzzle.puzzle_cards import PuzzleCard, draw_puzzle_card, task_of
from cubegame.ui.modes.puzzle.screen import PuzzleScreen
from cubegame.ui.parts.awards import draw_star
from cubegame.ui.parts.pages import PUZZLES, Page
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import RADIUS
from cubegame.wording import number, tr, trn

COLUMNS, ROWS = 3, 2
_CARD_HEIGHT = 190


def _marks_in(attempts: list[Attempt], model: Model) -> dict[str | None, Mark]:
    return {each.id: each.mark(model) for each in all_puzzles()}


class ChaptersPage(Page):
    place, page = PUZZLES, "chapters"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._played: PuzzleScreen | None = None
        first = {Mark.UNDER_WAY: 0, Mark.UNTRIED: 1, Mark.SOLVED: 2, Mark.STARRED: 3}
        self._point_at(min(all_puzzles(), key=lambda each: first[self._marks[each.id]]))

    def fill_page(self, column: Column) -> None:
        canvas = column.canvas
        for index, rect in enumerate(column.split(len(chapters()), 60, gap=16)):
            self._draw_tab(canvas, rect, index)
        cells = [rect for _ in range(ROWS) for rect in column.split(COLUMNS, _CARD_HEIGHT, gap=10)]
        for rect, puzzle in zip(cells, chapters()[self._chapter].puzzles, strict=False):
            title, mark, play = (
                tr(puzzle.title),
                self._marks[puzzle.id],
                partial(self._play, puzzle),
            )
            card = PuzzleCard(puzzle.id, title, puzzle.start, task_of(puzzle), mark, play)
            draw_puzzle_card(canvas, rect, card)
        column.y -= 10

    @property
    def _marks(self) -> dict[str | None, Mark]:
        return self.shell.library.worked_out(Puzzle.mode, _marks_in, self.shell.library)

    def uncovered(self) -> None:
        if self._played and self.shell.top is self:
            self._point_at(self._played.puzzle)
            self._played = None

    def _point_at(self, puzzle: Puzzle) -> None:
        self._chapter = next(n for n, each in enumerate(chapters()) if puzzle in each.puzzles)
        self.focused = puzzle.id

    def _show(self, chapter: int) -> None:
        self._chapter = min(max(chapter, 0), len(chapters()) - 1)
        self.focused = f"chapter{self._chapter}"

    def turn_page(self, by: int) -> None:
        self._show(self._chapter + by)

    def _play(self, puzzle: Puzzle) -> None:
        self.shell.go.task(puzzle)
        if isinstance(screen := self.shell.top, PuzzleScreen):
            self._played = screen

    def _draw_tab(self, canvas: Canvas, rect: Rect, index: int) -> None:
        """The chapter's title, over a star for each of its puzzles."""
        theme, chapter, (x, y) = canvas.theme, chapters()[index], rect.centre
        id, title, chosen = f"chapter{index}", tr(chapter.title), index == self._chapter
        lit = chosen or canvas.hovered == id
        canvas.surface(rect, theme.button_hover if lit else theme.button, RADIUS)
        if chosen:
            canvas.box(rect, theme.accent_line, RADIUS, 2)
        canvas.text(title, (x, y - 11), 16, None, "semibold", "centre", fit=rect.width - 12)
        marks = [self._marks[puzzle.id] for puzzle in chapter.puzzles]
        colours = {Mark.STARRED: None, Mark.SOLVED: theme.soft_text}
        for place, mark in enumerate(marks):
            at = (round(x + 16 * (place - (len(marks) - 1) / 2)), y + 13)
            draw_star(canvas, at, 13, colours.get(mark, theme.well))
        tally = trn(
            "{count} star of {total}",
            "{count} stars of {total}",
            marks.count(Mark.STARRED),
            total=number(len(marks)),
        )
        tab = Control(id, rect, "tab", title, partial(self._show, index), self.turn_page)
        widgets.register(canvas, tab._replace(value=tally, selected=chosen))
