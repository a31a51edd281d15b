"""Export and import: taking progress to another computer, and bringing it in."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from cubegame.errors import PlainError
from cubegame.files.values import escaped, shown_path
from cubegame.jobs import Job, in_thread
from cubegame.modes import transfer
from cubegame.modes.opening import path_from
from cubegame.storage.folders import export_folder
from cubegame.storage.progress import Progress
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.parts.pages import PROGRESS, Page, draw_plate
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.passages import spoken
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.text_field import TextField
from cubegame.ui.watched_jobs import why_failed
from cubegame.wording import tr

_FILES_SHOWN = 3
_LONGEST_PATH = 4096  # characters
_BUTTON = 120


class _Transfer:
    """An export or an import: its job while that runs, and then what came of it."""

    def __init__(self, job: Job[Any] | None = None, fault: str = "") -> None:
        self.job, self.fault = job, fault
        self.outcome = ""
        self.contents: list[str] = []

    def draw(self, canvas: Canvas, area: Rect, introduction: str) -> None:
        theme, at = canvas.theme, (area.x, area.y)
        if self.job:
            bar = Rect(area.x, area.y + 14, area.width, 10)
            widgets.progress_bar(canvas, bar, self.job.progress)
        elif self.fault:
            canvas.paragraph(self.fault, at, area.width, 15, theme.warning)
        elif self.outcome:
            labels, first_line = self.contents, (area.x, area.y + 9)
            with canvas.read_as(spoken([self.outcome, *labels]), "news"):
                canvas.text(self.outcome, first_line, 16, theme.accent_line, fit=area.width)
                _draw_chips(canvas, area._replace(y=area.y + 23), labels)
        else:
            canvas.paragraph(introduction, at, area.width, 15, theme.soft_text)


class Transfers:
    """The window's latest export and import. One that ends out of sight leaves a notice."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.export, self.import_ = _Transfer(), _Transfer()

    @property
    def job(self) -> Job[Any] | None:
        return self.export.job or self.import_.job

    def clear(self) -> None:
        """Stops the one that runs, and forgets what came of the others."""
        if job := self.job:
            job.cancel()
        self.export, self.import_ = _Transfer(), _Transfer()

    def start_export(self) -> None:
        job = transfer.start_export(self._shell.library, self._shell.host.today())
        self.export = _Transfer(self._shell.watch(None, job, self._exported))

    def start_import(self, path: Path) -> None:
        job = transfer.start_import(self._shell.library, path)
        self.import_ = _Transfer(self._shell.watch(None, job, self._imported))

    def _exported(self, job: Job[tuple[Path, Progress]]) -> None:
        self.export = ended = _Transfer(fault=why_failed(job) if job.error else "")
        if job.succeeded:
            path, written = job.result
            ended.outcome = tr("Saved as {path}", path=shown_path(path))
            ended.contents = transfer.contents_of(written)
        self._tell(ended)

    def _imported(self, job: Job[Progress]) -> None:
        self.import_ = ended = _Transfer(fault=why_failed(job) if job.error else "")
        if job.succeeded:
            ended.contents = transfer.contents_of(job.result)
            ended.outcome = tr("Nothing new: all of it is here already.")
            if ended.contents:
                ended.outcome = tr("Done. This is what was added or updated:")
        self._tell(ended)

    def _tell(self, ended: _Transfer) -> None:
        if isinstance(page := self._shell.top, TransferPage):
            page.after_transfer()
        else:
            outcome = " ".join([ended.outcome, " · ".join(ended.contents)]).strip()
            self._shell.messages.notices.append(ended.fault or outcome)


def _draw_chips(canvas: Canvas, area: Rect, labels: list[str]) -> None:
    """In one row, or else in two, where they narrow to fit."""
    widths = {label: canvas.text_width(label, 14, "semibold") + 22 for label in labels}
    half = len(labels) if sum(widths.values()) <= area.width else (len(labels) + 1) // 2
    for line, row in enumerate(filter(None, (labels[:half], labels[half:]))):
        x, scale = area.x, min(1, area.width / sum(widths[label] for label in row))
        for label in row:
            chip = Rect(x, area.y + 26 * line, round(widths[label] * scale) - 6, 22)
            canvas.surface(chip, canvas.theme.button, 11)
            canvas.text(label, chip.centre, 14, None, "semibold", "centre", chip.width - 12)
            x = chip.right + 6


