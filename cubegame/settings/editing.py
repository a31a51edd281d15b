"""Changing values in the text of a settings file, and nothing else in it.

Import this only when there is something to write: tomlkit is slow to load.
"""

import tomllib
from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from cubegame.files.text import Unreadable
from cubegame.files.values import as_name
from cubegame.settings.reading import VERSION

_NEW_FILE = f"# Cube 2048 settings. Your comments and edits are kept.\nversion = {VERSION}\n"


def edited(text: str, values: Mapping[str, object], keys: Mapping[str, str]) -> str:
    """`text` with these settings and key bindings. None removes a setting. Raises Unreadable."""
    text = text.removesuffix("\n") + "\n" if text.strip() else _NEW_FILE
    with suppress(TOMLKitError, ValueError):
        document = tomlkit.parse(text)
        if _spelling(document, "version") not in document:
            document["version"] = VERSION
        _update(document, values)
        if keys:
            name = _spelling(document, "keys")
            if isinstance(document.get(name), MutableMapping):
                _update(document[name], keys)
            else:
                document.pop(name, None)
                document[name] = dict(keys)
        text = tomlkit.dumps(document)
        table = tomllib.loads(text)
        if _holds(table, values) and _holds(table.get(_spelling(table, "keys"), {}), keys):
            return text
    raise Unreadable("its layout cannot be edited safely")


def _holds(table: Any, values: Mapping[str, object]) -> bool:
    return all(
        isinstance(table, dict) and table.get(_spelling(table, name)) == value
        for name, value in values.items()
    )


def _spelling(table: Mapping[str, Any], name: str) -> str:
    return next((key for key in table if as_name(key, [name])), name)


def _update(table: Any, values: Mapping[str, object]) -> None:
    for name, value in values.items():
        # Every spelling, since any that kept its old value might be the one that is read.
        for key in [key for key in table if as_name(key, [name])] or [name]:
            if value is None:
                table.pop(key, None)
            else:
                table[key] = value
