"""The game for a screen reader: what is on screen, what to say aloud, and what the reader asks."""

import math
from collections.abc import Hashable
from typing import Literal, NamedTuple

from cubegame.ui.shell import Screen, Shell
from cubegame.ui.toolkit.commands import Edit
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.events import Typed
from cubegame.ui.toolkit.outline import Part, ReaderNode, outline
from cubegame.ui.toolkit.passages import Passage, spoken
from cubegame.ui.toolkit.shapes import Rect

PAUSE_SECONDS = 0.3  # the least between two announcements; of those due meanwhile, the last counts


class Speech(NamedTuple):
    number: int = 0  # so that the same words can be said twice
    words: str = ""
    interrupts: bool = False  # it answers the player's input, so all before it is stale


class Scene(NamedTuple):
    """All that a reader is given at one time."""

    screen: ReaderNode  # its id is new for each screen that comes to the top
    focus: Hashable
    speech: Speech


class Request(NamedTuple):
    screen: Hashable
    node: Hashable
    verb: Literal["press", "focus", "more", "less", "set"]
    value: str | float = ""  # to set


class Narrator:
    """While it is open, the shell's frames keep what a reader needs."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._top: Screen | None = None
        self._screen = ReaderNode(Part("screen", 0), "screen", "", Rect(0, 0, 0, 0))
        self._screens_seen = 0
        self._outlined: object = None  # the canvas that `_screen` was made from
        self._cell: Hashable = None  # the one that the reader moved the focus to
        self._heard: set[Hashable] = set()
        # A reader announces only what comes after its first scene.
        self._speech, self._quiet_until = Speech(), shell.now + PAUSE_SECONDS
        shell.messages.listening = True
        shell.messages.announce("")
        shell.invalidate()

    def close(self) -> None:
        self._shell.messages.listening = False

    @property
    def due_at(self) -> float:
        """When something that is held back may be said."""
        return self._quiet_until if self._shell.now < self._quiet_until else math.inf

    def scene(self) -> Scene:
        shell = self._shell
        if (canvas := shell.canvas()) is not self._outlined:
            if shell.top is not self._top:
                self._top, self._cell, self._heard = shell.top, None, set()
                self._screens_seen += 1
                self._speech = self._speech._replace(words="")
            self._outlined, nodes = canvas, tuple(outline(canvas))
            name = next((node.name for node in nodes if node.role == "heading"), "")
            id, window = Part("screen", self._screens_seen), Rect(0, 0, *shell.size)
            self._screen = ReaderNode(id, "box" if shell.top.is_box else "screen", name, window)
            self._screen = self._screen._replace(children=nodes)
        focus = self._focus()
        if shell.now >= self._quiet_until:
            self._speak(focus)
        return Scene(self._screen, focus.id, self._speech)

    def obey(self, request: Request) -> None:
        """Does what a click or Tab would. A request that is meant for a screen now gone is lost."""
        shell = self._shell
        if request.screen != self._screen.id or shell.top is not self._top:
            return
        if control := next((each for each in shell.controls() if each.id == request.node), None):
            self._work(control, request)
        elif request.verb == "focus" and isinstance(request.node, Part):
            shell.top.focused, shell.top.tabbed, self._cell = None, False, request.node
            if isinstance(request.node.number, tuple):
                row, column = request.node.number
                passages = (each for each in shell.canvas().reading if isinstance(each, Passage))
                rows = [cells for passage in passages for cells in passage.rows]
                if max(row, column) < len(rows):  # or the board has just become a smaller one
                    rows[row][column].choose()
        shell.invalidate()

    def _work(self, control: Control, request: Request) -> None:
        top, (_, _, verb, value) = self._shell.top, request
        if verb == "focus" and not control.shortcut:
            top.focused, top.tabbed = control.part_of or control.id, True
        elif verb == "press" and control.press:
            control.press()
        elif verb in ("more", "less") and control.adjust:
            control.adjust(1 if verb == "more" else -1)
        elif verb == "set" and control.edit and isinstance(value, str):
            control.edit(Edit.SELECT_ALL)
            control.edit(Typed(value))
        elif verb == "set" and control.span and isinstance(value, float) and math.isfinite(value):
            control.span.set_to(value)

    def _focus(self) -> ReaderNode:
        """The control that has it, or its chosen option. With none, the board has it."""
        nodes = {node.id: node for node in self._screen.walk()}
        if node := nodes.get(self._shell.top.focused):
            return next((option for option in node.children if option.selected), node)
        return nodes.get(self._cell) or nodes.get(Part("table", 0)) or self._screen

    def _speak(self, focus: ReaderNode) -> None:
        """Says the answer to the last input, and then whatever is new on screen."""
        messages = self._shell.messages
        news = {
            node.name if node.role == "news" else node.id: node.name  # a figure is told only once
            for node in self._screen.children
            if node.role in ("news", "figure")
        }
        fresh = [words for key, words in news.items() if key not in self._heard]
        # Readers follow the value of a slider or a field, but not what a button shows.
        shows = focus.id, focus.value
        if (
            focus.role in ("button", "item")
            and focus.id in self._heard
            and shows not in self._heard
        ):
            fresh.insert(0, focus.value)
        self._heard = {*news, focus.id, shows}
        answer = [messages.announcement, messages.unspoken]
        messages.announce("")
        if words := spoken([*answer, *fresh]):
            self._speech = Speech(self._speech.number + 1, words, interrupts=any(answer))
            self._quiet_until = self._shell.now + PAUSE_SECONDS
