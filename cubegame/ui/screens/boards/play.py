"""The main screen: the saved game."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from cubegame.game.keeping.pace import (
    Split,
    next_doubling,
    par_in,
    pieces_for,
    split_at,
    splits_around,
)
from cubegame.game.keeping.records import NewRecord, RecordKind
from cubegame.game.keeping.scorecard import FIRST_MILESTONE, Category
from cubegame.game.session import News
from cubegame.modes.catalogue import MODES
from cubegame.rules.state import State
from cubegame.ui.parts.awards import tile_award
from cubegame.ui.parts.playing import pace
from cubegame.ui.parts.playing.bars import key_line, remark_line
from cubegame.ui.parts.playing.cards import NewBest, SideCard, result_buttons
from cubegame.ui.parts.playing.figures import figures_card
from cubegame.ui.parts.playing.pieces import pieces_news
from cubegame.ui.parts.playing.session_screen import SessionScreen
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.kept import Kept
from cubegame.ui.toolkit.layout import Node
from cubegame.ui.toolkit.texts import Figure
from cubegame.wording import clock, marked, number, tr, trn

_POINTS_SECONDS = 1.0
_NEWS_SECONDS, _PACE_SECONDS, _WARNING_SECONDS = 4.0, 8.0, 12.0
_HEIGHT_PER_MILESTONE = 250  # of the window, for each row of the pace
_WIN_STAYS = 12  # moves; keys that were on their way must not sweep it away unseen
_FIRST_MOVES = 6  # of a first game, in which the face that slides is pointed out
_RECORDS = {
    RecordKind.BEST_SCORE: marked("Your best score yet!"),
    RecordKind.HIGHEST_TILE: marked("Your highest tile yet!"),
    RecordKind.FEWEST_MOVES: marked("Your fewest moves to {tile}!"),
    RecordKind.LEAST_TIME: marked("Your fastest {tile}!"),
}


class _Headline(NamedTuple):
    """A piece of news that has a card for a while."""

    kind: News
    state: State  # as it was then
    until: float


class PlayScreen(SessionScreen):
    escape_leads = marked("{key}: Home")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, shell.free_play.session)
        self._forget_news()

    def _forget_news(self) -> None:
        self._score = self.session.state.score
        self._points, self._points_until = 0, 0.0
        self._headline: _Headline | None = None
        self._won: State | None = None  # as it was at the win, while that has its card
        self._won_after: float | None = None  # seconds
        self._records: list[NewRecord] = []  # those that this game holds, as of its win or its end

    @property
    def _par(self) -> int | None:
        """That of the next goal."""
        return par_in(self.session.game.card, next_doubling(self.session.state))

    @property
    def _pieces(self) -> tuple[int, ...]:
        state = self.session.state
        return pieces_for(next_doubling(state), state) if self._par and not state.over else ()

    def head(self) -> Node:
        state = self.view.state
        return Kept(figures_card, self.figures(), state, None, self.shows_free_squares, self._par)

    def figures(self) -> list[Figure]:
        state, card, best = self.session.state, self.session.game.card, self.shell.free_play.best
        points = f"+{number(self._points)}" if self.shell.now < self._points_until else ""
        figures = [
            Figure(tr("Score"), number(state.score), points),
            Figure(
                tr("Best"),
                number(best),
                lit=card.counts and 0 < self.session.policy.best_to_beat < card.best,
            ),
            Figure(tr("Moves"), number(state.moves)),
        ]
        return figures + _time(card.seconds if self.shell.settings.show_clock else None)

    def buttons(self) -> list[Button]:
        new_game = Button("new_game", tr("New game"), self.shell.go.new_game, icon="plus")
        library, today = self.shell.library, self.shell.host.today()
        mark = " ".join(filter(None, (mode.reminder(library, today) for mode in MODES)))
        home = Button("home", tr("Home"), self.shell.go.home, mark=mark, icon="home")
        return [*super().buttons(), new_game, home]

    def subtitle(self) -> Node:
        state = self.session.state
        label = Category(state.board, state.edge_merges).title
        return Button(
            "chip", label, self.shell.go.boards, name=tr("Board"), icon="down", quiet=True
        )

    def commands(self) -> Commands:
        return super().commands() | {
            Command.BACK: self.shell.go.home,
            Command.NEW_GAME: self.shell.go.new_game,
        }

    def footer(self) -> Node:
        if self.shell.library.failing:
            text = tr("Saving is failing at the moment. Play on: it resumes as soon as it can.")
            return key_line(text)
        if self.session.state.over:
            key = self.shell.keymap.keys_for(Command.NEW_GAME)
            return key_line(tr("{key}: new game", key=key), self.way_out())
        return super().footer()

    def resting_line(self, hovered: Hashable) -> Node:
        at_help = {hovered, self.focused} & {"undo", "hint"}
        if at_help and self.session.help_would_end_records:
            text = tr("After an undo or a hint, this game sets no more records for moves or time.")
            return remark_line(text)
        return super().resting_line(hovered)

    def panel(self) -> Node | None:
        if not self.session.game.card.counts:
            return None
        rows = int(self.shell.size[1] // _HEIGHT_PER_MILESTONE)
        if self._pieces:  # their card needs the room
            rows -= 1
        fewest = self.shell.free_play.fewest_to_beat()
        splits = splits_around(self.session.game.card, self.session.state, fewest, rows)
        return Kept(pace.pace_card, splits) if splits else None

    def result(self) -> SideCard | None:
        if self._won:
            return self._winning(self._won)
        return self._end() if self.session.state.over else None

    def cards(self) -> list[SideCard]:
        cards = super().cards()
        if self._headline and self.shell.now < self._headline.until:
            # It stands above the hint, which so keeps its place. A warning yields only to a move.
            gives_way = self._headline.kind is not News.FIRST_HELP or self.hints.shown is not None
            cards.insert(0, self._card_for(self._headline)._replace(gives_way=gives_way))
        if pieces := self._pieces:
            cards.insert(0, pieces_news(pieces))
        if not cards and self._is_beginning():
            text = tr("Drag it, or press an arrow key. Drag the top or right face to twist.")
            if self.shell.pad:
                text = tr("Push the D-pad. Hold a row’s or column’s button as you push to twist.")
            cards.append(SideCard(tr("The outlined face slides"), text))
        return cards

    def draw(self, canvas: Canvas) -> None:
        self.view.outlines_front = self._is_beginning()
        self.view.muted_below = min(self._pieces, default=0)
        super().draw(canvas)
        for until in self._points_until, self._headline.until if self._headline else 0:
            if until > canvas.now:
                canvas.redraw_at(until)
        seconds = self.session.game.card.seconds
        if seconds and self.shell.settings.show_clock and self.shell.top is self:
            canvas.redraw_at(canvas.now + 1.01 - seconds % 1)

    def tick(self) -> None:
        super().tick()
        self.follow_free_play()

    def follow_free_play(self) -> None:
        """Shows the saved game, if that is now another one."""
        session, former = self.shell.free_play.session, self.session.game.card
        if session is self.session:
            return
        self.start(session)
        self._forget_news()
        self.shell.invalidate()
        card = session.game.card
        if former.begun and former.board is card.board and former.id != card.id:
            self.shell.say(tr("The game that you were playing is under Past games."))

    def tell(self, news: News) -> None:
        state, now = self.session.state, self.shell.now
        if state.score > self._score:
            self._points, self._points_until = state.score - self._score, now + _POINTS_SECONDS
        self._score = state.score
        if self._won and not (state.won and state.moves < self._won.moves + _WIN_STAYS):
            self._won = None
        if news & (News.WON | News.OVER):
            self._records = self.shell.free_play.records_held()
        if News.WON in news:
            self._won, self._won_after = state, self.session.game.card.seconds
        last = self._headline
        undone = last and last.kind is News.HIGHEST and max(last.state.tiles) not in state.tiles
        if undone or News.OVER in news:
            self._drop_headline()
        self._headline = self._headline_of(news) or self._headline

    def _headline_of(self, news: News) -> _Headline | None:
        state, now = self.session.state, self.shell.now
        if News.FIRST_HELP in news:
            return _Headline(News.FIRST_HELP, state, now + _WARNING_SECONDS)
        if news & (News.WON | News.OVER):
            return None
        if News.HIGHEST in news and max(state.tiles) >= FIRST_MILESTONE:
            return _Headline(News.HIGHEST, state, now + _PACE_SECONDS)
        kinds = (kind for kind in (News.BEST, News.HIGHEST) if kind in news)
        return next((_Headline(kind, state, now + _NEWS_SECONDS) for kind in kinds), None)

    def _card_for(self, headline: _Headline) -> SideCard:
        if headline.kind is News.FIRST_HELP:
            text = tr(
                "With help, this game sets no more records for moves or time. "
                "Your score and highest tile still count."
            )
            return SideCard("", text, "warning", close=self._drop_headline)
        if headline.kind is News.BEST:
            text = tr("You have passed {score}.", score=number(self.session.policy.best_to_beat))
            return SideCard(tr("New best score"), text, "accent")
        split = self._split_at(max(headline.state.tiles))
        against_best, ahead = self._pace_of(split) if split.tile >= FIRST_MILESTONE else ("", False)
        return SideCard(
            pace.made_in(split.tile, headline.state.moves),
            f"{pace.par_in_words(split)} {against_best}".strip(),
            "accent" if ahead or split.has_star else "plain",
            award=tile_award(split.tile, split.has_star),
        )

    def _split_at(self, tile: int) -> Split:
        fewest = self.shell.free_play.fewest_to_beat()
        return split_at(tile, self.session.game.card, self.session.state, fewest)

    def _pace_of(self, split: Split) -> tuple[str, bool]:
        """How a tile that has just been made compares, and whether it beats the player's best."""
        if not (self.session.game.card.counts and self.shell.library.is_complete):
            return "", False
        if split.lead is not None:
            return pace.lead_in_words(split.lead), split.lead > 0
        if split.moves is not None:
            return tr("That is the pace to beat next time."), False
        if split.best:
            return trn(
                "Your best without help is {count} move.",
                "Your best without help is {count} moves.",
                split.best,
            ), False
        return tr("You had help, so it sets no record."), False

    def _drop_headline(self) -> None:
        self._headline = None

    def _is_beginning(self) -> bool:
        state = self.session.state
        first_game = self.session.game.card.counts and not self.session.policy.best_to_beat
        return first_game and state.moves < _FIRST_MOVES and not state.board.flat

    def _with_records(self, card: SideCard, kind: RecordKind, figure: int, name: str) -> SideCard:
        """The card with that kind of record against its old figure, and the others in words."""
        best, sentences = None, [card.text]
        for record in self._records:
            if record.kind is kind:
                best = NewBest(figure, round(record.old), name)
            else:
                sentences.append(tr(_RECORDS[record.kind], tile=record.tile))
        return card._replace(text=" ".join(sentences).strip(), new_best=best)

    def _winning(self, state: State) -> SideCard:
        again, *others = self._result_buttons()
        keep_going = Button("keep_going", tr("Keep going"), self._close_win, True, icon="play")
        split = self._split_at(max(state.tiles))
        is_fewest = any(record.kind is RecordKind.FEWEST_MOVES for record in self._records)
        against_best = "" if is_fewest else self._pace_of(split)[0]
        card = SideCard(
            tr("You win!"),
            f"{pace.par_in_words(split)} {against_best}".strip(),
            "accent",
            award=tile_award(split.tile, split.has_star),
            figures=_final_figures(state, self._won_after),
            buttons=(keep_going, again.but(primary=False), *others),
            close=self._close_win,
        )
        return self._with_records(card, RecordKind.FEWEST_MOVES, state.moves, tr("Fewest moves"))

    def _close_win(self) -> None:
        self._won = None

    def _end(self) -> SideCard:
        state = self.session.state
        if state.edge_merges or state.board.flat:
            why = tr("Every square is full, and no two neighbours are equal.")
        else:
            why = tr("Every square is full, and no two neighbours on a face are equal.")
        again, *others = self._result_buttons()
        undo = Button(
            "take_back", tr("Undo"), self.undo, enabled=self.session.can_undo, icon="undo"
        )
        card = SideCard(
            tr("No moves left"),
            why,
            "warning",
            award=max(state.tiles),
            figures=_final_figures(state, self.session.game.card.seconds),
            buttons=(again, undo, *others),
        )
        best = self.session.game.card.best
        card = self._with_records(card, RecordKind.BEST_SCORE, best, tr("New best"))
        if not card.new_best:
            return card
        text = " ".join([tr("No moves left."), card.text])
        return card._replace(title=tr("Your best game yet!"), text=text, tone="accent")

    def _result_buttons(self) -> tuple[Button, ...]:
        go, game = self.shell.go, self.session.game
        again = Button("again", tr("New game"), self._start_again, primary=True, icon="plus")
        return result_buttons(again, partial(go.review, game), partial(go.share_game, game))

    def _start_again(self) -> None:
        free_play, board = self.shell.free_play, self.session.state.board
        free_play.new_game(board, free_play.rule_for(board))
        self.shell.go.play()


def _time(seconds: float | None) -> list[Figure]:
    return [] if seconds is None else [Figure(tr("Time"), clock(seconds))]


def _final_figures(state: State, seconds: float | None) -> tuple[Figure, ...]:
    score, moves = number(state.score), number(state.moves)
    return Figure(tr("Score"), score), Figure(tr("Moves"), moves), *_time(seconds)
