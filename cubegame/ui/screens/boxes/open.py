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
from cubegame.ui.parts.frames.dialog import Dialog, steady
from cubegame.ui.parts.sharing.invitation import invitation
from cubegame.ui.parts.sharing.summary import summary_card
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Button, Card
from cubegame.ui.toolkit.icons import Icon, IconName
from cubegame.ui.toolkit.inputs import ProgressBar
from cubegame.ui.toolkit.layout import Node, Row
from cubegame.ui.toolkit.lists import ScrollList
from cubegame.ui.toolkit.scroller import Scroller
from cubegame.ui.toolkit.text_field import TextField
from cubegame.ui.toolkit.texts import Text
from cubegame.ui.watched_jobs import why_failed
from cubegame.wording import tr

_READING = "reading"  # the job that reads what is to be opened


class OpenBox(Dialog):
    """Takes a code, a board, a game file's text or a path. It lists open challenges, and files."""

    width = 660.0
    field: TextField
    focused = "source"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        # One character too many, so that a text past the limit is refused rather than cut.
        longest = MAX_MIB * 2**20 + 1
        placeholder = tr("A code, a board, or the path of a file")
        self.field = TextField(
            "source", tr("What to open"), placeholder, longest, self._submit, self._text_changed
        )
        self._challenges, self._scroller = waiting(shell.library), Scroller()
        self._files: list[Path] = []
        self._listing = shell.watch(self, in_thread(own_files), self._list)
        self._folder = shown_path(export_folder())
        self._fault = ""

    def _list(self, files: Job[list[Path]]) -> None:
        self._files = files.result if files.succeeded else []

    def paste(self) -> None:
        if self.focused == self.field.id and not self.field.all_selected:
            super().paste()  # into a text that the player is writing
        else:
            self._paste_and_open()

    def _paste_and_open(self) -> None:
        self.shell.paste(self._open_pasted)

    def _open_pasted(self, text: str | None) -> None:
        self.shell.cancel(self, _READING)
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
        if self.shell.awaited(self, _READING):
            self.shell.cancel(self, _READING)
        else:
            self.close()

    def heading(self) -> str:
        return tr("Open a code or file")

    def content(self) -> list[Node | None]:
        paste = Button("paste", tr("Paste"), self._paste_and_open, icon="copy")
        sources: list[Challenge | Path] = [*self._challenges, *self._files]
        entries = list(enumerate(sources))
        return [
            Row(self.field_node(self.field), paste, gap="s"),
            steady(*self._remarks()),
            Text(self._list_title(), "strong", lines=1, may_be_cut=True),
            ScrollList(self._scroller, entries, self._entry, tallest=4) if entries else None,
        ]

    def buttons(self) -> list[Button]:
        is_reading = self.shell.awaited(self, _READING)
        return [
            Button("open", tr("Open"), self._submit, primary=True, icon="open"),
            Button("cancel", tr("Stop reading") if is_reading else tr("Cancel"), self.dismiss),
        ]

    def _remarks(self) -> list[Node]:
        if reading := self.shell.awaited(self, _READING):
            return [ProgressBar(reading.progress)]
        if self._fault:
            return [Text(self._fault, tone="warning", lines=7, may_be_cut=True)]
        return [
            Text(tr("A whole chat message will do, or a game file’s text."), tone="soft"),
            Text(tr("Stuck in another 2048? Type its rows: 2 4 0 0 / 0 16 8 2 / …"), tone="soft"),
        ]

    def _list_title(self) -> str:
        if self._challenges and self._files:
            return tr("Challenges that wait, and your files in {folder}", folder=self._folder)
        if self._challenges:
            return tr("Challenges that wait for you")
        if self._files or not self._listing.done:
            return tr("Your files in {folder}", folder=self._folder)
        return tr("No game files in {folder}", folder=self._folder)

    def _entry(self, numbered: tuple[int, Challenge | Path]) -> Node:
        place, entry = numbered
        icon: IconName
        if isinstance(entry, Path):
            icon, name, press = "open", escaped(entry.name), partial(self._read, entry)
        else:
            result = result_phrase(entry.contest, entry.result)
            name = tr(
                "Challenge: {name} · {result}", name=contest_name(entry.contest), result=result
            )
            icon, press = "flag", partial(self._offer, [file_for(entry)])
        line = Row(Icon(icon), Text(name, lines=1, may_be_cut=True, grow=1))
        return Card(line, id=f"file{place}", name=name, press=press, role="item", pad="s")

    def _text_changed(self) -> None:
        self.shell.cancel(self, _READING)
        self._fault = ""

    def _submit(self) -> None:
        if self.field.text.strip():
            self.field.select_all()  # so that the next paste takes its place
            self._read(self.field.text)
        else:
            self._fault = tr("Paste a code, type a board or a path, or choose a file below.")

    def _read(self, source: str | Path) -> None:
        self._fault = ""
        self.shell.watch(self, start_reading(source), self._show, name=_READING)

    def _show(self, reading: Job[list[GameFile]]) -> None:
        if isinstance(reading.error, HoldsProgress):
            self.close()
            self.shell.go.transfer(reading.error.path)
        elif reading.error:
            self._fault = why_failed(reading)
        else:
            self._offer(reading.result)

    def _offer(self, files: list[GameFile]) -> None:
        self.shell.open(OpenedBox(self, files))


