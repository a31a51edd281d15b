"""The replay viewer. It works on a copy, so watching changes nothing."""

import math
from bisect import bisect_left
from functools import partial

from cubegame.game.contests.challenge import Challenge
from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.keeping.scorecard import FIRST_MILESTONE
from cubegame.game.timeline import Timeline
from cubegame.rules.actions import Action, ActionKind
from cubegame.rules.step import apply
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.board.view import BoardView
from cubegame.ui.pad.prompts import prompt, prompt_line, to_the_buttons
from cubegame.ui.parts.playing.bars import key_line
from cubegame.ui.parts.playing.board_screen import BoardScreen
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.inputs import Slider
from cubegame.ui.toolkit.layout import Column, Drawing, Node, Row
from cubegame.ui.toolkit.pad import PadButton
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.texts import Figure
from cubegame.wording import in_context, marked, number, tr

SPEEDS = (1, 2, 4, 16, 64)
_BETWEEN_ROUNDS = 1.2  # seconds
_SECONDS_PER_ACTION = 0.45  # at speed 1
_PLAY = in_context("replay", "Play")
_FLAG = 28  # the side of a milestone's tile


def _milestones_of(line: Timeline) -> dict[int, int]:
    """The move that first made each tile, found by bisection: the highest tile never falls."""
    positions, milestones = range(line.cursor + 1), {}
    tile = max(FIRST_MILESTONE, 2 * max(line.start.tiles))
    while tile <= max(line.state.tiles):
        position = bisect_left(positions, tile, key=lambda n: max(line.state_at(n).tiles))
        milestones[tile] = line.state_at(position).moves
        tile *= 2
    return milestones


