"""A hint, from the request to its cards, kept only for as long as it fits the position.

The coach is imported by the first hint, so that a launch does not wait for it.
"""

from __future__ import annotations

from collections.abc import Callable
from enum import IntEnum
from functools import partial
from typing import TYPE_CHECKING

from cubegame.coach.process import STOPPED
from cubegame.game.session import News, Session
from cubegame.jobs import Job
from cubegame.rules.actions import Action
from cubegame.rules.regripping import after_turn
from cubegame.rules.state import State
from cubegame.rules.step import Step
from cubegame.rules.words import action_label, instruction, later_steps, stage_label, stages
from cubegame.ui.board.view import BoardView
from cubegame.ui.keymap import AnyCommand, Keymap
from cubegame.ui.parts.playing.bars import key_line
from cubegame.ui.parts.playing.cards import SideCard
from cubegame.ui.parts.playing.plan import PlanPreview
from cubegame.ui.shell import Screen
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.layout import FirstThatFits, Node, Row
from cubegame.ui.toolkit.texts import Figure, KeyCaps, Text
from cubegame.wording import signed, tr

if TYPE_CHECKING:
    from cubegame.coach.clues import Clue
    from cubegame.coach.hint import Hint

_JOB = "hint"


class Told(IntEnum):
    """How much of a hint the player has asked for."""

    NOTHING = 0
    TILES = 1
    MOVE = 2
    PLAN = 3


def hint_card(keymap: Keymap, hint: Hint) -> SideCard:
    """The card's title is the next stage alone, so that card, keys and arrow always agree."""
    from cubegame.coach.words import reasons_and_odds

    first = stages(hint.actions)[0]
    later = later_steps(hint.actions[len(first) :], keymap.keys_in_words)
    text = " ".join([*later, reasons_and_odds(hint)])
    return SideCard(stage_label(first), text, "accent", tuple(keymap.caps_for(*first)))


def _slide_costs(keymap: Keymap, hint: Hint) -> Node | None:
    """What each slide does to the chance. Only on a flat board does a hint bring its options."""
    if not (hint.options and hint.odds):
        return None
    slides: list[Node] = []
    for (slide,), cost in hint.options:
        change = tr("{percent}%", percent=signed(-round(100 * cost)))
        figure = Text(change, "strong", "accent" if (slide,) == hint.actions else "plain", lines=1)
        words = Figure(action_label(slide), change).in_words
        slides.append(Row(KeyCaps(keymap.caps_for(slide)), figure, gap="none", words=words))
    return Row(Text(tr("Chance of {goal}", goal=hint.odds.goal), "small", "soft"), *slides)