class OpenedBox(Dialog):
    """Shows what was read, before it replaces anything. Several codes are listed."""

    width = 700.0

    def __init__(self, opener: OpenBox, files: list[GameFile]) -> None:
        super().__init__(opener.shell)
        self._opener, self._files, self._chosen = opener, files, 0
        self._boards_in_play = self.shell.free_play.moves_in_progress()
        self._scroller = Scroller()

    @property
    def _file(self) -> GameFile:
        return self._files[self._chosen]

    def heading(self) -> str:
        challenge = self._file.challenge
        if challenge and not invitation(self.shell, challenge).is_own:
            return tr("Can you beat this?")
        return tr("Open a code or file")

    def content(self) -> list[Node | None]:
        file = self._file
        offer = invitation(self.shell, file.challenge) if file.challenge else None
        summary = summary_card(file, hidden=bool(offer and offer.is_early))
        remarks = [Text(warning, tone="warning") for warning in file.warnings]
        if outcome := offer.text if offer else self._what_it_replaces():
            remarks.append(Text(outcome, tone="soft", kind="news"))
        if len(self._files) == 1:
            return [summary, *remarks]
        which = tr(
            "This is number {number} of {total}. Choose the one to open.",
            number=self._chosen + 1,
            total=len(self._files),
        )
        codes = ScrollList(
            self._scroller, range(len(self._files)), self._code, tallest=3, width=150
        )
        return [Text(which, kind="news"), Row(codes, summary, align="stretch"), steady(*remarks)]

    def buttons(self) -> list[Button | None]:
        file, go = self._file, self.shell.go
        play = Button("play", tr("Play"), self._play, primary=True, icon="play")
        cancel = Button("cancel", tr("Cancel"), self._opener.close)
        if challenge := file.challenge:
            offer = invitation(self.shell, challenge)
            watch = Button("watch", tr("Watch"), partial(go.watch_rival, challenge))
            return [
                play.but(label=offer.label, enabled=not offer.is_own),
                watch if offer.can_watch else None,
                cancel,
            ]
        state = file.timeline.state
        can_ask = not (file.goal or state.over) and any(state.tiles)
        ask = Button("ask", tr("Ask the coach"), self._ask_the_coach, icon="hint")
        watch = Button("watch", tr("Watch"), lambda: go.replay(game_from(file)))
        edit = Button("edit", tr("Edit"), self._edit, icon="edit")
        return [play, ask if can_ask else None, watch if state.moves else None, edit, cancel]

    def _code(self, index: int) -> Node:
        name = tr("Code {number}", number=index + 1)
        return Card(
            Text(name, "strong", lines=1),
            id=("code", index),
            name=name,
            press=partial(setattr, self, "_chosen", index),
            role="option",
            selected=index == self._chosen,
            pad="m",
        )

    def _what_it_replaces(self) -> str:
        board = self._file.timeline.state.board
        if self._file.goal or board not in self._boards_in_play:
            return ""
        return tr(
            "If you play or ask, your {board} game waits in Past games.", board=board_title(board)
        )

    def _play(self) -> None:
        self._opener.close()
        self.shell.go.file(self._file)

    def _ask_the_coach(self) -> None:
        self._opener.close()
        self.shell.go.play_on(game_from(self._file), with_hint=True)

    def _edit(self) -> None:
        self._opener.close()
        self.shell.go.editor(self._file)
