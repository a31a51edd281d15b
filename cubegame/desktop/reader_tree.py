"""The narrator's scenes as AccessKit's tree, and AccessKit's requests as the narrator's."""

import sys
from collections.abc import Hashable
from itertools import count
from typing import Any, Literal

import accesskit
from accesskit import Action, Live, Role, Toggled

from cubegame.ui.narrator import Request, Scene, Speech
from cubegame.ui.toolkit.outline import NodeRole, ReaderNode
from cubegame.wording import tr

_ROLES: dict[NodeRole, Any] = {
    "screen": Role.GROUP,
    "box": Role.DIALOG,
    "heading": Role.HEADING,
    "text": Role.LABEL,
    "figure": Role.LABEL,
    "news": Role.LABEL,
    "table": Role.GRID,
    "row": Role.ROW,
    "cell": Role.CELL,
    "button": Role.BUTTON,
    "disabled": Role.BUTTON,
    "item": Role.BUTTON,
    "switch": Role.SWITCH,
    "choice": Role.RADIO_GROUP,
    "option": Role.RADIO_BUTTON,
    "slider": Role.SLIDER,
    "field": Role.TEXT_INPUT,
    "tab": Role.TAB,
}
_VERBS: dict[int, Literal["press", "focus", "more", "less", "set"]] = {
    int(Action.CLICK): "press",
    int(Action.FOCUS): "focus",
    int(Action.INCREMENT): "more",
    int(Action.DECREMENT): "less",
    int(Action.SET_VALUE): "set",
}
_WINDOW = 0


class ReaderTree:
    """Numbers the nodes, and keeps what the reader has, so that only changes are sent."""

    def __init__(self, title: str) -> None:
        self._title = title
        self._fresh_numbers = count(_WINDOW + 1)
        self._screen: Hashable = None
        self._numbers: dict[Hashable, int] = {}  # of that screen's nodes
        self._sent: dict[Hashable, ReaderNode] = {}
        self._speech, self._speech_number = Speech(), next(self._fresh_numbers)

    def update(self, scene: Scene, scale: float) -> Any:
        """A TreeUpdate. `scale` is the pixels to a layout unit."""
        if scene.screen.id != self._screen:
            self._screen, self._numbers, self._sent = scene.screen.id, {}, {}
        nodes = {node.id: node for node in scene.screen.walk()}
        update = accesskit.TreeUpdate(self._number(scene.focus))
        update.tree = accesskit.Tree(_WINDOW)
        for id, node in nodes.items():
            if node != self._sent.get(id):
                update.nodes.extend(self._converted(node))
        self._sent = nodes

        window = accesskit.Node(Role.WINDOW)
        window.set_label(self._title)
        window.set_bounds(_bounds(scene.screen))
        window.set_transform(accesskit.Affine([scale, 0, 0, scale, 0, 0]))
        window.push_child(self._number(scene.screen.id))
        if scene.speech != self._speech:  # a new node, as readers keep quiet about unchanged words
            self._speech, self._speech_number = scene.speech, next(self._fresh_numbers)
            if scene.speech.words:
                update.nodes.append((self._speech_number, _announcement(scene.speech)))
        if scene.speech.words:
            window.push_child(self._speech_number)
        update.nodes.append((_WINDOW, window))
        return update

    def request(self, asked: Any) -> Request | None:
        """None if the game has no such node or action."""
        node = next((id for id, number in self._numbers.items() if number == asked.target), None)
        if node is None or not (verb := _VERBS.get(int(asked.action))):
            return None
        return Request(self._screen, node, verb, asked.data[1] if asked.data else "")

    def _number(self, id: Hashable) -> int:
        if id not in self._numbers:
            self._numbers[id] = next(self._fresh_numbers)
        return self._numbers[id]

    def _converted(self, node: ReaderNode) -> list[tuple[int, Any]]:
        name, value, note = map(_printable, (node.name, node.value, node.note))
        node = node._replace(name=name, value=value, note=note)
        made = _described(node)
        made.set_children([self._number(child.id) for child in node.children])
        converted = [(self._number(node.id), made)]
        if node.role == "field":
            run = self._number((node.id, "text"))
            made.push_child(run)
            ends = (accesskit.TextPosition(run, min(at, len(node.value))) for at in node.selection)
            made.set_text_selection(accesskit.TextSelection(*ends))
            converted.append((run, _text_run(node)))
        return converted


def _described(node: ReaderNode) -> Any:
    made = accesskit.Node(_ROLES[node.role])
    made.set_bounds(_bounds(node))
    made.set_label(node.name)
    notes = [node.note]
    if made.role == Role.LABEL:
        made.set_value(node.name)
    elif node.role in ("field", "slider"):
        made.set_value(node.value)
        made.add_action(Action.SET_VALUE)
    elif node.role == "choice" and not node.children:
        made.set_role(Role.COMBO_BOX)
        made.set_value(node.value)
    elif node.role not in ("switch", "choice"):  # those say their value by their state
        notes.insert(0, node.value)
    if node.role == "disabled" and sys.platform == "linux":
        notes.append(tr("unavailable"))  # AccessKit 0.7 gives AT-SPI every button as enabled
    if any(notes):
        made.set_description(", ".join(filter(None, notes)))
    if node.selected is not None and node.role in ("switch", "option"):
        made.set_toggled(Toggled.TRUE if node.selected else Toggled.FALSE)
    elif node.selected is not None:
        made.set_selected(node.selected)
    if node.role == "disabled":
        made.set_disabled()
    if node.role == "box":
        made.set_modal()
    if node.role == "table":
        made.set_row_count(len(node.children))
        made.set_column_count(len(node.children[0].children))
    if node.span:
        made.set_numeric_value(node.span[0])
        made.set_min_numeric_value(0)
        made.set_max_numeric_value(node.span[1])
        made.set_numeric_value_step(1)
        made.add_action(Action.INCREMENT)
        made.add_action(Action.DECREMENT)
    if node.can_press:
        made.add_action(Action.CLICK)
    if node.can_focus:
        made.add_action(Action.FOCUS)
    return made


def _text_run(field: ReaderNode) -> Any:
    run = accesskit.Node(Role.TEXT_RUN)
    run.set_bounds(_bounds(field))
    run.set_value(field.value)
    run.set_character_lengths([len(character.encode()) for character in field.value])
    return run


def _announcement(speech: Speech) -> Any:
    made = accesskit.Node(Role.LABEL)
    made.set_label(_printable(speech.words))
    made.set_value(_printable(speech.words))
    made.set_live(Live.ASSERTIVE if speech.interrupts else Live.POLITE)
    return made


def _printable(text: str) -> str:
    """A title or a file's name may hold a null or half a character, which no system can carry."""
    return "".join(character if character.isprintable() else " " for character in text)


def _bounds(node: ReaderNode) -> Any:
    return accesskit.Rect(node.rect.x, node.rect.y, node.rect.right, node.rect.bottom)
