"""How to play, with the caps that are on the player's own keys."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cubegame.rules.state import State
from cubegame.ui.board.emblem import draw_emblem
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.keymap import SLIDES, TURNS, unshifted_twists
from cubegame.ui.pad.padmap import PadInUse, layer_buttons
from cubegame.ui.parts.frames.page import LEARN, Page
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Card
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.layout import Column, Drawing, FirstThatFits, Node, Row, Space
from cubegame.ui.toolkit.lists import ScrollList
from cubegame.ui.toolkit.pad import cap_labelled, cap_of
from cubegame.ui.toolkit.scroller import Scroller
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.texts import Heading, KeyCaps, Text
from cubegame.wording import marked, tr

_EXAMPLE = (2, "+"), (2, "="), (4, "")


class _Topic(NamedTuple):
    name: str
    text: str
    sets_of_caps: Sequence[Sequence[str]]


class HelpPage(Page):
    section = LEARN._replace(title=marked("How to play"))
    focused = "back"  # its only control

    def __init__(self, shell: Shell, state: State) -> None:
        super().__init__(shell)
        self._state, self._scroller = state, Scroller()

    def body(self) -> Node:
        pad, (width, height) = self.shell.pad, self.shell.size
        topics = [*(self._moves_by_pad(pad) if pad else self._moves()), *self._aids()]
        cards = ScrollList(self._scroller, topics, _topic_card, fill=True, grow=2)
        if width < height:
            return Column(self._aim(), cards)
        return Row(self._aim(), cards, align="stretch")

    def _aim(self) -> Node:
        board = self._state.board
        ending = [tr("The game ends when every square is full and no neighbours match.")]
        if board.flat:
            aim = tr("Merge equal tiles to make 2048. Each slide adds a new tile.")
            ending.append(tr("Keep your highest tile in a corner."))
        else:
            aim = tr("Merge equal tiles to make 2048. Each slide or twist adds a new tile.")
        return Card(
            Drawing(draw_emblem, board, still=True, grow=1),
            Drawing(_draw_example, still=True, height=self.shell.scale.control),
            Text(aim, "strong", align="centre"),
            Text(" ".join(ending), tone="soft", align="centre"),
            accent="pink",
            gap="l",
            grow=0.8,
        )

    def _aids(self) -> Iterator[_Topic]:
        keymap = self.shell.keymap
        text = tr(
            "Go back as far as you like; {key} redoes. You get the same new tiles.",
            key=keymap.keys_for(Command.REDO),
        )
        yield _Topic(tr("Undo"), text, [keymap.caps(Command.UNDO)])
        text = tr(
            "Shows where to look. Ask again for the move, then the plan. {key} plays it.",
            key=keymap.keys_for(Command.CONFIRM),
        )
        yield _Topic(tr("Hint"), text, [keymap.caps(Command.HINT)])

    def _moves(self) -> Iterator[_Topic]:
        keymap, flat = self.shell.keymap, self._state.board.flat
        if flat:
            how = tr("Swipe anywhere. Every tile slides as far as it can, and equal ones merge.")
        else:
            how = " ".join((tr("Drag on the front face. Only its tiles slide."), self._edge_rule()))
        yield _Topic(tr("Slide"), how, [keymap.shared_caps(SLIDES), keymap.slide_caps()])
        if not flat:
            yield self._twisting()
            text = tr(
                "Drag beside the cube, or click a face to bring it to the front. Turning is free."
            )
            yield _Topic(tr("Turn"), text, [keymap.shared_caps(TURNS)])
            if self.shell.settings.show_map:
                text = tr(
                    "They are the three hidden faces, opened out. Drag along one to twist. "
                    "Point at an outer square to see what it touches."
                )
                yield _Topic(tr("Wings"), text, [])

    def _moves_by_pad(self, pad: PadInUse) -> Iterator[_Topic]:
        board, how = self._state.board, tr("Push the D-pad or the left stick.")
        if board.flat:
            rule = [tr("Every tile slides as far as it can, and equal ones merge.")]
        else:
            rule = [tr("Only the tiles of the front face slide."), self._edge_rule()]
        yield _Topic(tr("Slide"), " ".join((how, *rule)), [[cap_labelled("dpad")]])
        if not board.flat:
            text = tr(
                "Hold one of these to light up its row and column. "
                "Then push left or right to twist the row, or up or down for the column."
            )
            caps = [cap_of(button, pad.make) for button in layer_buttons(board)]
            yield _Topic(tr("Twist"), text, [caps])
            text = tr("Push the right stick. Turning is free.")
            yield _Topic(tr("Turn"), text, [[cap_labelled("stick")]])

    def _twisting(self) -> _Topic:
        keymap, board = self.shell.keymap, self._state.board
        twists = unshifted_twists(board)
        caps = [keymap.shared_caps(twists)]
        if keymap.shift_reverses(board):
            text = tr(
                "Drag a row of the right face, or a column of the top. "
                "Each layer has a key, and with Shift it goes the other way."
            )
        else:
            caps.append(keymap.shared_caps([twist.reverse for twist in twists]))
            text = tr(
                "Drag a row of the right face, or a column of the top. "
                "Each layer has a key for each way, in the order of their numbers."
            )
        return _Topic(tr("Twist"), text, caps)

    def _edge_rule(self) -> str:
        if self._state.edge_merges:
            return tr("A tile also takes an equal one from just over the edge (marked =).")
        return tr("Edge merges are off, so tiles merge only on one face.")


def _topic_card(topic: _Topic) -> Node:
    name = Heading(topic.name, tone="accent", lines=1)
    caps = [KeyCaps(each) for each in topic.sets_of_caps]
    head = FirstThatFits(Row(name, Space(), *caps), Column(name, *caps, gap="xs"))
    return Card(head, Text(topic.text), gap="xs", pack="centre")


def _draw_example(canvas: Canvas, rect: Rect) -> None:
    side, (middle, y) = rect.height, rect.centre
    for place, (value, sign) in enumerate(_EXAMPLE, -1):
        x = round(middle + place * side * 1.8)
        draw_tile(canvas, Rect.around((x, y), side, side), value)
        canvas.text(sign, (x + side * 0.9, y), side / 2, canvas.theme.soft_text, "bold", "centre")
