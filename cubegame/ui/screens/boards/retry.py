"""Another try at a moment of a review, on a board of its own."""

from cubegame.coach.judging import Verdict, judge
from cubegame.coach.process import STOPPED
from cubegame.coach.review import CostlyMove
from cubegame.game.kept_game import KeptGame
from cubegame.game.session import News, Policy, Session
from cubegame.game.timeline import Timeline
from cubegame.jobs import Job
from cubegame.rules.step import steps_of
from cubegame.ui.parts.cards import Card
from cubegame.ui.parts.hints import POLL_SECONDS
from cubegame.ui.parts.panel import Figure
from cubegame.ui.parts.session_screen import SessionScreen
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import number

_NOTICEABLE = 0.02  # a smaller difference in cost is none


class RetryScreen(SessionScreen):
    title = "Try it again"

    def __init__(self, shell: Shell, moment: CostlyMove, goal: int | None) -> None:
        self._moment, self._policy = moment, Policy(goal)
        self._verdict: Job[Verdict] | None = None
        super().__init__(shell, self._fresh_session())

    def restart(self) -> None:
        self._verdict = None
        self.start(self._fresh_session())

    def figures(self) -> list[Figure]:
        state = self.session.state
        move = self._moment.played.before.moves + state.moves + 1
        return [Figure("Score", number(state.score)), Figure("Move", number(move))]

    def buttons(self) -> list[Button]:
        return [*super().buttons(), Button("back", "Back", self.close)]

    def commands(self) -> Commands:
        return super().commands() | {Command.NEW_GAME: self.restart}

    def cards(self) -> list[Card]:
        if self._verdict or self.hints.shown:
            return super().cards()
        chosen = self.shell.keymap.in_words(self._moment.played.action)
        return [Card("Find a better move", f"You chose to {chosen}. Your game stays as it is.")]

    def tell(self, news: News) -> None:
        timeline = self.session.game.timeline
        if not timeline.state.moves:
            self._verdict = None
        elif not self._verdict:
            steps = steps_of(timeline.start, timeline.actions)
            step = next(step for step in steps if step.action.is_move)
            before = step.before.without_seed()
            self._verdict = self.shell.host.coach.ask(judge, before, step.action, self.goal)

    def draw(self, canvas: Canvas) -> None:
        if self._verdict and not self._verdict.done:
            canvas.redraw_at(canvas.now + POLL_SECONDS)
        super().draw(canvas)

    def result(self) -> Card | None:
        if not (self._verdict and self._verdict.done):
            return None
        again, done = Button("again", "Once more", self.restart), Button("done", "Done", self.close)
        if self._verdict.error:
            return Card("", STOPPED, "warning", buttons=(again, done))
        verdict = self._verdict.result
        gain = self._moment.cost - verdict.cost
        if not verdict.cost:
            text = "That is as good as the coach’s move."
            return Card("Better", text, "accent", buttons=(done._replace(primary=True), again))
        text = verdict.fault.remedy if verdict.fault else "The coach sees a stronger plan."
        buttons = again._replace(primary=True), done
        if gain > _NOTICEABLE:
            return Card("Better, but not the best", text, "accent", buttons=buttons)
        heading = "Worse than before" if gain < -_NOTICEABLE else "No better than before"
        return Card(heading, text, "warning", buttons=buttons)

    def _fresh_session(self) -> Session:
        start = self._moment.played.before._replace(moves=0)
        return Session(KeptGame(Timeline(start), "set-up"), self._policy)