class ReplayScreen(BoardScreen):
    title = marked("Replay")

    def __init__(self, shell: Shell, game: KeptGame) -> None:
        super().__init__(shell)
        self.speed = SPEEDS[0]
        self._wind_up(game)
        self.view = BoardView(self.shell, self.state)

    def _wind_up(self, game: KeptGame) -> None:
        self._game = game
        self._line = game.timeline.copy_as_played()
        self.position = 0  # in actions
        self.state = self._line.start
        self.playing = self._line.cursor > 0
        self._due = self.shell.now + _SECONDS_PER_ACTION
        self._milestones = _milestones_of(self._line)

    def tick(self) -> None:
        super().tick()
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
            while self.position < self._line.cursor:
                if self._advance().is_move:
                    self.reading.announce([self._line.step_at(self.position - 1)])
                    break
            return
        target = self._line.position_after(max(self.state.moves - 1, 0))
        while self.position > target:
            self.position -= 1
            step = self._line.step_at(self.position)
            self.state = step.before
            self.view.show(step, backwards=True)
            if step.action.is_move:
                self.reading.announce([], undone=step)

    def seek(self, moves: int) -> None:
        self.playing = False
        self.position = self._line.position_after(min(max(moves, 0), self._line.state.moves))
        self.state = self._line.state_at(self.position)
        self.view.jump_to(self.state)

    def play_from_here(self) -> None:
        position = min(self.position, self._game.timeline.cursor)  # past it are only turns
        self.shell.go.play_on(self._game.branch(position))

    def _advance(self) -> Action:
        step = apply(self.state, self._line.action_at(self.position))
        self.position, self.state = self.position + 1, step.after
        self.playing &= self.position < self._line.cursor
        self.view.show(step)
        return step.action

    def _change_speed(self, by: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + by, 0), len(SPEEDS) - 1)]

    def _next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def commands(self) -> Commands:
        total, jump = self._line.state.moves, max(10, self._line.state.moves // 20)
        return super().commands() | {
            Command.ADVANCE: self.toggle,
            Command.CONFIRM: self.play_from_here,
            Command.FIRST: partial(self.seek, 0),
            Command.LAST: partial(self.seek, total),
            Action("slide", "left"): partial(self.step, -1),
            Action("slide", "right"): partial(self.step, 1),
            Action("turn", "left"): partial(self.seek, self.state.moves - jump),
            Action("turn", "right"): partial(self.seek, self.state.moves + jump),
            Action("slide", "up"): partial(self._change_speed, 1),
            Action("slide", "down"): partial(self._change_speed, -1),
        }

    def figures(self) -> list[Figure]:
        values = {
            tr("Move"): self.state.moves,
            tr("Out of"): self._line.state.moves,
            tr("Score"): self.state.score,
        }
        return [Figure(name, number(value)) for name, value in values.items()]

    def buttons(self) -> list[Button]:
        share = partial(self.shell.go.share_game, self._game)
        return [
            Button("branch", tr("Play from here"), self.play_from_here, icon="play"),
            Button("share", tr("Share"), share, icon="share"),
            *super().buttons(),
        ]

    def footer(self) -> Node:
        if pad := self.shell.pad:
            return prompt_line(
                prompt(pad, tr("Pause") if self.playing else tr(_PLAY), PadButton.A),
                prompt(pad, tr("One move"), "left", "right"),
                prompt(pad, tr("Many moves"), "stick"),
                prompt(pad, tr("Speed"), "up", "down"),
                to_the_buttons(pad),
            )
        here = tr("{key}: play from here", key=self.shell.keymap.keys_for(Command.CONFIRM))
        return key_line(*self._viewing_keys(), here)

    def _viewing_keys(self) -> tuple[str, ...]:
        keymap = self.shell.keymap

        def pair(kind: ActionKind, *ways: str) -> str:
            return " ".join(keymap.shared_caps([Action(kind, way) for way in ways]))

        steps, jumps = pair("slide", "left", "right"), pair("turn", "left", "right")
        return (
            tr("{key}: play or pause", key=keymap.keys_for(Command.ADVANCE)),
            tr("{keys}: step ({others}: jump)", keys=steps, others=jumps),
            tr("{keys}: speed", keys=pair("slide", "up", "down")),
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.playing:
            canvas.redraw_at(self._due)

    def foot(self) -> Node:
        toggle = Button("play", tr(_PLAY), self.toggle, primary=True, icon="play", bare=True)
        earlier = Button("earlier", tr("Previous move"), partial(self.step, -1), icon="left")
        later = Button("later", tr("Next move"), partial(self.step, 1), icon="right")
        scrubber = Slider(
            "scrubber", tr("Move"), self.state.moves, self._line.state.moves, self.seek
        )
        return Row(
            toggle.but(label=tr("Pause"), icon="pause") if self.playing else toggle,
            earlier.but(bare=True, enabled=self.position > 0),
            later.but(bare=True, enabled=self.position < self._line.cursor),
            Button("speed", f"{self.speed}×", self._next_speed, name=tr("Speed"), width=56),
            Column(Drawing(self._draw_milestones, height=_FLAG), scrubber, gap="none", grow=1),
            gap="s",
            align="end",
        )

    def _draw_milestones(self, canvas: Canvas, row: Rect) -> None:
        """Draws a flag where each tile was first made. Where they crowd, the higher shows."""
        taken_from, track = math.inf, row.inset(10)
        for tile, moves in reversed(self._milestones.items()):
            x = round(track.x + track.width * moves / self._line.state.moves)
            canvas.box(Rect(x - 1, row.bottom + 3, 2, 8), canvas.theme.soft_text)
            flag = Rect.around((min(x, track.right - 4), row.centre[1]), _FLAG, _FLAG)
            if flag.right < taken_from:
                draw_tile(canvas, flag, tile)
                name, seek = tr("First {tile}", tile=tile), partial(self.seek, moves)
                canvas.register(Control(("milestone", tile), flag, "button", name, seek), 5)
                taken_from = flag.x


class CoachReplayScreen(ReplayScreen):
    title = marked("The coach’s moves")

    def __init__(self, shell: Shell, timeline: Timeline, goal: int | None) -> None:
        super().__init__(shell, KeptGame(timeline, "coach"))
        self.goal = goal


class RivalReplayScreen(ReplayScreen):
    """The moves of a challenge. Survival's rounds follow one another."""

    title = marked("Your friend’s moves")

    def __init__(self, shell: Shell, challenge: Challenge) -> None:
        self._rounds = [KeptGame(each, "file") for each in challenge.timelines()]
        self._round, self._next_round_at = 0, math.inf
        super().__init__(shell, self._rounds[0])
        self.goal = challenge.contest.goal

    def tick(self) -> None:
        was_playing = self.playing
        super().tick()
        if self.position < self._line.cursor:
            self._next_round_at = math.inf
        elif was_playing and self._round + 1 < len(self._rounds):
            self._next_round_at = self.shell.now + _BETWEEN_ROUNDS
        elif self.shell.now >= self._next_round_at:
            self._go_to_round(self._round + 1)

    def figures(self) -> list[Figure]:
        *moves, score = super().figures()
        last = Figure(tr("Round"), number(self._round + 1)) if len(self._rounds) > 1 else score
        return [*moves, last]

    def buttons(self) -> list[Button]:
        now, count = self._round, len(self._rounds)
        earlier, later = (partial(self._go_to_round, now + by) for by in (-1, 1))
        if count == 1:
            return [self.back_button()]
        return [
            Button(
                "earlier_round",
                tr("Previous round"),
                earlier,
                enabled=now > 0,
                icon="left",
                bare=True,
            ),
            Button(
                "later_round",
                tr("Next round"),
                later,
                enabled=now + 1 < count,
                icon="right",
                bare=True,
            ),
            self.back_button(),
        ]

    def commands(self) -> Commands:
        return super().commands() | {Command.CONFIRM: self.toggle}

    def footer(self) -> Node:
        return super().footer() if self.shell.pad else key_line(*self._viewing_keys())

    def _go_to_round(self, index: int) -> None:
        self._round, self._next_round_at = index, math.inf
        self._wind_up(self._rounds[index])
        self.view.jump_to(self.state)
        self.shell.invalidate()
