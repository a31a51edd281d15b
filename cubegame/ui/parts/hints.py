"""Asking for a hint, and keeping it only for as long as it fits the position."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from cubegame.coach.client import STOPPED
from cubegame.coach.suggestion import Suggestion
from cubegame.rules.actions import TURNS
from cubegame.rules.step import Step
from cubegame.ui.board.layout import FOOTER, MARGIN
from cubegame.ui.keymap import Keymap
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.widgets import Button

POLL_SECONDS = 0.02  # between looks for the coach's answer


class Hints:
    """`ask` starts a search from the present position; its answer is a Suggestion or None."""

    def __init__(
        self, shell: Shell, ask: Callable[[], Future[Any]], perform: Callable[[str], object]
    ) -> None:
        self.shown: Suggestion | None = None
        self._shell, self._ask, self._perform = shell, ask, perform
        self._answer: Future[Any] | None = None
        self._presses_waiting = 0

    def request(self) -> None:
        """The first press shows the hint, and the next plays it."""
        if self._answer:
            self._presses_waiting += 1
        elif self.shown:
            for action in self.shown.actions:
                self._perform(action)
        else:
            self._answer = self._ask()

    def button(self) -> Button:
        return Button("Play it" if self.shown else "Hint", self.request, primary=True, name="Hint")

    def follow(self, step: Step | None) -> None:
        """The position has changed. Only the hint's own next turn keeps it alive."""
        shown = self.shown
        on_track = shown and step and step.action in TURNS and step.action == shown.actions[0]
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
        elif (suggestion := answer.result()) is None:
            self._shell.say("There is no move left to suggest.")
        elif not suggestion.actions:
            self._shell.say(suggestion.reason)
        else:
            self.shown = suggestion
            for _ in range(presses):
                self.request()

    def waiting(self, canvas: Canvas) -> bool:
        if self._answer:
            canvas.redraw_at(canvas.now + POLL_SECONDS)
        return self._answer is not None


def draw_suggestion_line(canvas: Canvas, keymap: Keymap, suggestion: Suggestion) -> None:
    """The keys to press, then the reason, along the bottom of the window."""
    y = canvas.height - FOOTER / 2
    caps = [cap for action in suggestion.actions for cap in ("then", *keymap.caps_for(action))][1:]
    keys_width = widgets.key_caps(canvas.scratch(), caps, 0, y) + 10
    room = canvas.width - 2 * MARGIN - keys_width
    text_width = min(room, canvas.text_width(suggestion.reason, 18, "semibold"))
    left = round((canvas.width - keys_width - text_width) / 2)
    widgets.key_caps(canvas, caps, left, y)
    canvas.text(suggestion.reason, (left + keys_width, y), 18, weight="semibold", fit=room)
