"""Another try at a moment of a review, on a board of its own."""

from cubegame.coach.judging import Verdict, judge
from cubegame.coach.process import STOPPED
from cubegame.coach.review import CostlyMove
from cubegame.coach.words import fault_remedy
from cubegame.game.kept_game import KeptGame
from cubegame.game.session import News, Policy, Session
from cubegame.game.timeline import Timeline
from cubegame.jobs import Job
from cubegame.rules.step import steps_of
from cubegame.rules.words import action_label
from cubegame.ui.parts.cards import Card
from cubegame.ui.parts.panel import Figure
from cubegame.ui.parts.session_screen import SessionScreen
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import marked, number, tr

_NOTICEABLE = 0.02  # a smaller difference in cost is none


class RetryScreen(SessionScreen):
    title = marked("Try it again")

    def __init__(self, shell: Shell, moment: CostlyMove, goal: int | None) -> None:
        self._moment, self._policy = moment, Policy(goal)
        self._verdict: Job[Verdict] | None = None
        super().__init__(shell, self._fresh_session())

    def restart(self) -> None:
        self._drop_verdict()
        self.start(self._fresh_session())

    def figures(self) -> list[Figure]:
        state = self.session.state
        move = self._moment.played.before.moves + state.moves + 1
        return [Figure(tr("Score"), number(state.score)), Figure(tr("Move"), number(move))]

    def buttons(self) -> list[Button]:
        return [*super().buttons(), Button("back", tr("Back"), self.close)]

    def commands(self) -> Commands:
        return super().commands() | {Command.NEW_GAME: self.restart}

    def cards(self) -> list[Card]:
        if self._verdict or self.hints.hint:
            return super().cards()
        chosen = action_label(self._moment.played.action)
        text = tr("Your move was “{move}”. Your game stays as it is.", move=chosen)
        return [Card(tr("Find a better move"), text)]

    def tell(self, news: News) -> None:
        timeline = self.session.game.timeline
        if not timeline.state.moves:
            self._drop_verdict()
        elif not self._verdict:
            steps = steps_of(timeline.start, timeline.actions)
            step = next(step for step in steps if step.action.is_move)
            job = self.shell.host.coach.ask(
                judge, step.before.without_seed(), step.action, self.goal
            )
            self._verdict = self.shell.watch(self, job)

    def result(self) -> Card | None:
        if not (self._verdict and self._verdict.done):
            return None
        again = Button("again", tr("Once more"), self.restart)
        done = Button("done", tr("Done"), self.close)
        if not self._verdict.succeeded:
            return Card("", tr(STOPPED), "warning", buttons=(again, done))
        verdict = self._verdict.result
        if not verdict.cost:
            text = tr("That is as good as the coach’s move.")
            return Card(tr("Better"), text, "accent", buttons=(done._replace(primary=True), again))
        text, buttons = fault_remedy(verdict.fault), (again._replace(primary=True), done)
        gain = self._moment.cost - verdict.cost
        if gain > _NOTICEABLE:
            return Card(tr("Better, but not the best"), text, "accent", buttons=buttons)
        heading = tr("Worse than before") if gain < -_NOTICEABLE else tr("No better than before")
        return Card(heading, text, "warning", buttons=buttons)

    def _drop_verdict(self) -> None:
        if self._verdict:
            self._verdict.cancel()
        self._verdict = None

    def _fresh_session(self) -> Session:
        start = self._moment.played.before._replace(moves=0)
        return Session(KeptGame(Timeline(start), "set-up"), self._policy)
