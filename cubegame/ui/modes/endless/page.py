"""The endless run's front page: the rating, how it came about, and the way in."""

from datetime import date

from cubegame.coach.process import STOPPED
from cubegame.modes.endless.rating import FULL, HALF, NOTHING
from cubegame.modes.endless.run import EndlessRun
from cubegame.modes.endless.task import rated_puzzles
from cubegame.ui.modes.endless.supply import PuzzleSupply
from cubegame.ui.modes.puzzle.puzzle_cards import draw_plate
from cubegame.ui.parts.pages import PUZZLES, Page
from cubegame.ui.parts.playing.panel import Figure, draw_figures, figure_in_words
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import date_in_words, marked, number, signed, tr

_MOST_POINTS = 120
_GRID = 100  # the chart's ends are multiples of this
_WAYS = {
    FULL: marked("Par on the first try"),
    HALF: marked("A longer way, an undo or a restart"),
    NOTHING: marked("A hint or a skip"),
}


class EndlessPage(Page):
    place, page = PUZZLES, "endless"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._run, self._wants_to_play = (
            EndlessRun(shell.library, shell.host.coach, shell.settings.edge_merges),
            False,
        )
        self._supply = PuzzleSupply(self, self._run, self._play_if_ready)
        self.focused = "play"
        self.uncovered()

    def covered(self) -> None:
        self._wants_to_play = False
        self._supply.stop()

    def uncovered(self) -> None:
        self._supply.refill()

    def fill_page(self, column: Column) -> None:
        run, canvas, theme = self._run, column.canvas, column.canvas.theme
        plate = column.take(300, gap=10)
        draw_plate(canvas, plate, "chart")
        figures = {
            tr("Rating"): run.rating,
            tr("Highest"): max(run.ratings),
            tr("Puzzles"): len(run.ratings) - 1,
        }
        inner = plate.inset(18)
        row = [Figure(name, number(value)) for name, value in figures.items()]
        draw_figures(canvas, inner._replace(height=58), row, lead=1.35)
        self._draw_chart(canvas, Rect(inner.x, inner.y + 74, inner.width, inner.height - 70))
        for rect, points in zip(column.split(len(_WAYS), 68, gap=6), _WAYS, strict=True):
            self._draw_stake(canvas, rect, points)
        words, ink = tr("Each puzzle is made for your rating."), theme.soft_text
        if self._supply.failed:
            words, ink = tr(STOPPED), theme.warning
        canvas.text(words, column.take(26).centre, 16, ink, align="centre", fit=column.width)

    def buttons(self) -> list[Button]:
        if self._wants_to_play:
            label = tr("Making one…")
        elif self._run.begun:
            label = tr("Go on with your puzzle")
        else:
            label = tr("Play")
        return [Button("play", label, self._play, primary=True)]

    def _play(self) -> None:
        self._wants_to_play = True
        self._supply.refill()
        self._play_if_ready()

    def _play_if_ready(self) -> None:
        if self._wants_to_play and (puzzle := self._run.current):
            self.shell.go.task(puzzle)
        elif self._supply.failed:
            self._wants_to_play = False

    def _draw_stake(self, canvas: Canvas, rect: Rect, points: float) -> None:
        """A way for the puzzle to end, and what that brings. It fades once it is out of reach."""
        theme, best, y = canvas.theme, self._run.worth, rect.centre[1]
        draw_plate(canvas, rect, "stake")
        ink = theme.disabled_text if points > best else theme.text
        change, lit = signed(self._run.change_for(points)), points == best == FULL
        at = (rect.x + 42, y)
        with canvas.read_as(figure_in_words(Figure(tr(_WAYS[points]), change)), "line"):
            canvas.text(change, at, 24, theme.accent_line if lit else ink, "bold", "centre", fit=64)
            lines = canvas.lines(tr(_WAYS[points]), 15, rect.width - 98, most=3)
            for n, line in enumerate(lines):
                canvas.text(line, (rect.x + 84, y + 19 * (n - (len(lines) - 1) / 2)), 15, ink)

    def _draw_chart(self, canvas: Canvas, area: Rect) -> None:
        theme, ratings = canvas.theme, self._run.ratings
        if len(ratings) < 2:
            words = tr("Solve a puzzle, and your rating is drawn here.")
            canvas.text(words, area.centre, 16, theme.soft_text, align="centre", fit=area.width)
            return
        plot = Rect(area.x + 48, area.y + 6, area.width - 54, area.height - 30)
        low, high = min(ratings) // _GRID * _GRID, (max(ratings) // _GRID + 1) * _GRID
        for y, value in (plot.y, high), (plot.bottom, low):
            canvas.box(Rect(plot.x, y, plot.width, 1), theme.button_hover)
            with canvas.unread():
                canvas.text(number(value), (plot.x - 8, y), 13, theme.soft_text, align="right")
        last = len(ratings) - 1
        points = tuple(
            (
                plot.x + plot.width * n / last,
                plot.bottom - plot.height * (ratings[n] - low) / (high - low),
            )
            for n in (*range(0, last, last // _MOST_POINTS + 1), last)
        )
        canvas.stroke(points, theme.accent_line, 2.5)
        canvas.box(Rect.around(points[-1], 10, 10), theme.accent_line, 5)
        if days := [each.day for each in rated_puzzles(self.shell.library).values()]:
            first, latest = (date_in_words(date.fromisoformat(end(days))) for end in (min, max))
            y = plot.bottom + 14
            with canvas.unread():
                canvas.text(first, (plot.x, y), 13, theme.soft_text)
                canvas.text(latest, (plot.right, y), 13, theme.soft_text, align="right")