class TransferPage(Page):
    """`path` is a file to offer for import."""

    place, page = PROGRESS, "transfer"
    field: TextField

    def __init__(self, shell: Shell, path: Path | None = None) -> None:
        super().__init__(shell)
        placeholder = tr("Type or paste the path of the file")
        self.field = TextField(
            "path", tr("File"), placeholder, _LONGEST_PATH, self._import_typed, self._path_changed
        )
        self._transfers = shell.go.transfers
        self._files: list[Path] | None = None
        self._look_for_files()
        if path:
            self.field.replace(str(path))
            self.focused = "import"

    def closed(self) -> None:
        super().closed()
        if not self._transfers.job:
            self._transfers.clear()  # what came of the last one has been seen

    def after_transfer(self) -> None:
        self.field.select_all()
        self._look_for_files()

    def _paste_anew(self) -> None:
        self.field.select_all()
        self.paste()

    def _path_changed(self) -> None:
        self._transfers.import_.fault = ""

    def dismiss(self) -> None:
        if self._transfers.job:
            self._transfers.clear()
        else:
            self.close()

    def fill_page(self, column: Column) -> None:
        canvas = column.canvas
        area = _draw_frame(canvas, column.take(142, gap=10), tr("Export"), leaving=True)
        self._draw_button(
            canvas,
            area,
            self._transfers.export,
            "export",
            tr("Export"),
            self._transfers.start_export,
        )
        words = tr(
            "Put all your games, results, puzzles and records in one file, to take to another "
            "computer or to keep as a copy. It goes into {folder}.",
            folder=shown_path(export_folder()),
        )
        self._transfers.export.draw(canvas, area._replace(y=area.y + 46), words)

        rect = column.take(312)
        area = _draw_frame(canvas, rect, tr("Import"), leaving=False)
        words = tr(
            "Add an exported file, or another computer’s games.sqlite3, to what you have here. "
            "Nothing is removed, and what you are playing stays in progress."
        )
        self._transfers.import_.draw(canvas, area._replace(y=area.y + 46), words)
        row = Rect(rect.x + 18, rect.y + 138, rect.width - 36, 40)
        self.draw_field(canvas, row._replace(width=row.width - _BUTTON - 108))
        paste = Rect(row.right - _BUTTON - 98, row.y, 88, row.height)
        widgets.button(canvas, paste, Button("paste", tr("Paste"), self._paste_anew))
        self._draw_button(
            canvas, row, self._transfers.import_, "import", tr("Import"), self._import_typed
        )
        self._draw_files(canvas, row._replace(y=row.bottom + 10, height=32))

    def _draw_button(
        self,
        canvas: Canvas,
        row: Rect,
        shown: _Transfer,
        id: str,
        label: str,
        press: Callable[[], object],
    ) -> None:
        is_next = (shown is self._transfers.import_) == bool(self.field.text)
        spec = Button(id, label, press, primary=is_next, enabled=not self._transfers.job)
        if shown.job:
            spec = Button(id, tr("Stop"), self.dismiss)
        widgets.button(canvas, Rect(row.right - _BUTTON, row.y, _BUTTON, 40), spec)

    def _draw_files(self, canvas: Canvas, first: Rect) -> None:
        theme = canvas.theme
        if self._files == []:
            words = tr("A file that you put in Documents, Downloads or on the desktop shows here.")
            at = (first.centre[0], first.y + 56)
            canvas.text(words, at, 15, theme.soft_text, align="centre", fit=first.width)
        for number, path in enumerate((self._files or [])[:_FILES_SHOWN]):
            id, name, folder = f"file{number}", escaped(path.name), escaped(path.parent.name)
            rect, half = first._replace(y=first.y + 38 * number), first.width / 2
            canvas.surface(rect, theme.button_hover if canvas.hovered == id else theme.button, 8)
            y = rect.centre[1]
            canvas.text(canvas.clipped(name, 16, half + 80), (rect.x + 12, y), 16)
            folder = canvas.clipped(folder, 14, half - 120)
            canvas.text(folder, (rect.right - 12, y), 14, theme.soft_text, align="right")
            control = Control(id, rect, "item", name, partial(self._pick, path), value=folder)
            widgets.register(canvas, control, 8)

    def _look_for_files(self) -> None:
        def found(job: Job[list[Path]]) -> None:
            self._files = job.result if job.succeeded else []

        self.shell.watch(self, in_thread(transfer.progress_files), found)

    def _pick(self, path: Path) -> None:
        """An import cannot be taken back, so one click does not start it."""
        self.field.replace(str(path))
        self.focused = "import"

    def _import_typed(self) -> None:
        if self._transfers.job:
            return
        try:
            path = path_from(self.field.text)
        except PlainError as error:
            self._transfers.import_ = _Transfer(fault=str(error))
            return
        if path is None:
            self._transfers.import_ = _Transfer(
                fault=tr("Which file? Type or paste its path, or choose it below.")
            )
        else:
            self._transfers.start_import(path)


def _draw_frame(canvas: Canvas, rect: Rect, title: str, leaving: bool) -> Rect:
    """Draws a card's title, and a tile that leaves or enters a tray. Returns the rest of it."""
    colour, x, y = canvas.theme.accent_line, rect.x + 62, rect.y + 66
    draw_plate(canvas, rect)
    tray = ((x - 36, y + 14), (x - 36, y + 42), (x + 36, y + 42), (x + 36, y + 14))
    canvas.stroke(tray, canvas.theme.disabled_text, 4)
    tile, tail = (y - 22, y + 30) if leaving else (y + 11, y - 44)
    draw_tile(canvas, Rect.around((x, tile), 46, 46), 2048)
    canvas.stroke(((x, tail), (x, tail + (-22 if leaving else 22))), colour, 2)
    tip = (x, tail + (-19 if leaving else 19))
    widgets.chevron(canvas, tip, "up" if leaving else "down", 7, colour)
    area = Rect(rect.x + 124, rect.y + 14, rect.width - 142, rect.height - 28)
    canvas.text(title, (area.x, area.y + 20), 22, weight="bold", fit=area.width - _BUTTON - 10)
    return area
