"""The main screen: the saved game."""

from collections.abc import Callable

from cubegame.game.records import NewRecord, RecordKind
from cubegame.game.session import News
from cubegame.modes.free_play import file_of
from cubegame.modes.standing import is_unplayed
from cubegame.ui.parts.cards import Card
from cubegame.ui.parts.panel import Figure
from cubegame.ui.parts.session_screen import SessionScreen
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import clock, marked, number, tr, trn

_POINTS_SECONDS = 1.0
_NEWS_SECONDS, _WARNING_SECONDS = 4.0, 12.0
_WIN_STAYS = 12  # moves; keys that were on their way must not sweep it away unseen
_FIRST_MOVES = 6  # of a first game, in which the face that slides is pointed out
_RECORDS = {
    RecordKind.BEST_SCORE: marked("Your best score yet!"),
    RecordKind.HIGHEST_TILE: marked("Your highest tile yet!"),
    RecordKind.FEWEST_MOVES: marked("Your fewest moves to {tile}!"),
    RecordKind.LEAST_TIME: marked("Your fastest {tile}!"),
}


class PlayScreen(SessionScreen):
    escape_leads = marked("Esc: Home")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, shell.free_play.session)
        self._forget_news()

    def _forget_news(self) -> None:
        self._score = self.session.state.score
        self._points, self._points_until = 0, 0.0
        self._news: Card | None = None
        self._news_until = 0.0
        self._win: Card | None = None
        self._win_until = 0  # in moves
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
        unplayed = is_unplayed(self.shell.host.today(), self.shell.library)
        mark = tr("Today’s scramble is waiting.") if unplayed else ""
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
        return super().footer()

    def result(self) -> Card | None:
        return self._win or (self._end() if self.session.state.over else None)

    def cards(self) -> list[Card]:
        cards = super().cards()
        if self._news and self.shell.now < self._news_until:
            cards.append(self._news)
        if not cards and self._is_beginning():
            text = tr("Drag it, or press an arrow key. Drag the top or right face to twist.")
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
        self.shell.free_play.take_back_returned()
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
        if not (state.won and state.moves < self._win_until):
            self._win = None
        if news & (News.WON | News.OVER):
            self._records = self.shell.free_play.records_held()
        if News.WON in news:
            self._win, self._win_until = self._winning(), state.moves + _WIN_STAYS
        if card := self._card_for(news):
            seconds = _WARNING_SECONDS if News.FIRST_HELP in news else _NEWS_SECONDS
            self._news, self._news_until = card, now + seconds

    def _card_for(self, news: News) -> Card | None:
        state = self.session.state
        if News.FIRST_HELP in news:
            text = tr(
                "From here, this game sets no records for moves or time. Those it has set stay. "
                "Score and highest tile still count."
            )
            return Card("", text, close=self._drop_news)
        if news & (News.WON | News.OVER):
            return None
        if News.BEST in news:
            text = tr("You have passed {score}.", score=number(self.session.policy.best_to_beat))
            return Card(tr("New best score"), text, "accent")
        if News.HIGHEST in news:
            text = trn("Made in {count} move.", "Made in {count} moves.", state.moves)
            return Card(tr("New highest tile"), text, award=max(state.tiles))
        return None

    def _drop_news(self) -> None:
        self._news = None

    def _is_beginning(self) -> bool:
        state = self.session.state
        first_game = self.session.game.card.counts and not self.session.policy.best_to_beat
        return first_game and state.moves < _FIRST_MOVES and not state.board.flat

    def _time(self) -> list[Figure]:
        seconds = self.session.game.card.seconds
        return [] if seconds is None else [Figure(tr("Time"), clock(seconds))]

    def _final_figures(self) -> tuple[Figure, ...]:
        state = self.session.state
        return (
            Figure(tr("Score"), number(state.score)),
            Figure(tr("Moves"), number(state.moves)),
            *self._time(),
        )

    def _with_records(self, text: str) -> str:
        records = (tr(_RECORDS[kind], tile=tile) for kind, tile in self._records)
        return " ".join([text, *records]).strip()

    def _winning(self) -> Card:
        state = self.session.state
        buttons = (
            Button("keep_going", tr("Keep going"), self._close_win, primary=True),
            Button("again", tr("New game"), self._start_again),
            self._share(),
        )
        aside = (
            ""
            if self._records or state.over
            else tr("There is no highest tile. How far can you go?")
        )
        return Card(
            tr("You win!"),
            self._with_records(aside),
            "accent",
            award=max(state.tiles),
            figures=self._final_figures(),
            buttons=buttons,
            close=self._close_win,
        )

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
        figures = self._final_figures()
        return Card(
            tr("No moves left"),
            self._with_records(why),
            "warning",
            figures=figures,
            buttons=buttons,
        )

    def _share(self) -> Button:
        game = self.session.game
        return Button(
            "share", tr("Share"), lambda: self.shell.go.share(file_of(game), game.card.started)
        )

    def _start_again(self) -> None:
        free_play, board = self.shell.free_play, self.session.state.board
        free_play.new_game(board, free_play.rule_for(board))
        self.shell.go.play()
