"""Records: each mode's in brief, and each board's own."""

from functools import lru_cache, partial

from cubegame.game.keeping.records import Records, records_in
from cubegame.game.keeping.scorecard import Category, Scorecard
from cubegame.rules.board import BOARDS, Board
from cubegame.rules.words import board_title
from cubegame.storage.model import Model
from cubegame.ui.board.emblem import draw_emblem
from cubegame.ui.board.tiles import draw_tile, tile_colours, tile_label
from cubegame.ui.parts.board_kinds import flat_boards, kind_of, kinds
from cubegame.ui.parts.frames.mode_views import mode_cards
from cubegame.ui.parts.frames.page import PROGRESS, Page
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Card
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.inputs import Choice, Switch
from cubegame.ui.toolkit.layout import Column, Drawing, Node, Row, Space
from cubegame.ui.toolkit.passages import Passage, spoken
from cubegame.ui.toolkit.shapes import Rect, faded
from cubegame.ui.toolkit.texts import Figure, Heading, Text
from cubegame.wording import clock, number, tr

_ALWAYS_SHOWN = (256, 512, 1024, 2048)
_MOST_MILESTONES = 7
_TILE = 42  # the side of a milestone
_NARROWEST_BAR = 33  # leaves room for four digits underneath
_LEAST_CHART = 50  # pixels high


def records_of(shell: Shell, category: Category) -> Records:
    """Kept until a scorecard changes. `card_changes` does not count the saved game's moves."""
    library, playing = shell.library, shell.free_play.session.game.card
    version = library.card_changes, playing.id, playing.played
    return _records(library, version, category, library.best(category))


@lru_cache(maxsize=8)
def _records(model: Model, version: object, category: Category, best: int) -> Records:
    return records_in(category, model.scorecards(), best)


class RecordsPage(Page):
    section, tab = PROGRESS, "records"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        board, rule = shell.free_play.category
        self._board, self._flat_board = board, shell.free_play.last_flat_board()
        self._edge_merges = shell.settings.edge_merges if board.flat else rule
        self.focused = kind_of(board).name

    @property
    def records(self) -> Records:
        rule = self._edge_merges and not self._board.flat
        return records_of(self.shell, Category(self._board, rule))

    def body(self) -> Node:
        modes = Row(*(cards.record_card(self.shell) for cards in mode_cards()), align="stretch")
        boards = Column(
            *map(self._kind_card, kinds()), width=190 if self.shell.scale.roomy else 120
        )
        return Column(modes, Row(boards, self._board_card(), align="stretch", grow=1))

    def _choose_kind(self, kind: Board) -> None:
        self._board, self.focused = self._flat_board if kind.flat else kind, kind.name

    def _choose_size(self, name: str) -> None:
        self._board = self._flat_board = BOARDS[name]

    def _choose_rule(self, edge_merges: bool) -> None:
        self._edge_merges = edge_merges

    def _kind_card(self, kind: Board) -> Node:
        return Card(
            Drawing(draw_emblem, kind, still=True, grow=1),
            Text(board_title(kind), "strong", align="centre", lines=1),
            id=kind.name,
            name=board_title(kind),
            press=partial(self._choose_kind, kind),
            role="tab",
            selected=kind_of(self._board) is kind,
            pad="m",
            grow=1,
        )

    def _board_card(self) -> Node:
        records = self.records
        highest = tile_label(records.highest) if records.highest else "–"
        return Card(
            Row(Heading(board_title(self._board), lines=1), Space(), *self._variants()),
            Row(
                Figure(tr("Best score"), number(records.best), lit=True, grow=1),
                Figure(tr("Highest tile"), highest, grow=1),
                Figure(tr("Games"), number(len(records.games)), grow=1),
            ),
            _milestones(records),
            self._latest_games(records.games),
            gap="m",
            grow=1,
        )

    def _variants(self) -> list[Node]:
        if self._board.flat:
            sizes = {board.name: f"{board.size}×{board.size}" for board in flat_boards()}
            return [Choice("size", tr("Size"), sizes, self._board.name, self._choose_size)]
        name = tr("Edge merges")
        return [Text(name, tone="soft"), Switch("rule", name, self._edge_merges, self._choose_rule)]

    def _latest_games(self, games: list[Scorecard]) -> Node:
        title = tr("Your latest games: the score, and the highest tile")
        if not self.shell.library.is_complete:
            title = tr("Some of your saved games have not been read yet.")
        elif not games:
            words = tr("Play a game on this board, and its score shows here.")
            return Text(words, tone="soft", align="centre", grow=1)
        chart = Drawing(_draw_chart, games, grow=1)
        return Column(Text(title, "small", "soft"), chart, gap="xs", grow=1)


