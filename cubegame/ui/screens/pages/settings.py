"""The settings box. Every change applies at once."""

from collections.abc import Callable

from cubegame.rules.actions import Action, setting_action
from cubegame.settings.values import ANIMATION_SPEEDS, CLICK_ARROWS, GRAPHICS, THEME_NAMES
from cubegame.ui.parts.dialog import Dialog, QuestionBox, nothing
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import in_context, marked, tr

_CONTROL_WIDTH = 370
_SWITCHES = {
    "muted": marked("Mute"),
    "reduced_motion": marked("Reduced motion"),
    "show_map": marked("Map of the cube"),
    "show_clock": marked("Clock"),
    "fullscreen": marked("Full screen"),
}
_OPTIONS = {
    "dark": marked("Dark"),
    "light": in_context("theme", "Light"),
    "high-contrast": marked("High contrast"),
    "auto": marked("Auto"),
    "relaxed": marked("Relaxed"),
    "normal": marked("Normal"),
    "fast": marked("Fast"),
    "instant": marked("Instant"),
    "near": marked("Near"),
    "always": marked("Always"),
    "never": marked("Never"),
}
_GRAPHICS = {"full": in_context("graphics", "Full"), "light": in_context("graphics", "Light")}


class SettingsPage(Dialog):
    width = 640.0

    def __init__(self, shell: Shell, perform: Callable[[Action], None]) -> None:
        """`perform` makes an action in the saved game."""
        super().__init__(shell)
        self._perform = perform

    def fill(self, column: Column) -> None:
        shell, canvas, state = self.shell, column.canvas, self.shell.free_play.session.state
        column.heading(tr("Settings"))
        name = tr("Edge merges")
        rect = self._row(column, name, tr("On a cube, a slide also takes the tile over the edge."))
        on = shell.settings.edge_merges if state.board.flat else state.edge_merges
        widgets.switch(canvas, rect, "edge_merges", name, on, self._ask_for_edge_merges)
        self._choice(column, tr("Theme"), "theme", THEME_NAMES)
        self._choice(column, tr("Graphics"), "graphics", GRAPHICS)
        self._choice(column, tr("Animation"), "animation", ANIMATION_SPEEDS)
        self._choice(column, tr("Click arrows"), "click_arrows", CLICK_ARROWS)
        name, volume = tr("Volume"), shell.settings.volume
        widgets.slider(
            canvas, self._row(column, name), "volume", name, volume, 100, self._set_volume
        )
        switches = list(_SWITCHES.items())
        for first in range(0, len(switches), 2):
            for (key, label), cell in zip(
                switches[first:], column.split(2, 36, gap=6), strict=False
            ):
                self._switch(canvas, cell, tr(label), key)

    def buttons(self) -> list[Button]:
        return [
            Button("language", tr("Language"), self.shell.go.languages),
            Button("keys", tr("Change keys"), self.shell.go.keys),
            Button("done", tr("Done"), self.close, primary=True),
        ]

    def _row(self, column: Column, label: str, explanation: str = "") -> Rect:
        """Draws the words, and returns the place for the control."""
        canvas, row = column.canvas, column.take(50 if explanation else 36, gap=7)
        canvas.text(label, (row.x, row.y + 18), 18, weight="semibold")
        if explanation:
            canvas.text(explanation, (row.x, row.y + 41), 15, canvas.theme.soft_text)
        return Rect(row.right - _CONTROL_WIDTH, row.centre[1] - 18, _CONTROL_WIDTH, 36)

    def _switch(self, canvas: Canvas, cell: Rect, label: str, key: str) -> None:
        if key in list(_SWITCHES)[1::2]:
            cell = Rect(cell.x + 20, cell.y, cell.width - 20, cell.height)
        else:
            cell = cell._replace(width=cell.width - 20)
        canvas.text(label, (cell.x, cell.centre[1]), 18, weight="semibold")
        on = getattr(self.shell.settings, key)
        widgets.switch(canvas, cell, key, label, on, lambda new: self._set(key, new))

    def _choice(self, column: Column, label: str, key: str, options: tuple[str, ...]) -> None:
        rect, chosen = self._row(column, label), getattr(self.shell.settings, key)
        names = _OPTIONS | _GRAPHICS if key == "graphics" else _OPTIONS
        labels = {option: tr(names[option]) for option in options}
        widgets.choice(
            column.canvas, rect, key, label, labels, chosen, lambda new: self._set(key, new)
        )

    def _ask_for_edge_merges(self, on: bool) -> None:
        state = self.shell.free_play.session.state
        if state.over or not state._replace(edge_merges=on).over:
            self._set_edge_merges(on)
            return
        text = tr("The cube is full, and its only pairs lie across an edge.")
        answers = [
            Button("keep_on", tr("Keep them on"), nothing),
            Button("switch_off", tr("Switch off"), lambda: self._set_edge_merges(on)),
        ]
        self.shell.open(QuestionBox(self.shell, tr("This would end your game"), text, answers))

    def _set_edge_merges(self, on: bool) -> None:
        self.shell.free_play.choose_edge_merges(on)
        state = self.shell.free_play.session.state
        if on != state.edge_merges and not state.board.flat:
            self._perform(setting_action(on))

    def _set(self, key: str, value: object) -> None:
        self.shell.change_settings(**{key: value})

    def _set_volume(self, volume: int) -> None:
        if (stepped := 5 * round(volume / 5)) != self.shell.settings.volume:
            self._set("volume", stepped)
            self.shell.host.play_sound("merge", 16)
