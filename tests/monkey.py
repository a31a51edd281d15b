"""A seeded monkey that uses the game at random in a real window, then checks that all agrees.

    python -m tests.monkey [EVENTS [SEED]]

It brings its own X server and folder. Keys, clicks, drags, resizes and focus changes all come
through X; the game runs in this process only so that the monkey can aim, and check afterwards.
The gamepad is SDL's virtual one, and is now and then unplugged for another make. It pastes
codes, game files and boards, whole or damaged, and changes the language.
"""

import json
import random
import subprocess
import sys
import time
from collections import Counter
from subprocess import DEVNULL

from cubegame import suggest
from cubegame.game.timeline import Timeline
from cubegame.languages import LANGUAGES
from cubegame.modes.launch import Launch
from cubegame.storage.crash_reports import LOG_NAME
from cubegame.storage.folders import data_folder
from cubegame.storage.reading import read_saved_game
from cubegame.ui.modes.daily.screen import DailyScreen
from cubegame.ui.screens.boxes.review import ReviewBox
from cubegame.ui.toolkit.events import PointerLeft
from cubegame.wording import language
from tests.boards import act
from tests.virtual_pad import BUTTONS, TRIGGERS, USB_IDS, VirtualPad, wait_for_sdl
from tests.xserver import ROOT, key_codes, private_desktop

GAME_KEYS = [*"wasd123456", "arrow_left", "arrow_right", "arrow_up", "arrow_down"]
OTHER_KEYS = ["escape", "escape", "escape", "enter", "tab", "space", "h", "n", "f1", "home", "end"]
OTHER_KEYS += ["control+z", "control+y", "page_down", "j", "f11", "control+v", "backspace"]
OTHER_KEYS += ["control+a", "control+x", "control+arrow_left", "shift+tab", "delete", "r", "t"]
PAD_INPUTS = [*BUTTONS, *TRIGGERS, *["a", "left", "right", "up", "down"] * 2]
PAD_SHARE, PASTE_SHARE, LANGUAGE_SHARE = 0.25, 0.02, 0.01  # of the bursts
PAD_SECONDS = 0.012  # for the game's thread to see a change
BURST = 8  # events sent at once, so that several often land in one frame


def texts_to_paste():
    samples, cases = ROOT / "tests/samples", ROOT / "tests/cases/typed.jsonl"
    challenges = (samples / "code-v2.txt").read_text(encoding="utf-8").split()
    files = [path.read_text(encoding="utf-8") for path in sorted(samples.glob("shared-v2/*-*"))]
    boards = [json.loads(line)["text"] for line in cases.read_text(encoding="utf-8").splitlines()]
    others = [str(samples / "progress-v1.cube2048"), "{0} %s 日本語 עברית 🥇", "x/" * 30_000]
    return [*challenges * 5, *files, *boards, *others * 2]


