"""The menu, from which every other screen is reached."""

from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.widgets import Button, button


class Menu(Dialog):
    def fill(self, column: Column) -> None:
        go, game = self.shell.go, self.shell.free_play.session.game
        groups = {
            "This game": [
                Button("back", "Keep playing", self.close, primary=True),
                Button("new_game", "New game", go.new_game),
                Button("review", "Review", lambda: go.review(game)),
                Button("autoplay", "Autoplay", go.autoplay),
            ],
            "Short games": [
                Button("tutorial", "Tutorial", go.tutorial),
                Button("puzzles", "Puzzles", go.puzzles),
                Button("daily", "Daily sprint", go.calendar),
            ],
            "More": [
                Button("past_games", "Past games", go.past_games),
                Button("records", "Records", go.records),
                Button("help", "How to play", lambda: go.help(game.state)),
                Button("settings", "Settings", go.settings),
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

    def buttons(self) -> list[Button]:
        return [Button("quit", "Quit", self.shell.quit)]
