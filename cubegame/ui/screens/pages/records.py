"""Records: each mode's in brief, and each board's own."""

from functools import partial

from cubegame.game.keeping.records import Records, records_in
from cubegame.game.keeping.scorecard import Category, Scorecard
from cubegame.rules.board import BOARDS, Board
from cubegame.rules.words import board_title
from cubegame.ui.board.emblem import draw_emblem
from cubegame.ui.board.tiles import draw_tile, tile_colours, tile_label
from cubegame.ui.parts.board_kinds import flat_boards, kind_of, kinds
from cubegame.ui.parts.frames.mode_views import mode_cards
from cubegame.ui.parts.pages import PROGRESS, Page, draw_plate
from cubegame.ui.parts.playing.panel import Figure, figure_in_words
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.layout import Row
from cubegame.ui.toolkit.passages import spoken
from cubegame.ui.toolkit.shapes import Rect, faded
from cubegame.wording import clock, number, tr

_RULES = {"edge-merges-on": True, "edge-merges-off": False}
_ALWAYS_SHOWN = (256, 512, 1024, 2048)
_PER_ROW = 8
_NARROWEST_BAR = 31  # leaves room for four digits underneath
_GAP, _PADDING = 10, 16


class RecordsPage(Page):
    place, page = PROGRESS, "records"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        state, rule = shell.free_play.session.state, shell.free_play.category.edge_merges
        self._board, self._flat_board = state.board, shell.free_play.last_flat_board()
        self._edge_merges = shell.settings.edge_merges if state.board.flat else rule
        self.focused = kind_of(state.board).name
        self._counted_at = -1
        self._records: dict[Category, Records] = {}  # of the boards that have been shown

    @property
    def records(self) -> Records:
        library = self.shell.library
        shown = Category(self._board, self._edge_merges and not self._board.flat)
        if self._counted_at != library.card_changes:
            self._counted_at, self._records = library.card_changes, {}
        if shown not in self._records:
            self._records[shown] = records_in(shown, library.scorecards(), library.best(shown))
        return self._records[shown]

    def _choose_kind(self, kind: Board) -> None:
        self._board, self.focused = self._flat_board if kind.flat else kind, kind.name

    def _choose_size(self, name: str) -> None:
        self._board = self._flat_board = BOARDS[name]

    def _choose_rule(self, rule: str) -> None:
        self._edge_merges = _RULES[rule]

    def fill_page(self, column: Column) -> None:
        canvas = column.canvas
        _draw_modes(canvas, column.take(104, gap=_GAP), self.shell)
        area = column.take(350)
        high = (area.height + _GAP) / len(kinds())
        for place, kind in enumerate(kinds()):
            self._draw_kind(canvas, Rect(area.x, area.y + place * high, 112, high - _GAP), kind)
        self._draw_board(canvas, area._replace(x=area.x + 122, width=area.width - 122))

    def _draw_kind(self, canvas: Canvas, rect: Rect, kind: Board) -> None:
        chosen, title = kind_of(self._board) is kind, board_title(kind)
        draw_plate(canvas, rect, lit=chosen or canvas.hovered == kind.name)
        if chosen:
            canvas.box(rect, canvas.theme.accent_line, 12, stroke=2)
        canvas.reuse(draw_emblem, Rect(rect.x + 12, rect.y + 10, rect.width - 24, 70), kind)
        at = (rect.centre[0], rect.bottom - 18)
        canvas.text(title, at, 16, None, "bold", "centre", rect.width - 12)
        control = Control(kind.name, rect, "tab", title, partial(self._choose_kind, kind))
        widgets.register(canvas, control._replace(selected=chosen), 12)

    def _draw_board(self, canvas: Canvas, rect: Rect) -> None:
        records, inner = self.records, rect.inset(_PADDING)
        draw_plate(canvas, rect)
        self._draw_variants(canvas, Rect(inner.right - 270, inner.y + 4, 270, 36))
        x, highest = inner.x, tile_label(records.highest) if records.highest else "–"
        for name, figure, room in (
            (tr("Best score"), number(records.best), 112),
            (tr("Highest tile"), highest, 86),
            (tr("Games"), number(len(records.games)), 58),
        ):
            with canvas.read_as(figure_in_words(Figure(name, figure)), "line"):
                canvas.text(name, (x, inner.y + 6), 13, canvas.theme.soft_text, fit=room)
                canvas.text(figure, (x, inner.y + 31), 28, weight="bold", fit=room - 8)
            x += room + 10
        for y in 58, 172:
            canvas.box(Rect(inner.x, inner.y + y, inner.width, 1), canvas.theme.button_hover)
        _draw_milestones(canvas, inner._replace(y=inner.y + 70), records)
        title = tr("Your latest games: the score, and the highest tile")
        if not self.shell.library.is_complete:
            title = tr("Some of your saved games have not been read yet.")
        chart = Rect(inner.x, inner.y + 204, inner.width, inner.height - 200)
        if records.games or not self.shell.library.is_complete:
            canvas.text(
                title, (inner.x, inner.y + 188), 13, canvas.theme.soft_text, fit=inner.width
            )
        _draw_chart(canvas, chart, records.games)

    def _draw_variants(self, canvas: Canvas, rect: Rect) -> None:
        if self._board.flat:
            sizes = {board.name: f"{board.size}×{board.size}" for board in flat_boards()}
            name = self._board.name
            widgets.choice(canvas, rect, "size", tr("Size"), sizes, name, self._choose_size)
        else:
            rule = next(name for name, on in _RULES.items() if on == self._edge_merges)
            rules = dict(zip(_RULES, (tr("Edge merges on"), tr("Edge merges off")), strict=True))
            widgets.choice(canvas, rect, "rule", tr("Edge merges"), rules, rule, self._choose_rule)


