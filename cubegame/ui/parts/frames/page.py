"""A page: a whole window with one way back, and perhaps tabs to the other pages of its place."""

from functools import partial
from typing import NamedTuple

from cubegame.ui.parts.frames.form import Form
from cubegame.ui.parts.frames.notices import notice_card
from cubegame.ui.shell import Commands
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.focus import TABS
from cubegame.ui.toolkit.inputs import Choice
from cubegame.ui.toolkit.layout import Column, Node, Row, Space
from cubegame.ui.toolkit.texts import Heading
from cubegame.ui.toolkit.theme import Accent
from cubegame.wording import marked, tr

WIDEST = 1320  # beyond this, a page keeps to the middle of the window


class Tab(NamedTuple):
    label: str
    screen: str  # its name for `shell.go.screen`


class Section(NamedTuple):
    """Pages under one title."""

    title: str
    tabs: dict[str, Tab]
    accent: Accent | None = None

    @property
    def first(self) -> str:
        return next(iter(self.tabs.values())).screen


PUZZLES = Section(
    marked("Puzzles"),
    {
        "chapters": Tab(marked("Chapters"), "modes.puzzle.chapters:ChaptersPage"),
        "endless": Tab(marked("Endless"), "modes.endless.page:EndlessPage"),
        "own": Tab(marked("My puzzles"), "modes.puzzle.my_puzzles:MyPuzzlesPage"),
    },
    "violet",
)
PROGRESS = Section(
    marked("Progress"),
    {
        "records": Tab(marked("Records"), "screens.pages.records:RecordsPage"),
        "games": Tab(marked("Past games"), "screens.pages.history:HistoryPage"),
        "transfer": Tab(marked("Export & import"), "screens.pages.transfer:TransferPage"),
    },
)
SETTINGS = Section(
    marked("Settings"),
    {
        "general": Tab(marked("General"), "screens.pages.settings:SettingsPage"),
        "keys": Tab(marked("Keys"), "screens.pages.keys:KeysPage"),
        "language": Tab(marked("Language"), "screens.pages.language:LanguagePage"),
    },
)
LEARN = Section(marked("Learn"), {}, "pink")


class Page(Form):
    """Subclasses name their `section` and, if that has tabs, their `tab`, and give a `body`."""

    section: Section
    tab = ""

    @property
    def accent(self) -> Accent | None:  # type: ignore[override]
        return self.section.accent

    def body(self) -> Node:
        raise NotImplementedError

    def tree(self) -> Node:
        title, tabs = tr(self.section.title), self.section.tabs
        shortcut = () if self.focused == "back" else (Command.BACK,)
        back = Button("back", tr("Back"), self.close, icon="back", shortcut=shortcut)
        labels = {name: tr(tab.label) for name, tab in tabs.items()}
        choice = Choice(TABS, title, labels, self.tab, self._switch_to) if tabs else None
        bar = Row(back, Heading(title, "display", lines=1), Space(), choice, gap="l")
        body = self.body()
        body.grow = 1
        return Column(bar, notice_card(self.shell), body, pad="l", gap="l", widest=WIDEST)

    def commands(self) -> Commands:
        if not self.section.tabs:
            return super().commands()
        return super().commands() | {
            Command.NEXT_TAB: partial(self._step, 1),
            Command.PREVIOUS_TAB: partial(self._step, -1),
        }

    def _step(self, by: int) -> None:
        tabs = list(self.section.tabs)
        self._switch_to(tabs[(tabs.index(self.tab) + by) % len(tabs)])

    def _switch_to(self, tab: str) -> None:
        if tab != self.tab:
            self.close()
            self.shell.go.screen(self.section.tabs[tab].screen)
            if self.focused == TABS:
                self.shell.top.focused = TABS
