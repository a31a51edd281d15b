"""Places of several pages, such as Puzzles: boxes of one size that share a heading and tabs."""

from functools import partial
from typing import NamedTuple

from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.shell import Commands
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.passages import Passage
from cubegame.ui.toolkit.shapes import Rect, mixed
from cubegame.wording import marked, tr


class Place(NamedTuple):
    """A title, and for each page its label and its name for `shell.go.screen`."""

    title: str
    pages: dict[str, tuple[str, str]]


MY_PUZZLES = "modes.puzzle.my_puzzles:MyPuzzlesPage"
PUZZLES = Place(
    marked("Puzzles"),
    {
        "chapters": (marked("Chapters"), "modes.puzzle.chapters:ChaptersPage"),
        "endless": (marked("Endless"), "modes.endless.page:EndlessPage"),
        "own": (marked("My puzzles"), MY_PUZZLES),
    },
)
PROGRESS = Place(
    marked("Progress"),
    {
        "records": (marked("Records"), "screens.pages.records:RecordsPage"),
        "games": (marked("Past games"), "screens.pages.history:HistoryPage"),
        "transfer": (marked("Export & import"), "screens.pages.transfer:TransferPage"),
    },
)


def draw_plate(canvas: Canvas, rect: Rect, lit: bool = False) -> None:
    """The surface of a card on a page. Buttons still stand out from it."""
    theme = canvas.theme
    canvas.surface(rect, theme.button if lit else mixed(theme.dialog, theme.well, 0.55), 12)


class Page(Dialog):
    """Subclasses name their `place` and `page`, and draw under the tabs in `fill_page`."""

    width, least_height = 768.0, 568.0
    place: Place
    page: str

    def fill_page(self, column: Column) -> None:
        raise NotImplementedError

    def fill(self, column: Column) -> None:
        canvas, row = column.canvas, column.take(38, gap=12)
        title, pages = tr(self.place.title), self.place.pages
        canvas.tell(Passage(title, "heading", rect=row))
        self.fill_page(column)  # first, so that the focus begins on the page
        canvas.text(title, (row.x, row.centre[1]), 28, weight="bold", fit=170)
        tabs = Rect.around((row.centre[0] + 36, row.centre[1]), 138 * len(pages), row.height)
        labels = {page: tr(label) for page, (label, _) in pages.items()}
        widgets.choice(canvas, tabs, "pages", title, labels, self.page, self._switch_to)
        done = Rect(row.right - 90, row.y, 90, row.height)
        widgets.button(canvas, done, Button("done", tr("Done"), self.close))

    def buttons(self) -> list[Button]:
        return []

    def commands(self) -> Commands:
        return super().commands() | {
            Command.NEXT_TAB: partial(self._step, 1),
            Command.PREVIOUS_TAB: partial(self._step, -1),
        }

    def _step(self, by: int) -> None:
        pages = list(self.place.pages)
        self._switch_to(pages[(pages.index(self.page) + by) % len(pages)])

    def _switch_to(self, page: str) -> None:
        if page != self.page:
            self.close()
            self.shell.go.screen(self.place.pages[page][1])
            if isinstance(other := self.shell.top, Page):
                other.appears_at = self.appears_at  # so that the window is not dimmed anew
                if self.focused == "pages":
                    other.focused = "pages"