def _draw_modes(canvas: Canvas, row: Rect, shell: Shell) -> None:
    Row(*(cards.record_card(shell) for cards in mode_cards()), align="stretch").place(canvas, row)


def _draw_milestones(canvas: Canvas, area: Rect, records: Records) -> None:
    theme, margin = canvas.theme, 112
    for line, words in enumerate(canvas.lines(tr("Before any undo or hint"), 13, margin - 6)):
        canvas.text(words, (area.x, area.y + 12 + 16 * line), 13, theme.soft_text)
    with canvas.unread():
        for words, y in ((tr("Fewest moves"), 58), (tr("Least time"), 82)):
            canvas.text(words, (area.x, area.y + y), 15, fit=margin - 6)
    tiles = sorted({*_ALWAYS_SHOWN, *records.fewest_moves})[-_PER_ROW:]
    pitch = (area.width - margin) / len(tiles)
    for index, tile in enumerate(tiles):
        x = round(area.x + margin + (index + 0.5) * pitch)
        moves, seconds = records.fewest_moves.get(tile), records.least_seconds.get(tile)
        place = Rect.around((x, area.y + 21), 42, 42)
        with canvas.read_as(_milestone_in_words(tile, moves, seconds), "line"):
            if moves:
                draw_tile(canvas, place, tile)
            else:
                canvas.box(place, faded(theme.disabled_text, 0.25), 7)
                canvas.text(tile_label(tile), place.centre, 14, theme.soft_text, "bold", "centre")
            for text, y in (
                (moves and number(moves), 58),
                (seconds is not None and clock(seconds), 82),
            ):
                ink = None if text else theme.disabled_text
                canvas.text(text or "–", (x, area.y + y), 17, ink, "bold", "centre", pitch - 6)


def _milestone_in_words(tile: int, moves: int | None, seconds: float | None) -> str:
    figures = [Figure(tr("Fewest moves"), number(moves))] if moves else []
    figures += [Figure(tr("Least time"), clock(seconds))] if seconds is not None else []
    return spoken([str(tile), *map(figure_in_words, figures)]) if figures else ""


def _draw_chart(canvas: Canvas, area: Rect, newest_first: list[Scorecard]) -> None:
    theme = canvas.theme
    if not newest_first:
        words = tr("Play a game on this board, and its score shows here.")
        at = (area.centre[0], area.centre[1] - 12)
        canvas.text(words, at, 16, theme.soft_text, align="centre", fit=area.width)
        return
    plot = Rect(area.x + 56, area.y + 6, area.width - 56, area.height - 26)
    games = newest_first[: int(plot.width // _NARROWEST_BAR)][::-1]
    top = max(1, *(game.best for game in games))
    for y, value in ((plot.y, top), (plot.bottom, 0)):
        canvas.box(Rect(plot.x, y, plot.width, 1), faded(theme.button_hover, 0.6))
        with canvas.unread():
            canvas.text(number(value), (plot.x - 8, y), 13, theme.soft_text, align="right", fit=48)
    pitch = min(plot.width / len(games), 48)
    for index, game in enumerate(games):
        height = max(3, round(plot.height * game.best / top))
        left = round(plot.x + index * pitch + 4)
        bar = Rect(left, plot.bottom - height, round(pitch) - 8, height)
        canvas.box(bar, tile_colours(max(game.highest, 2), theme)[0], min(4, height / 2))
        at = (bar.centre[0], plot.bottom + 12)
        score = Figure(tr("Score"), number(game.best))
        figures = score, Figure(tr("Highest tile"), str(game.highest))
        with canvas.read_as(spoken(map(figure_in_words, figures)), "line"):
            canvas.text(
                tile_label(game.highest), at, 12, theme.soft_text, align="centre", fit=pitch - 4
            )
