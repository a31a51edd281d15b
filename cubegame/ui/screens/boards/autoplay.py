"""The coach plays on a copy of the game, until the player stops it."""

from concurrent.futures import Future
from typing import TYPE_CHECKING, Any

from cubegame.coach.client import STOPPED
from cubegame.game.kept_game import KeptGame
from cubegame.ui.board.layout import board_area
from cubegame.ui.board.view import Board
from cubegame.ui.parts.bars import draw_footer, draw_top_bar
from cubegame.ui.parts.dialog import Question, nothing
from cubegame.ui.parts.hints import POLL_SECONDS
from cubegame.ui.shell import Screen
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.events import Event, KeyPress, PointerUp, Scroll
from cubegame.ui.toolkit.widgets import Button
from cubegame.ui.toolkit.wording import count, number

if TYPE_CHECKING:
    from cubegame.ui.screens.boards.play import PlayScreen

# Seconds for each action.
WATCHABLE, FAST = 0.7, 0.0


def offer_autoplay(play: "PlayScreen") -> Question:
    def start(pace: float) -> None:
        play.shell.close_above(play)
        play.shell.open(AutoplayScreen(play, pace))

    answers = [
        Button("Watch", lambda: start(WATCHABLE)),
        Button("Fast", lambda: start(FAST)),
        Button("Cancel", nothing),
    ]
    text = "The coach plays on from here, on a copy. Your own game stays as it is."
    return Question(play.shell, "Autoplay", text, answers, "Any key or click stops it.")


class AutoplayScreen(Screen):
    def __init__(self, play: "PlayScreen", pace: float) -> None:
        super().__init__(play.shell)
        self.line = play.game.timeline.copy_as_played()
        self.board = Board(self.shell, self.line.state)
        self._play, self._pace = play, pace
        self._first_move = self.line.state.moves
        self._plan: list[str] = []
        self._reason = ""
        self._due = self.shell.now
        self._answer = self._ask()

    def _ask(self) -> Future[Any]:
        state = self.line.state
        return self.shell.host.coach.ask("hint", state.tiles, state.edge_merges, None)

    def tick(self) -> None:
        if self.shell.now < self._due or not (self._plan or self._answer.done()):
            return
        if not self._plan:
            if self._answer.exception():
                self._answer = self._ask()
                self.stop(STOPPED)
                return
            if (suggestion := self._answer.result()) is None:
                self.stop("There are no moves left.")
                return
            self._plan, self._reason = list(suggestion.actions), suggestion.reason
        for _ in range(1 if self._pace else len(self._plan)):
            self.board.show(self.line.play(self._plan.pop(0)))
        if not self._plan:
            self._answer = self._ask()
        self._due = self.shell.now + self._pace
        self.shell.invalidate()

    def handle(self, event: Event) -> None:
        if isinstance(event, KeyPress | PointerUp | Scroll):
            self.stop()

    def stop(self, cause: str = "") -> None:
        text = f"The coach made {count(self.line.state.moves - self._first_move, 'move')}."
        aside = cause or "If you take the copy over, it sets no Best and no records."
        answers = [
            Button("Back to my game", self.close),
            Button("Take over", lambda: self._play.switch_to(KeptGame(self.line, "coach"))),
            Button("Continue", nothing, enabled=not self.line.state.over),
        ]
        self.shell.open(
            Question(self.shell, "Autoplay stopped", text, answers, aside, 0, self.close)
        )

    def draw(self, canvas: Canvas) -> None:
        state = self.line.state
        self.board.draw(canvas, board_area(canvas.width, canvas.height))
        figures = [("Score", number(state.score)), ("Moves", number(state.moves))]
        draw_top_bar(canvas, "Autoplay", figures, [Button("Stop", self.stop, primary=True)])
        if self.shell.top is self:
            draw_footer(canvas, self._reason if self._pace else "Any key or click stops it.")
            canvas.redraw_at(max(self._due, canvas.now + POLL_SECONDS / 4))
