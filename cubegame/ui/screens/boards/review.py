"""A moment of a review: the player's line and the better one play side by side."""

from functools import partial

from cubegame.coach.review import CostlyMove, Review
from cubegame.coach.words import fault_title, hint_text
from cubegame.rules.actions import Action
from cubegame.rules.step import Step
from cubegame.ui.board.animation.animator import Animator
from cubegame.ui.board.arrows import draw_map_arrow
from cubegame.ui.board.layout import Layout
from cubegame.ui.board.map.poses import map_tiles
from cubegame.ui.board.map.view import draw_map, grid_in
from cubegame.ui.board.marks import Marks
from cubegame.ui.board.view import BoardView
from cubegame.ui.parts.bars import key_line
from cubegame.ui.parts.board_screen import BoardScreen
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import Button, register
from cubegame.wording import marked, number, tr

_STILL_SECONDS, _STEP_SECONDS = 2.0, 0.9


class Lane:
    """One line of play, on a map of its own."""

    def __init__(self, name: str, steps: list[Step]) -> None:
        self.name, self.steps, self.made = name, steps, 0
        self.animator = Animator(steps[0].before)

    @property
    def next_move(self) -> tuple[Action, ...]:
        """The next move of this line, with the turns before it."""
        actions = [step.action for step in self.steps[self.made :] if step.action.kind != "setting"]
        end = next((n for n, action in enumerate(actions, 1) if action.is_move), 0)
        return tuple(actions[:end])


class ReviewScreen(BoardScreen):
    title = marked("Review")
    foot_height = 66

    def __init__(self, shell: Shell, review: Review, index: int) -> None:
        super().__init__(shell)
        self._review, self._moments = review, review.costliest()
        self.view = BoardView(shell, self._moments[index].played.before)
        self.choose(index)

    @property
    def moment(self) -> CostlyMove:
        return self._moments[self.index]

    def choose(self, index: int, lane: int = 1, pause: float = _STILL_SECONDS) -> None:
        """Plays that moment from its start, with that line on the large board."""
        self.index = index % len(self._moments)
        mine, better = self._review.lines(self.moment)
        self.lanes = Lane(tr("You played"), mine), Lane(tr("Better"), better)
        self._followed = lane
        self._due = self.shell.now + pause
        self.view.jump_to(self.moment.played.before)

    def follow(self, lane: int) -> None:
        self.choose(self.index, lane, _STEP_SECONDS)

    def try_again(self) -> None:
        self.shell.go.retry(self.moment, self._review.goal)

    def uncovered(self) -> None:
        self.choose(self.index)

    def tick(self) -> None:
        now = self.shell.now
        if now < self._due or not self._playing:
            return
        self._due = now + _STEP_SECONDS
        for lane in self.lanes:
            for step in lane.steps[lane.made : lane.made + 1]:
                lane.made += 1
                lane.animator.show(step, self.view.pace(lane.animator))
                if lane is self.lanes[self._followed]:
                    self.view.show(step)
        self.shell.invalidate()

    @property
    def _playing(self) -> bool:
        return any(lane.made < len(lane.steps) for lane in self.lanes)

    def commands(self) -> Commands:
        return super().commands() | {
            Command.CONFIRM: self.try_again,
            Command.ADVANCE: partial(self.follow, self._followed),
            Action("slide", "up"): partial(self.follow, 0),
            Action("slide", "down"): partial(self.follow, 1),
            Action("slide", "left"): partial(self.choose, self.index - 1),
            Action("slide", "right"): partial(self.choose, self.index + 1),
        }

    def buttons(self) -> list[Button]:
        several = len(self._moments) > 1
        back, on = (partial(self.choose, self.index + by) for by in (-1, 1))
        return [
            Button("earlier", "←", back, enabled=several, name=tr("Previous moment")),
            Button("later", "→", on, enabled=several, name=tr("Next moment")),
            Button("again", tr("Try it again"), self.try_again, primary=True),
            *super().buttons(),
        ]

    def footer(self) -> str:
        return key_line(
            tr("Space: play again"),
            tr("↑ ↓: line on the board"),
            tr("← →: moment"),
            tr("Enter: try it again"),
        )

    def draw(self, canvas: Canvas) -> None:
        move = self.lanes[self._followed].next_move
        self.view.suggestion = move if self._followed else ()
        self.view.mistake = None if self._followed else next(iter(move), None)
        super().draw(canvas)
        if self._playing and self.shell.top is self:
            canvas.redraw_at(self._due)

    def draw_side(self, canvas: Canvas, layout: Layout) -> None:
        side = layout.side
        if side.y > layout.board.y + layout.board.height / 2:  # under the board
            half = Rect(layout.foot.x, side.y, layout.foot.width // 2 - 5, side.height)
            places = half, half._replace(x=half.right + 10)
        else:
            half = side._replace(height=side.height // 2 - 5)
            places = half, half._replace(y=half.bottom + 10)
        for index, place in enumerate(places):
            self._draw_lane(canvas, place, index)

    def draw_foot(self, canvas: Canvas, rect: Rect) -> None:
        moment, keymap, x = self.moment, self.shell.keymap, rect.centre[0]
        move, fault = number(moment.played.before.moves + 1), fault_title(moment.fault)
        heading = tr("Move {number}: {mistake}", number=move, mistake=fault)
        canvas.text(heading, (x, rect.y + 12), 20, weight="bold", align="centre")
        better = tr("Better: {advice}", advice=hint_text(moment.better, keymap.keys_in_words))
        for row, words in enumerate(canvas.lines(better, 16, rect.width, most=2)):
            canvas.text(words, (x, rect.y + 37 + 20 * row), 16, align="centre")

    def _draw_lane(self, canvas: Canvas, rect: Rect, index: int) -> None:
        theme, lane, board = canvas.theme, self.lanes[index], self.view.state.board
        followed, id = index == self._followed, ("lane", index)
        edge = theme.soft_text if canvas.hovered == id else theme.button_hover
        canvas.box(rect, theme.accent_line if followed else edge, 14, stroke=1 + followed)
        ink = theme.accent_line if index else theme.text
        canvas.text(lane.name, (rect.right - 14, rect.y + 20), 17, ink, "bold", "right")
        points = f"+{number(sum(step.points for step in lane.steps[: lane.made]))}"
        canvas.text(points, (rect.right - 14, rect.bottom - 20), 17, ink, "bold", "right")
        area = rect.inset(10)
        grid = grid_in(board, area._replace(width=area.width - 104) if board.flat else area)
        sample = lane.animator.sample(self.view.pace(lane.animator))
        draw_map(canvas, grid, map_tiles(board, sample), frozenset(), Marks(), None)
        if lane.animator.moving:
            canvas.keep_animating()
        elif lane.next_move:
            draw_map_arrow(canvas, grid, lane.next_move)
        control = Control(id, rect, "tab", lane.name, partial(self.follow, index), value=points)
        register(canvas, control._replace(selected=followed), 14)
