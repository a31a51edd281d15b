"""The menu, from which every other screen is reached."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cubegame.ui.screens.dialog import Column, Dialog
from cubegame.ui.screens.help import HelpBox
from cubegame.ui.screens.history import HistoryBox
from cubegame.ui.screens.records import RecordsBox
from cubegame.ui.screens.settings import SettingsBox
from cubegame.ui.shell import Screen
from cubegame.ui.widgets import Button, button

if TYPE_CHECKING:
    from cubegame.ui.screens.play import PlayScreen


class Menu(Dialog):
    def __init__(self, play: "PlayScreen") -> None:
        super().__init__(play.shell)
        self._play = play

    def _opening(self, label: str, make: Callable[[], Screen]) -> Button:
        return Button(label, lambda: self.shell.open(make()))

    def fill(self, column: Column) -> None:
        shell, play = self.shell, self._play
        rows = [
            [
                Button("Keep playing", self.close, primary=True),
                Button("New game", play.ask_for_new_game),
            ],
            [
                self._opening("Past games", lambda: HistoryBox(play)),
                self._opening("Records", lambda: RecordsBox(shell)),
            ],
            [
                self._opening("How to play", lambda: HelpBox(shell)),
                self._opening("Settings", lambda: SettingsBox(play)),
            ],
            [Button("Quit", shell.quit)],
        ]
        column.heading("Menu")
        for row in rows:
            column.y += 10
            for rect, spec in zip(column.split(len(row), 44), row, strict=True):
                button(column.canvas, rect, spec)
