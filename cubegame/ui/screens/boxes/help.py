"""How to play, with the caps that are on the player's own keys."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cubegame.rules.state import State
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.keymap import SLIDES, TURNS, unshifted_twists
from cubegame.ui.pad.padmap import PadInUse, layer_buttons
from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.pad import cap_labelled, cap_of
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import tr

_NAME_SIZE, _GAP = 18, 14


class _Row(NamedTuple):
    name: str
    text: str
    lines_of_caps: Sequence[Sequence[str]]


class HelpBox(Dialog):
    width = 768.0

    def __init__(self, shell: Shell, state: State) -> None:
        super().__init__(shell)
        self._state = state

    def fill(self, column: Column) -> None:
        keymap, board = self.shell.keymap, self._state.board
        self._draw_example(column)
        column.heading(tr("How to play"))
        if board.flat:
            aim = tr("Merge equal tiles to make 2048. Each slide adds a new tile.")
        else:
            aim = tr("Merge equal tiles to make 2048. Each slide or twist adds a new tile.")
        column.paragraph(aim, soft=True)
        rows = list(self._moves_by_pad(self.shell.pad) if self.shell.pad else self._moves())
        text = tr(
            "Go back as far as you like; {key} redoes. You get the same new tiles.",
            key=keymap.keys_for(Command.REDO),
        )
        rows.append(_Row(tr("Undo"), text, [keymap.caps(Command.UNDO)]))
        text = tr(
            "Shows where to look. Ask again for the move, then the plan. {key} plays it.",
            key=keymap.keys_for(Command.CONFIRM),
        )
        rows.append(_Row(tr("Hint"), text, [keymap.caps(Command.HINT)]))
        _draw_rows(column, rows)
        ending = [tr("The game ends when every square is full and no neighbours match.")]
        if board.flat:
            ending.append(tr("Keep your highest tile in a corner."))
        column.paragraph(" ".join(ending), soft=True)

    def _moves(self) -> Iterator[_Row]:
        keymap, flat = self.shell.keymap, self._state.board.flat
        if flat:
            how = tr("Swipe anywhere. Every tile slides as far as it can, and equal ones merge.")
        else:
            how = " ".join((tr("Drag on the front face. Only its tiles slide."), self._edge_rule()))
        yield _Row(tr("Slide"), how, [keymap.shared_caps(SLIDES), keymap.slide_caps()])
        if not flat:
            yield self._twisting()
            text = tr("Drag beside the cube, or click a face on the map. Turning is free.")
            yield _Row(tr("Turn"), text, [keymap.shared_caps(TURNS)])

    def _moves_by_pad(self, pad: PadInUse) -> Iterator[_Row]:
        board, how = self._state.board, tr("Push the D-pad or the left stick.")
        if board.flat:
            rule = [tr("Every tile slides as far as it can, and equal ones merge.")]
        else:
            rule = [tr("Only the tiles of the front face slide."), self._edge_rule()]
        yield _Row(tr("Slide"), " ".join((how, *rule)), [[cap_labelled("dpad")]])
        if not board.flat:
            text = tr(
                "Hold one of these to light up its row and column. "
                "Then push left or right to twist the row, or up or down for the column."
            )
            caps = [cap_of(button, pad.make) for button in layer_buttons(board)]
            yield _Row(tr("Twist"), text, [caps])
            text = tr("Push the right stick. Turning is free.")
            yield _Row(tr("Turn"), text, [[cap_labelled("stick")]])

    def _twisting(self) -> _Row:
        keymap, board = self.shell.keymap, self._state.board
        twists = unshifted_twists(board)
        caps = [keymap.shared_caps(twists)]
        if keymap.shift_reverses(board):
            text = tr(
                "Drag a row of the right face, or a column of the top. The keys twist "
                "rows 1–{size}, then columns 1–{size}; with Shift, the other way.",
                size=board.size,
            )
        else:
            caps.append(keymap.shared_caps([twist.reverse for twist in twists]))
            text = tr(
                "Drag a row of the right face, or a column of the top. The keys twist "
                "rows 1–{size}, then columns 1–{size}; the lower keys, the other way.",
                size=board.size,
            )
        return _Row(tr("Twist"), text, caps)

    def _edge_rule(self) -> str:
        if self._state.edge_merges:
            return tr("A tile also takes an equal one from just over the edge (marked =).")
        return tr("Edge merges are off, so tiles merge only on one face.")

    def buttons(self) -> list[Button]:
        return [Button("got_it", tr("Got it"), self.close, primary=True)]

    def _draw_example(self, column: Column) -> None:
        left = column.x + column.width - 172
        with column.canvas.unread():
            for number, (value, sign) in enumerate(((2, "+"), (2, "="), (4, ""))):
                rect = Rect(left + 68 * number, column.y, 36, 36)
                draw_tile(column.canvas, rect, value)
                at = (rect.right + 16, rect.centre[1])
                column.canvas.text(sign, at, 20, column.canvas.theme.soft_text, "bold", "centre")


def _draw_rows(column: Column, rows: Sequence[_Row]) -> None:
    """A table whose columns of names and of caps are as wide as their widest entry."""
    canvas, theme = column.canvas, column.canvas.theme
    names = max(canvas.text_width(row.name, _NAME_SIZE, "bold") for row in rows)
    keys = max(widgets.caps_width(canvas, caps) for row in rows for caps in row.lines_of_caps)
    caps_left = column.x + round(names) + _GAP
    left = caps_left + round(keys) + _GAP
    for name, text, lines_of_caps in rows:
        canvas.box(column.take(1, gap=8), theme.button)
        middle = column.y + 13
        with canvas.read_as(name, "heading"):
            canvas.text(name, (column.x, middle), _NAME_SIZE, theme.accent_line, "bold")
        for place, caps in enumerate(lines_of_caps):
            widgets.key_caps(canvas, caps, caps_left, middle + 30 * place)
        height = canvas.paragraph(text, (left, column.y + 2), column.x + column.width - left, 15)
        column.take(max(30 * len(lines_of_caps) - 4, round(height) + 2), gap=8)
