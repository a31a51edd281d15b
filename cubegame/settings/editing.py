"""Changing values in the text of a settings file, and nothing else in it.

Import this only when there is something to write: tomlkit is slow to load.
"""

import tomllib
from collections.abc import Mapping, MutableMapping
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from cubegame.play.text_file import Unreadable
from cubegame.play.toml_values import as_name
from cubegame.settings.reading import VERSION

_NEW_FILE = f"# Cube 2048 settings. Your comments and edits are kept.\nversion = {VERSION}\n"


def edited(text: str, values: Mapping[str, object], keys: Mapping[str, str]) -> str:
    """`text` with these settings and key bindings. None removes a setting. Raises Unreadable."""
    text = text.removesuffix("\n") + "\n" if text.strip() else _NEW_FILE
    try:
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
        tomllib.loads(text)  # never save what could not be read again
    except (TOMLKitError, ValueError):
        raise Unreadable("its layout cannot be edited safely") from None
    return text


def _spelling(table: Mapping[str, Any], name: str) -> str:
    return next((key for key in table if as_name(key, [name])), name)


def _update(table: Any, values: Mapping[str, object]) -> None:
    for name, value in values.items():
        if value is None:
            table.pop(_spelling(table, name), None)
        else:
            table[_spelling(table, name)] = value