class Monkey:
    def __init__(self, desktop, app, seed):
        self.app, self.rng = app, random.Random(seed)
        self.window = app.window.output.get_window_handle().get_int_handle()
        self.root = desktop.run("xwininfo", "-root", "-int").split()[3]
        self.seen, self.texts = Counter(), texts_to_paste()
        wait_for_sdl()
        self.pad, self.held = VirtualPad(), []

    def point(self):
        width, height = self.app.window.size
        return self.rng.uniform(4, width - 4), self.rng.uniform(4, height - 4)

    def move_to(self, x, y):
        (left, top), scale = self.app.window.output.get_properties().origin, self.app.window.scale
        return f"mousemove {max(0, left + round(x * scale))} {max(0, top + round(y * scale))}"

    def event(self):
        """The xdotool commands for one event."""
        rng, roll = self.rng, self.rng.random()
        if roll < 0.6:
            game_key = rng.choice(["", "", "shift+"]) + rng.choice(GAME_KEYS)
            chord = game_key if roll < 0.45 else rng.choice(OTHER_KEYS)
            return [f"key --delay 0 {key_codes(chord)}"]
        if roll < 0.85:
            controls = self.app.shell.controls()
            at = rng.choice(controls).rect.centre if controls and roll < 0.8 else self.point()
            return [self.move_to(*at), f"click --delay 0 {rng.choice([1] * 12 + [3, 4, 5])}"]
        if roll < 0.98:
            (x, y), button = self.point(), rng.choice([1, 1, 1, 3])
            end = self.move_to(x + rng.uniform(-200, 200), y + rng.uniform(-200, 200))
            return [self.move_to(x, y), f"mousedown {button}", end, f"mouseup {button}"]
        if roll < 0.99:
            return [f"windowsize {self.window} {rng.randint(800, 1200)} {rng.randint(600, 900)}"]
        return [f"windowfocus {self.root}", f"windowfocus {self.window}"]

    def pad_event(self):
        """Up to two buttons stay held, also while keys and clicks come."""
        rng, roll = self.rng, self.rng.random()
        if roll < 0.01:
            old, self.pad = self.pad, VirtualPad(rng.choice(list(USB_IDS)))
            old.unplug()
        elif roll < 0.25:
            self.pad.tilt(rng.choice(["ls", "rs"]), rng.uniform(-1, 1), rng.uniform(-1, 1))
        else:
            self.held.append(rng.choice(PAD_INPUTS))
            self.pad.set(self.held[-1], True)
            time.sleep(PAD_SECONDS)
            while len(self.held) > rng.choice([0, 0, 1, 2]):
                self.pad.set(self.held.pop(), False)
        time.sleep(PAD_SECONDS)

    def paste(self):
        text, roll = self.rng.choice(self.texts), self.rng.random()
        if roll < 0.2:
            at = self.rng.randrange(len(text))
            text = text[:at] + (self.rng.choice("0 ,\n[=") + text[at + 1 :]) * (roll < 0.1)
        copy = ["xclip", "-selection", "clipboard"]
        subprocess.run(copy, input=text.encode(), stdout=DEVNULL, stderr=DEVNULL, check=True)
        subprocess.run(["xdotool", "key", key_codes("control+v")], check=True)
        self.seen["pastes"] += 1

    def change_language(self):
        """From whatever screen is open, which is harder than a player can make it."""
        shell, code = self.app.shell, self.rng.choice(list(LANGUAGES))
        shell.go.settings("language")
        next(control for control in shell.controls() if control.id == code).press()
        shell.top.close()

    def burst(self):
        if self.rng.random() < LANGUAGE_SHARE:
            self.change_language()
        if self.rng.random() < PASTE_SHARE:
            self.paste()
        if self.rng.random() < PAD_SHARE:
            for _ in range(BURST):
                self.pad_event()
            return
        script = "".join(f"{command}\n" for _ in range(BURST) for command in self.event())
        # Unchecked: X refuses to focus the window while full screen is remaking it.
        subprocess.run(["xdotool", "-"], input=script, text=True, capture_output=True)

    def run(self, events):
        shell = self.app.shell
        for _ in range(events // BURST):
            self.burst()
            self.app.frame()
            self.app.frame()
            self.seen.update({type(screen).__name__ for screen in shell.screens})
            self.seen[shell.free_play.session.state.board.name] += 1
            self.seen[language().code] += 1
            self.seen["with a pad"] += bool(shell.pad)
            self.help_along()
            shell.quitting = False
        self.pad.unplug()
        time.sleep(10 * PAD_SECONDS)
        self.app.frame()

    def help_along(self):
        """Random input alone neither waits for a review nor finishes a daily."""
        shell, roll = self.app.shell, self.rng.random()
        screen, until = shell.top, time.monotonic() + 2
        while isinstance(screen, ReviewBox) and roll < 0.4 and time.monotonic() < until:
            if shell.top is not screen or screen.job.done:
                break
            self.app.frame()
            time.sleep(0.02)
        while isinstance(shell.top, DailyScreen) and roll < 0.15 and not screen.session.finished:
            for action in suggest(screen.session.state.tiles):
                screen.perform(act(action))


def check_agreement(app, play):
    app.shell.close_above(play)
    until = time.monotonic() + 1.5
    app.shell.handle(PointerLeft())
    while time.monotonic() < until:
        app.frame()
    state = play.session.game.state
    shown = {tile.square: tile.value for tile in app.shell.picture().board.tiles}
    assert shown == {square: value for square, value in enumerate(state.tiles) if value}
    assert app.shell.library.flush()
    saved, _ = read_saved_game(data_folder())
    replayed = Timeline(saved.timeline.start)
    for action in saved.timeline.actions:
        replayed.play(action)
    assert replayed.state == saved.state == state
    log = data_folder() / LOG_NAME
    assert not log.exists(), log.read_text(encoding="utf-8")


def main(events=20_000, seed=1):
    with private_desktop() as desktop:
        from cubegame.app import App

        with App(Launch(), (800, 600)) as app:
            play = app.shell.screens[0]
            app.frame()
            app._after_first_frame()
            monkey = Monkey(desktop, app, seed)
            monkey.run(events)
            check_agreement(app, play)
            moves = sum(record.moves for record in app.shell.library.scorecards())
    print(f"{events} events and {moves} moves; picture, model and store agree.")
    print("Screens:", ", ".join(f"{name} {times}" for name, times in monkey.seen.most_common()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
