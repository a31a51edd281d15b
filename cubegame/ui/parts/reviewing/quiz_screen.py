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
from cubegame.rules.words import action_label
from cubegame.ui.board.layout import GAP, Layout
from cubegame.ui.parts.playing.cards import Card, card_height
from cubegame.ui.parts.playing.session_screen import SessionScreen
from cubegame.ui.parts.reviewing.chance_bars import ChanceBar, draw_chance_bars
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import tr

_LOOK_SECONDS = 1.1  # for which a miss stays on the board


class QuizScreen(SessionScreen):
    """Each question is a game of its own, which is never saved. A miss is taken back."""

    needs_map = True
    _tried: Action  # the move of the last try that was judged

    def __init__(self, shell: Shell, quiz: Quiz, index: int = 0) -> None:
        self.quiz, self.index = quiz, index
        self._judging: Job[Verdict | None] | None = None
        self._solved: Verdict | None = None  # on the right answer
        self._missed: Verdict | None = None  # on the last wrong one
        self._back_at = 0.0  # when that is taken back, while it is on the board
        super().__init__(shell, self._fresh_session())

    @property
    def mistake(self) -> Mistake:
        return self.quiz.mistakes[self.index]

    @property
    def _is_last(self) -> bool:
        return self.index + 1 == len(self.quiz.mistakes)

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
        self.hints.show_the_move()

    def buttons(self) -> list[Button]:
        return [
            self.hints.button()._replace(press=self._hint),
            Button("skip", tr("Skip"), self.go_on, enabled=not self._is_last),
            Button("back", tr("Back"), self.close),
        ]

    def commands(self) -> Commands:
        return super().commands() | {
            Command.PAGE_FORWARD: partial(self.choose, self.index + 1),
            Command.PAGE_BACK: partial(self.choose, self.index - 1),
            Command.HINT: self._hint,
            Command.NEW_GAME: partial(self.choose, self.index),
        }

    def perform(self, action: Action, start: float = 0.0) -> None:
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
        elif not (self._judging or self._back_at):
            step = timeline.step_at(timeline.position_after(1) - 1)
            tried = self.mistake.played._replace(before=step.before, action=step.action)
            job = self.shell.host.coach.ask(verdict_on, tried)
            self._judging = self.shell.watch(self, job, partial(self._judged, step.action))

    def tick(self) -> None:
        if self._back_at and self.shell.now >= self._back_at:
            self._take_back()
            self.shell.invalidate()

    def draw(self, canvas: Canvas) -> None:
        played = self.mistake.played
        as_it_was = self.view.state.tiles == played.before.tiles and not self.hints.cards()
        self.view.mistake = played.action if as_it_was else None
        if self._back_at:
            canvas.redraw_at(self._back_at)
        super().draw(canvas)

    def result(self) -> Card:
        answer = Button("answer", tr("Show the answer"), self.show_answer)
        if cards := self.hints.cards():  # a move on show has no button, so that Enter plays it
            return cards[0]._replace(buttons=() if self.hints.shown else (answer,))
        played, verdict, _ = self.mistake
        if self._solved:
            on = Button("on", tr("Done") if self._is_last else tr("Next"), self.go_on, primary=True)
            coachs = answer._replace(id="coachs", label=tr("The coach’s move"))
            lesson = words.remedy_for(self.mistake)
            return Card(
                words.praise(self._solved, verdict, False), lesson, "accent", buttons=(on, coachs)
            )
        if self._missed:
            tried = tr("You tried “{move}”.", move=action_label(self._tried))
            text = " ".join([tried, words.cost_sentence(played, self._missed)])
            return Card(words.miss_title(self._missed, verdict), text, "warning", buttons=(answer,))
        text = words.question_text(played, verdict)
        return Card(tr("Find a better move"), text, buttons=(answer,))

    def cards(self) -> list[Card]:
        return []  # a hint's card takes the question's place

    def draw_side(self, canvas: Canvas, layout: Layout) -> Rect | None:
        """Where no map takes the room under the card, the chances are compared there."""
        side, (played, verdict, _) = layout.side, self.mistake
        if verdict.unit == "chance" and not (layout.map or self.shell.messages.notices):
            theme, top = canvas.theme, side.y + card_height(canvas, self.result(), side.width) + GAP
            bars = [
                ChanceBar(tr("The best move"), verdict.outlook, theme.accent_line),
                ChanceBar(tr("In your game"), verdict.chance_left, theme.warning),
            ]
            if tried := self._solved or self._missed:
                ink = theme.accent_line if self._solved else theme.warning
                bars.append(ChanceBar(tr("Your try"), tried.chance_left, ink))
            room = Rect(side.x, top, side.width, side.bottom - top)
            draw_chance_bars(canvas, room, played.goal, bars)
        return super().draw_side(canvas, layout)

    def _judged(self, move: Action, job: Job[Verdict | None]) -> None:
        if job is not self._judging:
            return
        self._judging, self._tried = None, move
        if job.error or not (verdict := job.result):
            self.undo()
            self.shell.refuse(tr(STOPPED))
        elif verdict.mends(self.mistake.verdict):
            self._solved = verdict
            self.quiz.note(self.index, found=True)
            self.shell.host.play_sound("best", 0)
        else:
            self._missed, self._back_at = verdict, self.shell.now + _LOOK_SECONDS
            self.quiz.note(self.index, found=False)

    def _hint(self) -> None:
        self._take_back()
        self.hints.request()

    def _take_back(self) -> None:
        """Takes back a miss, or a try that is followed by another before its verdict is in."""
        if (self._back_at or self._judging) and self.session.can_undo:
            self.undo()

    def _drop_judging(self) -> None:
        if self._judging:
            self._judging.cancel()
        self._judging, self._back_at = None, 0.0

    def _fresh_session(self) -> Session:
        before, _, goal = self.mistake.played
        return Session(KeptGame(Timeline(before._replace(moves=0)), "set-up"), Policy(goal))
