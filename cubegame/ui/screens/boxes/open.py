"""Opening a code, a game file's text or a path, and choosing what to do with it."""

from functools import partial
from pathlib import Path

from cubegame.errors import PlainError
from cubegame.files.values import escaped
from cubegame.game.file_contents import MAX_MIB, GameFile
from cubegame.modes.free_play import game_from
from cubegame.modes.opening import Reading, own_files
from cubegame.modes.puzzles import puzzle_from
from cubegame.storage.folders import export_folder
from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.parts.hints import POLL_SECONDS
from cubegame.ui.parts.summary import draw_summary
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.text_field import TextField
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import tr

_PAGE = 5
_NO_CLIPBOARD = "The clipboard gave no text. Save the code in a file, and type its path here."


class OpenBox(Dialog):
    width = 620.0
    field: TextField

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        # One character too many, so that a text past the limit is refused rather than cut.
        longest = MAX_MIB * 2**20 + 1
        self.field = TextField(
            "source", tr("What to open"), "A code, or the path of a file", longest, self._submit
        )
        self._files, self._page = own_files(), 0
        self._folder = escaped(export_folder())
        self._reading: Reading | None = None
        self._fault = ""

    def paste(self) -> None:
        text = self.shell.host.paste_text()
        if text and text.strip():
            self.field.replace(text.strip())
            self._submit()
        else:
            self._fault = _NO_CLIPBOARD if text is None else "The clipboard is empty."

    def tick(self) -> None:
        if not (self._reading and self._reading.result.done()):
            return
        result, self._reading = self._reading.result, None
        self.shell.invalidate()
        try:
            self.shell.open(OpenedBox(self, result.result()))
        except PlainError as error:
            self._fault = str(error)
            self.field.select_all()

    def dismiss(self) -> None:
        self._stop() if self._reading else self.close()

    def closed(self) -> None:
        self._stop()

    def turn_page(self, by: int) -> None:
        self._page = max(min(self._page + by, (len(self._files) - 1) // _PAGE), 0)

    def fill(self, column: Column) -> None:
        canvas = column.canvas
        column.heading("Open")
        row = column.take(42, gap=10)
        self.draw_field(canvas, row._replace(width=row.width - 98))
        paste = Button("paste", "Paste", self.paste)
        widgets.button(canvas, Rect(row.right - 88, row.y, 88, row.height), paste)
        end = column.y + 34
        if self._reading:
            widgets.progress_bar(canvas, column.take(10), self._reading.share)
            canvas.redraw_at(canvas.now + 2 * POLL_SECONDS)
        elif self._fault:
            column.warning(" ".join(canvas.lines(self._fault, 16, column.width, most=4)))
        else:
            column.paragraph("A whole chat message will do, or the text of a game file.", soft=True)
        column.y = max(column.y, end)
        self._draw_files(column)

    def buttons(self) -> list[Button]:
        return [
            Button("open", "Open", self._submit, primary=True),
            Button("cancel", "Stop reading" if self._reading else "Cancel", self.dismiss),
        ]

    def _submit(self) -> None:
        if self.field.text.strip():
            self._read(self.field.text)
        else:
            self._fault = "Paste a code, type a path, or choose a file below."

    def _read(self, source: str | Path) -> None:
        self._stop()
        self._reading, self._fault = Reading(source), ""

    def _stop(self) -> None:
        if self._reading:
            self._reading.cancel()
        self._reading = None

    def _draw_files(self, column: Column) -> None:
        canvas, head = column.canvas, column.take(30, gap=8)
        words = f"{'Your files' if self._files else 'No game files'} in {self._folder}"
        words = canvas.clipped(words, 15, head.width - 100)
        canvas.text(words, (head.x, head.centre[1]), 15, weight="semibold")
        if len(self._files) > _PAGE:
            for x, id, label, by in (88, "newer", "←", -1), (40, "older", "→", 1):
                more = 0 <= (self._page + by) * _PAGE < len(self._files)
                spec = Button(id, label, partial(self.turn_page, by), enabled=more)
                widgets.button(canvas, Rect(head.right - x, head.y, 40, head.height), spec)
        rows = [column.take(36, gap=5) for _ in self._files[:_PAGE]]
        for number, (rect, path) in enumerate(
            zip(rows, self._files[self._page * _PAGE :], strict=False)
        ):
            self._draw_file(canvas, rect, f"file{number}", path)

    def _draw_file(self, canvas: Canvas, rect: Rect, id: str, path: Path) -> None:
        theme = canvas.theme
        canvas.surface(rect, theme.button_hover if canvas.hovered == id else theme.button, 8)
        name = canvas.clipped(escaped(path.name), 16, rect.width - 24)
        canvas.text(name, (rect.x + 12, rect.centre[1]), 16)
        widgets.register(
            canvas, Control(id, rect, "item", name, partial(self._read, path), self.turn_page), 8
        )


class OpenedBox(Dialog):
    """Nothing is replaced until the player has seen what it is."""

    width = 580.0

    def __init__(self, opener: OpenBox, file: GameFile) -> None:
        super().__init__(opener.shell)
        self._opener, self._file = opener, file
        board = file.timeline.state.board
        self._replaces = not file.goal and board in self.shell.free_play.moves_in_progress()

    def fill(self, column: Column) -> None:
        column.heading("Open")
        draw_summary(column, self._file)
        for warning in self._file.warnings:
            column.warning(warning)
        if self._replaces:
            title = self._file.timeline.state.board.title
            column.paragraph(f"Playing it moves your {title} game to Past games.", soft=True)

    def buttons(self) -> list[Button]:
        file, go = self._file, self.shell.go
        played = file.timeline.state.moves > 0
        return [
            Button("play", "Play", self._play, primary=True),
            Button("watch", "Watch", lambda: go.replay(game_from(file)), enabled=played),
            Button("edit", "Edit", self._edit),
            Button("cancel", "Cancel", self._opener.close),
        ]

    def _play(self) -> None:
        self._opener.close()
        if self._file.goal:
            self.shell.go.puzzle(puzzle_from(self._file))
        else:
            self.shell.go.play_on(game_from(self._file))

    def _edit(self) -> None:
        self._opener.close()
        self.shell.go.editor(self._file)
