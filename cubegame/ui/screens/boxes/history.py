"""Past games: a list in pages, and what can be done with each."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from cubegame.errors import PlainError
from cubegame.game.kept_game import KeptGame
from cubegame.game.results import DailyResult
from cubegame.game.scorecard import Scorecard
from cubegame.jobs import Job
from cubegame.modes.daily import goal_of
from cubegame.modes.free_play import file_of
from cubegame.rules.words import board_title
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.parts.dialog import Dialog, QuestionBox, nothing
from cubegame.ui.parts.pages import PROGRESS, Page
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import Button
from cubegame.ui.watched_jobs import why_failed
from cubegame.wording import date_in_words, marked, number, tr, trn

PAGE = 6
_ORIGINS = {
    "set-up": marked("set-up board"),
    "file": marked("from a file"),
    "coach": marked("from autoplay"),
    "daily": marked("daily game"),
}

Use = Callable[[KeptGame], object]


def _when(card: Scorecard) -> str:
    played = datetime.fromtimestamp(card.played)
    return tr(
        "{day} {year}, {time}", day=date_in_words(played), year=played.year, time=f"{played:%H:%M}"
    )


def _is_on_the_board(shell: Shell, card: Scorecard) -> bool:
    return card.id == shell.free_play.session.game.card.id


def _tags(shell: Shell, card: Scorecard) -> str:
    """The game's board, rule, stage and origin, as labels side by side."""
    tags = [board_title(card.board)]
    if not (card.used_edge_merges or card.board.flat):
        tags.append(tr("edge merges off"))
    if card.over:
        tags.append(tr("finished"))
    elif _is_on_the_board(shell, card):
        tags.append(tr("playing now"))
    elif card.origin != "daily":
        tags.append(tr("unfinished"))
    if card.origin in _ORIGINS:
        tags.append(tr(_ORIGINS[card.origin]))
    elif card.helped:
        tags.append(tr("with help"))
    return " · ".join(tags)


def _outcome(card: Scorecard) -> str:
    return trn(
        "Score {score} in {count} move.",
        "Score {score} in {count} moves.",
        card.moves,
        score=number(card.score),
    )


