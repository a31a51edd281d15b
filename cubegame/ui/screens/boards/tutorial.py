"""A course of lessons, and the box that offers the tutorial on the first run."""

from cubegame.coach.hint import Hint
from cubegame.game.session import News
from cubegame.modes.courses import COURSES, note_finished
from cubegame.modes.lessons import LessonSession, LessonTask
from cubegame.rules.actions import Action, first_move
from cubegame.rules.step import Refusal
from cubegame.rules.words import instruction, refusal_sentence, stages
from cubegame.ui.board.arrows import draw_gesture
from cubegame.ui.parts.frames.dialog import QuestionBox, nothing
from cubegame.ui.parts.playing.bars import key_line
from cubegame.ui.parts.playing.cards import SideCard
from cubegame.ui.parts.playing.session_screen import SessionScreen
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.layout import Node
from cubegame.wording import marked, tr

_RESET_SECONDS = 0.9  # long enough to see what the wrong move did
_GESTURE_SECONDS, _GESTURE_PAUSE, _GESTURE_REPEATS = 1.0, 0.6, 8
_TO_A_GAME, _TO_THE_CHALLENGE = marked("Choose a game"), marked("To the challenge")


class WelcomeBox(QuestionBox):
    """With `challenged`, a challenge waits under the box, and under the tutorial."""

    def __init__(self, shell: Shell, challenged: bool = False) -> None:
        def teach() -> None:
            if challenged:
                shell.open(TutorialScreen(shell, "tutorial", _TO_THE_CHALLENGE))
            else:
                shell.go.course("tutorial")

        skip = Button("skip", tr(_TO_A_GAME), shell.go.home)
        if challenged:
            skip = Button("skip", tr(_TO_THE_CHALLENGE), nothing)
        answers = [Button("show_me", tr("Show me"), teach), skip]
        text = tr("It is 2048 on a cube that twists, and takes three minutes to learn.")
        aside = tr("The tutorial is always on Home, under Learn.")
        super().__init__(shell, tr("Welcome to Cube 2048"), text, answers, aside)

    def paste(self) -> None:
        self.close()  # someone who comes with a code has come to play that
        super().paste()


class TutorialScreen(SessionScreen):
    accent = "pink"
    wings = True  # its lessons speak of them
    session: LessonSession

    def __init__(self, shell: Shell, course: str, last_label: str = _TO_A_GAME) -> None:
        self._course, self._last_label = course, last_label
        self.title, self._lessons = COURSES[course]
        super().__init__(shell, LessonSession(self._lessons[0]))
        self._begin(0)

    def _begin(self, index: int) -> None:
        self.index, self.lesson = index, self._lessons[index]
        self._reset_at: float | None = None
        self._gesture_from = self.shell.now
        self.session = LessonSession(self.lesson)
        self.view.jump_to(self.session.state)

    @property
    def task(self) -> LessonTask | None:
        return self.session.task

    def next_lesson(self) -> None:
        self.shell.messages.hush()
        if self.index + 1 < len(self._lessons):
            self._begin(self.index + 1)
        else:
            note_finished(self._course, self.shell.library)
            self.close()

    def buttons(self) -> list[Button]:
        skip = Button("skip_lesson", tr("Next lesson"), self.next_lesson, icon="skip")
        leave = Button("skip", tr("Leave"), self.close, icon="back")
        return [skip, leave] if self.index + 1 < len(self._lessons) else [leave]

    def result(self) -> SideCard:
        step = tr(
            "Lesson {number} of {total}: {title}",
            number=self.index + 1,
            total=len(self._lessons),
            title=tr(self.lesson.title),
        )
        if self.task:
            step = step if self._lessons[1:] else tr(self.lesson.title)
            return SideCard(step, self._instruction(self.task), "accent")
        label = tr("Next") if self.index + 1 < len(self._lessons) else tr(self._last_label)
        onwards = Button("next", label, self.next_lesson, primary=True)
        moral = (self.shell.pad and self.lesson.moral_on_a_pad) or self.lesson.moral
        return SideCard(tr("Well done"), tr(moral), "accent", buttons=(onwards,))

    def _instruction(self, task: LessonTask) -> str:
        if self.shell.pad and task.on_a_pad:
            return tr(task.on_a_pad, button=self.shell.keymap.caps(task.action)[0])
        if task.instruction:
            return tr(task.instruction)
        moved = self.session.game.timeline.actions[-1].is_move
        opening = tr("That works too.") if moved else tr("Turning is free.")
        actions = first_move(self.session.way)
        return " ".join((opening, instruction(actions, self.shell.keymap.keys_in_words)))

    def cards(self) -> list[SideCard]:
        if self.task is None:
            return []
        caps = tuple(self.shell.keymap.caps_for(*stages(self.session.way)[0]))
        title = tr("On the gamepad") if self.shell.pad else tr("Or with the keyboard")
        return [SideCard(title, caps=caps)]

    def commands(self) -> Commands:
        unhelped = {
            key: does
            for key, does in super().commands().items()
            if key not in (Command.HINT, Command.REDO)
        }
        return unhelped | {Command.UNDO: lambda: self._begin(self.index)}

    def hint(self) -> Hint | None:
        return Hint((self.task.action,)) if self.task and not self._reset_at else None

    def footer(self) -> Node:
        if self.shell.pad:
            return super().footer()
        if self.task:
            return key_line(tr("Follow the arrow with the mouse."))
        key = self.shell.keymap.keys_for(Command.CONFIRM)
        return key_line(tr("Press {key} to go on.", key=key))

    def tick(self) -> None:
        super().tick()
        if self._reset_at and self.shell.now >= self._reset_at:
            self._begin(self.index)
            self.shell.invalidate()

    def interrupt(self) -> None:
        super().interrupt()
        if self._reset_at:
            self._begin(self.index)  # the player is quicker than the reset

    def explain(self, cause: Refusal) -> str:
        if self.task:
            return " ".join((refusal_sentence(cause), tr("Follow the arrow.")))
        return super().explain(cause)

    def tell(self, news: News) -> None:
        self._gesture_from = self.shell.now
        if self.session.astray:
            self._reset_at = self.shell.now + _RESET_SECONDS
            self.shell.refuse(
                tr("Good try, but there is a better move. Start again, and follow the arrow.")
            )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._reset_at:
            canvas.redraw_at(self._reset_at)
        elif self.task and not self.shell.settings.reduced_motion and self.shell.top is self:
            self._draw_gesture(canvas, self.task.action)

    def _draw_gesture(self, canvas: Canvas, action: Action) -> None:
        repeats, into = divmod(canvas.now - self._gesture_from, _GESTURE_PAUSE + _GESTURE_SECONDS)
        if self.shell.pad or repeats >= _GESTURE_REPEATS or self.view.animator.moving:
            return
        if into < _GESTURE_PAUSE:
            canvas.redraw_at(canvas.now + _GESTURE_PAUSE - into)
            return
        progress = (into - _GESTURE_PAUSE) / _GESTURE_SECONDS
        draw_gesture(canvas, self.view.camera, action, progress)
        canvas.keep_animating()
