"""The main screen: the saved game."""

from collections.abc import Callable

from cubegame.game.keeping.pace import split_at, splits_around
from cubegame.game.keeping.records import NewRecord, RecordKind
from cubegame.game.keeping.scorecard import FIRST_MILESTONE
from cubegame.game.session import News
from cubegame.modes.catalogue import MODES
from cubegame.rules.state import State
from cubegame.ui.parts.playing import pace
from cubegame.ui.parts.playing.bars import draw_footer, key_line
from cubegame.ui.parts.playing.cards import Card, NewBest
from cubegame.ui.parts.playing.panel import Figure
from cubegame.ui.parts.playing.session_screen import SessionScreen
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import clock, marked, number, tr, trn

_POINTS_SECONDS = 1.0
_NEWS_SECONDS, _PACE_SECONDS, _WARNING_SECONDS = 4.0, 8.0, 12.0
_WIN_STAYS = 12  # moves; keys that were on their way must not sweep it away unseen
_FIRST_MOVES = 6  # of a first game, in which the face that slides is pointed out
_RECORDS = {
    RecordKind.BEST_SCORE: marked("Your best score yet!"),
    RecordKind.HIGHEST_TILE: marked("Your highest tile yet!"),
    RecordKind.FEWEST_MOVES: marked("Your fewest moves to {tile}!"),
    RecordKind.LEAST_TIME: marked("Your fastest {tile}!"),
}


