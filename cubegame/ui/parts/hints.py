"""Asking for a hint, and keeping it only for as long as it fits the position."""

from collections.abc import Callable
from concurrent.futures import Future

from cubegame.coach.hint import Hint, hint_for
from cubegame.coach.process import STOPPED
from cubegame.game.session import Session
from cubegame.rules.actions import Action
from cubegame.rules.step import Step
from cubegame.ui.board.layout import FOOTER, MARGIN
from cubegame.ui.keymap import Keymap
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.widgets import Button

POLL_SECONDS = 0.02  # between looks for the coach's answer


class Hints:
    def __init__(self, shell: Shell, session: Session, perform: Callable[[Action], object]) -> None:
        self.shown: Hint | None = None
        self._shell, self._session, self._perform = shell, session, perform
        self._answer: Future[Hint] | None = None
        self._presses_waiting = 0

    def request(self) -> None:
        """The first press shows the hint, and the next plays it."""
        if self._answer:
            self._presses_waiting += 1
        elif self.shown:
            for action in self.shown.actions:
                self._perform(action)
        else:
            question, _ = self._session.ask_for_hint()
            self._answer = self._shell.host.coach.ask(hint_for, question)

    def button(self) -> Button:
        return Button(
            "hint",
            "Play it" if self.shown else "Hint",
            self.request,
            True,
            not self._session.reached_goal,
        )

    def follow(self, step: Step | None) -> None:
        """The position has changed. Only the hint's own next turn keeps it alive."""
        shown = self.shown
        on_track = shown and step and step.action.kind == "turn" and step.action == shown.actions[0]
        if self._answer:
            self._answer.cancel()
        self.shown = self._answer = None
        self._presses_waiting = 0
        if shown and on_track:
            self.shown = shown._replace(actions=shown.actions[1:])

    def poll(self) -> None:
        answer = self._answer
        if not (answer and answer.done()):
            return
        presses, self._presses_waiting, self._answer = self._presses_waiting, 0, None
        self._shell.invalidate()
        self._shell.messages.hush()
        if answer.exception():
            self._shell.say(STOPPED)
        elif not (hint := answer.result()).actions:
            self._shell.say(hint.reason)
        else:
            self.shown = hint
            for _ in range(presses):
                self.request()

    def waiting(self, canvas: Canvas) -> bool:
        if self._answer:
            canvas.redraw_at(canvas.now + POLL_SECONDS)
        return self._answer is not None


def draw_hint_line(canvas: Canvas, keymap: Keymap, hint: Hint) -> None:
    """The keys to press, then the reason, along the bottom of the window."""
    y = canvas.height - FOOTER / 2
    caps = [cap for action in hint.actions for cap in ("then", *keymap.caps_for(action))][1:]
    keys_width = widgets.key_caps(canvas.scratch(), caps, 0, y) + 10
    room = canvas.width - 2 * MARGIN - keys_width
    text_width = min(room, canvas.text_width(hint.reason, 18, "semibold"))
    left = round((canvas.width - keys_width - text_width) / 2)
    widgets.key_caps(canvas, caps, left, y)
    canvas.text(hint.reason, (left + keys_width, y), 18, weight="semibold", fit=room)
