"""A hint, from the request to its card, kept only for as long as it fits the position."""

from collections.abc import Callable

from cubegame.coach.hint import Hint, hint_for
from cubegame.coach.process import STOPPED
from cubegame.coach.words import explanation
from cubegame.game.session import News, Session
from cubegame.jobs import Job
from cubegame.rules.actions import Action
from cubegame.rules.state import State
from cubegame.rules.step import Step
from cubegame.rules.words import action_label, instruction, later_steps
from cubegame.ui.board.view import BoardView
from cubegame.ui.keymap import Keymap
from cubegame.ui.parts.cards import Card
from cubegame.ui.parts.plan import PlanPreview
from cubegame.ui.shell import Screen
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import tr


def hint_card(keymap: Keymap, hint: Hint) -> Card:
    """The card's title is the next action alone, so that card, keys and arrow always agree."""
    first, *rest = hint.actions
    text = " ".join([*later_steps(rest, keymap.layer_cap), explanation(hint.reasons)])
    title = action_label(first, keymap.layer_cap)
    return Card(title, text, "accent", tuple(keymap.caps_for(first)))


class Hints:
    """The hints of one session on one screen."""

    def __init__(
        self,
        screen: Screen,
        session: Session,
        view: BoardView,
        perform: Callable[[Action], object],
        tell: Callable[[News], object],
    ) -> None:
        self.shown: Hint | None = None
        self.plan: PlanPreview | None = None
        self._screen, self._shell, self._session, self._view = screen, screen.shell, session, view
        self._perform, self._tell = perform, tell
        self._answer: Job[Hint] | None = None
        self._presses_waiting = 0

    @property
    def thinking(self) -> bool:
        """Whether a hint has been asked for and is not there yet."""
        return self._answer is not None

    def request(self) -> None:
        """The first press shows the hint, and the next plays it."""
        if self._answer:
            self._presses_waiting += 1
        elif self.shown:
            for action in self.shown.actions:
                self._perform(action)
        else:
            question, news = self._session.ask_for_hint()
            job = self._shell.host.coach.ask(hint_for, question)
            self._answer = self._shell.watch(self._screen, job, self._answered)
            self._tell(news)

    def show_the_move(self) -> None:
        if not (self.shown or self.thinking):
            self.request()

    def button(self) -> Button:
        label, enabled = tr("Play it") if self.shown else tr("Hint"), not self._session.finished
        return Button("hint", label, self.request, bool(self.shown), enabled)

    def cards(self) -> list[Card]:
        plan, keymap = self.plan, self._shell.keymap
        if plan and plan.shown:
            step = plan.steps[plan.shown - 1]
            sentences = [instruction([step.action], keymap.layer_cap)]
            if step.merges:
                sentences.append(tr("That makes {goal}.", goal=step.highest_merge))
            sentences.append(tr("Nothing is played; Esc goes back."))
            title = tr("Preview: step {step} of {steps}", step=plan.shown, steps=len(plan.steps))
            return [Card(title, " ".join(sentences), "accent")]
        return [hint_card(keymap, self.shown)] if self.shown else []

    def rewind(self) -> None:
        """Puts the real position back on the board."""
        if self.plan:
            self.plan.rewind()

    def follow(self, step: Step | None) -> None:
        """The position has changed. Only the hint's own next turn keeps it alive."""
        shown = self.shown
        if self._answer:
            self._answer.cancel()
        self.shown = self.plan = self._answer = None
        self._presses_waiting = 0
        if shown and step and step.action.kind == "turn" and step.action == shown.actions[0]:
            self._show(shown.after_its_first_turn(), step.after)

    def _answered(self, job: Job[Hint]) -> None:
        if job is not self._answer:  # it came just as the position changed
            return
        presses, self._presses_waiting, self._answer = self._presses_waiting, 0, None
        if job.error:
            self._shell.refuse(tr(STOPPED))
        elif not (hint := job.result).actions:
            self._shell.refuse(explanation(hint.reasons))
        else:
            self._show(hint, self._session.state)
            for _ in range(presses):
                self.request()

    def _show(self, hint: Hint, state: State) -> None:
        self.shown, self.plan = hint, PlanPreview(self._view, state, hint)