class PlayScreen(SessionScreen):
    escape_leads = marked("{key}: Home")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, shell.free_play.session)
        self._forget_news()

    def _forget_news(self) -> None:
        self._score = self.session.state.score
        self._points, self._points_until = 0, 0.0
        self._news: Card | None = None
        self._news_until = 0.0
        self._win: Card | None = None
        self._won = self.session.state  # as it was at the win
        self._records: list[NewRecord] = []  # those that this game holds, as of its win or its end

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
        return figures + self._time() * self.shell.settings.show_clock

    def buttons(self) -> list[Button]:
        new_game = Button("new_game", tr("New game"), self.shell.go.new_game)
        library, today = self.shell.library, self.shell.host.today()
        mark = " ".join(filter(None, (mode.reminder(library, today) for mode in MODES)))
        home = Button("home", tr("Home"), self.shell.go.home, mark=mark)
        return [*super().buttons(), new_game, home]

    def open_chip(self) -> Callable[[], object]:
        return self.shell.go.boards

    def commands(self) -> Commands:
        return super().commands() | {
            Command.BACK: self.shell.go.home,
            Command.NEW_GAME: self.shell.go.new_game,
        }

    def footer(self) -> str:
        if self.shell.library.failing:
            return tr("Saving is failing at the moment. Play on: it resumes as soon as it can.")
        if self.session.state.over:
            key = self.shell.keymap.keys_for(Command.NEW_GAME)
            return key_line(tr("{key}: new game", key=key), self.way_out())
        return super().footer()

    def draw_keys(self, canvas: Canvas) -> None:
        at_help = {canvas.hovered, self.focused} & {"undo", "hint"}
        if at_help and self.session.help_would_end_records:
            text = tr("After an undo or a hint, this game sets no more records for moves or time.")
            draw_footer(canvas, text, strong=True)
        else:
            super().draw_keys(canvas)

    def draw_in_place_of_map(self, canvas: Canvas, room: Rect) -> float:
        card, state = self.session.game.card, self.session.state
        splits = splits_around(
            card, state, self.shell.free_play.fewest_to_beat(), pace.rows_in(room)
        )
        if not splits:
            return 0
        rect = pace.table_in(room, len(splits))
        canvas.reuse(pace.draw_table, rect, splits)
        return rect.height

    def uncovered(self) -> None:
        self._win = self._win and self._winning()  # and the language may have changed

    def result(self) -> Card | None:
        return self._win or (self._end() if self.session.state.over else None)

    def cards(self) -> list[Card]:
        cards = super().cards()
        if self._news and self.shell.now < self._news_until:
            # It stands above the hint, which so keeps its place. A warning yields only to a move.
            gives_way = self._news.tone != "warning" or self.hints.shown is not None
            cards.insert(0, self._news._replace(gives_way=gives_way))
        if not cards and self._is_beginning():
            text = tr("Drag it, or press an arrow key. Drag the top or right face to twist.")
            if self.shell.pad:
                text = tr("Push the D-pad. Hold a row’s or column’s button as you push to twist.")
            cards.append(Card(tr("The outlined face slides"), text))
        return cards

    def draw(self, canvas: Canvas) -> None:
        self.view.outlines_front = self._is_beginning()
        super().draw(canvas)
        for until in (self._points_until, self._news_until):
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
        if not (state.won and state.moves < self._won.moves + _WIN_STAYS):
            self._win = None
        if news & (News.WON | News.OVER):
            self._records = self.shell.free_play.records_held()
        if News.WON in news:
            self._won = state
            self._win = self._winning()
        undone = self._news and self._news.award and self._news.award not in state.tiles
        if undone or News.OVER in news:
            self._drop_news()
        if told := self._card_for(news):
            self._news, self._news_until = told[0], now + told[1]

    def _card_for(self, news: News) -> tuple[Card, float] | None:
        """What to tell, and for how many seconds."""
        state = self.session.state
        highest = max(state.tiles)
        if News.FIRST_HELP in news:
            text = tr(
                "With help, this game sets no more records for moves or time. "
                "Your score and highest tile still count."
            )
            return Card("", text, "warning", close=self._drop_news), _WARNING_SECONDS
        if news & (News.WON | News.OVER):
            return None
        if News.HIGHEST in news and highest >= FIRST_MILESTONE:
            return self._milestone(highest), _PACE_SECONDS
        if News.BEST in news:
            text = tr("You have passed {score}.", score=number(self.session.policy.best_to_beat))
            return Card(tr("New best score"), text, "accent"), _NEWS_SECONDS
        if News.HIGHEST in news:
            return Card(pace.made_in(highest, state.moves), award=highest), _NEWS_SECONDS
        return None

    def _milestone(self, tile: int) -> Card:
        text, ahead = self._pace_at(tile)
        title = pace.made_in(tile, self.session.state.moves)
        return Card(title, text, "accent" if ahead else "plain", award=tile)

    def _pace_at(self, tile: int) -> tuple[str, bool]:
        """How a tile that has just been made compares, and whether it beats the player's best."""
        card = self.session.game.card
        split = split_at(tile, card, self.session.state, self.shell.free_play.fewest_to_beat())
        if not (card.counts and self.shell.library.is_complete):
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

    def _drop_news(self) -> None:
        self._news = None

    def _is_beginning(self) -> bool:
        state = self.session.state
        first_game = self.session.game.card.counts and not self.session.policy.best_to_beat
        return first_game and state.moves < _FIRST_MOVES and not state.board.flat

    def _time(self) -> list[Figure]:
        seconds = self.session.game.card.seconds
        return [] if seconds is None else [Figure(tr("Time"), clock(seconds))]

    def _final_figures(self, state: State) -> tuple[Figure, ...]:
        return (
            Figure(tr("Score"), number(state.score)),
            Figure(tr("Moves"), number(state.moves)),
            *self._time(),
        )

    def _with_records(self, card: Card, kind: RecordKind, figure: int, name: str) -> Card:
        """The card with that kind of record against its old figure, and the others in words."""
        best, sentences = None, [card.text]
        for record in self._records:
            if record.kind is kind:
                best = NewBest(figure, round(record.old), name)
            else:
                sentences.append(tr(_RECORDS[record.kind], tile=record.tile))
        return card._replace(text=" ".join(sentences).strip(), new_best=best)

    def _winning(self) -> Card:
        state = self._won
        buttons = (
            Button("keep_going", tr("Keep going"), self._close_win, primary=True),
            Button("again", tr("New game"), self._start_again),
            self._share(),
        )
        tile = max(state.tiles)
        is_fewest = any(record.kind is RecordKind.FEWEST_MOVES for record in self._records)
        card = Card(
            tr("You win!"),
            "" if is_fewest else self._pace_at(tile)[0],
            "accent",
            award=tile,
            figures=self._final_figures(state),
            buttons=buttons,
            close=self._close_win,
        )
        return self._with_records(card, RecordKind.FEWEST_MOVES, state.moves, tr("Fewest moves"))

    def _close_win(self) -> None:
        self._win = None

    def _end(self) -> Card:
        state, go = self.session.state, self.shell.go
        if state.edge_merges or state.board.flat:
            why = tr("Every square is full, and no two neighbours are equal.")
        else:
            why = tr("Every square is full, and no two neighbours on a face are equal.")
        buttons = (
            Button("again", tr("New game"), self._start_again, primary=True),
            Button("take_back", tr("Undo"), self.undo, enabled=self.session.can_undo),
            Button("review", tr("Review"), lambda: go.review(self.session.game)),
            self._share(),
        )
        card = Card(
            tr("No moves left"),
            why,
            "warning",
            award=max(state.tiles),
            figures=self._final_figures(state),
            buttons=buttons,
        )
        best = self.session.game.card.best
        card = self._with_records(card, RecordKind.BEST_SCORE, best, tr("New best"))
        if not card.new_best:
            return card
        text = " ".join([tr("No moves left."), card.text])
        return card._replace(title=tr("Your best game yet!"), text=text, tone="accent")

    def _share(self) -> Button:
        return Button("share", tr("Share"), lambda: self.shell.go.share_game(self.session.game))

    def _start_again(self) -> None:
        free_play, board = self.shell.free_play, self.session.state.board
        free_play.new_game(board, free_play.rule_for(board))
        self.shell.go.play()
