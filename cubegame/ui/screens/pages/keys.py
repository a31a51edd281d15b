"""The box in which the player picks their own keys."""

from functools import partial

from cubegame.settings.keys import (
    DEFAULT_KEYS,
    NO_KEY,
    READING_KEYS,
    KeyRefused,
    command_name,
    fixed_holder,
    fixed_keys,
    holder,
    needs_key,
    rebound,
)
from cubegame.ui.parts.dialog import Dialog, QuestionBox, nothing
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import in_context, marked, tr

_ROWS, _ROW_HEIGHT, _KEY_WIDTH, _REMOVE_WIDTH = 6, 38, 116, 28
_WAYS = ("up", "down", "left", "right")
# Each page's title, and its commands as they are read: two to a row.
_PAGES = {
    "slides": (
        marked("Slide, turn"),
        [name for way in _WAYS for name in (way, f"turn_{way}")],
    ),
    "twists": (
        in_context("page of keys", "Twist"),
        [name for n in "123" for name in (f"row{n}", f"row{n}_right")]
        + [name for n in "123" for name in (f"col{n}", f"col{n}_up")],
    ),
    "game": (
        in_context("page of keys", "Game"),
        ["undo", "redo", "hint", "new_game", "help", "paste", "toggle_fullscreen", "quit"],
    ),
    "menus": (
        in_context("page of keys", "Menus"),
        [
            *("confirm", "back", "next", "previous", "advance", "retreat"),
            *("page_forward", "page_back", "first", "last", "erase"),
        ],
    ),
    "reading": (marked("Screen reader"), list(READING_KEYS)),
}


class KeysPage(Dialog):
    width = 768.0
    _page = "slides"
    _waiting_for: str | None = None  # the command whose new key is the next one pressed
    _contested = NO_KEY  # another command's key, which a second press takes from it
    _message = ""

    def fill(self, column: Column) -> None:
        canvas, commands = column.canvas, _PAGES[self._page][1]
        column.heading(tr("Keys"))
        titles = {page: tr(title) for page, (title, _) in _PAGES.items()}
        tabs = column.take(38, gap=10)
        widgets.choice(canvas, tabs, "pages", tr("Keys"), titles, self._page, self._show)
        line = column.take(46, gap=4)
        colour = canvas.theme.accent_line if self._message else canvas.theme.soft_text
        advice = tr(
            "Choose a command, then press its new key. "
            "Fixed keys, such as the arrows and {control}+Z, always work too.",
            control=self.shell.keymap.cap_of_key("ctrl"),
        )
        with canvas.read_as(self._message or advice, "news"):
            canvas.paragraph(self._message or advice, (line.x, line.y), line.width, 16, colour)
        cells = [cell for _ in range(_ROWS) for cell in column.split(2, _ROW_HEIGHT, gap=8)]
        for command, cell in zip(commands, cells, strict=False):
            self._draw_command(canvas, cell, command)

    def buttons(self) -> list[Button]:
        changed = self.shell.settings.keys != DEFAULT_KEYS
        return [
            Button("reset", tr("Standard keys"), self._ask_to_reset, enabled=changed),
            Button("done", tr("Done"), self.close, primary=True),
        ]

    def turn_page(self, by: int) -> None:
        pages = list(_PAGES)
        self._show(pages[min(max(pages.index(self._page) + by, 0), len(pages) - 1)])

    def dismiss(self) -> None:
        self._stop_waiting() if self._waiting_for else self.close()

    def _draw_command(self, canvas: Canvas, cell: Rect, command: str) -> None:
        name, waiting = command_name(command), command == self._waiting_for
        left = cell.x + _KEY_WIDTH + 12
        canvas.text(name, (left, cell.centre[1]), 16, fit=cell.right - left)
        removable = not (waiting or needs_key(command)) and bool(self.shell.settings.keys[command])
        width = _KEY_WIDTH - (_REMOVE_WIDTH + 4) * removable
        label = tr("Press a key") if waiting else self._keys_of(command)
        press = self._stop_waiting if waiting else partial(self._wait_for, command)
        rect = cell._replace(width=width)
        widgets.button(canvas, rect, Button(command, label, press, waiting, name=name), 16)
        if removable:
            name = tr("Remove the key for {command}", command=name)
            remove = Button(("remove", command), "×", partial(self._remove, command), name=name)
            widgets.button(canvas, rect._replace(x=rect.right + 4, width=_REMOVE_WIDTH), remove)

    def _keys_of(self, command: str) -> str:
        return "+".join(self.shell.keymap.keyboard_caps(command))

    def _where(self, command: str) -> str:
        name = command_name(command)
        return tr("“{command}” is now on {keys}.", command=name, keys=self._keys_of(command))

    def _show(self, page: str) -> None:
        self._stop_waiting()
        self._page = page

    def _wait_for(self, command: str) -> None:
        self.focused = self._waiting_for = command
        self.catch_key, self._contested = partial(self._rebind, command), NO_KEY
        self._message = tr("Press the new key, or Esc to keep the old one.")

    def _stop_waiting(self, *news: str) -> None:
        self._waiting_for = self.catch_key = None
        self._message = " ".join(news)

    def _ask_to_reset(self) -> None:
        self._stop_waiting()
        answers = [
            Button("keep", tr("Keep my keys"), nothing),
            Button("standard", tr("Standard keys"), self._reset),
        ]
        text = tr("Your own keys on every page will be forgotten.")
        self.shell.open(QuestionBox(self.shell, tr("Use the standard keys?"), text, answers))

    def _reset(self) -> None:
        self.shell.change_settings(keys=dict(DEFAULT_KEYS))

    def _remove(self, command: str) -> None:
        self.shell.change_settings(keys={**self.shell.settings.keys, command: NO_KEY})
        self.focused = command
        self._stop_waiting(self._where(command))

    def _rebind(self, command: str, held: tuple[str, ...]) -> None:
        keys = self.shell.settings.keys
        if held == fixed_keys(keys, command):
            self._remove(command)
            return
        key = "+".join(held).removeprefix("shift+")  # some layouts need it for their digits
        try:
            changed = rebound(keys, command, key)
        except KeyRefused as refusal:
            self._message, self._contested = str(refusal), NO_KEY
            return
        other = holder(keys, key) or fixed_holder(key) or command
        if other != command and key != self._contested:
            self._message, self._contested = self._clash(key, other), key
            return
        self.shell.change_settings(keys=changed)
        moved = [other] if other != command and changed[other] != keys[other] else []
        self._stop_waiting(*map(self._where, (command, *moved)))

    def _clash(self, key: str, other: str) -> str:
        cap, name = self.shell.keymap.cap_of_key(key), command_name(other)
        if self.shell.settings.keys[other] == key:
            advice = tr("Press it again to take it, or press another key.")
        else:
            advice = tr("Press it again to let this command come first, or press another key.")
        return " ".join((tr("{key} is used for “{command}”.", key=cap, command=name), advice))
