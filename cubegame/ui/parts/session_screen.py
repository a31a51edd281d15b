"""What every screen with a playable cube shares: one path from keys and drags to the rules."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Generic, TypeVar

from cubegame.coach.suggestion import Suggestion
from cubegame.game.kept_game import KeptGame
from cubegame.game.timeline import Timeline
from cubegame.rules.actions import ACTIONS, MOVES, SLIDES
from cubegame.rules.geometry import FRONT, face_of
from cubegame.rules.step import MoveRefused, Step
from cubegame.ui.board.animation.effects import makes_new_highest
from cubegame.ui.board.layout import board_area
from cubegame.ui.board.marks import faces_with, marks_for
from cubegame.ui.board.view import Board
from cubegame.ui.parts.bars import draw_footer, draw_top_bar
from cubegame.ui.parts.hints import Hints, draw_suggestion_line
from cubegame.ui.screens.boxes.help import HelpBox
from cubegame.ui.shell import Screen, Shell
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.events import Event, KeyPress
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import Button
from cubegame.ui.toolkit.wording import listed

AnyGame = TypeVar("AnyGame", Timeline, KeptGame)
# Lets the last move play out before a box covers it.
END_BOX_DELAY = 0.45


class Table(Screen, Generic[AnyGame]):
    title = "Cube 2048"
    escape_leads = "back"  # as the bottom line puts it
    goal: int | None = None  # what hints aim for; None is 2048, then each next tile

    def __init__(self, shell: Shell, game: AnyGame) -> None:
        super().__init__(shell)
        self.game: AnyGame = game
        self.board = Board(shell, game.state, self.perform)
        self.hints = Hints(shell, self.ask_for_hint, self.perform)

    def figures(self) -> list[tuple[str, str]]:
        return []

    def buttons(self) -> list[Button]:
        return []

    def commands(self) -> dict[str, Callable[[], object]]:
        """What the keys that are not actions do here."""
        return {"escape": self.close, "help": lambda: self.shell.open(HelpBox(self.shell))}

    def changed(self, step: Step | None) -> None:
        """The game has changed: by this step, or by an undo."""

    def ask_for_hint(self) -> Future[Any]:
        state = self.game.state
        return self.shell.host.coach.ask("hint", state.tiles, state.edge_merges, self.goal)

    def suggestion(self) -> Suggestion | None:
        """What the arrows and the bottom line show."""
        return self.hints.shown

    def tick(self) -> None:
        self.hints.poll()

    def area(self, canvas: Canvas) -> Rect:
        return board_area(canvas.width, canvas.height)

    def draw(self, canvas: Canvas) -> None:
        suggestion = self.suggestion()
        self.board.suggestion = suggestion.actions if suggestion else ()
        self.board.draw(canvas, self.area(canvas), pointer_is_free=self.shell.top is self)
        draw_top_bar(canvas, self.title, self.figures(), self.buttons())
        if self.shell.top is not self:
            return  # under a box, the keys of the bottom line do not work
        thinking = self.hints.waiting(canvas)
        if self.shell.messages.remark:
            return
        if suggestion:
            draw_suggestion_line(canvas, self.shell.keymap, suggestion)
        else:
            draw_footer(canvas, "Thinking…" if thinking else self.footer())

    def footer(self) -> str:
        return f"{self.shell.keymap.summary()}   ·   Esc: {self.escape_leads}"

    def handle(self, event: Event) -> None:
        if not isinstance(event, KeyPress):
            self.board.handle(event)
            return
        meaning = self.shell.keymap.meaning(event)
        if meaning is None or (self.board.cancel_drag() and meaning == "escape"):
            return
        if meaning in ACTIONS:
            self.perform(meaning)
        elif meaning == "escape" and self.shell.messages.notices:
            self.shell.messages.dismiss_notice()
        elif command := self.commands().get(meaning):
            command()

    def covered(self) -> None:
        self.board.cancel_drag()

    def start(self, game: AnyGame) -> None:
        self.game = game
        self.board.jump_to(game.state)
        self.hints.follow(None)
        self.shell.messages.hush()

    def perform(self, action: str, start: float = 0.0) -> None:
        try:
            step = self.game.play(action)
        except MoveRefused:
            self.board.refuse(action, start)
            self.refused(action)
        else:
            self._present(step, start)
            self.changed(step)

    def refused(self, action: str) -> None:
        self.shell.host.play_sound("refusal", 0)
        if action not in SLIDES:
            self.shell.say("The cube is full: two tiles must merge first to make room.")
        elif self.game.state.full:
            self.shell.say("Nothing moves that way. Turn the cube to a pair marked =.")
        else:
            self.shell.say("Nothing moves that way. Another direction or a twist may help.")

    def undo(self) -> None:
        undone = self.game.undo()
        if undone is None:
            self.shell.say("There is nothing to undo.")
            return
        for turn in undone.turns:
            self.board.show(turn)
        self.board.show(undone.move, backwards=True)
        self.hints.follow(None)
        self.board.settle_on(self.game.state)
        self.shell.messages.hush()
        self.shell.host.play_sound("slide", 0)
        self.changed(None)

    def redo(self) -> None:
        steps = self.game.redo()
        if not steps:
            self.shell.say("There is nothing to redo.")
            return
        for step in steps:
            self._present(step)
        self.board.settle_on(self.game.state)
        self.changed(next(step for step in steps if step.action in MOVES))

    def _present(self, step: Step, start: float = 0.0) -> None:
        shell, after = self.shell, step.after
        self.board.show(step, start)
        self.hints.follow(step)
        shell.messages.hush()
        if step.merges:
            name = "highest" if makes_new_highest(step) else "merge"
            shell.host.play_sound(name, step.highest_merge)
        elif after.tiles != step.before.tiles or step.action in MOVES:
            shell.host.play_sound("slide" if step.action in SLIDES else "twist", 0)
        if after.full and not after.over:
            faces = faces_with(marks_for(after.tiles, after.edge_merges, None).outlined)
            shell.say(f"The cube is full. Look for = on the {listed(faces)}.")
        elif step.new_tile is not None and step.new_tile not in FRONT and not after.over:
            face = face_of(step.new_tile).name
            shell.say(f"The front was full, so the new tile landed on the {face}.")
