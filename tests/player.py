"""Plays the screens without a window, on a clock of its own."""

from datetime import date

from cubegame.coach.process import Coach
from cubegame.game.formats.game_file import GameFile
from cubegame.game.timeline import Timeline
from cubegame.jobs import finished
from cubegame.languages import switch_language
from cubegame.modes.launch import Launch
from cubegame.render.fonts import can_draw, text_width
from cubegame.rules.state import starting_state
from cubegame.settings.file import SettingsFile
from cubegame.storage.library import Library
from cubegame.ui.board.handles import WingName
from cubegame.ui.host import Host
from cubegame.ui.navigator import start_shell
from cubegame.ui.toolkit.events import Copied, KeyPress, PointerDown, PointerMove, PointerUp
from cubegame.ui.toolkit.shapes import TextLine
from cubegame.wording import language
from tests.boards import names
from tests.waiting import wait_until

TO_EDITOR = ("Home", "puzzles", "My puzzles", "new")


def set_up(tiles, seed=0, edge_merges=True):
    return GameFile(Timeline(starting_state(seed, edge_merges, tiles)), set_up=True)


class Player:
    def __init__(self, home, size=(1280, 800), today=date(2026, 3, 14), **opening):
        self.sounds = []
        self.size, self.today = size, today
        self.clipboard = []  # None where there is no clipboard
        host = Host(
            text_width,
            str.upper,
            self._hear,
            Coach(),
            self._copy,
            self._paste,
            can_draw,
            lambda: self.today,
        )
        home.mkdir(parents=True, exist_ok=True)  # as the window's lock does
        settings_file = SettingsFile(home / "settings.toml")
        switch_language(settings_file.values.language, can_draw)
        library = Library(home)
        self.shell = start_shell(host, settings_file, library, Launch(**opening), 100.0)
        library.wait_until_read()  # as it is long before a player's first click
        self.play = self.shell.screens[0]
        self.wait(1)

    def _hear(self, name, value):
        self.sounds.append((name, value))

    def _copy(self, text):
        if self.clipboard is not None:
            self.clipboard.append(text)
        return finished(Copied.NO if self.clipboard is None else Copied.YES)

    def _paste(self):
        return finished(None if self.clipboard is None else "".join(self.clipboard[-1:]))

    @property
    def state(self):
        return self.play.session.state

    @property
    def actions(self):
        return names(self.play.session.game.timeline.actions)

    @property
    def top(self):
        return self.shell.top

    def quit(self):
        self.shell.close_all()
        self.shell.library.close()
        self.shell.host.coach.close()

    def wait(self, seconds):
        """Lets the time pass in a few frames, and returns the last picture."""
        for _ in range(4):
            self.shell.advance(self.shell.now + seconds / 4, self.size)
            picture = self.shell.picture()
        return picture

    def wait_for(self, condition):
        """For the coach, who works in real time."""
        wait_until(lambda: self.wait(0.2) and condition())

    def send(self, *events):
        for event in events:
            self.shell.handle(event)

    def press(self, keys, pause=1.0):
        """Keys such as "shift+1 control+z left", with a pause after each."""
        for chord in keys.split():
            *held, key = chord.split("+")
            name = f"arrow_{key}" if key in ("left", "right", "up", "down") else key
            self.send(KeyPress(name, name, "shift" in held, "control" in held))
            self.wait(pause)

    def control(self, name):
        """By its id, or else by the English of the words on it, as a player would find it."""
        controls = {control.id: control for control in self.shell.controls()}
        if name in controls:
            return controls[name]
        words = language().catalogue.gettext(name)
        labels = [
            s for s in self.shell.picture().shapes if isinstance(s, TextLine) and s.text == words
        ]
        for label in reversed(labels):
            for control in controls.values():
                is_a_wing = isinstance(control.id, WingName)  # one is called "Back" too
                if control.rect.contains(label.x, label.y) and not is_a_wing:
                    return control
        for control in controls.values():
            if control.tip == words:
                return control
        raise AssertionError(f"{name!r} is not among {list(controls)}, nor on one of them")

    def click(self, *wanted):
        for name in wanted:
            at = self.control(name).rect.centre
            self.send(PointerMove(*at), PointerDown(*at), PointerUp(*at))
            self.wait(1)

    def point_at(self, square):
        return self.top.view.camera.project(self.top.view.camera.seats[square].centre)

    def drag(self, square, dx, dy, release=True):
        x, y = self.point_at(square)
        self.send(PointerDown(x, y), PointerMove(x + dx, y + dy))
        if release:
            self.send(PointerUp(x + dx, y + dy))
        return self.wait(1)

    def text(self):
        shapes = self.shell.picture().shapes
        return " ".join(shape.text for shape in shapes if isinstance(shape, TextLine))
