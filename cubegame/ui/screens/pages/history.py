"""Past games: a list in pages, and what can be done with each."""

from datetime import datetime
from functools import partial

from cubegame.files.values import as_number
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.keeping.scorecard import Scorecard
from cubegame.rules.words import board_title
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.parts.board_kinds import kind_of, kinds
from cubegame.ui.parts.dialog import Dialog, QuestionBox, nothing
from cubegame.ui.parts.pages import PROGRESS, Page, draw_plate
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.text_field import TextField
from cubegame.wording import DateForm, date_in_words, marked, number, tr, trn

_ACROSS, _DOWN = 2, 5
PAGE = _ACROSS * _DOWN
_ALL, _DAILY = "all", "daily"  # with the kinds of board, what the list can be narrowed to
_ORIGINS = {
    "set-up": marked("set-up board"),
    "file": marked("from a file"),
    "coach": marked("from autoplay"),
    "daily": marked("daily game"),
}


def _when(card: Scorecard) -> str:
    played = datetime.fromtimestamp(card.played)
    day = date_in_words(played, DateForm.DAY_AND_YEAR)
    return tr("{day}, {time}", day=day, time=f"{played:%H:%M}")


def _is_on_the_board(shell: Shell, card: Scorecard) -> bool:
    return card.id == shell.free_play.session.game.card.id


def _is_listed(shell: Shell, card: Scorecard) -> bool:
    """From here, an attempt that is under way could be given undo and hints."""
    attempt = shell.library.attempt(card.id)
    has_start = attempt is not None and attempt.recording.start is not None
    return has_start and card.origin != "puzzle" and (card.ended or not card.task)


def _group(card: Scorecard) -> str:
    return _DAILY if card.origin == "daily" else kind_of(card.board).name


def _tags(shell: Shell, card: Scorecard) -> str:
    """The game's stage, origin and rule, as labels side by side."""
    tags = []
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
    if not (card.used_edge_merges or card.board.flat):
        tags.append(tr("edge merges off"))
    return " · ".join(tags)


def _kind(shell: Shell, card: Scorecard) -> str:
    return f"{board_title(card.board)} · {_tags(shell, card)}"


def _outcome(card: Scorecard) -> str:
    return trn(
        "Score {score} in {count} move.",
        "Score {score} in {count} moves.",
        card.moves,
        score=number(card.score),
    )


