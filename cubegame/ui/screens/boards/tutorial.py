"""The tutorial, and the box that offers it on the first run."""

from collections.abc import Callable

from cubegame.coach.suggestion import Suggestion
from cubegame.game.timeline import Timeline
from cubegame.modes.lessons import LESSONS, Task
from cubegame.rules.step import Step
from cubegame.ui.board.arrows import draw_gesture
from cubegame.ui.board.camera import camera_for
from cubegame.ui.parts.dialog import Question, nothing
from cubegame.ui.parts.session_screen import Table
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


def offer_tutorial(shell: Shell) -> Question:
    answers = [
        Button("Show me", lambda: shell.open(TutorialScreen(shell))),
        Button("Skip", nothing),
    ]
    text = "It is 2048, on a cube that twists. Learn it by doing, in three minutes?"
    aside = "Esc skips this. The tutorial is always in the menu."
    return Question(shell, "Welcome to Cube 2048", text, answers, aside)


class TutorialScreen(Table[Timeline]):
    title = "Tutorial"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, LESSONS[0].new_game())
        self._begin(0)

    def _begin(self, index: int) -> None:
        self.index, self.lesson = index, LESSONS[index]
        self._tasks = list(self.lesson.tasks)
        self._reset_at: float | None = None
        self._gesture_from = self.shell.now
        self.game = self.lesson.new_game()
        self.board.jump_to(self.game.state)

    @property
    def task(self) -> Task | None:
        return self._tasks[0] if self._tasks else None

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
        onwards = Button(label, self.next_lesson, primary=True, enabled=self.task is None)
        finished = label == "Play" and self.task is None
        return [onwards] if finished else [Button("Skip tutorial", self.close), onwards]

    def commands(self) -> dict[str, Callable[[], object]]:
        return super().commands() | {"undo": lambda: self._begin(self.index)}

    def suggestion(self) -> Suggestion | None:
        if self.task is None or self._reset_at:
            return None
        return Suggestion((self.task.action,), "does the same from the keyboard")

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

    def refused(self, action: str) -> None:
        if self.task:
            self.shell.say("Nothing moves that way. Follow the arrow.")
        else:
            super().refused(action)

    def changed(self, step: Step | None) -> None:
        if step is None or self.task is None:
            return  # after a lesson, its cube is free to play with
        if step.action == self.task.action and not self._reset_at:
            del self._tasks[0]
            self._gesture_from = self.shell.now
        else:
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

    def _draw_gesture(self, canvas: Canvas, action: str) -> None:
        repeats, into = divmod(canvas.now - self._gesture_from, _GESTURE_PAUSE + _GESTURE_SECONDS)
        if repeats >= _GESTURE_REPEATS or self.board.animator.moving:
            return
        if into < _GESTURE_PAUSE:
            canvas.redraw_at(canvas.now + _GESTURE_PAUSE - into)
            return
        progress = (into - _GESTURE_PAUSE) / _GESTURE_SECONDS
        draw_gesture(canvas, camera_for(self.board.layout.cube), action, progress)
        canvas.keep_animating()