class HistoryBox(Page):
    """The list of past games, last played first."""

    place, page = PROGRESS, "games"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._page = 0
        self._list_games()

    def _list_games(self) -> None:
        library = self.shell.library
        self._listed_at = library.changes
        # From here, the daily attempt that is under way could be given undo and hints.
        hidden = {each.game for each in library.results(DailyResult).values() if not each.finished}
        self.cards = [
            card for card in library.scorecards() if not card.deleted and card.id not in hidden
        ]
        self._pages = max(1, -(-len(self.cards) // PAGE))
        self.turn_page(0)

    def turn_page(self, by: int) -> None:
        self._go_to(self._page + by)

    def _go_to(self, page: int) -> None:
        self._page = min(max(page, 0), self._pages - 1)

    def fill_page(self, column: Column) -> None:
        canvas, library = column.canvas, self.shell.library
        if self._listed_at != library.changes:
            self._list_games()
        page = tr("Page {page} of {pages}", page=number(self._page + 1), pages=number(self._pages))
        if not library.is_complete:
            column.paragraph(tr("Some of your saved games have not been read yet."), soft=True)
        elif not self.cards:
            column.paragraph(tr("Every game that you play is kept here, from its first move."))
        shown = self.cards[self._page * PAGE : (self._page + 1) * PAGE]
        for row in range(min(PAGE, len(self.cards))):
            rect = column.take(50, gap=6)
            if row < len(shown):
                self._draw_row(canvas, rect, f"row{row}", shown[row])
        if self._pages > 1:
            foot = column.take(30)
            pages = foot._replace(width=foot.width - 170)
            canvas.text(
                page, (foot.right, foot.centre[1]), 16, canvas.theme.soft_text, align="right"
            )
            widgets.slider(
                canvas, pages, "page", tr("Page"), self._page, self._pages - 1, self._go_to
            )
            canvas.controls[-1] = canvas.controls[-1]._replace(value=page)  # pages count from 1

    def commands(self) -> Commands:
        return super().commands() | {
            Command.FIRST: partial(self._go_to, 0),
            Command.LAST: partial(self._go_to, self._pages),
        }

    def buttons(self) -> list[Button]:
        has_older = self._page < self._pages - 1
        paging = [
            Button("newer", tr("Newer"), partial(self.turn_page, -1), enabled=self._page > 0),
            Button("older", tr("Older"), partial(self.turn_page, 1), enabled=has_older),
        ]
        return paging if self._pages > 1 else []

    def _draw_row(self, canvas: Canvas, rect: Rect, row_id: str, card: Scorecard) -> None:
        theme, right = canvas.theme, rect.right - 14
        when, tags = _when(card), _tags(self.shell, card)
        canvas.surface(rect, theme.button_hover if canvas.hovered == row_id else theme.button, 10)
        draw_tile(canvas, Rect(rect.x + 6, rect.y + 6, 38, 38), max(card.highest, 2))
        canvas.text(when, (rect.x + 56, rect.y + 16), 17, weight="semibold")
        canvas.text(tags, (rect.x + 56, rect.y + 36), 14, theme.soft_text)
        canvas.text(number(card.score), (right, rect.y + 16), 18, weight="bold", align="right")
        moves = trn("{count} move", "{count} moves", card.moves)
        canvas.text(moves, (right, rect.y + 36), 14, theme.soft_text, align="right")
        control = Control(row_id, rect, "item", when, partial(self._choose, card), self.turn_page)
        widgets.register(canvas, control._replace(value=f"{_outcome(card)} {tags}"))

    def _choose(self, card: Scorecard) -> None:
        self.shell.open(PastGameBox(self.shell, card))


class PastGameBox(Dialog):
    """One past game. Its moves are fetched as the box opens, so that its buttons answer at once."""

    width = 520.0

    def __init__(self, shell: Shell, card: Scorecard) -> None:
        super().__init__(shell)
        self._card = card
        self._trouble = ""
        self._wanted: Use | None = None  # what was asked for before the moves were there
        self._fetch()

    def fill(self, column: Column) -> None:
        card, go = self._card, self.shell.go
        column.heading(_when(card))
        column.paragraph(_outcome(card))
        status = tr("Reading the game…") if self._wanted else self._trouble
        column.paragraph(status or _tags(self.shell, card), soft=True)
        uses = [
            Button("resume", tr("Resume"), partial(self._use, self._resume), primary=True),
            Button("watch", tr("Watch"), partial(self._use, go.replay)),
            Button("review", tr("Review"), partial(self._use, self._review)),
        ]
        column.y += 10
        for rect, spec in zip(column.split(len(uses), 44), uses, strict=True):
            widgets.button(column.canvas, rect, spec)

    def buttons(self) -> list[Button]:
        can_delete = not _is_on_the_board(self.shell, self._card)
        return [
            Button("share", tr("Share"), partial(self._use, self._share)),
            Button("delete", tr("Delete"), self._ask_to_delete, enabled=can_delete),
            Button("back", tr("Back"), self.close),
        ]

    def _fetch(self) -> None:
        self._fetching = self.shell.library.fetch(self._card.id)
        self.shell.watch(self, self._fetching, self._fetched)

    def _use(self, use: Use) -> None:
        self._wanted, self._trouble = use, ""
        if self._fetching.done:
            self._fetch()  # again: it may have failed, or been played on since
        if self._fetching.done:
            self._fetched(self._fetching)

    def _fetched(self, job: Job[KeptGame]) -> None:
        if job is not self._fetching:
            return
        use, self._wanted = self._wanted, None
        if job.error:
            self._trouble = why_failed(job)
        elif use and self.shell.top is self:
            self._attempt(partial(use, job.result))

    def _attempt(self, task: Callable[[], object]) -> None:
        try:
            task()
        except PlainError as error:
            self._trouble = str(error)

    def _resume(self, game: KeptGame) -> None:
        # A daily attempt stays as it ended, since its result points at it.
        self.shell.go.play_on(game.branch(game.timeline.cursor) if goal_of(game) else game)

    def _review(self, game: KeptGame) -> None:
        self.shell.go.review(game, goal_of(game))

    def _share(self, game: KeptGame) -> None:
        self.shell.go.share(file_of(game), game.card.started)

    def _ask_to_delete(self) -> None:
        self._wanted = None
        text = tr("Its moves will be gone for good. Your Best and your records stay.")
        answers = [
            Button("keep_it", tr("Keep it"), nothing),
            Button("delete", tr("Delete"), partial(self._attempt, self._delete)),
        ]
        self.shell.open(QuestionBox(self.shell, tr("Delete this game?"), text, answers))

    def _delete(self) -> None:
        self.shell.library.delete(self._card.id)
        self.close()