def _milestones(records: Records) -> Node:
    names = Column(
        Text(tr("Before any undo or hint"), "small", "soft", height=_TILE),
        Text(tr("Fewest moves"), lines=1),
        Text(tr("Least time"), lines=1),
        words=tr("Before any undo or hint"),
        gap="xs",
        grow=2.4,
    )
    tiles = sorted({*_ALWAYS_SHOWN, *records.fewest_moves})[-_MOST_MILESTONES:]
    return Row(names, *(_milestone(records, tile) for tile in tiles), gap="xs")


def _milestone(records: Records, tile: int) -> Node:
    moves, seconds = records.fewest_moves.get(tile), records.least_seconds.get(tile)
    values = {
        tr("Fewest moves"): number(moves) if moves else "",
        tr("Least time"): "" if seconds is None else clock(seconds),
    }
    figures = [Figure(name, value).in_words for name, value in values.items() if value]
    return Column(
        Drawing(_draw_milestone, tile, bool(moves), width=_TILE, height=_TILE),
        *(
            Text(value or "–", "strong", "plain" if value else "faint", lines=1)
            for value in values.values()
        ),
        words=spoken([str(tile), *figures]) if figures else "",
        gap="xs",
        align="centre",
        grow=1,
    )


def _draw_milestone(canvas: Canvas, rect: Rect, tile: int, is_reached: bool) -> None:
    if is_reached:
        draw_tile(canvas, rect, tile)
    else:
        canvas.box(rect, faded(canvas.theme.disabled_text, 0.25), 7)
        canvas.text(tile_label(tile), rect.centre, 14, canvas.theme.soft_text, "bold", "centre")


def _draw_chart(canvas: Canvas, area: Rect, newest_first: list[Scorecard]) -> None:
    if not newest_first or area.height < _LEAST_CHART:
        return
    theme, plot = canvas.theme, Rect(area.x + 56, area.y + 8, area.width - 56, area.height - 26)
    games = newest_first[: int(plot.width // _NARROWEST_BAR)][::-1]
    top = max(1, *(game.best for game in games))
    for y, value in (plot.y, top), (plot.bottom, 0):
        canvas.box(Rect(plot.x, y, plot.width, 1), faded(theme.button_hover, 0.6))
        canvas.text(number(value), (plot.x - 8, y), 13, theme.soft_text, align="right", fit=48)
    pitch = min(plot.width / len(games), 56)
    for index, game in enumerate(games):
        height = max(3, round(plot.height * game.best / top))
        bar = Rect(
            round(plot.x + index * pitch + 4), plot.bottom - height, round(pitch) - 8, height
        )
        canvas.box(bar, tile_colours(max(game.highest, 2), theme)[0], min(4, height / 2))
        at = (bar.centre[0], plot.bottom + 12)
        canvas.text(
            tile_label(game.highest), at, 12, theme.soft_text, align="centre", fit=pitch - 4
        )
        if canvas.listening:
            canvas.tell(Passage(_game_in_words(game), "text", bar))


def _game_in_words(game: Scorecard) -> str:
    figures = Figure(tr("Score"), number(game.best)), Figure(tr("Highest tile"), str(game.highest))
    return spoken(figure.in_words for figure in figures)
