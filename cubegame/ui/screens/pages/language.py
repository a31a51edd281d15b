"""Choosing the language. Each is named in its own words, for a player who can read no other."""

from functools import partial

from cubegame.languages import AUTO, LANGUAGES, can_show, switch_language
from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.column import Column
from cubegame.wording import tr

_ACROSS = 3


class LanguagePage(Dialog):
    width = 640.0

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.focused = shell.settings.language
        self._why_not = ""
        self._names = {
            code: names.own if can_show(code, shell.host.can_draw) else names.english
            for code, names in LANGUAGES.items()
        }

    def fill(self, column: Column) -> None:
        canvas, names = column.canvas, {AUTO: tr("As the system"), **self._names}
        column.heading(tr("Language"))
        rows = range(0, len(names), _ACROSS)
        cells = [cell for _ in rows for cell in column.split(_ACROSS, 52, gap=10)]
        for cell, (code, name) in zip(cells, names.items(), strict=False):
            chosen = code == self.shell.settings.language
            widgets.button(canvas, cell, Button(code, name, partial(self._choose, code), chosen))
            canvas.controls[-1] = canvas.controls[-1]._replace(role="option", selected=chosen)
        if self._why_not:
            column.warning(self._why_not)
        else:
            column.paragraph(tr("The translations are made by a language model."), soft=True)

    def buttons(self) -> list[Button]:
        return [Button("done", tr("Done"), self.close)]

    def _choose(self, code: str) -> None:
        self._why_not = switch_language(code, self.shell.host.can_draw)
        self.shell.change_settings(language=code)
