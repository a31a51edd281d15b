"""From a parsed settings file to Settings. A wrong value falls back for its key alone."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from cubegame.files.values import as_name, as_number, did_you_mean, shown
from cubegame.settings.keys import CHARACTER_KEYS, COMMAND_NAMES, DEFAULT_KEYS, NAMED_KEYS
from cubegame.settings.values import READERS, Settings

VERSION = 1
TOP_LEVEL_KEYS = ("version", *READERS, "keys")
_KEYS_ALLOWED = "a letter, digit or punctuation key by its US name, or a spare key such as f2"


def is_newer(table: Mapping[str, object]) -> bool:
    return any(
        as_name(key, ["version"]) and as_number(value, VERSION + 1, 2**63)
        for key, value in table.items()
    )


def settings_from(table: Mapping[str, object]) -> tuple[Settings, list[str]]:
    """The settings, and a sentence for each thing that had to be passed over."""
    problems: list[str] = []
    found: dict[str, Any] = {}
    for name, written in _known_entries(table, TOP_LEVEL_KEYS, problems):
        if name == "version":
            if as_number(written, 1, 2**63) is None:
                problems.append(_wrong(name, str(VERSION), written))
        elif name == "keys":
            found[name] = _keys_from(written, problems)
        elif (value := READERS[name].read(written)) is not None:
            found[name] = value
        else:
            problems.append(_wrong(name, READERS[name].allowed, written))
    return Settings(**found), problems


def _wrong(name: str, allowed: str, written: object) -> str:
    return f"{name} must be {allowed}, not {shown(written)}. The default is used."


def _known_entries(
    table: Mapping[str, object], names: Collection[str], problems: list[str]
) -> Iterator[tuple[str, object]]:
    seen = set()
    for key, value in table.items():
        name = as_name(key, names)
        if name in seen:
            problems.append(f"{name} is given twice. The first is used.")
        elif name:
            seen.add(name)
            yield name, value
        elif misplaced := as_name(key, TOP_LEVEL_KEYS):
            # The usual result of adding a line at the end of the file.
            problems.append(f"{misplaced} has no effect under [keys]. Move it above that line.")
        else:
            problems.append(f"{shown(key)} is not a setting{did_you_mean(key, names)}.")


def _as_key(value: object) -> str | None:
    key = str(value).strip().lower() if type(value) in (str, int) else ""
    return key if key in CHARACTER_KEYS else as_name(key, NAMED_KEYS)


def _keys_from(table: object, problems: list[str]) -> dict[str, str]:
    keys = dict(DEFAULT_KEYS)
    if not isinstance(table, dict):
        problems.append(_wrong("keys", "a table that starts with the line [keys]", table))
        return keys
    for command, written in _known_entries(table, DEFAULT_KEYS, problems):
        if key := _as_key(written):
            keys[command] = key
        else:
            problems.append(_wrong(f"keys.{command}", _KEYS_ALLOWED, written))
    # Clashes are judged last, so that keys can be swapped. Undoing one may uncover another.
    while clash := next(_clashes(keys), None):
        command, other = clash
        allowed = f"another key than that of {COMMAND_NAMES[other]}"
        problems.append(_wrong(f"keys.{command}", allowed, keys[command]))
        keys[command] = DEFAULT_KEYS[command]
    return keys


def _clashes(keys: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Each rebound command that shares its key, with the command that it shares it with."""
    for command in reversed(keys):
        for other in keys:
            if other != command and keys[other] == keys[command] != DEFAULT_KEYS[command]:
                yield command, other
