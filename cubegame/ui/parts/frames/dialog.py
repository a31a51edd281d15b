"""A box over a dimmed screen, for a question."""

from collections.abc import Callable, Sequence

from cubegame.ui.parts.frames.form import Form
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Button, button_row
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.layout import Column, Node, Space, Stack
from cubegame.ui.toolkit.shapes import Rect, faded
from cubegame.ui.toolkit.texts import Heading, Text
from cubegame.wording import tr

FADE_SECONDS = 0.12
IN_FLIGHT_SECONDS = 0.25
_MARGIN = 12
_TWO_LINES = 46


class Dialog(Form):
    """Subclasses give a `heading`, their `content` and their `buttons`."""

    is_box = True
    width = 480.0  # it grows if its buttons need more

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._appears_at = shell.now

    def heading(self) -> str:
        raise NotImplementedError

    def content(self) -> Sequence[Node | None]:
        raise NotImplementedError

    def buttons(self) -> Sequence[Button | None]:
        """The row at the foot of the box."""
        return [Button("done", tr("Done"), self.close, primary=True)]

    def tree(self) -> Node:
        heading, buttons = Heading(self.heading(), "display"), button_row(*self.buttons())
        return Column(heading, *self.content(), Space(height=0), buttons, pad="xl")

    def draw(self, canvas: Canvas) -> None:
        canvas.in_dialog, tree, fade = True, self.tree(), self._fade()
        width = min(max(self.width, tree.widths(canvas).least), canvas.width - 2 * _MARGIN)
        height = min(tree.height_at(canvas, width), canvas.height - 2 * _MARGIN)
        rect = Rect((canvas.width - width) // 2, (canvas.height - height) // 2, width, height)
        canvas.box(Rect(0, 0, canvas.width, canvas.height), faded(canvas.theme.veil, fade))
        canvas.surface(rect, canvas.theme.dialog, 18)
        tree.place(canvas, rect)
        if fade < 1:
            canvas.keep_animating()

    def _fade(self) -> float:
        if all(screen.is_box for screen in self.shell.screens[-2:]):
            return 1.0  # the box below had dimmed the window already
        return min(1.0, 0.3 + (self.shell.now - self._appears_at) / FADE_SECONDS)


class QuestionBox(Dialog):
    """A box with a safe first answer, which keys and clicks already on their way cannot answer."""

    surprises = IN_FLIGHT_SECONDS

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
        self._heading, self.text, self.aside, self.answers = heading, text, aside, answers
        self._on_escape = on_escape

    def heading(self) -> str:
        return self._heading

    def content(self) -> Sequence[Node | None]:
        aside = Text(self.aside, tone="soft", kind="news") if self.aside else None
        return [Text(self.text, kind="news"), aside]

    def buttons(self) -> Sequence[Button]:
        return [self._closing(answer, answer is self.answers[0]) for answer in self.answers]

    def dismiss(self) -> None:
        self.close()
        if self._on_escape:
            self._on_escape()

    def _closing(self, answer: Button, is_first: bool) -> Button:
        def press() -> None:
            self.close()
            answer.press()

        return answer.but(press=press, primary=is_first)


def steady(*remarks: Node | None) -> Node:
    """Keeps room for remarks that come and go, so that a box's buttons stay under the pointer."""
    return Stack(Space(height=_TWO_LINES), Column(*remarks, gap="xs"))


def nothing() -> None:
    """The answer that only closes its box."""
