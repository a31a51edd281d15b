"""Sharing a result as a challenge, and a game, a puzzle or a set-up board as a code or a file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from cubegame.files.text import Unreadable
from cubegame.files.values import shown_path
from cubegame.game.contests.challenge import Challenge
from cubegame.game.formats.file_contents import file_for
from cubegame.game.formats.game_file import GameFile
from cubegame.game.formats.share_code import code_for
from cubegame.jobs import Job, in_thread
from cubegame.modes.challenge_text import message_for, own_aid
from cubegame.modes.challenges import note_sent
from cubegame.storage.exports import export_game
from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.parts.sharing.summary import draw_summary
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.watched_jobs import why_failed
from cubegame.wording import tr

# A game of fewer actions is shared within a frame, so that Esc right after cannot cancel it.
LONG_GAME = 5000

Made = TypeVar("Made")


class ShareBox(Dialog):
    """A `file` that is a challenge has no other form. `challenge` makes one beside the file."""

    width = 580.0

    def __init__(
        self,
        shell: Shell,
        file: GameFile,
        started: float | None,
        challenge: Callable[[], Challenge] | None = None,
    ) -> None:
        super().__init__(shell)
        self._file, self._started = file, started
        self._job: Job[Any] | None = None
        self._failed = False
        self._challenge, self._why_none = file.challenge, ""
        try:
            self._challenge = challenge() if challenge else file.challenge
        except Unreadable as error:
            self._why_none = str(error)
        if self._challenge:
            self.width = 660.0
        self._status = ""
        self._introduce()

    def fill(self, column: Column) -> None:
        column.heading(tr("Challenge a friend") if self._challenge else tr("Share"))
        draw_summary(column, file_for(self._challenge) if self._challenge else self._file)
        if self._challenge and self._challenge.aid:
            told = tr("Your friend is told so.")
            column.paragraph(" ".join([*own_aid(self._challenge.aid), told]), soft=True)
        elif self._why_none:
            column.paragraph(self._why_none, soft=True)
        end = column.y + 52  # the buttons stay where they are, whatever is said
        if self._failed:
            column.warning(self._status)
        else:
            column.paragraph(self._status, soft=True)
        if self._job:
            widgets.progress_bar(column.canvas, column.take(10), self._job.progress)
        column.y = max(column.y, end)

    def buttons(self) -> list[Button]:
        idle = self._job is None
        copy = Button("copy", tr("Copy code"), self._copy, primary=not self._failed, enabled=idle)
        save = Button("save", tr("Save file"), self._save, primary=self._failed, enabled=idle)
        done = Button("done", tr("Done") if idle else tr("Stop"), self.dismiss)
        if not self._challenge:
            return [copy, save, done]
        press = partial(self._copy_challenge, self._challenge)
        dare = copy._replace(id="challenge", label=tr("Copy challenge"), press=press)
        if self._file.challenge:
            return [dare, done]
        label = tr("Copy puzzle") if self._file.goal else tr("Copy game")
        return [dare, copy._replace(label=label, primary=False), save, done]

    def dismiss(self) -> None:
        if self._job is None:
            self.close()
        else:
            self._job.cancel()
            self._job = None
            self._introduce()

    def _introduce(self) -> None:
        what = tr("A code is one line, to send in any message.")
        if self._challenge:
            what = tr("Your friend gets the same start, and your result to beat.")
        self._status = f"{what} {self._how_to_open()}"

    def _how_to_open(self) -> str:
        keys = self.shell.keymap.keys_for(Command.PASTE)
        return tr("Whoever has the game opens it with {keys}.", keys=keys)

    def _copy(self) -> None:
        self._start(tr("Making the code…"), partial(code_for, self._file), self._copy_code)

    def _copy_challenge(self, challenge: Challenge) -> None:
        def after(copied: bool, words: str) -> None:
            self._status, self._failed = words, not copied
            if copied:
                note_sent(challenge, self.shell.library)

        done = f"{tr('The challenge is copied.')} {self._how_to_open()}"
        self.shell.copy(message_for(challenge), done, after)

    def _save(self) -> None:
        work = partial(export_game, self._file, self._started)
        self._start(tr("Saving the file…"), work, self._tell_where)

    def _start(self, doing: str, work: Callable[[], Made], use: Callable[[Made], None]) -> None:
        def finish(job: Job[Made]) -> None:
            self._job = None
            if job.error:
                self._status, self._failed = why_failed(job), True
            else:
                use(job.result)

        self._status, self._failed = doing, False
        timeline = self._file.timeline
        if timeline.cursor + len(timeline.detour) + len(self._file.solution) >= LONG_GAME:
            self._job = self.shell.watch(self, in_thread(work), finish)
        else:
            job: Job[Made] = self.shell.watch(self, Job())  # so that an error of ours is logged
            job.run(work)
            finish(job)

    def _copy_code(self, code: str) -> None:
        done = f"{tr('The code is copied.')} {self._how_to_open()}"
        self.shell.copy(code, done, self._tell_of_copy)

    def _tell_of_copy(self, copied: bool, words: str) -> None:
        self._status = words
        if not copied:
            self._failed, self.focused = True, "save"
            self._status = tr(
                "The clipboard did not take the code. Save the file and send that, "
                "or run “cubegame share” on it in a terminal to print the code."
            )

    def _tell_where(self, path: Path) -> None:
        self._status = tr("Saved as {path}", path=shown_path(path))
