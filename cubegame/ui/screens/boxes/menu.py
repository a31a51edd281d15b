"""The menu, from which every other screen is reached."""

from cubegame.modes.free_play import file_of
from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.widgets import Button, button


class Menu(Dialog):
    width = 560.0

    def fill(self, column: Column) -> None:
        go, game = self.shell.go, self.shell.free_play.session.game
        groups = {
            "This game": [
                Button("back", "Keep playing", self.close, primary=True),
                Button("new_game", "New game", go.new_game),
                Button("review", "Review", lambda: go.review(game)),
                Button("autoplay", "Autoplay", go.autoplay),
                Button("share", "Share", lambda: go.share(file_of(game), game.card.started)),
            ],
            "Play": [
                Button("daily", "Daily scramble", go.calendar),
                Button("puzzles", "Puzzles", go.puzzles),
                Button("endless", "Endless puzzles", go.endless),
                Button("editor", "Editor", go.editor),
                Button("open", "Open", go.open),
            ],
            "Learn": [
                Button("tutorial", "Tutorial", go.tutorial),
                Button("strategy", "Strategy", go.strategy),
                Button("help", "How to play", lambda: go.help(game.state)),
            ],
            "More": [
                Button("past_games", "Past games", go.past_games),
                Button("records", "Records", go.records),
                Button("settings", "Settings", go.settings),
            ],
        }
        column.heading("Menu")
        for name, buttons in groups.items():
            column.label(name)
            for row in filter(None, (buttons[:-3], buttons[-3:])):
                for rect, spec in zip(column.split(len(row), 40, gap=9), row, strict=True):
                    button(column.canvas, rect, spec)

    def buttons(self) -> list[Button]:
        return [Button("quit", "Quit", self.shell.quit)]
