"""Changing values in the text of a settings file, and nothing else in it.

Import this only when there is something to write: tomlkit is slow to load.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import InlineTable

from cubegame.files.splicing import spliced
from cubegame.files.text import Unreadable
from cubegame.files.toml import parse_toml
from cubegame.files.values import as_name
from cubegame.settings.key_names import as_command
from cubegame.settings.reading import VERSION
from cubegame.wording import tr

_NEW_FILE = f"# Cube 2048 settings. Your comments and edits are kept.\nversion = {VERSION}\n"


def edited(text: str, values: Mapping[str, object], keys: Mapping[str, str]) -> str:
    """`text` with these settings and key bindings. None removes a setting. Raises Unreadable."""
    text = text or _NEW_FILE
    table = parse_toml(text).table
    with suppress(TOMLKitError, ValueError, Unreadable):
        for name, value in values.items():
            for key in _spellings(table, name):
                text = _with_entry(text, None, key, value)
        section = _spellings(table, "keys")[0]
        if keys and not isinstance(table.get(section), dict):
            text = _with_entry(_with_entry(text, None, section, None), None, section, dict(keys))
        else:
            for command, value in keys.items():
                for key in _spellings(table[section], command):
                    text = _with_entry(text, section, key, value)
        table = parse_toml(text).table
        if _holds(table, values) and _holds(table.get(_spellings(table, "keys")[0]), keys):
            return text
    raise Unreadable(tr("The file's layout cannot be edited safely."))


def _with_entry(text: str, section: str | None, key: str, value: object) -> str:
    """One entry at a time, so that all the text before and after it can stay as it was typed."""
    strict = parse_toml(text).text
    document = tomlkit.parse(strict.removesuffix("\n") + "\n")
    table: Any = document[section] if section else document
    inline = table.as_string() if isinstance(table, InlineTable) else None
    if value is None:
        table.pop(key, None)
    else:
        table[key] = value
    changed = tomlkit.dumps(document)
    if inline:  # tomlkit drops the space before the closing brace as it adds an entry
        ending, written = inline.removeprefix(inline[:-1].rstrip()), table.as_string()
        changed = changed.replace(written, written[:-1].rstrip() + ending, 1)
    return spliced(text, changed if strict.endswith("\n") else changed.removesuffix("\n"))


def _holds(table: Any, values: Mapping[str, object]) -> bool:
    return all(
        isinstance(table, dict) and table.get(_spellings(table, name)[0]) == value
        for name, value in values.items()
    )


def _spellings(table: Mapping[str, Any], name: str) -> list[str]:
    """Every key that means this name, since any that kept its old value might be the one read."""
    return [key for key in table if as_name(key, [name]) or as_command(key) == name] or [name]
