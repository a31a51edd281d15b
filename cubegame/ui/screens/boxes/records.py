"""The records box, with a page for each board and rule."""

from cubegame.game.records import Records, records_in
from cubegame.game.scorecard import Category, Scorecard
from cubegame.rules.board import BOARDS
from cubegame.rules.words import board_title
from cubegame.ui.board.tiles import draw_tile, tile_colours, tile_label
from cubegame.ui.parts.pages import PROGRESS, Page
from cubegame.ui.parts.panel import Figure, draw_figures
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import clock, number, tr

_RULES = {"edge-merges-on": True, "edge-merges-off": False}
_ALWAYS_SHOWN = (256, 512, 1024, 2048)
_PER_ROW = 10
_NARROWEST_BAR = 31  # leaves room for four digits underneath


class RecordsBox(Page):
    place, page = PROGRESS, "records"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        state = shell.free_play.session.state
        self._records: dict[Category, Records] = {}  # of the pages that have been shown
        self._counted_at = shell.library.changes
        self._board = state.board
        self._edge_merges = shell.settings.edge_merges if state.board.flat else state.edge_merges

    @property
    def records(self) -> Records:
        library = self.shell.library
        if self._counted_at != library.changes:
            self._records, self._counted_at = {}, library.changes
        shown = Category(self._board, self._edge_merges and not self._board.flat)
        if shown not in self._records:
            self._records[shown] = records_in(shown, library.scorecards(), library.best(shown))
        return self._records[shown]

    def _choose_board(self, name: str) -> None:
        self._board = BOARDS[name]

    def _choose_rule(self, rule: str) -> None:
        self._edge_merges = _RULES[rule]

    def fill_page(self, column: Column) -> None:
        canvas, records = column.canvas, self.records
        row = column.take(38, gap=16)
        rule_place = Rect(row.right - 250, row.y, 250, row.height)
        widgets.choice(
            canvas,
            row._replace(width=row.width - 260),
            "board",
            tr("Board"),
            {name: board_title(board) for name, board in BOARDS.items()},
            self._board.name,
            self._choose_board,
        )
        if not self._board.flat:
            rule = next(name for name, on in _RULES.items() if on == self._edge_merges)
            widgets.choice(
                canvas,
                rule_place,
                "rule",
                tr("Edge merges"),
                {"edge-merges-on": tr("Edge merges on"), "edge-merges-off": tr("Edge merges off")},
                rule,
                self._choose_rule,
            )
        figures = {
            tr("Games"): number(len(records.games)),
            tr("Best score"): number(records.best),
            tr("Highest tile"): tile_label(records.highest) if records.highest else "–",
        }
        draw_figures(canvas, column.take(52, gap=12), [Figure(*each) for each in figures.items()])
        column.label(tr("To each tile, before any undo or hint"))
        _draw_milestones(canvas, column.take(92, gap=10), records)
        column.label(tr("Score by game, with its highest tile"))
        _draw_chart(canvas, column.take(120), records.games)
        if not self.shell.library.is_complete:
            column.y += 4
            column.paragraph(tr("Some of your saved games have not been read yet."), soft=True)


def _draw_milestones(canvas: Canvas, area: Rect, records: Records) -> None:
    for words, y in ((tr("Fewest moves"), 58), (tr("Least time"), 81)):
        canvas.text(words, (area.x, area.y + y), 15, canvas.theme.soft_text)
    tiles = sorted({*_ALWAYS_SHOWN, *records.fewest_moves})[-_PER_ROW:]
    pitch = (area.width - 100) / len(tiles)
    for index, tile in enumerate(tiles):
        x = round(area.x + 100 + (index + 0.5) * pitch)
        moves, seconds = records.fewest_moves.get(tile), records.least_seconds.get(tile)
        draw_tile(canvas, Rect.around((x, area.y + 21), 42, 42), tile)
        for text, y in (
            (moves and number(moves), 58),
            (seconds is not None and clock(seconds), 81),
        ):
            canvas.text(text or "–", (x, area.y + y), 17, None, "bold", "centre", pitch - 6)


def _draw_chart(canvas: Canvas, area: Rect, newest_first: list[Scorecard]) -> None:
    theme = canvas.theme
    if not newest_first:
        canvas.box(area, theme.button, 10, stroke=1)
        canvas.text(tr("No games yet"), area.centre, 16, theme.soft_text, align="centre")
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
