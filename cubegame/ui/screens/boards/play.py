"""The main screen: the saved game."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from cubegame.game.api import random_seed
from cubegame.game.kept_game import KeptGame
from cubegame.game.timeline import Timeline
from cubegame.rules.actions import MOVES, setting_action
from cubegame.rules.state import starting_state
from cubegame.rules.step import Step
from cubegame.ui.parts.dialog import Question, nothing
from cubegame.ui.parts.session_screen import END_BOX_DELAY, Table
from cubegame.ui.screens.boards.review import ReviewBox
from cubegame.ui.screens.boxes.menu import Menu
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.widgets import Button
from cubegame.ui.toolkit.wording import count, number

# The store's key for the edge-merge setting as this program last saw it in the settings file.
SEEN_SETTING = "edge_merges_setting"


def fresh_game(shell: Shell, seed: int | None = None) -> KeptGame:
    state = starting_state(random_seed() if seed is None else seed, shell.settings.edge_merges)
    return KeptGame(Timeline(state), "fresh" if seed is None else "seed")


class PlayScreen(Table[KeptGame]):
    escape_leads = "menu"

    def figures(self) -> list[tuple[str, str]]:
        state = self.game.state
        values = {"Score": state.score, "Best": self.shell.library.best, "Moves": state.moves}
        return [(name, number(value)) for name, value in values.items()]

    def buttons(self) -> list[Button]:
        timeline = self.game.timeline
        return [
            Button("Undo", self.undo, enabled=timeline.can_undo),
            Button("Redo", self.redo, enabled=timeline.can_redo),
            self.hints.button(),
            Button("New game", self.ask_for_new_game),
            Button("Menu", self.open_menu),
        ]

    def commands(self) -> dict[str, Callable[[], object]]:
        return super().commands() | {
            "escape": self.open_menu,
            "new_game": self.ask_for_new_game,
            "hint": self.hints.request,
            "undo": self.undo,
            "redo": self.redo,
        }

    def footer(self) -> str:
        if self.shell.library.failing:
            return "Saving is failing at the moment. Play on: it resumes as soon as it can."
        if self.game.state.over:
            return (
                f"No moves left. Undo, or press {self.shell.keymap.cap('new_game')} for a new game."
            )
        return super().footer()

    def ask_for_hint(self) -> Future[Any]:
        if not self.game.state.over:
            self.game.record.helped = True
            self.shell.library.save(self.game)
        return super().ask_for_hint()

    def review(self) -> None:
        self.shell.open(ReviewBox(self.shell, self.game, self.switch_to))

    def open_menu(self) -> None:
        self.shell.open(Menu(self))

    def switch_to(self, game: KeptGame) -> None:
        """Makes it the saved game; the one before becomes a past game."""
        former = self.game.record
        self.shell.library.make_current(game)
        self.shell.close_above(self)
        self.start(game)
        if former.begun and game.record.begun and former.id != game.record.id:
            self.shell.say("The game that you were playing is under Past games.")
        self.introduce()

    def introduce(self) -> None:
        """Says what is unexpected about a game that has just come up."""
        edge_merges = self.game.state.edge_merges
        if edge_merges != self.shell.settings.edge_merges:
            self.shell.say(
                f"This game is played with edge merges {'on' if edge_merges else 'off'}."
            )
        if self.game.state.over:
            self._tell_end(delay=0)

    def new_game(self) -> None:
        self.switch_to(fresh_game(self.shell))

    def ask_for_new_game(self) -> None:
        if self.game.state.over or not (self.game.state.moves or self.game.timeline.can_redo):
            self.new_game()
            return
        answers = [Button("Keep playing", nothing), Button("New game", self.new_game)]
        self.shell.close_above(self)
        text = "This one will wait for you under Past games."
        self.shell.open(Question(self.shell, "Start a new game?", text, answers))

    def set_edge_merges(self, on: bool) -> None:
        if self.shell.change_settings(edge_merges=on):
            self.shell.library.remember(SEEN_SETTING, on)
        if on != self.game.state.edge_merges:
            self.perform(setting_action(on))

    def refused(self, action: str) -> None:
        if self.game.state.over:
            self._tell_end(delay=0)
        else:
            super().refused(action)

    def changed(self, step: Step | None) -> None:
        record = self.game.record
        wins = step is not None and step.after.won and not step.before.won and not record.win_told
        record.win_told |= wins
        self.shell.library.save(self.game)
        if step and step.action in MOVES and self.game.state.over:
            self._tell_end(END_BOX_DELAY)
        if step and wins:  # opened last, so it is answered first
            self._tell_win(step)

    def _tell_win(self, step: Step) -> None:
        self.shell.host.play_sound("win", 0)
        text = f"You made {step.highest_merge} in {count(step.after.moves, 'move')}."
        answers = [Button("Keep going", nothing), Button("New game", self.new_game)]
        aside = "" if step.after.over else "There is no highest tile. How far can you go?"
        box = Question(self.shell, "You win!", text, answers, aside, END_BOX_DELAY)
        box.trophy = step.highest_merge
        self.shell.open(box)

    def _tell_end(self, delay: float) -> None:
        state = self.game.state
        text = f"You scored {number(state.score)} in {count(state.moves, 'move')}."
        tip = "Tip: keep room on one face, so that you always have somewhere to slide."
        answers = [
            Button("Look around", nothing),
            Button("Undo", self.undo, enabled=self.game.timeline.can_undo),
            Button("Review", self.review),
            Button("New game", self.new_game),
        ]
        self.shell.open(Question(self.shell, "No moves left", text, answers, tip, delay))
