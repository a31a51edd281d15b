"""The menu, from which every other screen is reached."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cubegame.ui.parts.dialog import Column, Dialog
from cubegame.ui.screens.boards.autoplay import offer_autoplay
from cubegame.ui.screens.boards.tutorial import TutorialScreen
from cubegame.ui.screens.boxes.calendar import CalendarBox
from cubegame.ui.screens.boxes.help import HelpBox
from cubegame.ui.screens.boxes.history import HistoryBox
from cubegame.ui.screens.boxes.puzzle_picker import PuzzlePicker
from cubegame.ui.screens.boxes.records import RecordsBox
from cubegame.ui.screens.boxes.settings import SettingsBox
from cubegame.ui.shell import Screen
from cubegame.ui.toolkit.widgets import Button, button

if TYPE_CHECKING:
    from cubegame.ui.screens.boards.play import PlayScreen


class Menu(Dialog):
    def __init__(self, play: "PlayScreen") -> None:
        super().__init__(play.shell)
        self._play = play

    def _opening(self, label: str, make: Callable[[], Screen]) -> Button:
        return Button(label, lambda: self.shell.open(make()))

    def _tutorial(self) -> None:
        self.close()  # it ends in the game, not back in the menu
        self.shell.open(TutorialScreen(self.shell))

    def fill(self, column: Column) -> None:
        shell, play = self.shell, self._play
        groups = {
            "This game": [
                Button("Keep playing", self.close, primary=True),
                Button("New game", play.ask_for_new_game),
                Button("Review", play.review),
                self._opening("Autoplay", lambda: offer_autoplay(play)),
            ],
            "Short games": [
                Button("Tutorial", self._tutorial),
                self._opening("Puzzles", lambda: PuzzlePicker(shell)),
                self._opening("Daily sprint", lambda: CalendarBox(shell)),
            ],
            "More": [
                self._opening("Past games", lambda: HistoryBox(play)),
                self._opening("Records", lambda: RecordsBox(shell)),
                self._opening("How to play", lambda: HelpBox(shell)),
                self._opening("Settings", lambda: SettingsBox(play)),
            ],
        }
        canvas = column.canvas
        column.heading("Menu")
        for name, buttons in groups.items():
            label = column.take(26)
            canvas.text(
                name.upper(), (label.x, label.y + 11), 12, canvas.theme.soft_text, "semibold"
            )
            for row in (buttons[:2], buttons[2:]) if len(buttons) > 3 else (buttons,):
                for rect, spec in zip(column.split(len(row), 42, gap=10), row, strict=True):
                    button(canvas, rect, spec)
        column.buttons([Button("Quit", shell.quit)])
