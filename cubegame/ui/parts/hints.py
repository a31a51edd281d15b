"""A hint, from the request to its card, kept only for as long as it fits the position."""

from collections.abc import Callable

from cubegame.coach.hint import Hint, hint_for
from cubegame.coach.process import STOPPED
from cubegame.game.session import News, Session
from cubegame.jobs import Job
from cubegame.rules.actions import Action
from cubegame.rules.state import State
from cubegame.rules.step import Step
from cubegame.ui.board.view import BoardView
from cubegame.ui.keymap import Keymap
from cubegame.ui.parts.cards import Card
from cubegame.ui.parts.plan import PlanPreview
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import sentence

POLL_SECONDS = 0.02  # between looks for the coach's answer


def hint_card(keymap: Keymap, hint: Hint) -> Card:
    """It names the next action alone, so that card, keys and arrow always agree."""
    first, *rest = hint.actions
    then = f"Then {', and '.join(map(keymap.in_words, rest))}. " if rest else ""
    title = sentence(keymap.in_words(first)).removesuffix(".")
    return Card(title, then + hint.purpose, "accent", tuple(keymap.caps_for(first)))


class Hints:
    def __init__(
        self,
        shell: Shell,
        session: Session,
        view: BoardView,
        perform: Callable[[Action], object],
        tell: Callable[[News], object],
    ) -> None:
        self.shown: Hint | None = None
        self.plan: PlanPreview | None = None
        self._shell, self._session, self._view = shell, session, view
        self._perform, self._tell = perform, tell
        self._answer: Job[Hint] | None = None
        self._presses_waiting = 0

    def request(self) -> None:
        """The first press shows the hint, and the next plays it."""
        if self._answer:
            self._presses_waiting += 1
        elif self.shown:
            for action in self.shown.actions:
                self._perform(action)
        else:
            question, news = self._session.ask_for_hint()
            self._answer = self._shell.host.coach.ask(hint_for, question)
            self._tell(news)

    def button(self) -> Button:
        label, enabled = "Play it" if self.shown else "Hint", not self._session.finished
        return Button("hint", label, self.request, bool(self.shown), enabled)

    def cards(self) -> list[Card]:
        plan, keymap = self.plan, self._shell.keymap
        if plan and plan.shown:
            step = plan.steps[plan.shown - 1]
            made = f" It makes {step.highest_merge}." * bool(step.merges)
            text = (
                f"{sentence(keymap.in_words(step.action))}{made} Nothing is played; Esc goes back."
            )
            return [Card(f"Preview: step {plan.shown} of {len(plan.steps)}", text, "accent")]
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

    def poll(self) -> None:
        answer = self._answer
        if not (answer and answer.done):
            return
        presses, self._presses_waiting, self._answer = self._presses_waiting, 0, None
        self._shell.invalidate()
        if answer.error:
            self._shell.refuse(STOPPED)
        elif not (hint := answer.result).actions:
            self._shell.refuse(hint.reason)
        else:
            self._show(hint, self._session.state)
            for _ in range(presses):
                self.request()

    def waiting(self, canvas: Canvas) -> bool:
        if self._answer:
            canvas.redraw_at(canvas.now + POLL_SECONDS)
        return self._answer is not None

    def _show(self, hint: Hint, state: State) -> None:
        self.shown, self.plan = hint, PlanPreview(self._view, state, hint)
