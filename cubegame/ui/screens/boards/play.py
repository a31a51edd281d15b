"""The main screen: the saved game."""

from collections.abc import Callable

from cubegame.game.session import News
from cubegame.rules.actions import Action
from cubegame.ui.parts.dialog import QuestionBox, nothing
from cubegame.ui.parts.session_screen import END_BOX_DELAY, SessionScreen
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.widgets import Button
from cubegame.wording import count, number


class PlayScreen(SessionScreen):
    escape_leads = "menu"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, shell.free_play.session)

    def figures(self) -> list[tuple[str, str]]:
        state = self.session.state
        values = {"Score": state.score, "Best": self.shell.free_play.best, "Moves": state.moves}
        return [(name, number(value)) for name, value in values.items()]

    def buttons(self) -> list[Button]:
        new_game = Button("new_game", "New game", self.ask_for_new_game)
        return [*super().buttons(), new_game, Button("menu", "Menu", self.shell.go.menu)]

    def commands(self) -> dict[str, Callable[[], object]]:
        return super().commands() | {
            "escape": self.shell.go.menu,
            "new_game": self.ask_for_new_game,
        }

    def footer(self) -> str:
        if self.shell.library.failing:
            return "Saving is failing at the moment. Play on: it resumes as soon as it can."
        if self.session.state.over:
            return (
                f"No moves left. Undo, or press {self.shell.keymap.cap('new_game')} for a new game."
            )
        return super().footer()

    def review(self) -> None:
        self.shell.go.review(self.session.game, self.shell.go.play_on)

    def follow_free_play(self) -> None:
        """Shows the saved game, if that is now another one."""
        session, former = self.shell.free_play.session, self.session.game.card
        if session is self.session:
            return
        self.start(session)
        game = session.game
        if former.begun and game.card.begun and former.id != game.card.id:
            self.shell.say("The game that you were playing is under Past games.")
        self.introduce()

    def introduce(self) -> None:
        """Says what is unexpected about a game that has just come up."""
        edge_merges = self.session.state.edge_merges
        if edge_merges != self.shell.settings.edge_merges:
            self.shell.say(
                f"This game is played with edge merges {'on' if edge_merges else 'off'}."
            )
        if self.session.state.over:
            self._tell_end(delay=0)

    def new_game(self) -> None:
        self.shell.free_play.new_game(self.session.state.board)
        self.shell.go.play()

    def ask_for_new_game(self) -> None:
        if self.session.state.over or not (self.session.state.moves or self.session.can_redo):
            self.new_game()
            return
        answers = [
            Button("keep_playing", "Keep playing", nothing),
            Button("new_game", "New game", self.new_game),
        ]
        self.shell.close_above(self)
        text = "This one will wait for you under Past games."
        self.shell.open(QuestionBox(self.shell, "Start a new game?", text, answers))

    def refused(self, action: Action) -> None:
        if self.session.state.over:
            self._tell_end(delay=0)
        else:
            super().refused(action)

    def tell(self, news: News) -> None:
        if News.OVER in news and self.shell.top is self:
            self._tell_end(END_BOX_DELAY)
        if News.WON in news:  # opened last, so it is answered first
            self._tell_win()

    def _tell_win(self) -> None:
        state = self.session.state
        self.shell.host.play_sound("win", 0)
        text = f"You made {max(state.tiles)} in {count(state.moves, 'move')}."
        answers = [
            Button("keep_going", "Keep going", nothing),
            Button("new_game", "New game", self.new_game),
        ]
        aside = "" if state.over else "There is no highest tile. How far can you go?"
        box = QuestionBox(self.shell, "You win!", text, answers, aside, END_BOX_DELAY)
        box.trophy = max(state.tiles)
        self.shell.open(box)

    def _tell_end(self, delay: float) -> None:
        state = self.session.state
        text = f"You scored {number(state.score)} in {count(state.moves, 'move')}."
        tip = "Tip: keep room on one face, so that you always have somewhere to slide."
        answers = [
            Button("look_around", "Look around", nothing),
            Button("undo", "Undo", self.undo, enabled=self.session.can_undo),
            Button("review", "Review", self.review),
            Button("new_game", "New game", self.new_game),
        ]
        self.shell.open(QuestionBox(self.shell, "No moves left", text, answers, tip, delay))