class HistoryPage(Page):
    """The list of past games, by date or by score."""

    place, page = PROGRESS, "games"
    field: TextField

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._page, self._group, self._order = 0, _ALL, "date"
        self.field = TextField("page_number", tr("Go to page"), "", 6, self._go_to_typed)
        self.field.replace("1")
        self._list_games()

    def _list_games(self) -> None:
        library = self.shell.library
        self._listed_at = library.changes
        self.cards = [card for card in library.scorecards() if _is_listed(self.shell, card)]
        self._has_games = bool(self.cards)
        if self._group != _ALL:
            self.cards = [card for card in self.cards if _group(card) == self._group]
        if self._order == "score":
            self.cards.sort(key=lambda card: -card.score)
        self._pages = max(1, -(-len(self.cards) // PAGE))
        self.turn_page(0)

    def _choose_group(self, group: str) -> None:
        self._group, self._page = group, 0
        self._list_games()

    def _choose_order(self, order: str) -> None:
        self._order, self._page = order, 0
        self._list_games()

    def turn_page(self, by: int) -> None:
        self._go_to(self._page + by)

    def _go_to(self, page: int) -> None:
        page = min(max(page, 0), self._pages - 1)
        if page != self._page:
            self._page = page
            self._show_page_number()

    def _show_page_number(self) -> None:
        self.field.replace(str(self._page + 1))
        self.field.select_all()

    def _focus_page_number(self) -> None:
        self.focused = self.field.id
        self.field.select_all()

    def _go_to_typed(self) -> None:
        typed = as_number(self.field.text, 0, 10**6)
        self._go_to(self._page if typed is None else typed - 1)
        self._show_page_number()

    def fill_page(self, column: Column) -> None:
        canvas, library = column.canvas, self.shell.library
        if self._listed_at != library.changes:
            self._list_games()
        if self.focused != self.field.id:
            self._show_page_number()
        shown = self.cards[self._page * PAGE : (self._page + 1) * PAGE]
        head = column.take(34, gap=8)
        places = [rect for _ in range(_DOWN) for rect in column.split(_ACROSS, 68, gap=8)]
        for place, (rect, card) in enumerate(zip(places, shown, strict=False)):
            self._draw_card(canvas, rect, f"row{place}", card)
        column.y += 4
        foot = column.take(38)
        if not library.is_complete:
            words = tr("Some of your saved games have not been read yet.")
            canvas.text(words, foot.centre, 16, canvas.theme.soft_text, align="centre")
        elif not self._has_games:
            _draw_no_games(canvas, foot.centre[0], head.y + 130)
        elif not self.cards:
            at = (foot.centre[0], head.y + 220)
            canvas.text(tr("No games of this kind yet"), at, 18, None, "semibold", "centre")
        elif self._pages > 1:
            self._draw_paging(canvas, foot)
        if self._has_games:  # last, so that the focus begins on the first game
            self._draw_choices(canvas, head)

    def commands(self) -> Commands:
        return super().commands() | {
            Command.FIRST: partial(self._go_to, 0),
            Command.LAST: partial(self._go_to, self._pages),
        }

    def _draw_choices(self, canvas: Canvas, row: Rect) -> None:
        boards = {kind.name: board_title(kind) for kind in kinds()}
        groups = {_ALL: tr("All"), **boards, _DAILY: tr("Daily")}
        left = row._replace(width=row.width - 248)
        widgets.choice(canvas, left, "group", tr("Games"), groups, self._group, self._choose_group)
        orders = {"date": tr("By date"), "score": tr("By score")}
        right = row._replace(x=row.right - 228, width=228)
        widgets.choice(canvas, right, "order", tr("Order"), orders, self._order, self._choose_order)

    def _draw_paging(self, canvas: Canvas, row: Rect) -> None:
        last, y, ink = self._pages - 1, row.centre[1], canvas.theme.soft_text
        back, on = (tr("Newer"), tr("Older"))
        if self._order == "score":
            back, on = tr("Higher"), tr("Lower")
        earlier = Button("newer", back, partial(self.turn_page, -1), enabled=self._page > 0)
        later = Button("older", on, partial(self.turn_page, 1), enabled=self._page < last)
        track = Rect(row.x + 102, row.y, row.width - 390, row.height)
        widgets.button(canvas, row._replace(width=90), earlier)
        widgets.slider(canvas, track, "page", tr("Page"), self._page, last, self._go_to)
        page = tr("Page {page} of {pages}", page=number(self._page + 1), pages=number(self._pages))
        canvas.controls[-1] = canvas.controls[-1]._replace(value=page)  # pages count from 1
        widgets.button(canvas, row._replace(x=track.right + 12, width=90), later)
        field = row._replace(x=row.right - 122, width=62)
        canvas.text(tr("Page"), (field.x - 8, y), 15, ink, align="right", fit=48)
        self.field.draw(canvas, field, self._focus_page_number)
        of_all = tr("of {total}", total=number(self._pages))
        canvas.text(of_all, (field.right + 8, y), 15, ink, fit=52)

    def _draw_card(self, canvas: Canvas, rect: Rect, id: str, card: Scorecard) -> None:
        theme, when = canvas.theme, _when(card)
        left, right, soft = rect.x + 72, rect.right - 14, theme.soft_text
        draw_plate(canvas, rect, lit=canvas.hovered == id)
        draw_tile(canvas, Rect(rect.x + 12, rect.y + 10, 48, 48), max(card.highest, 2))
        canvas.text(board_title(card.board), (left, rect.y + 16), 17, weight="bold", fit=130)
        canvas.text(number(card.score), (right, rect.y + 16), 20, None, "bold", "right", 120)
        canvas.text(when, (left, rect.y + 36), 14, soft, fit=150)
        moves = trn("{count} move", "{count} moves", card.moves)
        canvas.text(moves, (right, rect.y + 36), 14, soft, align="right", fit=100)
        ink = theme.accent_line if _is_on_the_board(self.shell, card) else soft
        canvas.text(_tags(self.shell, card), (left, rect.y + 53), 13, ink, fit=right - left)
        value = f"{_outcome(card)} {_kind(self.shell, card)}"
        control = Control(id, rect, "item", when, partial(self._choose, card), value=value)
        widgets.register(canvas, control, 12)

    def _choose(self, card: Scorecard) -> None:
        if attempt := self.shell.library.attempt(card.id):
            self.shell.open(PastGameBox(self.shell, KeptGame.restored(attempt)))


def _draw_no_games(canvas: Canvas, middle: float, top: float) -> None:
    for place, tile in enumerate((2, 4, 8)):
        draw_tile(canvas, Rect(middle - 92 + 64 * place, top, 56, 56), tile)
    canvas.text(tr("No games yet"), (middle, top + 92), 22, weight="bold", align="centre")
    words = tr("Every game that you play is kept here, from its first move.")
    canvas.text(words, (middle, top + 122), 16, canvas.theme.soft_text, align="centre")


class PastGameBox(Dialog):
    width = 520.0

    def __init__(self, shell: Shell, game: KeptGame) -> None:
        super().__init__(shell)
        self._game = game

    def fill(self, column: Column) -> None:
        game, card, go = self._game, self._game.card, self.shell.go
        column.heading(_when(card))
        column.paragraph(_outcome(card))
        column.paragraph(_kind(self.shell, card), soft=True)
        uses = [
            Button("resume", tr("Resume"), self._resume, primary=True),
            Button("watch", tr("Watch"), partial(go.replay, game)),
            Button("review", tr("Review"), partial(go.review, game, card.goal)),
        ]
        column.y += 10
        for rect, spec in zip(column.split(len(uses), 44), uses, strict=True):
            widgets.button(column.canvas, rect, spec)

    def buttons(self) -> list[Button]:
        can_delete = not _is_on_the_board(self.shell, self._game.card)
        return [
            Button("share", tr("Share"), partial(self.shell.go.share_game, self._game)),
            Button("delete", tr("Delete"), self._ask_to_delete, enabled=can_delete),
            Button("back", tr("Back"), self.close),
        ]

    def _resume(self) -> None:
        """A game that had a goal stays as it ended, and goes on as a branch."""
        game = self._game
        self.shell.go.play_on(game.branch(game.timeline.cursor) if game.card.goal else game)

    def _ask_to_delete(self) -> None:
        text = tr("Its moves will be gone for good. Your Best and your records stay.")
        answers = [
            Button("keep_it", tr("Keep it"), nothing),
            Button("delete", tr("Delete"), self._delete),
        ]
        self.shell.open(QuestionBox(self.shell, tr("Delete this game?"), text, answers))

    def _delete(self) -> None:
        self.shell.library.delete(self._game.card.id)
        self.close()
