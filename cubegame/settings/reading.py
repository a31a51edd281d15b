"""From a parsed settings file to Settings. A wrong value falls back for its key alone."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

from cubegame.files.values import as_name, as_number, did_you_mean, one_of, shown
from cubegame.settings.key_names import as_command, as_key, spells
from cubegame.settings.keys import (
    DEFAULT_KEYS,
    MAIN_KEYS,
    NO_KEY,
    READING_KEYS,
    command_name,
    fixed_keys,
    holder,
    needs_key,
    spare_key,
)
from cubegame.settings.values import READERS, Settings
from cubegame.wording import marked, tr

VERSION = 1
TOP_LEVEL_KEYS = ("version", *READERS, "keys")
_NOT_VERSION = marked("{key} must be {version}, not {value}.")
_NOT_TABLE = marked("{key} must be a table that starts with the line [keys], not {value}.")
_NOT_KEY = marked(
    "{key} must be a letter, digit or punctuation key by its US name, "
    "or a spare key such as f2, not {value}."
)
_NOT_ALONE = marked("{key} must be one key without Shift or Ctrl, not {value}.")
_KEY_TAKEN = marked("{key} must be another key than that of {command}, not {value}.")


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
                problems.append(_wrong(_NOT_VERSION, name, written, version=VERSION))
        elif name == "keys":
            found[name] = _keys_from(written, problems)
        elif (value := READERS[name].read(written)) is not None:
            found[name] = value
        else:
            _, complaint, names = READERS[name]
            choices = one_of(map(shown, names)) if names else ""
            problems.append(_wrong(complaint, name, written, choices=choices))
    return Settings(**found), problems


def _wrong(complaint: str, key: str, written: object, **details: object) -> str:
    wrong = tr(complaint, key=key, value=shown(written), **details)
    return f"{wrong} {tr('The default is used.')}"


def _known_entries(
    table: Mapping[str, object],
    names: Collection[str],
    problems: list[str],
    as_alias: Callable[[str], str | None] = lambda _: None,
) -> Iterator[tuple[str, object]]:
    seen = set()
    for key, value in table.items():
        name = as_alias(key) or as_name(key, names)
        if name in seen:
            problems.append(tr("{key} is given twice. The first is used.", key=name))
        elif name:
            seen.add(name)
            yield name, value
        elif misplaced := as_name(key, TOP_LEVEL_KEYS):
            # The usual result of adding a line at the end of the file.
            problems.append(
                tr("{key} has no effect under [keys]. Move it above that line.", key=misplaced)
            )
        else:
            unknown = tr("{key} is not a setting.", key=shown(key))
            problems.append(" ".join(filter(None, (unknown, did_you_mean(key, names)))))


def _keys_from(table: object, problems: list[str]) -> dict[str, str]:
    """The main commands get their keys first, then the others that the file names."""
    if not isinstance(table, dict):
        problems.append(_wrong(_NOT_TABLE, "keys", table))
        return dict(DEFAULT_KEYS)
    entries = dict(_known_entries(table, DEFAULT_KEYS, problems, as_command))
    keys = dict(MAIN_KEYS)

    def wanted(command: str) -> str:
        written = entries.get(command)
        fixed = fixed_keys(keys, command)
        if written is None or (fixed and spells(written, fixed)):
            return NO_KEY
        key = as_key(written)
        if key is None or (key == NO_KEY and needs_key(command)):
            complaint = _NOT_ALONE if "+" in str(written) else _NOT_KEY
            problems.append(_wrong(complaint, f"keys.{command}", written))
        return key or NO_KEY

    def refuse(command: str, key: str, other: str) -> None:
        problems.append(_wrong(_KEY_TAKEN, f"keys.{command}", key, command=command_name(other)))

    keys |= {command: wanted(command) or default for command, default in MAIN_KEYS.items()}
    # Clashes are judged last, so that keys can be swapped. Undoing one may uncover another.
    while clash := next(_clashes(keys), None):
        command, other = clash
        refuse(command, keys[command], other)
        keys[command] = MAIN_KEYS[command]
    for command in (command for command in DEFAULT_KEYS if command not in MAIN_KEYS):
        key = wanted(command)
        if owner := holder(keys, key):
            refuse(command, key, owner)
        keys[command] = NO_KEY if owner else key
    for command, default in READING_KEYS.items():
        keys[command] = keys[command] or (spare_key(keys) if holder(keys, default) else default)
    return keys


def _clashes(keys: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Each rebound command that shares its key, with the command that it shares it with."""
    for command in reversed(keys):
        for other in keys:
            if other != command and keys[other] == keys[command] != DEFAULT_KEYS[command]:
                yield command, other
