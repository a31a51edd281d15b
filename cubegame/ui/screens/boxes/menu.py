"""The menu, from which every other screen is reached."""

from cubegame.modes.free_play import file_of
from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.widgets import Button, button
from cubegame.wording import tr


class Menu(Dialog):
    width = 560.0

    def fill(self, column: Column) -> None:
        go, game = self.shell.go, self.shell.free_play.session.game
        groups = {
            tr("This game"): [
                Button("back", tr("Keep playing"), self.close, primary=True),
                Button("new_game", tr("New game"), go.new_game),
                Button("review", tr("Review"), lambda: go.review(game)),
                Button("autoplay", tr("Autoplay"), go.autoplay),
                Button("share", tr("Share"), lambda: go.share(file_of(game), game.card.started)),
            ],
            tr("Play"): [
                Button("daily", tr("Daily scramble"), go.calendar),
                Button("puzzles", tr("Puzzles"), go.puzzles),
                Button("endless", tr("Endless puzzles"), go.endless),
                Button("editor", tr("Editor"), go.editor),
                Button("open", tr("Open"), go.open),
            ],
            tr("Learn"): [
                Button("tutorial", tr("Tutorial"), go.tutorial),
                Button("strategy", tr("Strategy"), go.strategy),
                Button("practice", tr("Your mistakes"), go.practice),
                Button("help", tr("How to play"), lambda: go.help(game.state)),
            ],
            tr("More"): [
                Button("past_games", tr("Past games"), go.past_games),
                Button("records", tr("Records"), go.records),
                Button("settings", tr("Settings"), go.settings),
            ],
        }
        column.heading(tr("Menu"))
        for name, buttons in groups.items():
            column.label(name)
            for row in filter(
                None, (buttons[:-3], buttons[-3:]) if len(buttons) > 4 else [buttons]
            ):
                for rect, spec in zip(column.split(len(row), 40, gap=9), row, strict=True):
                    button(column.canvas, rect, spec)

    def buttons(self) -> list[Button]:
        return [Button("quit", tr("Quit"), self.shell.quit)]
