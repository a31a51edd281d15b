"""Export and import: taking progress to another computer, and bringing it in."""

from collections.abc import Callable
from functools import lru_cache, partial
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
from cubegame.ui.parts.frames.page import PROGRESS, Page
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Button, Card
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.icons import Icon, IconName
from cubegame.ui.toolkit.inputs import ProgressBar
from cubegame.ui.toolkit.layout import Column, Drawing, Node, Row
from cubegame.ui.toolkit.lists import ScrollList
from cubegame.ui.toolkit.scroller import Scroller
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.text_field import TextField
from cubegame.ui.toolkit.texts import Heading, Text
from cubegame.ui.watched_jobs import why_failed
from cubegame.wording import Language, language, tr

_LONGEST_PATH = 4096  # characters
_MOST_LINES = 7  # of words that hold a path


class Transfers:
    """The window's latest export and import. One that ends out of sight leaves a notice."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.export: Job[tuple[Path, Progress]] | None = None
        self.import_: Job[Progress] | None = None

    @property
    def running(self) -> Job[Any] | None:
        return next((job for job in (self.export, self.import_) if job and not job.done), None)

    def clear(self) -> None:
        """Stops the one that runs, and forgets what came of the other."""
        if job := self.running:
            job.cancel()
        self.export = self.import_ = None

    def start_export(self) -> None:
        job = transfer.start_export(self._shell.library, self._shell.host.today())
        self.export = self._shell.watch(None, job, self._tell)

    def start_import(self, path: Path) -> None:
        job = transfer.start_import(self._shell.library, path)
        self.import_ = self._shell.watch(None, job, self._tell)

    def _tell(self, job: Job[Any]) -> None:
        if isinstance(page := self._shell.top, TransferPage):
            page.after_transfer()
        else:
            self._shell.messages.notices.append(" ".join(_outcome(job, language())))


@lru_cache(maxsize=2)  # counting years of games takes longer than a frame
def _outcome(job: Job[Any], _: Language) -> tuple[str, ...]:
    """A sentence about an export or import that has ended, and perhaps what was in it."""
    if job.error:
        return (why_failed(job),)
    if not isinstance(job.result, Progress):
        path, written = job.result
        return tr("Saved as {path}", path=shown_path(path)), _contents(written)
    if added := _contents(job.result):
        return tr("Done. This is what was added or updated:"), added
    return (tr("Nothing new: all of it is here already."),)


def _contents(progress: Progress) -> str:
    return " · ".join(transfer.contents_of(progress))


class TransferPage(Page):
    """`path` is a file to offer for import."""

    section, tab = PROGRESS, "transfer"
    focused = "export"
    field: TextField

    def __init__(self, shell: Shell, path: Path | None = None) -> None:
        super().__init__(shell)
        placeholder = tr("Type or paste the path of the file")
        self.field = TextField(
            "path", tr("File"), placeholder, _LONGEST_PATH, self._import_typed, self._path_changed
        )
        self._transfers, self._scroller = shell.go.transfers, Scroller()
        self._files: list[Path] = []
        self._objection = ""  # to what was typed
        self._look_for_files()
        if path:
            self._pick(path)

    def closed(self) -> None:
        if not self._transfers.running:
            self._transfers.clear()  # what came of the last one has been seen

    def after_transfer(self) -> None:
        self.field.select_all()
        self._look_for_files()

    def dismiss(self) -> None:
        if self._transfers.running:
            self._transfers.clear()
        else:
            self.close()

    def body(self) -> Node:
        return Row(self._export_card(), self._import_card(), align="stretch")

    def _export_card(self) -> Node:
        job = self._transfers.export
        words = tr(
            "Put all your games, results, puzzles and records in one file, to take to another "
            "computer or to keep as a copy. It goes into {folder}.",
            folder=shown_path(export_folder()),
        )
        button = self._button("export", tr("Export"), self._transfers.start_export, job)
        return Card(
            Heading(tr("Export")),
            _report(job, words),
            Drawing(_draw_tray, True, still=True, grow=1),
            button.but(primary=not self.field.text),
            gap="m",
            grow=1,
        )

    def _import_card(self) -> Node:
        job = self._transfers.import_
        words = tr(
            "Add an exported file, or another computer’s games.sqlite3, to what you have here. "
            "Nothing is removed, and what you are playing stays in progress."
        )
        where = tr("A file that you put in Documents, Downloads or on the desktop shows here.")
        files = ScrollList(self._scroller, range(len(self._files)), self._file, tallest=3)
        button = self._button("import", tr("Import"), self._import_typed, job)
        return Card(
            Heading(tr("Import")),
            _warning(self._objection) if self._objection else _report(job, words),
            Drawing(_draw_tray, False, still=True, grow=1),
            files if self._files else Text(where, "small", "soft"),
            Row(
                self.field_node(self.field), Button("paste", tr("Paste"), self._paste_anew), gap="s"
            ),
            button.but(primary=bool(self.field.text)),
            gap="m",
            grow=1.4,
        )

    def _button(
        self, id: str, label: str, start: Callable[[], object], job: Job[Any] | None
    ) -> Button:
        running = self._transfers.running
        if running and running is job:
            return Button(id, tr("Stop"), self.dismiss, icon="close")
        icon: IconName = "share" if id == "export" else "save"
        return Button(id, label, start, enabled=not running, icon=icon)

    def _file(self, place: int) -> Node:
        path = self._files[place]
        name, folder = escaped(path.name), escaped(path.parent.name)
        row = Row(
            Icon("open"),
            Text(name, lines=1, may_be_cut=True, grow=3),
            Text(folder, "small", "soft", "right", lines=1, may_be_cut=True, grow=1),
        )
        pick = partial(self._pick, path)
        return Card(
            row, id=f"file{place}", name=name, press=pick, role="item", tone="faint", pad="s"
        )

    def _look_for_files(self) -> None:
        def found(job: Job[list[Path]]) -> None:
            self._files = job.result if job.succeeded else []

        self.shell.watch(self, in_thread(transfer.progress_files), found, name="files")

    def _paste_anew(self) -> None:
        self.field.select_all()
        self.paste()

    def _path_changed(self) -> None:
        self._objection = ""
        if self._transfers.import_ and self._transfers.import_.error:
            self._transfers.import_ = None

    def _pick(self, path: Path) -> None:
        """An import cannot be taken back, so one click does not start it."""
        self.field.replace(str(path))
        self.focused = "import"

    def _import_typed(self) -> None:
        if self._transfers.running:
            return
        try:
            path = path_from(self.field.text)
        except PlainError as error:
            self._objection = str(error)
            return
        if path is None:
            self._objection = tr("Which file? Type or paste its path, or choose it below.")
        else:
            self._objection = ""
            self._transfers.start_import(path)


def _warning(words: str) -> Node:
    return Text(words, tone="warning", lines=_MOST_LINES, may_be_cut=True)


def _report(job: Job[Any] | None, introduction: str) -> Node:
    if job is None:
        return Text(introduction, tone="soft")
    if not job.done:
        return ProgressBar(job.progress)
    sentence, *contents = _outcome(job, language())
    if job.error:
        return _warning(sentence)
    lead = Text(sentence, tone="accent", kind="news", lines=_MOST_LINES, may_be_cut=True)
    return Column(lead, *(Text(each, "small", kind="news") for each in contents), gap="xs")


def _draw_tray(canvas: Canvas, area: Rect, leaving: bool) -> None:
    """A tile that leaves or enters a tray, where there is room for that."""
    (x, y), unit = area.centre, min(area.height, area.width, 220) / 10
    if unit < 6:
        return

    def line(*places: tuple[float, float]) -> tuple[tuple[float, float], ...]:
        return tuple((x + unit * across, y + unit * down) for across, down in places)

    tile, tail, tip, barbs = (-2.4, 3, 0.6, 1.5) if leaving else (1.4, -4.4, -1.6, -2.5)
    theme, side = canvas.theme, round(unit * 4.4)
    canvas.stroke(line((-3.6, 1.4), (-3.6, 4.4), (3.6, 4.4), (3.6, 1.4)), theme.disabled_text, 4)
    draw_tile(canvas, Rect.around((round(x), round(y + unit * tile)), side, side), 2048)
    canvas.stroke(line((0, tail), (0, tip)), theme.accent_line, 3)
    canvas.stroke(line((-0.9, barbs), (0, tip), (0.9, barbs)), theme.accent_line, 3)
