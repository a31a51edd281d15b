"""The coach plays on a copy of the game, until the player stops it."""

from collections.abc import Sequence

from cubegame.coach.hint import Hint, hint_for
from cubegame.coach.process import STOPPED
from cubegame.coach.words import hint_text
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.question import Question
from cubegame.jobs import Job
from cubegame.rules.actions import Action
from cubegame.ui.board.view import BoardView
from cubegame.ui.keymap import AnyCommand
from cubegame.ui.parts.frames.dialog import QuestionBox, nothing
from cubegame.ui.parts.playing.bars import key_line
from cubegame.ui.parts.playing.board_screen import BoardScreen
from cubegame.ui.parts.playing.cards import SideCard
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.events import Event, PointerUp, Scroll
from cubegame.ui.toolkit.layout import Node
from cubegame.ui.toolkit.texts import Figure
from cubegame.wording import marked, number, tr, trn

# Seconds for each action.
WATCHABLE, FAST = 0.7, 0.0


def _how_to_stop(shell: Shell) -> str:
    return tr("Any button stops it.") if shell.pad else tr("Any key or click stops it.")


def offer_autoplay(shell: Shell) -> QuestionBox:
    def start(pace: float) -> None:
        shell.go.play()
        shell.open(AutoplayScreen(shell, pace))

    answers = [
        Button("watch", tr("Watch"), lambda: start(WATCHABLE)),
        Button("fast", tr("Fast"), lambda: start(FAST)),
        Button("cancel", tr("Cancel"), nothing),
    ]
    sentences = [tr("The coach plays on from here, on a copy. Your own tiles stay as they are.")]
    if shell.free_play.session.help_would_end_records:
        sentences.append(tr("It counts as help: your game sets no more records for moves or time."))
    return QuestionBox(shell, tr("Autoplay"), " ".join(sentences), answers, _how_to_stop(shell))


class AutoplayScreen(BoardScreen):
    title = marked("Autoplay")

    def __init__(self, shell: Shell, pace: float) -> None:
        super().__init__(shell)
        session = shell.free_play.session
        session.count_coaching()
        self.timeline = session.game.timeline.copy_as_played()
        self.view = BoardView(self.shell, self.timeline.state)
        self._pace = pace
        self._first_move = self.timeline.state.moves
        self._unplayed: list[Action] = []  # of the hint that is being followed
        self._hint: Hint | None = None
        self._due = self.shell.now
        self._answer = self._ask()

    def _ask(self) -> Job[Hint]:
        question = Question(self.timeline.state.without_seed())
        return self.shell.watch(self, self.shell.host.coach.ask(hint_for, question))

    def tick(self) -> None:
        super().tick()
        if self.shell.now < self._due or not (self._unplayed or self._take_answer()):
            return
        for _ in range(1 if self._pace else len(self._unplayed)):
            self.view.show(self.timeline.play(self._unplayed.pop(0)))
        if not self._unplayed:
            self._answer = self._ask()
        self._due = self.shell.now + self._pace
        self.shell.invalidate()

    def _take_answer(self) -> bool:
        """Takes up the coach's next move, and says whether there is one yet."""
        if self._answer.error:
            self._answer = self._ask()
            self.stop(tr(STOPPED))
        elif self._answer.succeeded:
            self._hint = self._answer.result
            self._unplayed = list(self._hint.actions)
            if not self._unplayed:
                self.stop(tr("There are no moves left."))
        return bool(self._unplayed)

    def intercept(self, commands: Sequence[AnyCommand]) -> bool:
        self.stop()
        return True

    def handle(self, event: Event) -> None:
        if isinstance(event, PointerUp | Scroll):
            self.stop()

    def stop(self, cause: str = "") -> None:
        state, go = self.timeline.state, self.shell.go
        made = state.moves - self._first_move
        text = trn("The coach made {count} move.", "The coach made {count} moves.", made)
        aside = cause or tr("If you take over, the copy sets no best score and no records.")
        answers = [
            Button("back_to_my_game", tr("Back to my game"), self.close),
            Button(
                "take_over", tr("Take over"), lambda: go.play_on(KeptGame(self.timeline, "coach"))
            ),
            Button("continue", tr("Continue"), nothing, enabled=not state.over),
        ]
        self.shell.open(
            QuestionBox(self.shell, tr("Autoplay stopped"), text, answers, aside, self.close)
        )

    def figures(self) -> list[Figure]:
        state = self.timeline.state
        return [Figure(tr("Score"), number(state.score)), Figure(tr("Moves"), number(state.moves))]

    def buttons(self) -> list[Button]:
        return [Button("stop", tr("Stop"), self.stop, primary=True, icon="pause")]

    def cards(self) -> list[SideCard]:
        if not (self._pace and self._hint):
            return []
        return [SideCard(tr("The coach says"), hint_text(self._hint), fleeting=True)]

    def footer(self) -> Node:
        return key_line(_how_to_stop(self.shell))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        # While the coach thinks, its job wakes the screen.
        if self.shell.top is self and (self._unplayed or self._answer.done):
            canvas.redraw_at(self._due)
