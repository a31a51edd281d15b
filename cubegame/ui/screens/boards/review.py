"""The review of a game: first a progress bar, then the moments that cost the most."""

from functools import partial
from itertools import accumulate

from cubegame.coach.process import STOPPED
from cubegame.coach.review import Review
from cubegame.game.kept_game import KeptGame
from cubegame.rules.actions import Action
from cubegame.ui.board.view import BoardView
from cubegame.ui.parts.board_screen import BoardScreen, Commands
from cubegame.ui.parts.cards import Card
from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.parts.hints import POLL_SECONDS, hint_card
from cubegame.ui.parts.panel import Figure
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.canvas import Canvas, Control
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import count, number

_MOST_BARS = 180
_PIN = 22


def _spread(wanted: list[float], apart: float, right: float) -> list[float]:
    """Rising positions, moved until they are `apart` and none is past `right`."""
    places = list(accumulate(wanted, lambda before, x: max(x, before + apart)))
    return [min(x, right - apart * (len(places) - 1 - n)) for n, x in enumerate(places)]


class ReviewBox(Dialog):
    def __init__(self, shell: Shell, game: KeptGame, goal: int | None) -> None:
        super().__init__(shell)
        self._game = game
        self.review = Review(self.shell.host.coach, game.timeline, goal)

    def tick(self) -> None:
        self.review.poll()
        if self.review.finished and self.review.moments():
            self.close()
            self.shell.open(ReviewScreen(self.shell, self._game, self.review))

    def closed(self) -> None:
        self.review.cancel()

    def fill(self, column: Column) -> None:
        canvas, review = column.canvas, self.review
        column.heading("Review")
        if review.failed or review.finished:
            verdict = "The coach would have changed nothing." if review.total else "No moves yet."
            column.paragraph(STOPPED if review.failed else verdict)
            return
        done = len(review.costs)
        column.paragraph(
            f"The coach has looked at {number(done)} of {count(review.total, 'move')}."
        )
        bar = column.take(10, gap=6)
        canvas.surface(bar, canvas.theme.button, 5)
        filled = max(10, round(bar.width * done / review.total))
        canvas.box(bar._replace(width=filled), canvas.theme.accent, 5)
        canvas.redraw_at(canvas.now + 2 * POLL_SECONDS)

    def buttons(self) -> list[Button]:
        ended = self.review.failed or self.review.finished
        return [Button("done", "Done" if ended else "Cancel", self.close, primary=ended)]


class ReviewScreen(BoardScreen):
    title = "Review"
    foot_height = 80

    def __init__(self, shell: Shell, game: KeptGame, review: Review) -> None:
        super().__init__(shell)
        self._game = game
        self.moments = review.moments()
        self._total, costs = review.total, review.costs
        bars = min(_MOST_BARS, len(costs))
        edges = [len(costs) * n // bars for n in range(bars + 1)]
        self._bars = [max(costs[edges[n] : edges[n + 1]]) for n in range(bars)]
        self.view = BoardView(self.shell, game.state)
        self.choose(0)

    def choose(self, index: int) -> None:
        self.index = index % len(self.moments)
        moment = self.moments[self.index]
        self.view.jump_to(moment.played.before)
        self.view.suggestion, self.view.mistake = moment.better.actions, moment.played.action

    def try_again(self) -> None:
        self.shell.go.play_on(self._game.branch(self.moments[self.index].played.position))

    def commands(self) -> Commands:
        return super().commands() | {
            "enter": self.try_again,
            Action("slide", "left"): partial(self.choose, self.index - 1),
            Action("slide", "right"): partial(self.choose, self.index + 1),
        }

    def figures(self) -> list[Figure]:
        move = number(self.moments[self.index].played.before.moves + 1)
        return [Figure("Moment", f"{self.index + 1} of {len(self.moments)}"), Figure("Move", move)]

    def buttons(self) -> list[Button]:
        return [
            Button("earlier", "←", partial(self.choose, self.index - 1)),
            Button("later", "→", partial(self.choose, self.index + 1)),
            Button("again", "Try it again", self.try_again, primary=True),
            *super().buttons(),
        ]

    def cards(self) -> list[Card]:
        return [hint_card(self.shell.keymap, self.moments[self.index].better)]

    def footer(self) -> str:
        chosen = self.shell.keymap.in_words(self.moments[self.index].played.action)
        return f"You chose to {chosen} (white arrow). The better move is in blue."

    def draw_foot(self, canvas: Canvas, rect: Rect) -> None:
        self._draw_chart(canvas, Rect(rect.x + 24, rect.y + 32, rect.width - 48, rect.height - 50))

    def _draw_chart(self, canvas: Canvas, plot: Rect) -> None:
        theme, pitch = canvas.theme, plot.width / len(self._bars)
        scale = plot.height / self.moments[0].cost
        canvas.box(Rect(plot.x, plot.bottom, plot.width, 1), theme.soft_text)
        for index, cost in enumerate(self._bars):
            if height := round(cost * scale):
                width = min(max(1, round(pitch) - 1), 16)
                left = plot.x + (index + 0.5) * pitch - width / 2
                canvas.box(Rect(left, plot.bottom - height, width, height), theme.soft_text)
        canvas.text("Move 1", (plot.x, plot.bottom + 11), 12, theme.soft_text)
        canvas.text(
            number(self._total), (plot.right, plot.bottom + 11), 12, theme.soft_text, align="right"
        )
        self._draw_pins(canvas, plot, scale)

    def _draw_pins(self, canvas: Canvas, plot: Rect, scale: float) -> None:
        """A row above the chart, since in a long game the moments can lie a pixel apart."""
        theme = canvas.theme
        bars = sorted(
            (plot.x + plot.width * (moment.played.before.moves + 0.5) / self._total, index)
            for index, moment in enumerate(self.moments)
        )
        places = _spread([x for x, _ in bars], _PIN + 3, plot.right)
        for (x, index), place in zip(bars, places, strict=True):
            chosen = index == self.index
            pin = Rect.around((place, plot.y - _PIN / 2 - 8), _PIN, _PIN)
            bar_top = plot.bottom - self.moments[index].cost * scale
            stem = ((place, pin.bottom), (x, plot.y), (x, max(bar_top, plot.y + 1)))
            canvas.stroke(stem, theme.accent_line if chosen else theme.disabled_text, 1.5)
            canvas.surface(pin, theme.accent if chosen else theme.button_hover, _PIN / 2)
            ink = theme.on_accent if chosen else theme.text
            canvas.text(str(index + 1), pin.centre, 14, ink, "bold", "centre")
            canvas.controls.append(Control(f"moment:{index}", pin, partial(self.choose, index)))
