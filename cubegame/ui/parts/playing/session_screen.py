"""What every screen with a playable board shares: one path from keys and drags to its session."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import TYPE_CHECKING

from cubegame.game.session import Change, HelpRefused, News, Session
from cubegame.rules.actions import Action
from cubegame.rules.board import Board
from cubegame.rules.step import MoveRefused, Refusal, Step
from cubegame.ui.board.animation.celebrations import SECONDS, Occasion
from cubegame.ui.board.view import BoardView
from cubegame.ui.keymap import SLIDES, AnyCommand, Keymap
from cubegame.ui.pad import prompts
from cubegame.ui.parts.playing import advice
from cubegame.ui.parts.playing.bars import key_line
from cubegame.ui.parts.playing.board_screen import BoardScreen
from cubegame.ui.parts.playing.cards import SideCard
from cubegame.ui.parts.playing.hints import Hints
from cubegame.ui.parts.playing.moment import LANDS, Moment, sound_of
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.events import Event, PointerDown
from cubegame.ui.toolkit.kept import Kept
from cubegame.ui.toolkit.layout import Node
from cubegame.wording import marked, tr

if TYPE_CHECKING:
    from cubegame.coach.hint import Hint

CELEBRATED_FROM = 64
# One change can bring several; the first of these gets the scene.
_CELEBRATIONS: dict[News, Occasion] = {
    News.GOAL: "solved",
    News.WON: "win",
    News.OVER: "end",
    News.BEST: "best",
    News.HIGHEST: "highest",
}
# The seconds that the board's own scene has before an ending's award arrives.
_ENDINGS = {News.GOAL: 0.6, News.WON: SECONDS["win"] - 0.3, News.OVER: 1.3}
AFTER_END_SECONDS = 0.8  # after the last move; a key this early does not mean "skip"


class SessionScreen(BoardScreen):
    escape_leads = marked("{key}: back")  # as the bottom line puts it
    wings: bool | None = None  # as `BoardView` takes it
    gives_advice = True  # False where finding the pairs is the task

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell)
        self.view = BoardView(shell, session.state, self.perform, self.wings)
        self._take_up(session)

    def start(self, session: Session) -> None:
        """Goes on with another session."""
        self.hints.follow(None)
        self.session.save()
        self.view.jump_to(session.state)
        self.shell.messages.hush()
        self._take_up(session)
        self.reading.read_front()

    def _take_up(self, session: Session) -> None:
        self.session, self.goal = session, session.policy.goal
        self.moment = None
        self._fanfare: tuple[float, str] | None = None  # a sound that is due, and when
        self.hints = Hints(self, session, self.view, self.perform, self.tell)

    @property
    def played(self) -> Board:
        return self.session.state.board

    @property
    def pad_moves_focus(self) -> bool:
        return self.tabbed or self.session.finished

    def buttons(self) -> list[Button]:
        session = self.session
        return [
            Button("undo", tr("Undo"), self.undo, enabled=session.can_undo, icon="undo", bare=True),
            Button("redo", tr("Redo"), self.redo, enabled=session.can_redo, icon="redo", bare=True),
            self.hints.button(),
        ]

    def commands(self) -> Commands:
        return super().commands() | {
            Command.UNDO: self.undo,
            Command.REDO: self.redo,
            Command.HINT: self.hints.request,
            Command.HELP: lambda: self.shell.go.help(self.session.state),
        }

    def cards(self) -> list[SideCard]:
        return self.hints.cards()

    def footer(self) -> Node:
        if self.hints.thinking:
            return key_line(tr("Thinking…"))
        if self.shell.pad:
            return prompts.playing(self.shell.pad, self.played)
        return Kept(_playing_keys, self.shell.keymap, self.played, self.way_out())

    def way_out(self) -> str:
        """The last part of the bottom line."""
        return tr(self.escape_leads, key=self.shell.keymap.keys_for(Command.BACK))

    def tell(self, news: News) -> None:
        """The game has changed, or a hint was asked for, and this is what came of it."""

    def hint(self) -> Hint | None:
        """What the arrows show."""
        return self.hints.shown

    def attended(self, seconds: float) -> None:
        self.session.pass_time(seconds)

    def draw(self, canvas: Canvas) -> None:
        hint, view = self.hint(), self.view
        if self.hints.plan:
            hint = self.hints.plan.rest
        view.suggestion = hint.actions if hint else ()
        view.hinted = self._hinted_squares(hint)
        view.offers_moves = not self.session.finished
        view.marks_pairs = self.gives_advice or not view.state.full
        super().draw(canvas)
        self._play_fanfare(canvas)

    def _hinted_squares(self, hint: Hint | None) -> frozenset[int]:
        clue, plan = self.hints.clue, self.hints.plan
        if clue and not (plan and plan.shown):
            return clue.squares
        return hint.squares(self.view.state) if hint else frozenset()

    def resting_line(self, hovered: Hashable) -> Node:
        return self.hints.line() if self.hints.hint else super().resting_line(hovered)

    def handle(self, event: Event) -> None:
        if isinstance(event, PointerDown):
            self.interrupt()
            self.hints.rewind()
        self.view.handle(event)

    def interrupt(self) -> None:
        """The player has pressed a key or a button, and waits for nothing that is on show."""
        self.view.celebration, now = None, self.shell.now
        if self.moment and not self._has_just_ended():
            self.moment = self.moment.cut_short(now)
            self._fanfare = self._fanfare and (now, self._fanfare[1])

    def intercept(self, commands: Sequence[AnyCommand]) -> bool:
        self.interrupt()
        if self.shell.pad and self._has_just_ended() and any(each in SLIDES for each in commands):
            return True  # it was meant for the board, and would move the focus
        return bool(commands) and self.view.cancel_drag() and Command.BACK in commands

    def _has_just_ended(self) -> bool:
        return self.session.finished and self.shell.in_flight.moves_at(self.shell.now)

    def obey(self, command: AnyCommand) -> bool:
        if self.hints.obey(command):
            return True
        if not isinstance(command, Action):
            try:
                return super().obey(command)
            except HelpRefused as refusal:
                self.shell.refuse(str(refusal))
        elif command in self.session.state.board.actions:
            self.perform(command)
        elif command.kind == "turn":  # a flat board has no use for Shift, so it does no harm
            self.perform(command._replace(kind="slide"))
        return True

    def covered(self) -> None:
        self.moment = self._fanfare = None
        self.view.cancel_drag()
        self.hints.rewind()
        self.session.save()  # for the time since the last action

    def closed(self) -> None:
        self.hints.follow(None)
        self.session.save()

    def perform(self, action: Action, start: float = 0.0) -> None:
        self.hints.rewind()
        self.release_focus()
        try:
            change = self.session.play(action)
        except MoveRefused as refusal:
            self.view.refuse(action, start)
            self.shell.host.play_sound("refusal", 0)
            self.shell.refuse(self.explain(refusal.cause))
        else:
            self._present(change, start)

    def explain(self, cause: Refusal) -> str:
        return advice.explain_refusal(self.session.state, cause, self.gives_advice)

    def undo(self) -> None:
        self.hints.rewind()
        if change := self.session.undo():
            self._present(change)
        else:
            self.shell.refuse(tr("There is nothing to undo."))

    def redo(self) -> None:
        self.hints.rewind()
        if change := self.session.redo():
            self._present(change)
        else:
            self.shell.refuse(tr("There is nothing to redo."))

    def _present(self, change: Change, start: float = 0.0) -> None:
        shell, view = self.shell, self.view
        shell.messages.hush()
        self.reading.announce(change.steps, undone=change.undone)
        if change.undone:
            self.moment = self._fanfare = None
        for step in change.steps:
            view.show(step, start)
            self.hints.follow(step)
        if change.undone:
            view.show(change.undone, backwards=True)
            self.hints.follow(None)
            shell.host.play_sound("slide", 0)
        else:
            self._sound(max(change.steps, key=lambda step: step.action.is_move))
            if self.gives_advice and (remark := advice.after_step(change.steps[-1])):
                shell.say(remark)
        view.state = self.session.state  # undo and redo keep the rule as it is
        made = max((step.highest_merge for step in change.steps), default=0)
        news = change.news & ~News.HIGHEST if made < CELEBRATED_FROM else change.news
        if kind := next((kind for each, kind in _CELEBRATIONS.items() if each in news), None):
            view.celebrate(kind, made)
            shell.host.play_sound(kind, made)
        self.tell(news)
        if ending := next((each for each in _ENDINGS if each in news), None):
            self._begin_moment(ending)

    def _begin_moment(self, ending: News) -> None:
        card, settings, now = self.result(), self.shell.settings, self.shell.now
        if not (card and card.award):
            return
        arrives = now + (_ENDINGS[ending] if self.view.celebration else _ENDINGS[News.GOAL])
        is_win = ending is News.WON  # whose own scene holds up the tile, to its own tune
        self.shell.in_flight.expect_moves(now, AFTER_END_SECONDS)
        self._fanfare = (arrives, sound_of(card)) if card.new_best or not is_win else None
        still = settings.reduced_motion or settings.animation == "instant"
        self.moment = None if still else Moment(arrives - LANDS * is_win, staged=not is_win)

    def _play_fanfare(self, canvas: Canvas) -> None:
        if not self._fanfare:
            return
        due, name = self._fanfare
        if canvas.now < due:
            canvas.redraw_at(due)
        else:
            self._fanfare = None
            self.shell.host.play_sound(name, 0)

    def _sound(self, step: Step) -> None:
        if step.merges:
            self.shell.host.play_sound("merge", step.highest_merge)
        elif step.action.kind != "setting":
            self.shell.host.play_sound("slide" if step.action.kind == "slide" else "twist", 0)


def _playing_keys(keymap: Keymap, board: Board, way_out: str) -> Node:
    return key_line(*keymap.summary(board), way_out)
