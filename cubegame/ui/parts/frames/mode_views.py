"""Finds what a mode shows by the mode's name, and imports it when it is first needed."""

from importlib import import_module
from typing import Protocol, cast

from cubegame.modes.catalogue import MODES
from cubegame.modes.tasks import AttemptSession
from cubegame.ui.shell import Screen, Shell
from cubegame.ui.toolkit.layout import Node


class ModeCards(Protocol):
    """A mode's `cards.py`."""

    def home_card(self, shell: Shell) -> Node: ...
    def record_card(self, shell: Shell) -> Node: ...
    def prepare(self, shell: Shell) -> None:
        """Works out what the cards show, in a thread, so that no frame has to."""


def screen_for(shell: Shell, session: AttemptSession) -> Screen:
    """Of the class that the mode's `screen.py` calls SCREEN."""
    module = import_module(f"cubegame.ui.modes.{session.task.mode}.screen")
    return cast(Screen, module.SCREEN(shell, session))


def mode_cards() -> list[ModeCards]:
    names = (f"cubegame.ui.modes.{mode.mode}.cards" for mode in MODES if mode.has_cards)
    return [cast(ModeCards, import_module(name)) for name in names]
