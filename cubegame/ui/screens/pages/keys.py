"""The page on which the player picks their own keys."""

from functools import partial
from typing import NamedTuple

from cubegame.settings.keys import (
    COMMAND_GROUPS,
    DEFAULT_KEYS,
    NO_KEY,
    KeyRefused,
    command_name,
    fixed_holder,
    fixed_keys,
    holder,
    needs_key,
    rebound,
)
from cubegame.ui.parts.frames.dialog import QuestionBox, nothing, steady
from cubegame.ui.parts.frames.page import SETTINGS, Page
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.layout import Column, Node, Row, Space
from cubegame.ui.toolkit.lists import ScrollList
from cubegame.ui.toolkit.scroller import Scroller
from cubegame.ui.toolkit.texts import Heading, Text
from cubegame.wording import tr

_KEY_WIDTH = 136
_FOUR_ACROSS_FROM = 1280


class _Line(NamedTuple):
    title: str  # of the group that it begins, if it does
    commands: list[str]


def _id_of(command: str) -> str:
    """Not the bare name, since the page has a "back" of its own."""
    return f"key:{command}"


class KeysPage(Page):
    section, tab = SETTINGS, "keys"
    _waiting_for: str | None = None  # the command whose new key is the next one pressed
    _contested = NO_KEY  # another command's key, which a second press takes from it
    _message = ""  # about the last press

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._scroller = Scroller()

    def body(self) -> Node:
        across = 4 if self.shell.size[0] >= _FOUR_ACROSS_FROM else 2
        lines = [
            _Line("" if first else title, commands[first : first + across])
            for title, commands in COMMAND_GROUPS.items()
            for first in range(0, len(commands), across)
        ]
        advice = tr("Choose a command, then press its new key. The fixed keys always work too.")
        words = Text(
            self._message or advice, tone="accent" if self._message else "soft", kind="news"
        )
        changed = self.shell.settings.keys != DEFAULT_KEYS
        reset = Button(
            "reset", tr("Standard keys"), self._ask_to_reset, enabled=changed, icon="restart"
        )
        return Column(
            ScrollList(self._scroller, lines, partial(self._line, across)),
            Row(Column(steady(words), grow=1), reset, align="start"),
        )

    def dismiss(self) -> None:
        self._stop_waiting() if self._waiting_for else self.close()

    def _line(self, across: int, line: _Line) -> Node:
        gaps = (Space() for _ in range(across - len(line.commands)))
        row = Row(*map(self._command, line.commands), *gaps)
        return Column(Heading(tr(line.title), tone="accent"), row, gap="s") if line.title else row

    def _command(self, command: str) -> Node:
        name, waiting = command_name(command), command == self._waiting_for
        label = tr("Press a key") if waiting else self._keys_of(command)
        press = self._stop_waiting if waiting else partial(self._wait_for, command)
        buttons = [Button(_id_of(command), label, press, waiting, name=name, grow=1)]
        if self.shell.settings.keys[command] and not (waiting or needs_key(command)):
            label = tr("Remove the key for {command}", command=name)
            remove = partial(self._remove, command)
            buttons.append(Button(("remove", command), label, remove, icon="close", bare=True))
        words = Row(Text(name), words="", grow=1)
        return Row(Row(*buttons, gap="xs", width=_KEY_WIDTH), words, grow=1)

    def _keys_of(self, command: str) -> str:
        return "+".join(self.shell.keymap.keyboard_caps(command))

    def _where(self, command: str) -> str:
        name = command_name(command)
        return tr("“{command}” is now on {keys}.", command=name, keys=self._keys_of(command))

    def _wait_for(self, command: str) -> None:
        self.focused, self._waiting_for = _id_of(command), command
        self.catch_key, self._contested = partial(self._rebind, command), NO_KEY
        self._message = tr("Press the new key, or Esc to keep the old one.")

    def _stop_waiting(self, *news: str) -> None:
        self._waiting_for = self.catch_key = None
        self._message = " ".join(news)

    def _ask_to_reset(self) -> None:
        self._stop_waiting()
        answers = [
            Button("keep", tr("Keep my keys"), nothing),
            Button("standard", tr("Standard keys"), self._reset),
        ]
        text = tr("Your own keys will be forgotten.")
        self.shell.open(QuestionBox(self.shell, tr("Use the standard keys?"), text, answers))

    def _reset(self) -> None:
        self.shell.change_settings(keys=dict(DEFAULT_KEYS))

    def _remove(self, command: str) -> None:
        self.shell.change_settings(keys={**self.shell.settings.keys, command: NO_KEY})
        self.focused = _id_of(command)
        self._stop_waiting(self._where(command))

    def _rebind(self, command: str, held: tuple[str, ...]) -> None:
        keys = self.shell.settings.keys
        if held == fixed_keys(keys, command):
            self._remove(command)
            return
        key = "+".join(held).removeprefix("shift+")  # some layouts need it for their digits
        try:
            changed = rebound(keys, command, key)
        except KeyRefused as refusal:
            self._message, self._contested = str(refusal), NO_KEY
            return
        other = holder(keys, key) or fixed_holder(key) or command
        if other != command and key != self._contested:
            self._message, self._contested = self._clash(key, other), key
            return
        self.shell.change_settings(keys=changed)
        moved = [other] if other != command and changed[other] != keys[other] else []
        self._stop_waiting(*map(self._where, (command, *moved)))

    def _clash(self, key: str, other: str) -> str:
        cap, name = self.shell.keymap.cap_of_key(key), command_name(other)
        if self.shell.settings.keys[other] == key:
            advice = tr("Press it again to take it, or press another key.")
        else:
            advice = tr("Press it again to let this command come first, or press another key.")
        return " ".join((tr("{key} is used for “{command}”.", key=cap, command=name), advice))
