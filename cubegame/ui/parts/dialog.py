"""The box that every list, question and form is built on."""

from collections.abc import Sequence
from functools import partial

from cubegame.ui.parts.frames.dialog import QuestionBox as QuestionBox
from cubegame.ui.parts.frames.dialog import nothing as nothing
from cubegame.ui.shell import Commands, Screen, Shell
from cubegame.ui.toolkit import focus
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.events import Event, Scroll
from cubegame.ui.toolkit.shapes import Rect, faded
from cubegame.ui.toolkit.text_field import TextField
from cubegame.ui.toolkit.widgets import button_row
from cubegame.wording import tr

PADDING = 28
FADE_SECONDS = 0.12
# Keys that follow each other this closely were on their way before the player saw the box.
IN_FLIGHT_SECONDS = 0.25


class Dialog(Screen):
    """Subclasses draw in `fill` and list their `buttons`. The first control has the focus."""

    is_box = arrows_move_focus = True
    width, least_height = 460.0, 0.0
    field: TextField | None = None

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.appears_at = shell.now

    def fill(self, column: Column) -> None:
        raise NotImplementedError

    def buttons(self) -> Sequence[Button]:
        """The row at the foot of the box."""
        return [Button("done", tr("Done"), self.close, primary=True)]

    def dismiss(self) -> None:
        """What Esc does."""
        self.close()

    def turn_page(self, by: int) -> None:
        """What the wheel and the Page keys do, in a box that has pages."""

    def paste(self) -> None:
        """Into the box's text field, if it has one."""
        field = self.field
        if field is None:
            super().paste()
            return
        if self.focused != field.id:
            self.focused = field.id
            field.select_all()

        def insert(text: str | None) -> None:
            if text:
                field.insert(text.strip() if field.all_selected else text.strip("\r\n"))

        self.shell.paste(insert)

    def _copy_selection(self, field: TextField, cutting: bool) -> None:
        selected = field.selected_text

        def after(copied: bool, words: str) -> None:
            if not copied:
                field.remark(words)
            elif cutting and field.selected_text == selected:
                field.insert("")

        if selected:
            self.shell.copy(selected, "", after)

    def draw_field(self, canvas: Canvas, rect: Rect) -> None:
        if field := self.field:
            field.draw(canvas, rect, lambda: setattr(self, "focused", field.id))

    def draw(self, canvas: Canvas) -> None:
        width = min(self.width, canvas.width - 32)
        measured = Column(canvas.scratch(), 0, 0, width - 2 * PADDING)
        self._lay_out(measured)
        ids = [control.id for control in focus.focusable(measured.canvas.controls)]
        if self.focused not in ids:
            self.focused = canvas.focused = next(iter(ids), None)

        height = max(measured.y + 2 * PADDING - 4, self.least_height)
        rect = Rect((canvas.width - width) // 2, (canvas.height - height) // 2, width, height)
        canvas.box(Rect(0, 0, canvas.width, canvas.height), faded(canvas.theme.veil, self._fade()))
        canvas.surface(rect, canvas.theme.dialog, 18)
        self._lay_out(Column(canvas, rect.x + PADDING, rect.y + PADDING - 4, measured.width))
        if self._fade() < 1:
            canvas.keep_animating()

    def _lay_out(self, column: Column) -> None:
        self.fill(column)
        if specs := self.buttons():
            column.y += 10
            button_row(column.canvas, column.take(44), specs)

    def _fade(self) -> float:
        if sum(screen.is_box for screen in self.shell.screens[-2:]) == 2:
            return 1.0  # the box below had dimmed the window already
        return min(1.0, 0.3 + (self.shell.now - self.appears_at) / FADE_SECONDS)

    def commands(self) -> Commands:
        commands: Commands = super().commands() | {
            Command.BACK: self.dismiss,
            Command.PAGE_FORWARD: partial(self.turn_page, 1),
            Command.PAGE_BACK: partial(self.turn_page, -1),
        }
        if self.field and self.focused == self.field.id:
            commands[Command.CONFIRM] = self.field.submit
            commands[Command.COPY] = partial(self._copy_selection, self.field, cutting=False)
            commands[Command.CUT] = partial(self._copy_selection, self.field, cutting=True)
        return commands

    def handle(self, event: Event) -> None:
        if isinstance(event, Scroll):
            self.turn_page(1 if event.lines > 0 else -1)
