"""settings.toml, which the player and the game both edit."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from cubegame.files.text import Missing, NotText, Unreadable, read_bytes
from cubegame.files.toml import parse_toml
from cubegame.files.writing import Unwritable, write_atomically
from cubegame.settings.keys import READING_KEYS
from cubegame.settings.reading import is_newer, settings_from
from cubegame.settings.values import LONGEST_SIDE, READERS, SMALLEST_WINDOW, Settings
from cubegame.wording import tr, trn

MAX_MIB = 1
MAX_PROBLEMS_TOLD = 5


class SettingsFile:
    """The settings and their file. A bad file or disk leaves a notice, and never raises."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._notices: list[str] = []
        self._unsaved: dict[str, object] = {}
        self._unsaved_keys: dict[str, str] = {}
        self._failing = False
        self.values = self._load()

    def change(self, **fields: Any) -> bool:
        """Applies at once. True if it is also on disk; if not, the next call tries again."""
        before, self.values = self.values, replace(self.values, **fields)
        # Only differences are written, so that other edits to the file meanwhile survive.
        for name in READERS:
            if getattr(self.values, name) != getattr(before, name):
                self._unsaved[name] = _to_write(name, getattr(self.values, name))
        for command, key in self.values.keys.items():
            # A reading key that gave way must stay where it is once its default is free again.
            gave_way = "keys" in fields and key != READING_KEYS.get(command, key)
            if gave_way or key != before.keys[command]:
                self._unsaved_keys[command] = key
        if not self._unsaved and not self._unsaved_keys:
            return True
        failure = self._save()
        if failure and not self._failing:
            self._notices.append(f"{tr('Settings are not being saved.')} {failure}")
        self._failing = failure is not None
        return not self._failing

    def reword_notices(self) -> None:
        """Those about the file were worded before it was known which language it asks for."""
        if self.take_notices():
            self._load()

    def take_notices(self) -> list[str]:
        """Sentences for the window, each given once."""
        notices, self._notices = self._notices, []
        return notices

    def _read(self) -> bytes:
        try:
            return read_bytes(self.path, MAX_MIB)
        except Missing:
            return b""

    def _load(self) -> Settings:
        try:
            table = parse_toml(_text_of(self._read())).table
        except Unreadable as error:
            outcome = tr("Defaults are used until it is mended.")
            self._notices.append(f"{error.message(self.path.name)} {outcome}")
            return Settings()
        values, problems = settings_from(table)
        if is_newer(table):  # what looks wrong here may be right there
            problems = [
                tr("It is from a newer Cube 2048, so it is left alone and changes are not saved.")
            ]
        if len(problems) > MAX_PROBLEMS_TOLD + 1:
            untold = trn(
                "{count} more entry was passed over.",
                "{count} more entries were passed over.",
                len(problems) - MAX_PROBLEMS_TOLD,
            )
            problems[MAX_PROBLEMS_TOLD:] = [untold]
        self._notices += map(self._naming_file, problems)
        return values

    def _save(self) -> str | None:
        """Writes the unsaved changes. Returns what went wrong, if anything did."""
        from cubegame.settings.editing import edited

        try:
            data = self._read()
            text = _text_of(data)
            if is_newer(parse_toml(text).table):
                return self._naming_file(tr("It is from a newer Cube 2048."))
            text = edited(text, self._unsaved, self._unsaved_keys)
            data = text.encode(json.detect_encoding(data), "surrogateescape")
            write_atomically(self.path, data, make_folder=True)
        except Unreadable as error:
            return error.message(self.path.name)
        except Unwritable as error:
            return self._naming_file(str(error))
        self._unsaved, self._unsaved_keys = {}, {}
        return None

    def _naming_file(self, problem: str) -> str:
        return tr("{file}: {problem}", file=self.path.name, problem=problem)


def _text_of(data: bytes) -> str:
    """UTF-8, 16 or 32. A comment in a code page keeps its bytes. Raises Unreadable."""
    try:
        return data.decode(json.detect_encoding(data), "surrogateescape")
    except UnicodeDecodeError:
        raise NotText from None


def _to_write(name: str, value: Any) -> object:
    if name == "window_size" and value:  # a window manager may force one that would not read back
        sides = zip(value, SMALLEST_WINDOW, strict=True)
        return [min(max(int(side), least), LONGEST_SIDE) for side, least in sides]
    return list(value) if isinstance(value, tuple) else value
