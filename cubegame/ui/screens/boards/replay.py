"""The replay viewer. It works on a copy, so watching changes nothing."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from cubegame.game.kept_game import KeptGame
from cubegame.rules.actions import MOVES
from cubegame.rules.step import apply
from cubegame.ui.board.layout import FOOTER, MARGIN, STRIP, board_area
from cubegame.ui.board.view import Board
from cubegame.ui.parts.bars import draw_footer, draw_top_bar
from cubegame.ui.shell import Screen
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.events import Event, KeyPress
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import Button
from cubegame.ui.toolkit.wording import number

if TYPE_CHECKING:
    from cubegame.ui.screens.boards.play import PlayScreen

SPEEDS = (1, 2, 4, 16, 64)
_SECONDS_PER_ACTION = 0.45  # at speed 1
_KEYS = "   ·   ".join(
    ("Space: play or pause", "← →: step (Shift: jump)", "↑ ↓: speed", "Enter: play from here")
)


class ReplayScreen(Screen):
    def __init__(self, play: "PlayScreen", game: KeptGame) -> None:
        super().__init__(play.shell)
        self._play = play
        self._game = game
        self._line = game.timeline.copy_as_played()
        self.position = 0  # in actions
        self.state = self._line.start
        self.speed = SPEEDS[0]
        self.playing = self._line.cursor > 0
        self._due = self.shell.now + _SECONDS_PER_ACTION
        self.board = Board(self.shell, self.state)

    def tick(self) -> None:
        now = self.shell.now
        self._due = max(self._due, now - 0.1)  # after a stall, go on rather than race
        while self.playing and now >= self._due:
            self._due += _SECONDS_PER_ACTION / self.speed
            self._advance()
            self.shell.invalidate()

    def toggle(self) -> None:
        if self.position == self._line.cursor:
            self.seek(0)
        self.playing = not self.playing and self._line.cursor > 0
        self._due = self.shell.now

    def step(self, by: int) -> None:
        """One move on or back, with the turns that lead up to it."""
        self.playing = False
        if by > 0:
            while self.position < self._line.cursor and self._advance() not in MOVES:
                pass
            return
        target = self._line.position_after(max(self.state.moves - 1, 0))
        while self.position > target:
            self.position -= 1
            step = self._line.step_at(self.position)
            self.state = step.before
            self.board.show(step, backwards=True)

    def seek(self, moves: int) -> None:
        self.playing = False
        self.position = self._line.position_after(min(max(moves, 0), self._line.state.moves))
        self.state = self._line.state_at(self.position)
        self.board.jump_to(self.state)

    def play_from_here(self) -> None:
        position = min(self.position, self._game.timeline.cursor)  # past it are only turns
        self._play.switch_to(self._game.branch(position))

    def _advance(self) -> str:
        step = apply(self.state, self._line.action_at(self.position))
        self.position, self.state = self.position + 1, step.after
        self.playing &= self.position < self._line.cursor
        self.board.show(step)
        return step.action

    def _change_speed(self, by: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + by, 0), len(SPEEDS) - 1)]

    def _next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def handle(self, event: Event) -> None:
        if not isinstance(event, KeyPress):
            return
        total, jump = self._line.state.moves, max(10, self._line.state.moves // 20)
        commands: dict[str, Callable[[], None]] = {
            "escape": self.close,
            "space": self.toggle,
            "enter": self.play_from_here,
            "home": partial(self.seek, 0),
            "end": partial(self.seek, total),
            "left": partial(self.step, -1),
            "right": partial(self.step, 1),
            "turn-left": partial(self.seek, self.state.moves - jump),
            "turn-right": partial(self.seek, self.state.moves + jump),
            "up": partial(self._change_speed, 1),
            "down": partial(self._change_speed, -1),
        }
        if command := commands.get(self.shell.keymap.meaning(event) or event.key):
            command()

    def draw(self, canvas: Canvas) -> None:
        self.board.draw(canvas, board_area(canvas.width, canvas.height))
        total = self._line.state.moves
        figures = [("Score", number(self.state.score)), ("Move", number(self.state.moves))]
        buttons = [Button("Play from here", self.play_from_here), Button("Back", self.close)]
        draw_top_bar(canvas, "Replay", [*figures, ("Out of", number(total))], buttons)
        draw_footer(canvas, "" if self.shell.messages.remark else _KEYS)

        x, y = float(MARGIN), canvas.height - FOOTER - STRIP + 2
        for width, spec in (
            (84, Button("Pause" if self.playing else "Play", self.toggle, True, name="play")),
            (44, Button("←", partial(self.step, -1), enabled=self.position > 0)),
            (44, Button("→", partial(self.step, 1), enabled=self.position < self._line.cursor)),
            (56, Button(f"{self.speed}×", self._next_speed, name="speed")),
        ):
            widgets.button(canvas, Rect(x, y, width, 38), spec)
            x += width + 8
        scrubber = Rect(x + 4, y, canvas.width - x - MARGIN - 4, 38)
        widgets.slider(canvas, scrubber, "scrubber", self.state.moves, total, self.seek)
        if self.playing:
            canvas.redraw_at(self._due)
