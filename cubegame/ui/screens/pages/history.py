"""Past games: one list, in which the chosen game opens to show what can be done with it."""

from datetime import datetime
from functools import lru_cache, partial
from operator import attrgetter

from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.keeping.scorecard import Scorecard
from cubegame.rules.words import board_title
from cubegame.storage.model import Model
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.parts.board_kinds import kind_of, kinds
from cubegame.ui.parts.frames.dialog import QuestionBox, nothing
from cubegame.ui.parts.frames.page import PROGRESS, Page
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Button, Card
from cubegame.ui.toolkit.inputs import Choice
from cubegame.ui.toolkit.layout import Column, Drawing, Node, Row, Space
from cubegame.ui.toolkit.lists import ScrollList
from cubegame.ui.toolkit.passages import spoken
from cubegame.ui.toolkit.scroller import Scroller
from cubegame.ui.toolkit.texts import Heading, Text, Tone
from cubegame.wording import DateForm, date_in_words, marked, number, time_of_day, tr, trn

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
    return tr("{day}, {time}", day=day, time=time_of_day(played.time()))


def _is_on_the_board(shell: Shell, card: Scorecard) -> bool:
    return card.id == shell.free_play.session.game.card.id


def _is_listed(model: Model, card: Scorecard) -> bool:
    """From here, an attempt that is under way could be given undo and hints."""
    attempt = model.attempt(card.id)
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


def _outcome(card: Scorecard) -> str:
    return trn(
        "Score {score} in {count} move.",
        "Score {score} in {count} moves.",
        card.moves,
        score=number(card.score),
    )


def past_games(model: Model, group: str = _ALL, order: str = "date") -> list[Scorecard]:
    return _past_games(model, model.changes, group, order)


@lru_cache(maxsize=4)
def _past_games(model: Model, changes: int, group: str, order: str) -> list[Scorecard]:
    if order == "score":
        return sorted(past_games(model, group), key=attrgetter("score"), reverse=True)
    if group != _ALL:
        return [card for card in past_games(model) if _group(card) == group]
    return [card for card in model.scorecards() if _is_listed(model, card)]


class HistoryPage(Page):
    """The list of past games, by date or by score."""

    section, tab = PROGRESS, "games"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._group, self._order, self._scroller = _ALL, "date", Scroller()
        self._chosen: KeptGame | None = None

    @property
    def cards(self) -> list[Scorecard]:
        return past_games(self.shell.library, self._group, self._order)

    def body(self) -> Node:
        library = self.shell.library
        unread = tr("Some of your saved games have not been read yet.")
        warning = None if library.is_complete else Text(unread, tone="soft", align="centre")
        if not (warning or past_games(library)):
            words = tr("Every game that you play is kept here, from its first move.")
            return _no_games(tr("No games yet"), words)
        games: Node = ScrollList(self._scroller, range(len(self.cards)), self._row)
        if not (warning or self.cards):
            games = _no_games(tr("No games of this kind yet"))
        return Column(self._choices(), warning, games)

    def _choices(self) -> Node:
        boards = {kind.name: board_title(kind) for kind in kinds()}
        groups = {_ALL: tr("All"), **boards, _DAILY: tr("Daily")}
        orders = {"date": tr("By date"), "score": tr("By score")}
        return Row(
            Choice(
                "group", tr("Games"), groups, self._group, partial(self._list, order=self._order)
            ),
            Space(),
            Choice("order", tr("Order"), orders, self._order, partial(self._list, self._group)),
        )

    def _list(self, group: str, order: str) -> None:
        self._group, self._order, self._scroller, self._chosen = group, order, Scroller(), None

    def _row(self, place: int) -> Node:
        card, side = self.cards[place], self.shell.scale.control + 6
        tags, when, board = _tags(self.shell, card), _when(card), board_title(card.board)
        tone: Tone = "accent" if _is_on_the_board(self.shell, card) else "soft"
        moves = trn("{count} move", "{count} moves", card.moves)
        summary = Row(
            Drawing(draw_tile, max(card.highest, 2), width=side, height=side),
            Column(Text(board, "strong"), Text(tags, "small", tone), gap="none", grow=3),
            Text(when, tone="soft", grow=2),
            Text(moves, tone="soft", align="right", grow=1.3),
            Text(number(card.score), "title", align="right", lines=1, grow=1.3),
            Space(width=0),
            words=f"{_outcome(card)} {board} · {tags}",
            grow=1,
        )
        if self._chosen and self._chosen.card.id == card.id:
            words = spoken([when, summary.words or ""])
            return Card(
                summary, self._uses(self._chosen), words=words, selected=True, pad="s", gap="m"
            )
        choose = partial(self._choose, place)
        return Card(summary, id=f"row{place}", name=when, press=choose, role="item", pad="s")

    def _uses(self, game: KeptGame) -> Node:
        go, can_delete = self.shell.go, not _is_on_the_board(self.shell, game.card)
        delete = Button("delete", tr("Delete"), partial(self._ask_to_delete, game), icon="trash")
        return Row(
            Button("resume", tr("Resume"), partial(self._resume, game), primary=True, icon="play"),
            Button("watch", tr("Watch"), partial(go.replay, game), icon="skip"),
            Button("review", tr("Review"), partial(go.review, game, game.card.goal), icon="review"),
            Button("share", tr("Share"), partial(go.share_game, game), icon="share"),
            Space(),
            delete.but(enabled=can_delete, bare=True),
            gap="s",
        )

    def _choose(self, place: int) -> None:
        if attempt := self.shell.library.attempt(self.cards[place].id):
            self._chosen, self.focused = KeptGame.restored(attempt), "resume"
            self._scroller.show(place)

    def _resume(self, game: KeptGame) -> None:
        """A game that had a goal stays as it ended, and goes on as a branch."""
        self.shell.go.play_on(game.branch(game.timeline.cursor) if game.card.goal else game)

    def _ask_to_delete(self, game: KeptGame) -> None:
        text = tr("Its moves will be gone for good. Your Best and your records stay.")
        answers = [
            Button("keep_it", tr("Keep it"), nothing),
            Button("delete", tr("Delete"), partial(self.shell.library.delete, game.card.id)),
        ]
        self.shell.open(QuestionBox(self.shell, tr("Delete this game?"), text, answers))


def _no_games(heading: str, words: str = "") -> Node:
    return Card(
        Row(*(Drawing(draw_tile, tile, width=64, height=64) for tile in (2, 4, 8)), pack="centre"),
        Heading(heading, align="centre"),
        Text(words, tone="soft", align="centre"),
        gap="l",
        pack="centre",
        grow=1,
    )
