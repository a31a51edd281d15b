"""Opening a code, a board, a game file's text or a path, and choosing what to do with it."""

from functools import partial
from pathlib import Path

from cubegame.files.values import escaped, shown_path
from cubegame.game.contests.challenge import Challenge
from cubegame.game.formats.file_contents import MAX_MIB, GameFile, file_for
from cubegame.jobs import Job, in_thread
from cubegame.modes.challenge_text import contest_name, result_phrase
from cubegame.modes.challenges import waiting
from cubegame.modes.free_play import game_from
from cubegame.modes.opening import HoldsProgress, own_files, start_reading
from cubegame.rules.words import board_title
from cubegame.storage.folders import export_folder
from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.parts.sharing.invitation import invitation
from cubegame.ui.parts.sharing.summary import draw_summary
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.text_field import TextField
from cubegame.ui.watched_jobs import why_failed
from cubegame.wording import tr

_FILES_A_PAGE = 5
_ARROWS_WIDTH = 100


class OpenBox(Dialog):
    """Takes a code, a board, a game file's text or a path. It lists open challenges, and files."""

    width = 620.0
    field: TextField

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        # One character too many, so that a text past the limit is refused rather than cut.
        longest = MAX_MIB * 2**20 + 1
        placeholder = tr("A code, a board, or the path of a file")
        self.field = TextField(
            "source", tr("What to open"), placeholder, longest, self._submit, self._text_changed
        )
        self._challenges, self._page = waiting(shell.library), 0
        self._files: list[Challenge | Path] = [*self._challenges]
        self._listing = shell.watch(self, in_thread(own_files), self._list)
        self._folder = shown_path(export_folder())
        self._reading: Job[list[GameFile]] | None = None
        self._fault = ""

    def _list(self, files: Job[list[Path]]) -> None:
        self._files += files.result if files.succeeded else []

    def paste(self) -> None:
        if self.focused == self.field.id and not self.field.all_selected:
            super().paste()  # into a text that the player is writing
        else:
            self._paste_and_open()

    def _paste_and_open(self) -> None:
        self.shell.paste(self._open_pasted)

    def _open_pasted(self, text: str | None) -> None:
        self._stop()
        if text is None:
            self._fault = tr(
                "The clipboard gave no text. Save the code in a file, and type its path here."
            )
        elif text.strip():
            self.field.replace(text.strip("\r\n"))  # a tab at either end is an empty square
            self._submit()
        else:
            self._fault = tr("The clipboard is empty.")

    def dismiss(self) -> None:
        if self._reading:
            self._stop()
        else:
            self.close()

    def turn_page(self, by: int) -> None:
        self._page = max(min(self._page + by, self._last_page), 0)

    def fill(self, column: Column) -> None:
        canvas = column.canvas
        column.heading(tr("Open"))
        row = column.take(42, gap=10)
        self.draw_field(canvas, row._replace(width=row.width - 98))
        paste = Button("paste", tr("Paste"), self._paste_and_open)
        widgets.button(canvas, Rect(row.right - 88, row.y, 88, row.height), paste)
        end = column.y + 56
        if self._reading:
            widgets.progress_bar(canvas, column.take(10), self._reading.progress)
        elif self._fault:
            column.warning(self._fault)
        else:
            column.paragraph(tr("A whole chat message will do, or a game file’s text."), soft=True)
            column.y -= 8
            advice = tr("Stuck in another 2048? Type its rows: 2 4 0 0 / 0 16 8 2 / …")
            column.paragraph(advice, soft=True)
        column.y = max(column.y, end)
        self._draw_files(column)

    def buttons(self) -> list[Button]:
        return [
            Button("open", tr("Open"), self._submit, primary=True),
            Button("cancel", tr("Stop reading") if self._reading else tr("Cancel"), self.dismiss),
        ]

    @property
    def _last_page(self) -> int:
        return (len(self._files) - 1) // _FILES_A_PAGE

    def _text_changed(self) -> None:
        self._stop()
        self._fault = ""

    def _submit(self) -> None:
        if self.field.text.strip():
            self.field.select_all()  # so that the next paste takes its place
            self._read(self.field.text)
        else:
            self._fault = tr("Paste a code, type a board or a path, or choose a file below.")

    def _read(self, source: str | Path) -> None:
        self._stop()
        self._reading, self._fault = self.shell.watch(self, start_reading(source), self._show), ""

    def _show(self, reading: Job[list[GameFile]]) -> None:
        if reading is not self._reading:  # it had just ended when it was stopped or replaced
            return
        self._reading = None
        if isinstance(reading.error, HoldsProgress):
            self.close()
            self.shell.go.transfer(reading.error.path)
        elif reading.error:
            self._fault = why_failed(reading)
        else:
            self._offer(reading.result)

    def _offer(self, files: list[GameFile]) -> None:
        self.shell.open(OpenedBox(self, files))

    def _stop(self) -> None:
        if self._reading:
            self._reading.cancel()
        self._reading = None

    def _draw_files(self, column: Column) -> None:
        canvas, head = column.canvas, column.take(30, gap=8)
        if self._challenges and self._files == self._challenges:
            words = tr("Challenges that wait for you")
        elif self._challenges:
            words = tr("Challenges that wait, and your files in {folder}", folder=self._folder)
        elif self._files or not self._listing.done:
            words = tr("Your files in {folder}", folder=self._folder)
        else:
            words = tr("No game files in {folder}", folder=self._folder)
        words = canvas.clipped(words, 15, head.width - _ARROWS_WIDTH)
        canvas.text(words, (head.x, head.centre[1]), 15, weight="semibold")
        if self._last_page > 0:
            back, on = partial(self.turn_page, -1), partial(self.turn_page, 1)
            has_newer, has_older = self._page > 0, self._page < self._last_page
            newer = Button("newer", "←", back, enabled=has_newer, name=tr("Newer files"))
            older = Button("older", "→", on, enabled=has_older, name=tr("Older files"))
            _draw_arrows(canvas, head, newer, older)
        rows = [column.take(36, gap=5) for _ in self._files[:_FILES_A_PAGE]]
        paths = self._files[self._page * _FILES_A_PAGE :]
        for number, (rect, path) in enumerate(zip(rows, paths, strict=False)):
            self._draw_file(canvas, rect, f"file{number}", path)

    def _draw_file(self, canvas: Canvas, rect: Rect, id: str, entry: Challenge | Path) -> None:
        theme = canvas.theme
        if isinstance(entry, Path):
            name, press = escaped(entry.name), partial(self._read, entry)
        else:
            result = result_phrase(entry.contest, entry.result)
            name = tr(
                "Challenge: {name} · {result}", name=contest_name(entry.contest), result=result
            )
            press = partial(self._offer, [file_for(entry)])
        canvas.surface(rect, theme.button_hover if canvas.hovered == id else theme.button, 8)
        canvas.text(canvas.clipped(name, 16, rect.width - 24), (rect.x + 12, rect.centre[1]), 16)
        control = Control(id, rect, "item", name, press, self.turn_page)
        widgets.register(canvas, control, 8)


