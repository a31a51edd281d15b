"""The tutorial, and the box that offers it on the first run."""

from collections.abc import Callable

from cubegame.coach.hint import Hint
from cubegame.game.session import News
from cubegame.modes.lessons import LESSONS, LessonSession, Task
from cubegame.rules.actions import Action
from cubegame.ui.board.arrows import draw_gesture
from cubegame.ui.parts.dialog import QuestionBox, nothing
from cubegame.ui.parts.session_screen import SessionScreen
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.events import Event, KeyPress, PointerDown
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import Button

_CARD = 72
_RESET_SECONDS = 0.9  # long enough to see what the wrong move did
_GESTURE_SECONDS, _GESTURE_PAUSE, _GESTURE_REPEATS = 1.0, 0.6, 8


def lesson_area(area: Rect) -> Rect:
    """What the lesson's card leaves for the board."""
    return Rect(area.x, area.y + _CARD + 6, area.width, area.height - _CARD - 6)


def offer_tutorial(shell: Shell) -> QuestionBox:
    answers = [
        Button("show_me", "Show me", lambda: shell.open(TutorialScreen(shell))),
        Button("skip", "Skip", nothing),
    ]
    text = "It is 2048, on a cube that twists. Learn it by doing, in three minutes?"
    aside = "Esc skips this. The tutorial is always in the menu."
    return QuestionBox(shell, "Welcome to Cube 2048", text, answers, aside)


class TutorialScreen(SessionScreen):
    title = "Tutorial"
    session: LessonSession

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, LessonSession(LESSONS[0]))
        self._begin(0)

    def _begin(self, index: int) -> None:
        self.index, self.lesson = index, LESSONS[index]
        self._reset_at: float | None = None
        self._gesture_from = self.shell.now
        self.session = LessonSession(self.lesson)
        self.view.jump_to(self.session.state)

    @property
    def task(self) -> Task | None:
        return self.session.task

    def next_lesson(self) -> None:
        self.shell.messages.hush()
        if self.index + 1 < len(LESSONS):
            self._begin(self.index + 1)
        else:
            self.close()

    def figures(self) -> list[tuple[str, str]]:
        return [("Lesson", f"{self.index + 1} of {len(LESSONS)}")]

    def buttons(self) -> list[Button]:
        label = "Next" if self.index + 1 < len(LESSONS) else "Play"
        onwards = Button("next", label, self.next_lesson, primary=True, enabled=self.task is None)
        finished = label == "Play" and self.task is None
        return (
            [onwards]
            if finished
            else [Button("skip_tutorial", "Skip tutorial", self.close), onwards]
        )

    def commands(self) -> dict[str, Callable[[], object]]:
        return {
            "escape": self.close,
            "help": self.shell.go.help,
            "undo": lambda: self._begin(self.index),
        }

    def hint(self) -> Hint | None:
        if self.task is None or self._reset_at:
            return None
        return Hint((self.task.action,), "does the same from the keyboard")

    def footer(self) -> str:
        return "" if self.task else "Press Enter to go on."

    def tick(self) -> None:
        if self._reset_at and self.shell.now >= self._reset_at:
            self._begin(self.index)
            self.shell.invalidate()

    def handle(self, event: Event) -> None:
        if self._reset_at and isinstance(event, KeyPress | PointerDown):
            self._begin(self.index)  # the player is quicker than the reset
        if isinstance(event, KeyPress) and event.key in ("enter", "space") and not self.task:
            self.next_lesson()
        else:
            super().handle(event)

    def refused(self, action: Action) -> None:
        if self.task:
            self.shell.say("Nothing moves that way. Follow the arrow.")
        else:
            super().refused(action)

    def tell(self, news: News) -> None:
        self._gesture_from = self.shell.now
        if self.session.astray:
            self._reset_at = self.shell.now + _RESET_SECONDS
            self.shell.say("Good try, but not that one. The cube goes back: follow the arrow.")

    def area(self, canvas: Canvas) -> Rect:
        return lesson_area(super().area(canvas))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        theme, card = canvas.theme, super().area(canvas)._replace(height=_CARD)
        canvas.surface(card, theme.panel, 14)
        heading = self.lesson.title if self.task else "Well done"
        text = self.task.instruction if self.task else self.lesson.moral
        x = card.centre[0]
        canvas.text(heading, (x, card.y + 21), 17, theme.accent_line, "bold", "centre")
        canvas.text(text, (x, card.y + 48), 20, align="centre", fit=card.width - 32)
        if self._reset_at:
            canvas.redraw_at(self._reset_at)
        elif self.task and not self.shell.settings.reduced_motion and self.shell.top is self:
            self._draw_gesture(canvas, self.task.action)

    def _draw_gesture(self, canvas: Canvas, action: Action) -> None:
        repeats, into = divmod(canvas.now - self._gesture_from, _GESTURE_PAUSE + _GESTURE_SECONDS)
        if repeats >= _GESTURE_REPEATS or self.view.animator.moving:
            return
        if into < _GESTURE_PAUSE:
            canvas.redraw_at(canvas.now + _GESTURE_PAUSE - into)
            return
        progress = (into - _GESTURE_PAUSE) / _GESTURE_SECONDS
        draw_gesture(canvas, self.view.camera, action, progress)
        canvas.keep_animating()
