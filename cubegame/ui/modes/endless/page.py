"""The endless run's front page: the rating, how it came about, and the way in."""

from datetime import date
from typing import NamedTuple

from cubegame.coach.process import STOPPED
from cubegame.game.keeping.attempt import Attempt
from cubegame.modes.endless.rating import FULL, HALF, NOTHING
from cubegame.modes.endless.run import EndlessRun
from cubegame.modes.endless.task import RatedPuzzle, rated_puzzles, rating_history
from cubegame.storage.model import Model
from cubegame.ui.modes.endless.supply import PuzzleSupply
from cubegame.ui.parts.frames.page import PUZZLES, Page
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Button, Card
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.layout import Column, Drawing, Node, Row, Space
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.texts import Figure, Text, Tone
from cubegame.wording import DateForm, date_in_words, marked, number, signed, tr

_MOST_POINTS = 120
_GRID = 100  # the chart's ends are multiples of this
_WAYS = {
    FULL: marked("Par on the first try"),
    HALF: marked("A longer way, an undo or a restart"),
    NOTHING: marked("A hint or a skip"),
}


class RatingChart(NamedTuple):
    points: tuple[tuple[int, int], ...]  # some of the ratings, each after so many puzzles
    lowest: int
    highest: int
    days: tuple[date, ...]  # the first and the latest, once a puzzle has been rated


def rating_chart(model: Model) -> RatingChart:
    return model.worked_out(RatedPuzzle.mode, _chart_of, model)


def _chart_of(attempts: list[Attempt], model: Model) -> RatingChart:
    ratings, days = rating_history(model), [each.day for each in rated_puzzles(model).values()]
    last = len(ratings) - 1
    points = tuple((n, ratings[n]) for n in (*range(0, last, last // _MOST_POINTS + 1), last))
    ends = tuple(date.fromisoformat(end(days)) for end in (min, max) if days)
    return RatingChart(points, min(ratings), max(ratings), ends)


class EndlessPage(Page):
    section, tab = PUZZLES, "endless"
    focused = "play"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._run, self._wants_to_play = EndlessRun(shell.library, shell.host.coach), False
        self._supply = PuzzleSupply(self, self._run, self._play_if_ready)
        self._supply.refill()

    def covered(self) -> None:
        self._wants_to_play = False
        self._supply.stop()

    def uncovered(self) -> None:
        self._supply.refill()

    def body(self) -> Node:
        words = Text(tr("Each puzzle is made for your rating."), tone="soft", grow=1)
        if self._supply.failed:
            words = Text(tr(STOPPED), tone="warning", grow=1)
        play = Button("play", self._label(), self._play, primary=True, icon="play", width=280)
        stakes = Row(*map(self._stake, _WAYS), align="stretch")
        return Column(self._rating(), stakes, Row(words, play))

    def _label(self) -> str:
        if self._wants_to_play:
            return tr("Making one…")
        return tr("Go on with your puzzle") if self._run.begun else tr("Play")

    def _rating(self) -> Node:
        chart = rating_chart(self.shell.library)
        played, rating = chart.points[-1]
        figures = Row(
            Figure(tr("Rating"), number(rating), lit=True, style="huge"),
            Space(),
            Figure(tr("Highest"), number(chart.highest)),
            Figure(tr("Puzzles"), number(played)),
            gap="xl",
            align="start",
        )
        invitation = tr("Solve a puzzle, and your rating is drawn here.")
        picture: Node = Text(invitation, tone="soft", align="centre", grow=1)
        if played:
            picture = Drawing(_draw_chart, chart, still=True, grow=1)
        return Card(figures, picture, grow=1)

    def _stake(self, points: float) -> Node:
        """A way for the puzzle to end, and what that brings. It fades once it is out of reach."""
        way, change = tr(_WAYS[points]), signed(self._run.change_for(points))
        best = self._run.worth
        tone: Tone = "faint" if points > best else "plain"
        return Card(
            Text(change, "display", "accent" if points == best == FULL else tone, lines=1),
            Text(way, tone=tone),
            words=Figure(way, change).in_words,
            gap="none",
            grow=1,
        )

    def _play(self) -> None:
        self._wants_to_play = True
        self._supply.refill()
        self._play_if_ready()

    def _play_if_ready(self) -> None:
        if self._wants_to_play and (puzzle := self._run.current):
            self.shell.go.task(puzzle)
        elif self._supply.failed:
            self._wants_to_play = False


def _draw_chart(canvas: Canvas, area: Rect, chart: RatingChart) -> None:
    theme, plot = canvas.theme, Rect(area.x + 48, area.y + 8, area.width - 54, area.height - 30)
    low, high = chart.lowest // _GRID * _GRID, (chart.highest // _GRID + 1) * _GRID
    for y, value in (plot.y, high), (round(plot.centre[1]), (low + high) // 2), (plot.bottom, low):
        canvas.box(Rect(plot.x, y, plot.width, 1), theme.button_hover)
        canvas.text(number(value), (plot.x - 8, y), 13, theme.soft_text, align="right")
    across, up = plot.width / chart.points[-1][0], plot.height / (high - low)
    points = tuple((plot.x + across * n, plot.bottom - up * (at - low)) for n, at in chart.points)
    canvas.stroke(points, theme.accent_line, 2.5)
    canvas.box(Rect.around(points[-1], 10, 10), theme.accent_line, 5)
    first, latest = (date_in_words(day, DateForm.DAY_AND_YEAR) for day in chart.days)
    canvas.text(first, (plot.x, plot.bottom + 14), 13, theme.soft_text)
    canvas.text(latest, (plot.right, plot.bottom + 14), 13, theme.soft_text, align="right")
