"""The general settings. Every change applies at once."""

from functools import partial

from cubegame.rules.actions import setting_action
from cubegame.settings.values import READERS, THEME_NAMES
from cubegame.ui.board.tiles import draw_tile
from cubegame.ui.parts.frames.dialog import QuestionBox, nothing
from cubegame.ui.parts.frames.page import SETTINGS, Page
from cubegame.ui.toolkit.buttons import RADIUS, Button, Card
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.inputs import Choice, Slider, Switch
from cubegame.ui.toolkit.layout import Column, Drawing, Node, Row
from cubegame.ui.toolkit.shapes import Rect
from cubegame.ui.toolkit.texts import Heading, Text
from cubegame.ui.toolkit.theme import THEMES
from cubegame.wording import in_context, marked, tr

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
_GRAPHICS = {"full": in_context("graphics", "Full"), "light": in_context("graphics", "Simple")}
_SAMPLE_TILES = 2, 16, 128, 2048
_STACKED_FROM = 1080  # an upright window this high has one column


class SettingsPage(Page):
    section, tab = SETTINGS, "general"

    def body(self) -> Node:
        volume = Slider("volume", tr("Volume"), self.shell.settings.volume, 100, self._set_volume)
        picture = _group(
            tr("Picture"),
            Row(*map(self._theme, THEME_NAMES), gap="s", align="stretch", grow=1),
            self._choice("graphics", tr("Graphics")),
            self._switch("fullscreen", tr("Full screen")),
            grow=1,
        )
        sound = _group(
            tr("Sound"), _labelled(tr("Volume"), volume), self._switch("muted", tr("Mute"))
        )
        width, height = self.shell.size
        if width < height and height >= _STACKED_FROM:
            return Column(picture, self._in_play(), sound)
        return Row(Column(picture, sound, grow=1), self._in_play(grow=1), align="stretch")

    def _in_play(self, grow: float = 0) -> Node:
        settings = [
            self._edge_rule(),
            self._switch("show_map", tr("Wings"), tr("They show the cube’s three hidden faces.")),
            self._switch("show_clock", tr("Clock"), tr("It shows how long you have played.")),
            self._switch("reduced_motion", tr("Reduced motion")),
            self._choice("animation", tr("Animation")),
            self._choice("click_arrows", tr("Click arrows")),
        ]
        evenly = (Column(each, pack="centre", grow=1) for each in settings if each)
        return _group(tr("In play"), *evenly, grow=grow)

    def _theme(self, name: str) -> Node:
        label = tr(_OPTIONS[name])
        return Card(
            Drawing(_draw_sample, name, still=True, grow=1),
            Text(label, "small", align="centre", lines=1),
            id=f"theme:{name}",
            name=tr("{name}: {value}", name=tr("Theme"), value=label),
            press=partial(self._set, "theme", name),
            role="option",
            words="",  # the name has them
            selected=name == self.shell.settings.theme,
            pad="s",
            grow=1,
        )

    def _edge_rule(self) -> Node | None:
        state, name = self.shell.free_play.session.state, tr("Edge merges")
        if state.board.flat:
            return None
        switch = Switch("edge_merges", name, state.edge_merges, self._ask_for_edge_merges)
        return _explained(switch, tr("On a cube, a slide also takes the tile over the edge."))

    def _switch(self, key: str, name: str, explanation: str = "") -> Node:
        switch = Switch(key, name, getattr(self.shell.settings, key), partial(self._set, key))
        return _explained(switch, explanation)

    def _choice(self, key: str, name: str) -> Node:
        names = _OPTIONS | _GRAPHICS if key == "graphics" else _OPTIONS
        labels = {option: tr(names[option]) for option in READERS[key].choices}
        chosen = getattr(self.shell.settings, key)
        return _labelled(name, Choice(key, name, labels, chosen, partial(self._set, key)))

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
        if on != state.edge_merges:
            self.shell.go.perform(setting_action(on))

    def _set(self, key: str, value: object) -> None:
        self.shell.change_settings(**{key: value})

    def _set_volume(self, volume: int) -> None:
        if (stepped := 5 * round(volume / 5)) != self.shell.settings.volume:
            self._set("volume", stepped)
            self.shell.host.play_sound("merge", 16)


def _group(title: str, *settings: Node, grow: float = 0) -> Node:
    return Card(Heading(title, tone="accent"), *settings, gap="m", grow=grow)


def _labelled(name: str, control: Node) -> Node:
    return Column(Text(name, "strong"), control, gap="xs")


def _explained(switch: Switch, explanation: str) -> Node:
    below = Text(explanation, "small", "soft") if explanation else None
    words = Column(Text(switch.name, "strong"), below, gap="none", grow=1)
    return Row(words, switch)


def _draw_sample(canvas: Canvas, rect: Rect, theme_name: str) -> None:
    """Four tiles, as they look in that theme."""
    canvas.box(rect, canvas.theme.disabled_text, RADIUS)
    canvas.theme = THEMES[theme_name]
    canvas.box(rect.inset(1), canvas.theme.background, RADIUS - 1)
    pitch = round(min(rect.width, rect.height) * 0.4)
    x, y = (round(middle) - pitch for middle in rect.centre)
    for place, value in enumerate(_SAMPLE_TILES):
        row, column = divmod(place, 2)
        draw_tile(canvas, Rect(x + column * pitch, y + row * pitch, pitch, pitch).inset(2), value)
