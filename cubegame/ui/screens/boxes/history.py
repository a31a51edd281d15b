"""Past games: a list in pages, and what can be done with each."""

import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from cubegame.errors import PlainError
from cubegame.game.kept_game import KeptGame
from cubegame.game.scorecard import Record
from cubegame.modes.sprint import GOAL
from cubegame.modes.sprints import Sprints
from cubegame.storage.exports import export_game
from cubegame.ui.parts.dialog import Column, Dialog, Question, nothing
from cubegame.ui.screens.boards.replay import ReplayScreen
from cubegame.ui.screens.boards.review import ReviewBox
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas, Control
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import Button
from cubegame.ui.toolkit.wording import count, number

if TYPE_CHECKING:
    from cubegame.ui.screens.boards.play import PlayScreen

PAGE = 7
_ORIGINS = {
    "set-up": "set-up board",
    "file": "from a file",
    "coach": "from autoplay",
    "daily": "daily sprint",
}


def _when(record: Record) -> str:
    return time.strftime("%d %b %Y, %H:%M", time.localtime(record.played)).lstrip("0")


def _remarks(record: Record, is_current: bool) -> str:
    finished = record.over or (record.origin == "daily" and record.highest >= GOAL)
    remarks = [
        "Playing now" if is_current else "Finished" if finished else "Unfinished",
        "" if record.used_edge_merges else "edge merges off",
        _ORIGINS.get(record.origin, "with help" if record.helped else ""),
    ]
    return " · ".join(filter(None, remarks))


class HistoryBox(Dialog):
    width = 640.0

    def __init__(self, play: "PlayScreen") -> None:
        super().__init__(play.shell)
        self.play = play
        self._page = 0
        self.reload()

    def reload(self) -> None:
        # From here, the sprint that is under way could be given undo and hints.
        hidden = Sprints(self.shell.library).open_game_id()
        self.records = [
            record
            for record in self.shell.library.records()
            if not record.deleted and record.id != hidden
        ]
        self._pages = max(1, -(-len(self.records) // PAGE))
        self.turn_page(0)

    def turn_page(self, by: int) -> None:
        self._page = min(max(self._page + by, 0), self._pages - 1)

    def fill(self, column: Column) -> None:
        canvas = column.canvas
        if self._pages > 1:
            at = (column.x + column.width, column.y + 17)
            page = f"Page {self._page + 1} of {self._pages}"
            canvas.text(page, at, 15, canvas.theme.soft_text, align="right")
        column.heading("Past games")
        if not self.records:
            column.paragraph("Every game that you play is kept here, from its first move.")
        shown = self.records[self._page * PAGE :][:PAGE]
        for row in range(min(PAGE, len(self.records))):
            rect = column.take(50, gap=6)
            if row < len(shown):
                self._draw_row(canvas, rect, f"row{row}", shown[row])
        paging = [
            Button("Newer", partial(self.turn_page, -1), enabled=self._page > 0),
            Button("Older", partial(self.turn_page, 1), enabled=self._page < self._pages - 1),
        ]
        column.buttons([*(paging if self._pages > 1 else []), Button("Done", self.close, True)])

    def _draw_row(self, canvas: Canvas, rect: Rect, name: str, record: Record) -> None:
        theme, right = canvas.theme, rect.right - 14
        canvas.surface(rect, theme.button_hover if canvas.hovered == name else theme.button, 10)
        widgets.tile(canvas, Rect(rect.x + 6, rect.y + 6, 38, 38), max(record.highest, 2))
        canvas.text(_when(record), (rect.x + 56, rect.y + 16), 17, weight="semibold")
        remarks = _remarks(record, record.id == self.play.game.record.id)
        canvas.text(remarks, (rect.x + 56, rect.y + 36), 14, theme.soft_text)
        canvas.text(number(record.score), (right, rect.y + 16), 18, weight="bold", align="right")
        moves = count(record.moves, "move")
        canvas.text(moves, (right, rect.y + 36), 14, theme.soft_text, align="right")
        choose = partial(self._choose, record)
        widgets.register(canvas, Control(name, rect, choose, adjust=self.turn_page))

    def _choose(self, record: Record) -> None:
        self.shell.open(PastGameBox(self, record))


class PastGameBox(Dialog):
    width = 520.0

    def __init__(self, history: HistoryBox, record: Record) -> None:
        super().__init__(history.shell)
        self._history, self._record = history, record
        self._outcome = ""

    def fill(self, column: Column) -> None:
        record, play = self._record, self._history.play
        is_current = record.id == play.game.record.id
        column.heading(_when(record))
        column.paragraph(f"Score {number(record.score)} in {count(record.moves, 'move')}.")
        column.paragraph(self._outcome or _remarks(record, is_current), soft=True)
        column.buttons(
            [
                Button("Resume", self._with_game(play.switch_to), primary=True),
                Button("Watch", self._with_game(self._watch)),
                Button("Review", self._with_game(self._review)),
            ]
        )
        column.buttons(
            [
                Button("Export", self._with_game(self._export)),
                Button("Delete", self._ask_to_delete, enabled=not is_current),
                Button("Back", self.close),
            ]
        )

    def _with_game(self, use: Callable[[KeptGame], object]) -> Callable[[], None]:
        return lambda: self._attempt(lambda: use(self.shell.library.load(self._record.id)))

    def _attempt(self, task: Callable[[], object]) -> None:
        try:
            task()
        except PlainError as error:
            self._outcome = str(error)

    def _watch(self, game: KeptGame) -> None:
        self.shell.open(ReplayScreen(self._history.play, game))

    def _review(self, game: KeptGame) -> None:
        self.shell.open(ReviewBox(self.shell, game, self._history.play.switch_to))

    def _export(self, game: KeptGame) -> None:
        self._outcome = f"Exported to {export_game(game)}"

    def _ask_to_delete(self) -> None:
        text = "Its moves will be gone for good. Your Best and your records stay."
        answers = [
            Button("Keep it", nothing),
            Button("Delete", lambda: self._attempt(self._delete)),
        ]
        self.shell.open(Question(self.shell, "Delete this game?", text, answers))

    def _delete(self) -> None:
        self.shell.library.delete(self._record.id)
        self._history.reload()
        self.close()
