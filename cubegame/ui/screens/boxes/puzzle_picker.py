"""Choosing a puzzle: a tab for each chapter, and a card for each of its puzzles."""

import math
from functools import partial

from cubegame.game.results import PuzzleResult
from cubegame.modes.puzzles import Puzzle, all_puzzles, chapters, is_under_way
from cubegame.ui.board.map.view import draw_thumbnail
from cubegame.ui.parts.pages import PUZZLES, Page
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Point, Rect
from cubegame.ui.toolkit.widgets import RADIUS
from cubegame.wording import tr

COLUMNS, ROWS = 3, 2
_CARD_HEIGHT = 182


class PuzzlePicker(Page):
    place, page = PUZZLES, "chapters"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.uncovered()
        unsolved = [puzzle for puzzle in all_puzzles() if not self._solved(puzzle)]
        self._point_at([*self._under_way, *unsolved, *all_puzzles()][0])

    def fill_page(self, column: Column) -> None:
        canvas = column.canvas
        for number, rect in enumerate(column.split(len(chapters()), 52, gap=14)):
            self._draw_tab(canvas, rect, number)
        cells = [rect for _ in range(ROWS) for rect in column.split(COLUMNS, _CARD_HEIGHT, gap=10)]
        for rect, puzzle in zip(cells, chapters()[self._chapter].puzzles, strict=False):
            self._draw_card(canvas, rect, puzzle)
        column.y -= 10

    def uncovered(self) -> None:
        library = self.shell.library
        self._results = library.results(PuzzleResult)
        self._under_way = [puzzle for puzzle in all_puzzles() if is_under_way(puzzle, library)]

    def _solved(self, puzzle: Puzzle) -> bool:
        return puzzle.id in self._results

    def _starred(self, puzzle: Puzzle) -> bool:
        return puzzle.earns_a_star(self._results.get(puzzle.id or ""))

    def _point_at(self, puzzle: Puzzle) -> None:
        self._chapter = next(n for n, each in enumerate(chapters()) if puzzle in each.puzzles)
        self.focused = puzzle.id

    def _show(self, chapter: int) -> None:
        self._chapter = min(max(chapter, 0), len(chapters()) - 1)
        self.focused = f"chapter{self._chapter}"

    def turn_page(self, by: int) -> None:
        self._show(self._chapter + by)

    def _play(self, puzzle: Puzzle) -> None:
        self.shell.go.puzzle(puzzle, self._point_at)

    def _draw_tab(self, canvas: Canvas, rect: Rect, number: int) -> None:
        theme, (title, puzzles), (x, y) = canvas.theme, chapters()[number], rect.centre
        fill, ink = (
            theme.button_hover if canvas.hovered == f"chapter{number}" else theme.button,
            theme.text,
        )
        if number == self._chapter:
            fill, ink = theme.accent, theme.on_accent
        canvas.surface(rect, fill, RADIUS)
        canvas.text(title, (x, y - 9), 16, ink, "semibold", "centre", fit=rect.width - 10)
        solved = sum(map(self._solved, puzzles))
        tally = tr("{solved} of {total}", solved=solved, total=len(puzzles))
        canvas.text(tally, (x, y + 12), 13, ink, align="centre")
        tab = Control(
            f"chapter{number}", rect, "tab", title, partial(self._show, number), self.turn_page
        )
        widgets.register(canvas, tab._replace(value=tally, selected=number == self._chapter))

    def _draw_card(self, canvas: Canvas, rect: Rect, puzzle: Puzzle) -> None:
        theme = canvas.theme
        canvas.box(rect, theme.well, RADIUS)
        hovered = canvas.hovered == puzzle.id
        canvas.box(rect, theme.text if hovered else theme.disabled_text, RADIUS, 1 + hovered)
        at = (rect.x + 12, rect.y + 18)
        canvas.text(puzzle.title, at, 17, weight="semibold", fit=rect.width - 24)

        grid = draw_thumbnail(
            canvas, Rect(rect.x + 8, rect.y + 34, rect.width - 16, 140), puzzle.start
        )
        # The words go in the two corners that the unfolded cube leaves free.
        right, top, bottom = grid.faces["back"].right, grid.faces["top"], grid.faces["bottom"]
        task = tr("Make {goal}", goal=puzzle.goal), tr("Par {par}", par=puzzle.par)
        for y, line in zip((-10, 9), task, strict=True):
            canvas.text(line, (right, top.centre[1] + y), 15, theme.soft_text, align="right")
        at, status = (right, bottom.centre[1] + 4), self._status(puzzle)
        if self._solved(puzzle):
            _draw_mark(canvas, at, status, self._starred(puzzle))
        elif puzzle in self._under_way:
            canvas.text(status, at, 15, theme.accent_line, "semibold", "right")
        card = Control(puzzle.id, rect, "item", puzzle.title, partial(self._play, puzzle))
        widgets.register(canvas, card._replace(value=" · ".join((*task, status))))

    def _status(self, puzzle: Puzzle) -> str:
        if self._solved(puzzle):
            return tr("At par") if self._starred(puzzle) else tr("Solved")
        return tr("Under way") if puzzle in self._under_way else tr("Not solved")


def _draw_mark(canvas: Canvas, right: Point, word: str, at_par: bool) -> None:
    """A star or a tick, with its word."""
    colour = canvas.theme.accent_line if at_par else canvas.theme.text
    canvas.text(word, right, 15, colour, "semibold", "right")
    x, y = right[0] - canvas.text_width(word, 15, "semibold") - 15, right[1]
    if at_par:
        angles = (n * 4 * math.pi / 5 for n in range(6))
        canvas.stroke(tuple((x + 8 * math.sin(a), y - 8 * math.cos(a)) for a in angles), colour, 3)
        canvas.box(Rect.around((x, y), 6, 6), colour, 3)
    else:
        canvas.stroke(((x - 6, y), (x - 2, y + 5), (x + 7, y - 6)), colour, 3)
