"""The box that every menu, question and form is built on."""

from collections.abc import Callable, Sequence

from cubegame.ui.shell import Screen, Shell
from cubegame.ui.toolkit import focus
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.events import Event, KeyPress, KeyRepeat, Scroll, Typed
from cubegame.ui.toolkit.shapes import Rect, faded
from cubegame.ui.toolkit.text_field import TextField
from cubegame.ui.toolkit.widgets import Button, button_row

PADDING = 28
FADE_SECONDS = 0.12
# Keys that follow each other this closely were on their way before the player saw the box.
IN_FLIGHT_SECONDS = 0.25


class Dialog(Screen):
    """Subclasses draw in `fill` and list their `buttons`. The first control has the focus."""

    is_box = True
    width = 460.0
    field: TextField | None = None

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.appears_at = shell.now

    def fill(self, column: Column) -> None:
        raise NotImplementedError

    def buttons(self) -> Sequence[Button]:
        """The row at the foot of the box."""
        return [Button("done", "Done", self.close, primary=True)]

    def dismiss(self) -> None:
        """What Esc does."""
        self.close()

    def turn_page(self, by: int) -> None:
        """What the wheel and the Page keys do, in a box that has pages."""

    def paste(self) -> None:
        """What Ctrl+V does."""
        if self.field:
            self.focused = self.field.id
            self.field.insert((self.shell.host.paste_text() or "").strip())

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

        height = measured.y + 2 * PADDING - 4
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

    def handle(self, event: Event) -> None:
        if isinstance(event, KeyPress) and self.shell.keymap.meaning(event) == "paste":
            self.paste()
        elif self.field and self.focused == self.field.id and _field_took(self.field, event):
            pass
        elif isinstance(event, Scroll):
            self.turn_page(1 if event.lines > 0 else -1)
        elif isinstance(event, KeyPress):
            if event.key == "escape":
                self.dismiss()
            elif event.key in ("page_up", "page_down"):
                self.turn_page(1 if event.key == "page_down" else -1)
            else:
                self._navigate(event)

    def _navigate(self, event: KeyPress) -> None:
        controls = focus.focusable(self.shell.controls())
        current = next((control for control in controls if control.id == self.focused), None)
        direction = self.shell.keymap.direction(event)
        if current is None:
            return
        if event.key in ("enter", "space") and current.press:
            current.press()
        elif event.key == "tab":
            self.focused = focus.following(controls, current, -1 if event.shift else 1).id
        elif direction in ("left", "right") and current.adjust:
            current.adjust(1 if direction == "right" else -1)
        elif direction:
            self.focused = focus.towards(controls, current, direction).id


def _field_took(field: TextField, event: Event) -> bool:
    if isinstance(event, Typed):
        field.insert(event.text)
    elif isinstance(event, KeyRepeat):
        field.took(event.press)
    elif isinstance(event, KeyPress) and event.key == "enter":
        field.submit()
    else:
        return isinstance(event, KeyPress) and field.took(event)
    return True


class QuestionBox(Dialog):
    """A box with a safe first answer, which keys and clicks already on their way cannot answer."""

    def __init__(
        self,
        shell: Shell,
        heading: str,
        text: str,
        answers: Sequence[Button],
        aside: str = "",
        on_escape: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(shell)
        self.heading, self.text, self.aside, self.answers = heading, text, aside, answers
        self._on_escape = on_escape
        self.width = max(self.width, 140 * len(answers) + 110)
        self._deaf_until = self.appears_at + IN_FLIGHT_SECONDS

    def fill(self, column: Column) -> None:
        column.heading(self.heading)
        column.paragraph(self.text)
        if self.aside:
            column.paragraph(self.aside, soft=True)

    def buttons(self) -> Sequence[Button]:
        return [self._closing(spec, first=n == 0) for n, spec in enumerate(self.answers)]

    def dismiss(self) -> None:
        self.close()
        if self._on_escape:
            self._on_escape()

    def _closing(self, spec: Button, first: bool) -> Button:
        def answer() -> None:
            if self.shell.now >= self.appears_at + IN_FLIGHT_SECONDS:  # or it is a double click
                self._answer(spec)

        return spec._replace(press=answer, primary=first)

    def _answer(self, spec: Button) -> None:
        self.close()
        spec.press()

    def handle(self, event: Event) -> None:
        now = self.shell.now
        if not isinstance(event, KeyPress):
            return
        if now < self._deaf_until:
            if event.key not in ("enter", "space", "escape", "tab"):
                self._deaf_until = max(self._deaf_until, now + IN_FLIGHT_SECONDS)
            if event.key != "escape":
                return
        super().handle(event)


def nothing() -> None:
    """The answer that only closes its box."""
