"""How to play, with the caps that are on the player's own keys."""

import sys

from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.keymap import ARROW_CAPS, LAYER_TWISTS
from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.widgets import Button

_CONTROL = "Cmd" if sys.platform == "darwin" else "Ctrl"


class HelpBox(Dialog):
    width = 720.0

    def fill(self, column: Column) -> None:
        keymap, arrows = self.shell.keymap, list(ARROW_CAPS.values())
        self._draw_example(column)
        column.heading("How to play")
        column.paragraph("Merge equal tiles to make 2048. Each slide or twist adds a new tile.")
        column.y += 6
        self._row(
            column,
            "Slide",
            "Drag on the front face. Only its tiles slide. With edge merges on, a tile also "
            "takes an equal one from just over the edge (marked =).",
            [*arrows, "or", *keymap.slide_caps()],
        )
        self._row(
            column,
            "Twist",
            "Drag a row of the right face, or a column of the top, to bring other tiles round. "
            "With Shift, the keys go the other way.",
            [keymap.cap(layer) for layer in LAYER_TWISTS],
        )
        self._row(
            column,
            "Turn",
            "Drag beside the cube, or click a face on the map. Turning is free: no move and "
            "no new tile.",
            ["Shift", *arrows],
        )
        self._row(
            column, "Undo", f"As many moves as you like. {_CONTROL}+Y redoes.", [_CONTROL, "Z"]
        )
        self._row(column, "Hint", "Shows a good move. Ask again to play it.", [keymap.cap("hint")])
        column.paragraph("The game ends when the cube is full and no neighbours match.", soft=True)

    def buttons(self) -> list[Button]:
        return [Button("got_it", "Got it", self.close, primary=True)]

    def _draw_example(self, column: Column) -> None:
        left = column.x + column.width - 172
        for number, (value, sign) in enumerate(((2, "+"), (2, "="), (4, ""))):
            rect = Rect(left + 68 * number, column.y, 36, 36)
            draw_tile(column.canvas, rect, value)
            at = (rect.right + 16, rect.centre[1])
            column.canvas.text(sign, at, 20, column.canvas.theme.soft_text, "bold", "centre")

    def _row(self, column: Column, name: str, text: str, caps: list[str]) -> None:
        canvas, theme = column.canvas, column.canvas.theme
        canvas.box(column.take(1, gap=10), theme.button)
        middle = column.y + 13
        canvas.text(name, (column.x, middle), 19, theme.accent_line, "bold")
        x = widgets.key_caps(canvas, caps, column.x + 70, middle)
        left = max(column.x + 350, x + 12)
        height = canvas.paragraph(text, (left, column.y + 2), column.x + column.width - left, 15)
        column.take(max(26, round(height) + 2), gap=10)
