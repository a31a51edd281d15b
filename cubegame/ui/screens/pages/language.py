"""Choosing the language. Each is named in its own words, for a player who can read no other."""

from functools import partial

from cubegame.languages import AUTO, LANGUAGES, can_show, switch_language
from cubegame.ui.parts.frames.page import SETTINGS, Page
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Card
from cubegame.ui.toolkit.layout import Column, Node
from cubegame.ui.toolkit.lists import ScrollList
from cubegame.ui.toolkit.scroller import Scroller
from cubegame.ui.toolkit.texts import Text
from cubegame.wording import tr


class LanguagePage(Page):
    section, tab = SETTINGS, "language"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.focused = shell.settings.language
        self._scroller = Scroller()
        self._why_not = ""  # the language chosen last cannot be shown
        self._names = {
            code: names.own if can_show(code, shell.host.can_draw) else names.english
            for code, names in LANGUAGES.items()
        }

    def body(self) -> Node:
        cell = 340 if self.shell.scale.roomy else 240
        cards = ScrollList(self._scroller, [AUTO, *LANGUAGES], self._card, cell, "m", fill=True)
        if self._why_not:
            return Column(cards, Text(self._why_not, tone="warning", align="centre"))
        note = tr("The translations are made by a language model.")
        return Column(cards, Text(note, tone="soft", align="centre"))

    def _card(self, code: str) -> Node:
        name = self._names.get(code) or tr("As the system")
        return Card(
            Text(name, "display", align="centre"),
            id=code,
            name=name,
            press=partial(self._choose, code),
            role="option",
            selected=code == self.shell.settings.language,
            pack="centre",
        )

    def _choose(self, code: str) -> None:
        self._why_not = switch_language(code, self.shell.host.can_draw)
        self.shell.change_settings(language=code)
