"""The coach plays on a copy of the game, until the player stops it."""

from collections.abc import Sequence

from cubegame.coach.hint import Hint, hint_for
from cubegame.coach.process import STOPPED
from cubegame.game.kept_game import KeptGame
from cubegame.game.question import Question
from cubegame.jobs import Job
from cubegame.rules.actions import Action
from cubegame.ui.board.view import BoardView
from cubegame.ui.keymap import AnyCommand
from cubegame.ui.parts.board_screen import BoardScreen
from cubegame.ui.parts.cards import Card
from cubegame.ui.parts.dialog import QuestionBox, nothing
from cubegame.ui.parts.hints import POLL_SECONDS
from cubegame.ui.parts.panel import Figure
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.events import Event, PointerUp, Scroll
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import count, number

# Seconds for each action.
WATCHABLE, FAST = 0.7, 0.0


def offer_autoplay(shell: Shell) -> QuestionBox:
    def start(pace: float) -> None:
        shell.go.play()
        shell.open(AutoplayScreen(shell, pace))

    answers = [
        Button("watch", "Watch", lambda: start(WATCHABLE)),
        Button("fast", "Fast", lambda: start(FAST)),
        Button("cancel", "Cancel", nothing),
    ]
    text = "The coach plays on from here, on a copy. Your own game stays as it is."
    return QuestionBox(shell, "Autoplay", text, answers, "Any key or click stops it.")


class AutoplayScreen(BoardScreen):
    title = "Autoplay"

    def __init__(self, shell: Shell, pace: float) -> None:
        super().__init__(shell)
        self.line = shell.free_play.session.game.timeline.copy_as_played()
        self.view = BoardView(self.shell, self.line.state)
        self._pace = pace
        self._first_move = self.line.state.moves
        self._plan: list[Action] = []
        self._reason = ""
        self._due = self.shell.now
        self._answer = self._ask()

    def _ask(self) -> Job[Hint]:
        return self.shell.host.coach.ask(hint_for, Question(self.line.state.without_seed()))

    def tick(self) -> None:
        if self.shell.now < self._due or not (self._plan or self._answer.done):
            return
        if not self._plan:
            if self._answer.error:
                self._answer = self._ask()
                self.stop(STOPPED)
                return
            if not (hint := self._answer.result).actions:
                self.stop("There are no moves left.")
                return
            self._plan, self._reason = list(hint.actions), hint.reason
        for _ in range(1 if self._pace else len(self._plan)):
            self.view.show(self.line.play(self._plan.pop(0)))
        if not self._plan:
            self._answer = self._ask()
        self._due = self.shell.now + self._pace
        self.shell.invalidate()

    def intercept(self, commands: Sequence[AnyCommand]) -> bool:
        self.stop()
        return True

    def handle(self, event: Event) -> None:
        if isinstance(event, PointerUp | Scroll):
            self.stop()

    def stop(self, cause: str = "") -> None:
        text = f"The coach made {count(self.line.state.moves - self._first_move, 'move')}."
        aside = cause or "If you take the copy over, it sets no Best and no records."
        answers = [
            Button("back_to_my_game", "Back to my game", self.close),
            Button(
                "take_over",
                "Take over",
                lambda: self.shell.go.play_on(KeptGame(self.line, "coach")),
            ),
            Button("continue", "Continue", nothing, enabled=not self.line.state.over),
        ]
        self.shell.open(
            QuestionBox(self.shell, "Autoplay stopped", text, answers, aside, self.close)
        )

    def figures(self) -> list[Figure]:
        state = self.line.state
        return [Figure("Score", number(state.score)), Figure("Moves", number(state.moves))]

    def buttons(self) -> list[Button]:
        return [Button("stop", "Stop", self.stop, primary=True)]

    def cards(self) -> list[Card]:
        return [Card("The coach says", self._reason)] if self._pace and self._reason else []

    def footer(self) -> str:
        return "Any key or click stops it."

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.shell.top is self:
            canvas.redraw_at(max(self._due, canvas.now + POLL_SECONDS / 4))
