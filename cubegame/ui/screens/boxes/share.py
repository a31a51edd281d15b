"""The ways to share: a message for a chat, a code, and a file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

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
from cubegame.ui.parts.frames.dialog import Dialog, steady
from cubegame.ui.parts.sharing.summary import summary_card
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.inputs import ProgressBar
from cubegame.ui.toolkit.layout import Node
from cubegame.ui.toolkit.texts import Text
from cubegame.ui.watched_jobs import why_failed
from cubegame.wording import tr

# A game of fewer actions is shared within a frame, so that Esc right after cannot cancel it.
LONG_GAME = 5000
_MAKING = "making"  # the job that makes a long game's code or file

Made = TypeVar("Made")


class ShareBox(Dialog):
    """A `file` that is a challenge has no other form. `challenge` makes one beside the file.

    `message` makes the text for a chat, in place of a plain challenge's.
    """

    width = 680.0

    def __init__(
        self,
        shell: Shell,
        file: GameFile,
        started: float | None,
        challenge: Callable[[], Challenge] | None = None,
        message: Callable[[Challenge | None], str] | None = None,
    ) -> None:
        super().__init__(shell)
        self._file, self._started, self._message = file, started, message
        self._remark, self._failed = "", False  # about the last button that was pressed
        self._challenge, self._why_none = file.challenge, ""
        try:
            self._challenge = challenge() if challenge else file.challenge
        except Unreadable as error:
            self._why_none = str(error)

    def heading(self) -> str:
        return tr("Challenge a friend") if self._challenge and not self._message else tr("Share")

    def content(self) -> list[Node | None]:
        challenge, job = self._challenge, self.shell.awaited(self, _MAKING)
        aside, status = self._why_none, self._remark or self._introduction()
        if challenge and challenge.aid:
            aside = " ".join([*own_aid(challenge.aid), tr("Your friend is told so.")])
        return [
            summary_card(file_for(challenge) if challenge else self._file),
            Text(aside, tone="soft") if aside else None,
            steady(
                Text(status, tone="warning" if self._failed else "soft", kind="news"),
                ProgressBar(job.progress) if job else None,
            ),
        ]

    def buttons(self) -> list[Button]:
        ways, is_idle = self._ways(), self.shell.awaited(self, _MAKING) is None
        best = ways[-1] if self._failed else ways[0]
        return [
            *(way.but(primary=way is best, enabled=is_idle) for way in ways),
            Button("done", tr("Done") if is_idle else tr("Stop"), self.dismiss),
        ]

    def dismiss(self) -> None:
        if self.shell.awaited(self, _MAKING):
            self.shell.cancel(self, _MAKING)
            self._remark = ""
        else:
            self.close()

    def _ways(self) -> list[Button]:
        code = Button("copy", tr("Copy code"), self._copy, icon="copy")
        save = Button("save", tr("Save file"), self._save, icon="save")
        if self._message:
            label, text = tr("Copy result"), partial(self._message, self._challenge)
        elif self._challenge:
            label, text = tr("Copy challenge"), partial(message_for, self._challenge)
        else:
            return [code, save]
        chat = Button("challenge", label, lambda: self._copy_message(text()), icon="share")
        if self._file.challenge:
            return [chat]
        label = tr("Copy puzzle") if self._file.goal else tr("Copy game")
        return [chat, code.but(label=label), save]

    def _introduction(self) -> str:
        if self._challenge:
            return self._with_how_to_open(
                tr("Your friend gets the same start, and your result to beat.")
            )
        return self._with_how_to_open(tr("A code is one line, to send in any message."))

    def _with_how_to_open(self, sentence: str) -> str:
        keys = self.shell.keymap.keys_for(Command.PASTE)
        return " ".join((sentence, tr("Whoever has the game opens it with {keys}.", keys=keys)))

    def _copy_message(self, text: str) -> None:
        def after(copied: bool, words: str) -> None:
            self._remark, self._failed = words, not copied
            if copied and self._challenge:
                note_sent(self._challenge, self.shell.library)

        if self._message:
            done = tr("Your result is copied. Paste it into the chat.")
        else:
            done = self._with_how_to_open(tr("The challenge is copied."))
        self.shell.copy(text, done, after)

    def _copy(self) -> None:
        self._start(tr("Making the code…"), partial(code_for, self._file), self._copy_code)

    def _save(self) -> None:
        work = partial(export_game, self._file, self._started)
        self._start(tr("Saving the file…"), work, self._tell_where)

    def _start(self, doing: str, work: Callable[[], Made], use: Callable[[Made], None]) -> None:
        def finish(job: Job[Made]) -> None:
            if job.error:
                self._remark, self._failed = why_failed(job), True
            else:
                use(job.result)

        self._remark, self._failed = doing, False
        timeline = self._file.timeline
        if timeline.cursor + len(timeline.detour) + len(self._file.solution) >= LONG_GAME:
            self.shell.watch(self, in_thread(work), finish, name=_MAKING)
        else:
            job: Job[Made] = self.shell.watch(self, Job())  # so that an error of ours is logged
            job.run(work)
            finish(job)

    def _copy_code(self, code: str) -> None:
        done = self._with_how_to_open(tr("The code is copied."))
        self.shell.copy(code, done, self._tell_of_copy)

    def _tell_of_copy(self, copied: bool, words: str) -> None:
        self._remark = words
        if not copied:
            self._failed, self.focused = True, "save"
            self._remark = tr(
                "The clipboard did not take the code. Save the file and send that, "
                "or run “cubegame share” on it in a terminal to print the code."
            )

    def _tell_where(self, path: Path) -> None:
        self._remark = tr("Saved as {path}", path=shown_path(path))
