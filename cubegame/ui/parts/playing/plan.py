"""Stepping through a hint's plan on the board, without playing it."""

from __future__ import annotations

from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING

from cubegame.rules.state import State
from cubegame.rules.words import stage_label, stages
from cubegame.ui.board.view import BoardView
from cubegame.ui.keymap import AnyCommand, Keymap
from cubegame.ui.toolkit.buttons import Button, Card
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.layout import FirstThatFits, Node, Row
from cubegame.ui.toolkit.texts import Text
from cubegame.wording import tr

if TYPE_CHECKING:
    from cubegame.coach.hint import Hint

_CAP_COUNTS = (12, 8, 5, 3, 1)  # the bottom line shows the first that fits


class PlanPreview:
    """A hint's plan, and how far into it the board is."""

    def __init__(self, view: BoardView, state: State, hint: Hint) -> None:
        steps = iter(hint.steps(state))
        self._actions = stages(hint.actions + hint.later)
        self.stages = [list(islice(steps, len(stage))) for stage in self._actions]
        self.shown = 0  # how many of the stages the board has made
        self._view, self._start, self._hint = view, state, hint

    @property
    def rest(self) -> Hint | None:
        """What is left of the hint from the position on show, if any move is."""
        actions = tuple(chain(*self._actions[self.shown :]))
        return self._hint.with_plan(actions) if actions else None

    def go_to(self, shown: int) -> None:
        shown = min(max(shown, 0), len(self.stages))
        for step in chain(*self.stages[self.shown : shown]):
            self._view.show(step)
        for step in reversed([*chain(*self.stages[shown : self.shown])]):
            self._view.show(step, backwards=True)
        self.shown = shown
        if not shown:
            self._view.state = self._start

    def rewind(self) -> None:
        """Puts the real position back without animation, as the player is about to act on it."""
        if self.shown:
            self.shown = 0
            self._view.jump_to(self._start)

    def obey(self, command: AnyCommand) -> bool:
        if command is Command.ADVANCE:
            self.go_to((self.shown + 1) % (len(self.stages) + 1))
        elif command is Command.RETREAT:
            self.go_to(self.shown - 1)
        elif command is Command.BACK and self.shown:
            self.go_to(0)
        else:
            return False
        return True

    def line(self, keymap: Keymap, play: Button) -> Node:
        """The bottom line, with a cap for each stage. A cap goes to the position after it."""
        lead = tr("{key}: preview", key=keymap.keys_for(Command.ADVANCE))
        counts = dict.fromkeys(min(count, len(self.stages)) for count in _CAP_COUNTS)
        rows = (
            Row(
                Text(lead, "small", "soft", lines=1), self._caps(keymap, count), play, pack="centre"
            )
            for count in counts
        )
        return FirstThatFits(*rows)

    def _caps(self, keymap: Keymap, count: int) -> Node:
        """That many round the one on show. A cap at either end stands for those left out."""
        total = len(self.stages)
        first = max(1, min(self.shown - count // 2, total - count + 1))
        last, labels = first + count - 1, {0: tr("Now")}
        if first > 1:
            labels[first - 1] = "…"
        for number in range(first, last + 1):
            labels[number] = " ".join(keymap.caps_for(*self._actions[number - 1]))
        if last < total:
            labels[last + 1] = tr("{count} more", count=total - last)
        return Row(*(self._cap(number, label) for number, label in labels.items()), gap="xs")

    def _cap(self, number: int, label: str) -> Node:
        name, words = tr("Now"), ""
        if number:
            name = tr("Step {step} of {steps}", step=number, steps=len(self.stages))
            words = stage_label(self._actions[number - 1])
        return Card(
            Text(label, "strong", align="centre", lines=1),
            id=("plan", number),
            name=name,
            press=partial(self.go_to, number),
            role="tab",
            selected=number == self.shown,
            words=words,
            pad="s",
            width=38 if len(label) == 1 else None,
        )
