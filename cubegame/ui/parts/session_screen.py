"""What every screen with a playable board shares: one path from keys and drags to its session."""

from collections.abc import Callable

from cubegame.coach.hint import Hint
from cubegame.game.session import Change, HelpRefused, News, Session
from cubegame.rules.actions import Action
from cubegame.rules.step import MoveRefused, Step
from cubegame.ui.board.animation.effects import makes_new_highest
from cubegame.ui.board.layout import board_area
from cubegame.ui.board.marks import faces_with, marks_for
from cubegame.ui.board.view import BoardView
from cubegame.ui.parts.bars import draw_footer, draw_top_bar
from cubegame.ui.parts.board_screen import BoardScreen
from cubegame.ui.parts.hints import Hints, draw_hint_line
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.events import Event, KeyPress
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import listed

# Lets the last move play out before a box covers it.
END_BOX_DELAY = 0.45


class SessionScreen(BoardScreen):
    title = "Cube 2048"
    escape_leads = "back"  # as the bottom line puts it

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell)
        self.session = session
        self.view = BoardView(shell, session.state, self.perform)
        self.hints = Hints(shell, session, self.perform)

    def figures(self) -> list[tuple[str, str]]:
        return []

    def buttons(self) -> list[Button]:
        return [
            Button("undo", "Undo", self.undo, enabled=self.session.can_undo),
            Button("redo", "Redo", self.redo, enabled=self.session.can_redo),
            self.hints.button(),
        ]

    def commands(self) -> dict[str, Callable[[], object]]:
        """What the keys that are not actions do here."""
        helps = {"undo": self.undo, "redo": self.redo, "hint": self.hints.request}
        return {"escape": self.close, "help": self.shell.go.help, **helps}

    def tell(self, news: News) -> None:
        """The game has changed, and this is what came of it."""

    def hint(self) -> Hint | None:
        """What the arrows and the bottom line show."""
        return self.hints.shown

    def tick(self) -> None:
        self.hints.poll()

    def attended(self, seconds: float) -> None:
        self.session.pass_time(seconds)

    def area(self, canvas: Canvas) -> Rect:
        return board_area(canvas.width, canvas.height)

    def draw(self, canvas: Canvas) -> None:
        hint = self.hint()
        self.view.suggestion = hint.actions if hint else ()
        self.view.draw(canvas, self.area(canvas), pointer_is_free=self.shell.top is self)
        draw_top_bar(canvas, self.title, self.figures(), self.buttons())
        if self.shell.top is not self:
            return  # under a box, the keys of the bottom line do not work
        thinking = self.hints.waiting(canvas)
        if self.shell.messages.remark:
            return
        if hint:
            draw_hint_line(canvas, self.shell.keymap, hint)
        else:
            draw_footer(canvas, "Thinking…" if thinking else self.footer())

    def footer(self) -> str:
        return (
            f"{self.shell.keymap.summary(self.session.state.board)}   ·   Esc: {self.escape_leads}"
        )

    def handle(self, event: Event) -> None:
        if not isinstance(event, KeyPress):
            self.view.handle(event)
            return
        meaning = self.shell.keymap.meaning(event)
        if meaning is None or (self.view.cancel_drag() and meaning == "escape"):
            return
        if isinstance(meaning, Action):
            if meaning in self.session.state.board.actions:
                self.perform(meaning)
        elif meaning == "escape" and self.shell.messages.notices:
            self.shell.messages.dismiss_notice()
        elif command := self.commands().get(meaning):
            try:
                command()
            except HelpRefused as refusal:
                self.shell.say(str(refusal))

    def covered(self) -> None:
        self.view.cancel_drag()

    def closed(self) -> None:
        self.hints.follow(None)
        self.session.save()  # for the time since the last action

    def start(self, session: Session) -> None:
        self.session = session
        self.view.jump_to(session.state)
        self.hints.follow(None)
        self.hints = Hints(self.shell, session, self.perform)
        self.shell.messages.hush()

    def perform(self, action: Action, start: float = 0.0) -> None:
        try:
            change = self.session.play(action)
        except MoveRefused:
            self.view.refuse(action, start)
            self.refused(action)
        else:
            self._present(change, start)

    def refused(self, action: Action) -> None:
        self.shell.host.play_sound("refusal", 0)
        if action.kind != "slide":
            self.shell.say("The cube is full: two tiles must merge first to make room.")
        elif self.session.state.full:
            self.shell.say("Nothing moves that way. Turn the cube to a pair marked =.")
        else:
            self.shell.say("Nothing moves that way. Another direction or a twist may help.")

    def undo(self) -> None:
        if change := self.session.undo():
            self._present(change)
        else:
            self.shell.say("There is nothing to undo.")

    def redo(self) -> None:
        if change := self.session.redo():
            self._present(change)
        else:
            self.shell.say("There is nothing to redo.")

    def _present(self, change: Change, start: float = 0.0) -> None:
        self.shell.messages.hush()
        for step in change.steps:
            self.view.show(step, start)
            self.hints.follow(step)
            if not change.undone:
                self._announce(step)
        if change.undone:
            self.view.show(change.undone, backwards=True)
            self.hints.follow(None)
            self.shell.host.play_sound("slide", 0)
        self.view.settle_on(self.session.state)
        self.tell(change.news)

    def _announce(self, step: Step) -> None:
        shell, after, board = self.shell, step.after, step.after.board
        if step.merges:
            name = "highest" if makes_new_highest(step) else "merge"
            shell.host.play_sound(name, step.highest_merge)
        elif after.tiles != step.before.tiles or step.action.is_move:
            shell.host.play_sound("slide" if step.action.kind == "slide" else "twist", 0)
        if after.full and not after.over:
            faces = faces_with(board, marks_for(after, None).outlined)
            shell.say(f"The cube is full. Look for = on the {listed(faces)}.")
        elif step.new_tile is not None and step.new_tile not in board.front and not after.over:
            face = board.face_of(step.new_tile).name
            shell.say(f"The front was full, so the new tile landed on the {face}.")
