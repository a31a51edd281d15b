"""Past games: a list in pages, and what can be done with each."""

import time
from collections.abc import Callable
from functools import partial

from cubegame.errors import PlainError
from cubegame.game.kept_game import KeptGame
from cubegame.game.scorecard import Scorecard
from cubegame.modes.daily import daily_results, goal_of
from cubegame.modes.free_play import file_of
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.parts.dialog import Dialog, QuestionBox, nothing
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import count, number, tr

PAGE = 7
_ORIGINS = {
    "set-up": "set-up board",
    "file": "from a file",
    "coach": "from autoplay",
    "daily": "daily game",
}


def _when(card: Scorecard) -> str:
    return time.strftime("%d %b %Y, %H:%M", time.localtime(card.played)).lstrip("0")


def _remarks(card: Scorecard, is_current: bool) -> str:
    stage = "finished" if card.over else "" if card.origin == "daily" else "unfinished"
    remarks = [
        card.board.title,
        "" if card.used_edge_merges or card.board.flat else "edge merges off",
        "playing now" if is_current else stage,
        _ORIGINS.get(card.origin, "with help" if card.helped else ""),
    ]
    return " · ".join(filter(None, remarks))


class HistoryBox(Dialog):
    width = 640.0

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._page = 0
        self.reload()

    def reload(self) -> None:
        # From here, the daily attempt that is under way could be given undo and hints.
        hidden = {
            each.game for each in daily_results(self.shell.library).values() if not each.finished
        }
        self.cards = [
            card
            for card in self.shell.library.scorecards()
            if not card.deleted and card.id not in hidden
        ]
        self._pages = max(1, -(-len(self.cards) // PAGE))
        self.turn_page(0)

    def turn_page(self, by: int) -> None:
        self._go_to(self._page + by)

    def _go_to(self, page: int) -> None:
        self._page = min(max(page, 0), self._pages - 1)

    def fill(self, column: Column) -> None:
        canvas = column.canvas
        if self._pages > 1:
            column.beside_heading(f"Page {self._page + 1} of {self._pages}")
        pages = Rect(column.x + 170, column.y + 2, column.width - 300, 30)
        column.heading("Past games")
        if not self.cards:
            column.paragraph("Every game that you play is kept here, from its first move.")
        shown = self.cards[self._page * PAGE :][:PAGE]
        for row in range(min(PAGE, len(self.cards))):
            rect = column.take(50, gap=6)
            if row < len(shown):
                self._draw_row(canvas, rect, f"row{row}", shown[row])
        if self._pages > 1:
            widgets.slider(
                canvas, pages, "page", tr("Page"), self._page, self._pages - 1, self._go_to
            )

    def commands(self) -> Commands:
        return super().commands() | {
            Command.FIRST: partial(self._go_to, 0),
            Command.LAST: partial(self._go_to, self._pages),
        }

    def buttons(self) -> list[Button]:
        paging = [
            Button("newer", "Newer", partial(self.turn_page, -1), enabled=self._page > 0),
            Button(
                "older", "Older", partial(self.turn_page, 1), enabled=self._page < self._pages - 1
            ),
        ]
        return [*(paging if self._pages > 1 else []), Button("done", "Done", self.close, True)]

    def _draw_row(self, canvas: Canvas, rect: Rect, name: str, card: Scorecard) -> None:
        theme, right = canvas.theme, rect.right - 14
        canvas.surface(rect, theme.button_hover if canvas.hovered == name else theme.button, 10)
        draw_tile(canvas, Rect(rect.x + 6, rect.y + 6, 38, 38), max(card.highest, 2))
        canvas.text(_when(card), (rect.x + 56, rect.y + 16), 17, weight="semibold")
        remarks = _remarks(card, card.id == self.shell.free_play.session.game.card.id)
        canvas.text(remarks, (rect.x + 56, rect.y + 36), 14, theme.soft_text)
        canvas.text(number(card.score), (right, rect.y + 16), 18, weight="bold", align="right")
        moves = count(card.moves, "move")
        canvas.text(moves, (right, rect.y + 36), 14, theme.soft_text, align="right")
        choose = partial(self._choose, card)
        widgets.register(
            canvas, Control(name, rect, "item", _when(card), choose, adjust=self.turn_page)
        )

    def _choose(self, card: Scorecard) -> None:
        self.shell.open(PastGameBox(self, card))


class PastGameBox(Dialog):
    width = 520.0

    def __init__(self, history: HistoryBox, card: Scorecard) -> None:
        super().__init__(history.shell)
        self._history, self._card = history, card
        self._outcome = ""

    def fill(self, column: Column) -> None:
        card, go = self._card, self.shell.go
        is_current = card.id == self.shell.free_play.session.game.card.id
        column.heading(_when(card))
        column.paragraph(f"Score {number(card.score)} in {count(card.moves, 'move')}.")
        column.paragraph(self._outcome or _remarks(card, is_current), soft=True)
        uses = [
            Button("resume", "Resume", self._with_game(self._resume), primary=True),
            Button("watch", "Watch", self._with_game(go.replay)),
            Button("review", "Review", self._with_game(self._review)),
        ]
        column.y += 10
        for rect, spec in zip(column.split(len(uses), 44), uses, strict=True):
            widgets.button(column.canvas, rect, spec)

    def buttons(self) -> list[Button]:
        is_current = self._card.id == self.shell.free_play.session.game.card.id
        return [
            Button("share", "Share", self._with_game(self._share)),
            Button("delete", "Delete", self._ask_to_delete, enabled=not is_current),
            Button("back", "Back", self.close),
        ]

    def _with_game(self, use: Callable[[KeptGame], object]) -> Callable[[], None]:
        return lambda: self._attempt(lambda: use(self.shell.library.load(self._card.id)))

    def _attempt(self, task: Callable[[], object]) -> None:
        try:
            task()
        except PlainError as error:
            self._outcome = str(error)

    def _resume(self, game: KeptGame) -> None:
        """A daily attempt stays as it ended, since its result points at it."""
        self.shell.go.play_on(game.branch(game.timeline.cursor) if goal_of(game) else game)

    def _review(self, game: KeptGame) -> None:
        self.shell.go.review(game, goal_of(game))

    def _share(self, game: KeptGame) -> None:
        self.shell.go.share(file_of(game), game.card.started)

    def _ask_to_delete(self) -> None:
        text = "Its moves will be gone for good. Your Best and your records stay."
        answers = [
            Button("keep_it", "Keep it", nothing),
            Button("delete", "Delete", lambda: self._attempt(self._delete)),
        ]
        self.shell.open(QuestionBox(self.shell, "Delete this game?", text, answers))

    def _delete(self) -> None:
        self.shell.library.delete(self._card.id)
        self._history.reload()
        self.close()
