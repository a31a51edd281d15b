"""Sharing a game, a puzzle or a set-up board, as a code or as a file."""

from cubegame.errors import PlainError
from cubegame.files.values import escaped
from cubegame.game.game_file import GameFile
from cubegame.game.share_code import code_for
from cubegame.storage.exports import export_game
from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.parts.summary import draw_summary
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.widgets import Button

_NO_CLIPBOARD = (
    "The clipboard did not take the code. Save the file and send that, "
    "or run “cubegame share” on it in a terminal to print the code."
)


class ShareBox(Dialog):
    width = 580.0

    def __init__(self, shell: Shell, file: GameFile, started: float | None) -> None:
        super().__init__(shell)
        self._file, self._started = file, started
        paste = f"{shell.keymap.control_cap}+V"
        self._use = f"Whoever has the game opens it with {paste}."
        self._outcome = f"A code is one line, to send in any message. {self._use}"
        self._failed = False

    def fill(self, column: Column) -> None:
        column.heading("Share")
        draw_summary(column, self._file)
        end = column.y + 52  # the buttons stay where they are, whatever is said
        if self._failed:
            column.warning(self._outcome)
        else:
            column.paragraph(self._outcome, soft=True)
        column.y = max(column.y, end)

    def buttons(self) -> list[Button]:
        return [
            Button("copy", "Copy code", self._copy, primary=not self._failed),
            Button("save", "Save file", self._save, primary=self._failed),
            Button("done", "Done", self.close),
        ]

    def _copy(self) -> None:
        try:
            copied, words = self.shell.copy(
                code_for(self._file), f"The code is copied. {self._use}"
            )
            self._failed, self._outcome = not copied, words if copied else _NO_CLIPBOARD
        except PlainError as error:
            self._outcome, self._failed = str(error), True
        if self._failed:
            self.focused = "save"

    def _save(self) -> None:
        try:
            path = export_game(self._file, self._started)
            self._outcome, self._failed = f"Saved as {escaped(path)}", False
        except PlainError as error:
            self._outcome, self._failed = str(error), True