class Hints:
    """The hints of one session on one screen. Each press tells more: tiles, move, plan."""

    def __init__(
        self,
        screen: Screen,
        session: Session,
        view: BoardView,
        perform: Callable[[Action], object],
        tell: Callable[[News], object],
    ) -> None:
        self.told = Told.NOTHING
        self.hint: Hint | None = None
        self.clue: Clue | None = None
        self._preview: PlanPreview | None = None
        self._screen, self._shell, self._session, self._view = screen, screen.shell, session, view
        self._perform, self._tell = perform, tell
        self._waiting: list[Callable[[], object]] = []  # presses made while the coach thinks

    @property
    def thinking(self) -> bool:
        """Whether a hint has been asked for and is not there yet."""
        return self._shell.awaited(self._screen, _JOB) is not None

    @property
    def shown(self) -> Hint | None:
        """The hint, once its move is on show."""
        return self.hint if self.told >= Told.MOVE else None

    @property
    def plan(self) -> PlanPreview | None:
        """The plan, once it is on show."""
        return self._preview if self.told is Told.PLAN else None

    def request(self) -> None:
        """Tells the next part of the hint. Once all is told, it plays the move."""
        from cubegame.coach.hint import hint_for

        if self.thinking:
            self._waiting.append(self.request)
        elif not self.hint:
            question, news = self._session.ask_for_hint()
            job = self._shell.host.coach.ask(hint_for, question)
            self._shell.watch(self._screen, job, self._answered, name=_JOB)
            self._tell(news)
        elif self._has_more_to_tell():
            self.told = Told(self.told + 1)
        else:
            self.play()

    def show_the_move(self) -> None:
        """Asks for a hint if there is none, and passes over its first step."""
        if not (self.hint or self.thinking):
            self.request()
        if self.thinking:
            self._waiting.append(self.show_the_move)
        else:
            self.told = max(self.told, Told.MOVE)

    def play(self) -> None:
        for action in self.shown.actions if self.shown else ():
            self._perform(action)

    def obey(self, command: AnyCommand) -> bool:
        """Enter plays the move on show, and Space steps through the plan."""
        if command in (Command.CONFIRM, Command.ADVANCE) and not self._screen.tabbed:
            if self._waiting:
                self._waiting.append(partial(self.obey, command))
                return True
            if self.shown and command is Command.CONFIRM:
                self.play()
                return True
            if self.shown:
                self.told = Told.PLAN
        return bool(self.plan and self.plan.obey(command))

    def button(self) -> Button:
        """It says what the next press does."""
        if not self.hint:
            label = tr("Hint")
        elif self._has_more_to_tell():
            label = tr("Show plan") if self.shown else tr("Show move")
        else:
            label = tr("Play it")
        enabled = not self._session.finished
        return Button("hint", label, self.request, bool(self.hint), enabled, icon="hint")

    def cards(self) -> list[SideCard]:
        plan, keymap = self.plan, self._shell.keymap
        if plan and plan.shown:
            stage = plan.stages[plan.shown - 1]
            sentences = [instruction([step.action for step in stage], keymap.keys_in_words)]
            if stage[-1].merges:
                sentences.append(tr("That makes {goal}.", goal=stage[-1].highest_merge))
            back = keymap.keys_for(Command.BACK)
            sentences.append(tr("Nothing is played; {key} goes back.", key=back))
            title = tr("Preview: step {step} of {steps}", step=plan.shown, steps=len(plan.stages))
            return [SideCard(title, " ".join(sentences), "accent")]
        if self.shown:
            return [hint_card(keymap, self.shown)]
        if not self.clue:
            return []
        from cubegame.coach.words import clue_text

        sentences = [clue_text(self.clue)]
        if not all(map(self._view.camera.sees, self.clue.squares)):
            sentences.append(tr("Turn the cube to see the hidden faces."))
        return [SideCard(tr("Where to look"), " ".join(sentences), "accent")]

    def line(self) -> Node:
        """The bottom line, while there is a hint."""
        key, confirm = map(self._shell.keymap.keys_for, (Command.HINT, Command.CONFIRM))
        play = Button("play_hint", tr("{key}: play it", key=confirm), self.play)
        if self.plan:
            return self.plan.line(self._shell.keymap, play)
        if not self.shown:
            return key_line(tr("Make your move, or ask again"), tr("{key}: show the move", key=key))
        plan = Button("show_plan", tr("{key}: show the plan", key=key), self.request)
        offers = Row(play, plan if self._has_more_to_tell() else None, gap="s", pack="centre")
        if not (costs := _slide_costs(self._shell.keymap, self.shown)):
            return offers
        return FirstThatFits(*(Row(costs, each, gap="l", pack="centre") for each in (offers, play)))

    def rewind(self) -> None:
        """Puts the real position back on the board."""
        if self.plan:
            self.plan.rewind()

    def follow(self, step: Step | None) -> None:
        """The position has changed. A hint outlives turns, so that the player can look round."""
        hint, told = self.hint, self.told
        self._shell.cancel(self._screen, _JOB)
        self.hint = self.clue = self._preview = None
        self.told, self._waiting = Told.NOTHING, []
        if hint and step and step.action.kind == "turn":
            plan = after_turn(step.after.board, step.action, hint.actions + hint.later)
            self._take(hint.with_plan(plan), step.after, told)

    def _has_more_to_tell(self) -> bool:
        return self.told is Told.TILES or bool(
            self.told is Told.MOVE and self.hint and self.hint.later
        )

    def _answered(self, job: Job[Hint]) -> None:
        from cubegame.coach.words import explanation

        presses, self._waiting = self._waiting, []
        if job.error:
            self._shell.refuse(tr(STOPPED))
        elif not (hint := job.result).actions:
            self._shell.refuse(explanation(hint.reasons))
        else:
            state = self._session.state
            self._take(hint, state, Told.TILES if any(state.tiles) else Told.MOVE)
            for press in presses:
                press()

    def _take(self, hint: Hint, state: State, told: Told) -> None:
        from cubegame.coach.clues import clue_for

        self.hint, self.clue, self.told = hint, clue_for(hint, state), told
        self._preview = PlanPreview(self._view, state, hint)
