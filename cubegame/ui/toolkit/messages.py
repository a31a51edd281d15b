"""Words that come and go: a short remark at the bottom, and notices about files at the top."""

from cubegame.ui.toolkit.canvas import LINE_HEIGHT, Canvas, Control
from cubegame.ui.toolkit.shapes import Rect

REMARK_SECONDS = 4.0
NOTICE_SECONDS = 20.0


class Messages:
    def __init__(self) -> None:
        self.remark = ""
        self.notices: list[str] = []  # shown one at a time, oldest first
        self._remark_until = 0.0
        self._notice_until: float | None = None

    def say(self, remark: str, now: float) -> None:
        self.remark, self._remark_until = remark, now + REMARK_SECONDS

    def hush(self) -> None:
        self.remark = ""

    def dismiss_notice(self) -> None:
        del self.notices[:1]
        self._notice_until = None

    def expire(self, now: float) -> None:
        if now >= self._remark_until:
            self.hush()
        if self._notice_until is not None and now >= self._notice_until:
            self.dismiss_notice()

    def draw(self, canvas: Canvas) -> None:
        if self.remark:
            self._draw_remark(canvas)
        if self.notices:
            self._draw_notice(canvas)

    def _draw_remark(self, canvas: Canvas) -> None:
        room = canvas.width - 64
        width = min(canvas.text_width(self.remark, 16, "semibold"), room) + 36
        rect = Rect.around((canvas.width / 2, canvas.height - 22), width, 32)
        canvas.box(rect, canvas.theme.text, 16)
        ink = canvas.theme.background
        canvas.text(self.remark, rect.centre, 16, ink, "semibold", "centre", fit=room)
        canvas.redraw_at(self._remark_until)

    def _draw_notice(self, canvas: Canvas) -> None:
        theme = canvas.theme
        if self._notice_until is None:
            self._notice_until = canvas.now + NOTICE_SECONDS
        width = min(canvas.width - 32, 760)
        lines = len(canvas.lines(self.notices[0], 16, width - 72))
        rect = Rect((canvas.width - width) / 2, 78, width, lines * 16 * LINE_HEIGHT + 24)
        canvas.box(rect, theme.dialog, 12)
        canvas.box(rect, theme.accent_line, 12, stroke=2)
        canvas.paragraph(self.notices[0], (rect.x + 20, rect.y + 12), width - 72, 16)
        canvas.text("×", (rect.right - 24, rect.y + 23), 24, theme.soft_text, align="centre")
        canvas.controls.insert(
            0, Control("notice:close", rect, self.dismiss_notice, focusable=False)
        )
        canvas.redraw_at(self._notice_until)
