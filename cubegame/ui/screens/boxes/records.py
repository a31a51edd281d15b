"""The records box, with one page for each edge-merge setting."""

from cubegame.game.records import Records, records_in
from cubegame.game.scorecard import Category, Scorecard
from cubegame.rules.board import CUBE
from cubegame.ui.board.tiles import draw_tile, tile_colours, tile_label
from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.parts.panel import Figure, draw_figures
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import number

_RULES = ("edge merges on", "edge merges off")
_ALWAYS_SHOWN = (256, 512, 1024, 2048)
_PER_ROW = 12
_NARROWEST_BAR = 31  # leaves room for four digits underneath


class RecordsBox(Dialog):
    width = 680.0

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        records = shell.library.scorecards()
        self.summaries = {
            rule: records_in(Category(CUBE, rule == _RULES[0]), records) for rule in _RULES
        }
        self._rule = _RULES[not shell.settings.edge_merges]

    def _choose(self, rule: str) -> None:
        self._rule = rule

    def fill(self, column: Column) -> None:
        canvas, summary = column.canvas, self.summaries[self._rule]
        rule = Rect(column.x + column.width - 320, column.y, 320, 36)
        widgets.choice(canvas, rule, "rule", _RULES, self._rule, self._choose)
        column.heading("Records")
        column.y += 6
        figures = {
            "Games": number(len(summary.games)),
            "Best score": number(summary.best),
            "Highest tile": tile_label(summary.highest) if summary.highest else "–",
        }
        draw_figures(canvas, column.take(52, gap=14), [Figure(*each) for each in figures.items()])
        column.paragraph("Fewest moves to each tile, in games without undo or hints", soft=True)
        _draw_fewest_moves(canvas, column.take(74, gap=10), summary)
        column.paragraph("Scores of recent games, each with its highest tile", soft=True)
        _draw_chart(canvas, column.take(130, gap=4), summary.games)


def _draw_fewest_moves(canvas: Canvas, area: Rect, summary: Records) -> None:
    tiles = sorted({*_ALWAYS_SHOWN, *summary.fewest_moves})[:_PER_ROW]
    pitch = area.width / len(tiles)
    for index, tile in enumerate(tiles):
        x, moves = area.x + (index + 0.5) * pitch, summary.fewest_moves.get(tile)
        draw_tile(canvas, Rect.around((x, area.y + 23), 46, 46), tile)
        text = "–" if moves is None else number(moves)
        canvas.text(text, (x, area.y + 62), 18, weight="bold", align="centre", fit=pitch - 6)


def _draw_chart(canvas: Canvas, area: Rect, newest_first: list[Scorecard]) -> None:
    theme = canvas.theme
    if not newest_first:
        canvas.box(area, theme.button, 10, stroke=1)
        canvas.text("No games yet", area.centre, 16, theme.soft_text, align="centre")
        return
    plot = Rect(area.x + 64, area.y + 6, area.width - 64, area.height - 26)
    games = newest_first[: int(plot.width // _NARROWEST_BAR)][::-1]
    top = max(1, *(game.best for game in games))
    for y, value in ((plot.y, top), (plot.bottom, 0)):
        canvas.box(Rect(plot.x, y, plot.width, 1), theme.button_hover)
        canvas.text(number(value), (plot.x - 8, y), 13, theme.soft_text, align="right", fit=56)
    pitch = min(plot.width / len(games), 56)
    for index, game in enumerate(games):
        height = max(3, round(plot.height * game.best / top))
        bar = Rect(plot.x + index * pitch + 3, plot.bottom - height, round(pitch) - 6, height)
        canvas.box(bar, tile_colours(max(game.highest, 2), theme)[0], 1.5)
        at = (bar.centre[0], plot.bottom + 12)
        canvas.text(
            tile_label(game.highest), at, 12, theme.soft_text, align="centre", fit=pitch - 4
        )