class OpenedBox(Dialog):
    """Shows what was read, before it replaces anything. It has a page for each code of a text."""

    width = 620.0

    def __init__(self, opener: OpenBox, files: list[GameFile]) -> None:
        super().__init__(opener.shell)
        self._opener, self._files, self._page = opener, files, 0
        self._boards_in_play = self.shell.free_play.moves_in_progress()
        self.focused = "next" if len(files) > 1 else "play"

    def turn_page(self, by: int) -> None:
        self._page = (self._page + by) % len(self._files)

    def fill(self, column: Column) -> None:
        offer = self._file.challenge and invitation(self.shell, self._file.challenge)
        column.heading(tr("Can you beat this?") if offer and not offer.is_own else tr("Open"))
        if len(self._files) > 1:
            self._draw_choice(column)
        draw_summary(column, self._file, hidden=bool(offer and offer.is_early))
        for warning in self._file.warnings:
            column.warning(warning)
        if offer:
            column.paragraph(offer.text, soft=True)
        elif self._replaces_game(self._file):
            board = board_title(self._file.timeline.state.board)
            words = tr("If you play or ask, your {board} game waits in Past games.", board=board)
            column.paragraph(words, soft=True)
        elif any(map(self._replaces_game, self._files)):
            column.paragraph(" ", soft=True)  # the arrows stay under the pointer from page to page

    def buttons(self) -> list[Button]:
        file, go = self._file, self.shell.go
        cancel = Button("cancel", tr("Cancel"), self._opener.close)
        if challenge := file.challenge:
            offer = invitation(self.shell, challenge)
            watch_rival = partial(go.watch_rival, challenge)
            return [
                Button("play", offer.label, self._play, primary=True, enabled=not offer.is_own),
                Button("watch", tr("Watch"), watch_rival, enabled=offer.can_watch),
                cancel,
            ]
        state = file.timeline.state
        can_ask = not (file.goal or state.over) and any(state.tiles)
        ask = Button("ask", tr("Ask the coach"), self._ask_the_coach, enabled=can_ask)
        watch = Button("watch", tr("Watch"), lambda: go.replay(game_from(file)))
        any_played = any(each.timeline.state.moves for each in self._files)
        return [
            Button("play", tr("Play"), self._play, primary=True),
            *([ask] if any(not each.goal for each in self._files) else []),
            *([watch._replace(enabled=state.moves > 0)] if any_played else []),
            Button("edit", tr("Edit"), self._edit),
            cancel,
        ]

    @property
    def _file(self) -> GameFile:
        return self._files[self._page]

    def _replaces_game(self, file: GameFile) -> bool:
        is_game = not (file.goal or file.challenge)
        return is_game and file.timeline.state.board in self._boards_in_play

    def _draw_choice(self, column: Column) -> None:
        row = column.take(30, gap=10)
        words = tr(
            "This is code {number} of {total}. Choose the one to open.",
            number=self._page + 1,
            total=len(self._files),
        )
        column.canvas.text(words, (row.x, row.centre[1]), 17, fit=row.width - _ARROWS_WIDTH)
        back = Button("previous", "←", partial(self.turn_page, -1), name=tr("Previous code"))
        on = Button("next", "→", partial(self.turn_page, 1), name=tr("Next code"))
        _draw_arrows(column.canvas, row, back, on)

    def _play(self) -> None:
        self._opener.close()
        self.shell.go.file(self._file)

    def _ask_the_coach(self) -> None:
        self._opener.close()
        self.shell.go.play_on(game_from(self._file), with_hint=True)

    def _edit(self) -> None:
        self._opener.close()
        self.shell.go.editor(self._file)


def _draw_arrows(canvas: Canvas, row: Rect, back: Button, on: Button) -> None:
    """Two buttons that turn pages, at the right end of the row."""
    for inset, button in (88, back), (40, on):
        widgets.button(canvas, Rect(row.right - inset, row.y, 40, row.height), button)
