"""settings.toml, which the player and the game both edit."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from cubegame.files.text import Missing, TextStyle, Unreadable, cause_of
from cubegame.files.toml import TomlFile, read_toml
from cubegame.files.writing import write_atomically
from cubegame.settings.reading import is_newer, settings_from
from cubegame.settings.values import LONGEST_SIDE, READERS, SMALLEST_WINDOW, Settings

MAX_MIB = 1
MAX_PROBLEMS_TOLD = 5
_NEWER = "it is from a newer Cube 2048"


class SettingsFile:
    """Never raises for a bad file or disk: it carries on and leaves a notice."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._notices: list[str] = []
        self._unsaved: dict[str, object] = {}
        self._unsaved_keys: dict[str, str] = {}
        self._last_failure = ""
        self.values = self._load()

    def change(self, **fields: Any) -> bool:
        """Applies at once. True if it is also on disk; if not, the next call tries again."""
        before, self.values = self.values, replace(self.values, **fields)
        # Only differences are written, so that other edits to the file meanwhile survive.
        for name in READERS:
            if getattr(self.values, name) != getattr(before, name):
                self._unsaved[name] = _to_write(name, getattr(self.values, name))
        for command, key in self.values.keys.items():
            if key != before.keys[command]:
                self._unsaved_keys[command] = key
        if not self._unsaved and not self._unsaved_keys:
            return True
        failure = self._save()
        if failure and failure != self._last_failure:
            self._notices.append(f"Settings are not being saved. {failure}.")
        self._last_failure = failure
        return not failure

    def take_notices(self) -> list[str]:
        """Sentences for the window, each given once."""
        notices, self._notices = self._notices, []
        return notices

    def _read(self) -> TomlFile:
        try:
            return read_toml(self.path, MAX_MIB)
        except Missing:
            return TomlFile({}, "", TextStyle())

    def _load(self) -> Settings:
        name = self.path.name
        try:
            table = self._read().table
        except Unreadable as error:
            self._notices.append(f"{error.naming(name)}. Defaults are used until it is mended.")
            return Settings()
        values, problems = settings_from(table)
        if is_newer(table):  # what looks wrong here may be right there
            problems = [f"{_NEWER}, so it is left as it is and changes are not saved."]
        if len(problems) > MAX_PROBLEMS_TOLD + 1:
            untold = len(problems) - MAX_PROBLEMS_TOLD
            problems[MAX_PROBLEMS_TOLD:] = [f"{untold} more entries were passed over."]
        self._notices += (f"{name}: {problem}" for problem in problems)
        return values

    def _save(self) -> str:
        """What went wrong, or else nothing."""
        from cubegame.settings.editing import edited

        try:
            file = self._read()
            if is_newer(file.table):
                raise Unreadable(_NEWER)
            text = edited(file.text, self._unsaved, self._unsaved_keys)
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, file.style.encode(text))
        except Unreadable as error:
            return error.naming(self.path.name)
        except OSError as error:
            return f"{self.path.name}: {cause_of(error)}"
        self._unsaved, self._unsaved_keys = {}, {}
        return ""


def _to_write(name: str, value: Any) -> object:
    if name == "window_size" and value:  # a window manager may force one that would not read back
        sides = zip(value, SMALLEST_WINDOW, strict=True)
        return [min(max(int(side), least), LONGEST_SIDE) for side, least in sides]
    return list(value) if isinstance(value, tuple) else value
