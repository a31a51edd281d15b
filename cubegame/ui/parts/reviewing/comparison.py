"""The player's line and the coach's, played in turn from the same position."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cubegame.coach.review.summary import Mistake
from cubegame.coach.review.words import question_text
from cubegame.coach.words import hint_text
from cubegame.rules.step import Step
from cubegame.ui.board.view import BoardView
from cubegame.ui.parts.playing.bars import key_line
from cubegame.ui.parts.playing.board_screen import BoardScreen
from cubegame.ui.parts.playing.cards import SideCard
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.layout import Node
from cubegame.wording import marked, tr

_STEP_SECONDS = 1.0
_PAUSE_SECONDS = 1.6  # at the end of the player's line


class _Showing(NamedTuple):
    """One of the two lines."""

    id: str
    title: str
    steps: Sequence[Step]


class ComparisonScreen(BoardScreen):
    """It plays both lines once. After that, either is played again when asked for."""

    title = marked("Compare")
    accent = "pink"

    def __init__(self, shell: Shell, mistake: Mistake, my_steps: Sequence[Step]) -> None:
        super().__init__(shell)
        self._mistake, self._start = mistake, mistake.played.before
        self._mine = _Showing("mine", marked("Your line"), my_steps)
        self._coachs = _Showing(
            "coachs", marked("The coach’s line"), mistake.better.steps(self._start)
        )
        self.view = BoardView(shell, self._start)
        self.view.muted_below = mistake.played.smallest_piece
        self._play(self._mine, then=self._coachs)

    def _play(self, line: _Showing, then: _Showing | None = None) -> None:
        self._line, self._next, self._made = line, then, 0
        self._due = self.shell.now + _STEP_SECONDS
        self.view.jump_to(self._start)

    def tick(self) -> None:
        super().tick()
        if self.shell.now < self._due:
            return
        if steps := self._line.steps[self._made :]:
            self._made += 1
            self._due = self.shell.now + (_STEP_SECONDS if steps[1:] else _PAUSE_SECONDS)
            self.view.show(steps[0])
            self.reading.announce(steps[:1])
            self.shell.invalidate()
        elif self._next:
            self._play(self._next)
            self.shell.invalidate()

    def draw(self, canvas: Canvas) -> None:
        coming = tuple(step.action for step in self._line.steps[self._made :][:1])
        is_mine = self._line is self._mine
        self.view.mistake = coming[0] if coming and is_mine else None
        self.view.suggestion = () if is_mine else coming
        if coming or self._next:
            canvas.redraw_at(self._due)
        super().draw(canvas)

    def footer(self) -> Node:
        return key_line(tr("{key}: back", key=self.shell.keymap.keys_for(Command.BACK)))

    def result(self) -> SideCard:
        played, verdict, better = self._mistake
        buttons = tuple(
            Button(line.id, tr(line.title), partial(self._play, line), icon="play")
            for line in (self._mine, self._coachs)
        )
        card = SideCard(tr(self._line.title), buttons=buttons)
        if self._line is self._mine:
            return card._replace(text=question_text(played, verdict), tone="warning")
        return card._replace(text=hint_text(better), tone="accent")
