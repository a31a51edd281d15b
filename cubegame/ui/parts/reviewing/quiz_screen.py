"""Mistakes as questions, one board at a time: the player looks for a better move."""

from functools import partial

from cubegame.coach.judging import Verdict
from cubegame.coach.process import STOPPED
from cubegame.coach.review import words
from cubegame.coach.review.summary import Mistake
from cubegame.coach.review.verdicts import verdict_on
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.session import News, Policy, Session
from cubegame.game.timeline import Timeline
from cubegame.jobs import Job
from cubegame.modes.mistakes import Quiz
from cubegame.rules.actions import Action
from cubegame.rules.step import Step
from cubegame.rules.words import action_label
from cubegame.ui.parts.playing.cards import SideCard
from cubegame.ui.parts.playing.session_screen import SessionScreen
from cubegame.ui.parts.reviewing.chance_bars import chance_bars
from cubegame.ui.parts.reviewing.comparison import ComparisonScreen
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.kept import Kept
from cubegame.ui.toolkit.layout import Node
from cubegame.wording import tr

_LOOK_SECONDS = 1.1  # for which a miss stays on the board
_JUDGING = "judging"


class QuizScreen(SessionScreen):
    """Each question is a game of its own, which is never saved. A miss is taken back."""

    accent = "pink"
    _tried: Action  # the move of the last try that was judged

    def __init__(self, shell: Shell, quiz: Quiz, index: int = 0) -> None:
        self.quiz, self.index = quiz, index
        self._solved: Verdict | None = None  # on the right answer
        self._missed: Verdict | None = None  # on the last wrong one
        self._revealed: set[int] = set()  # the questions whose answer has been on show
        self._back_at = 0.0  # when that is taken back, while it is on the board
        super().__init__(shell, self._fresh_session())

    @property
    def mistake(self) -> Mistake:
        return self.quiz.mistakes[self.index]

    @property
    def _is_last(self) -> bool:
        return self.index + 1 == len(self.quiz.mistakes)

    @property
    def _is_trying(self) -> bool:
        """Whether a try is on the board that is being judged, or has missed."""
        return bool(self._back_at or self.shell.awaited(self, _JUDGING))

    def choose(self, index: int) -> None:
        """Asks that question, from its start."""
        if 0 <= index < len(self.quiz.mistakes):
            self.index, self._solved, self._missed = index, None, None
            self._drop_judging()
            self.start(self._fresh_session())

    def go_on(self) -> None:
        if self._is_last:
            self.close()
        else:
            self.choose(self.index + 1)

    def show_answer(self) -> None:
        self.choose(self.index)
        self._revealed.add(self.index)
        self.hints.show_the_move()

    def compare(self) -> None:
        self.shell.open(ComparisonScreen(self.shell, self.mistake, self.line_played()))

    def line_played(self) -> list[Step]:
        """What the player did from the question's position."""
        return [self.mistake.step]

    def buttons(self) -> list[Button]:
        return [
            self.hints.button().but(press=self._hint),
            Button("skip", tr("Skip"), self.go_on, enabled=not self._is_last, icon="skip"),
            self.back_button(),
        ]

    def commands(self) -> Commands:
        return super().commands() | {
            Command.PAGE_FORWARD: partial(self.choose, self.index + 1),
            Command.PAGE_BACK: partial(self.choose, self.index - 1),
            Command.HINT: self._hint,
            Command.NEW_GAME: partial(self.choose, self.index),
        }

    def perform(self, action: Action, start: float = 0.0) -> None:
        if self.hints.shown:
            self._revealed.add(self.index)
        self._take_back()
        super().perform(action, start)

    def tell(self, news: News) -> None:
        if self._solved:
            return
        if self.hints.thinking:
            self.quiz.note(self.index, found=False)
        timeline = self.session.game.timeline
        if not timeline.state.moves:
            self._drop_judging()
        elif not self._is_trying:
            step = timeline.step_at(timeline.position_after(1) - 1)
            tried = self.mistake.played._replace(before=step.before, action=step.action)
            job = self.shell.host.coach.ask(verdict_on, tried)
            self.shell.watch(self, job, partial(self._judged, step.action), name=_JUDGING)

    def tick(self) -> None:
        super().tick()
        if self._back_at and self.shell.now >= self._back_at:
            self._take_back()
            self.shell.invalidate()

    def draw(self, canvas: Canvas) -> None:
        played = self.mistake.played
        as_it_was = self.view.state.tiles == played.before.tiles and not self.hints.cards()
        self.view.mistake = played.action if as_it_was else None
        self.view.muted_below = played.smallest_piece
        if self._back_at:
            canvas.redraw_at(self._back_at)
        super().draw(canvas)

    def result(self) -> SideCard:
        answer = Button("answer", tr("Show the answer"), self.show_answer)
        if cards := self.hints.cards():  # a move on show has no button, so that Enter plays it
            return cards[0]._replace(buttons=() if self.hints.shown else (answer,))
        played, verdict, _ = self.mistake
        if self._solved:
            on = Button("on", tr("Done") if self._is_last else tr("Next"), self.go_on, primary=True)
            compare = Button("compare", tr("Compare"), self.compare, icon="play")
            title = words.praise(self._solved, verdict, revealed=self.index in self._revealed)
            lesson = words.remedy_for(self.mistake)
            return SideCard(title, lesson, "accent", buttons=(on, compare))
        if self._missed:
            tried = tr("You tried “{move}”.", move=action_label(self._tried))
            text = " ".join([tried, words.cost_sentence(played, self._missed)])
            return SideCard(
                words.miss_title(self._missed, verdict), text, "warning", buttons=(answer,)
            )
        text = words.question_text(played, verdict)
        return SideCard(tr("Find a better move"), text, buttons=(answer,))

    def cards(self) -> list[SideCard]:
        return []  # a hint's card takes the question's place

    def panel(self) -> Node | None:
        played, verdict, _ = self.mistake
        if verdict.unit != "chance":
            return None
        chances = {tr("The best move"): verdict.outlook, tr("In your game"): verdict.chance_left}
        if tried := self._solved or self._missed:
            chances[tr("Your try")] = tried.chance_left
        return Kept(chance_bars, played.goal, chances)

    def _judged(self, move: Action, job: Job[Verdict | None]) -> None:
        self._tried = move
        if job.error or not (verdict := job.result):
            self.undo()
            self.shell.refuse(tr(STOPPED))
        elif verdict.mends(self.mistake.verdict):
            self._solved = verdict
            self.quiz.note(self.index, found=True)
            if self.index not in self._revealed:
                self.shell.host.play_sound("best", 0)
        else:
            self._missed, self._back_at = verdict, self.shell.now + _LOOK_SECONDS
            self.quiz.note(self.index, found=False)

    def _hint(self) -> None:
        self._take_back()
        self.hints.request()

    def _take_back(self) -> None:
        """Takes back a miss, or a try that is followed by another before its verdict is in."""
        if self._is_trying and self.session.can_undo:
            self.undo()

    def _drop_judging(self) -> None:
        self.shell.cancel(self, _JUDGING)
        self._back_at = 0.0

    def _fresh_session(self) -> Session:
        before, _, goal = self.mistake.played
        return Session(KeptGame(Timeline(before._replace(moves=0)), "set-up"), Policy(goal))
