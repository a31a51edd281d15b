"""Values as people type them. Each `as_...` gives None for what it cannot be sure of."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from difflib import get_close_matches

from cubegame.wording import shortened, tr

SWITCH_WORDS = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}
_JOINERS = re.compile(r"[-_\s\u2010-\u2015\u2212]+")
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_DIRECTION_MARKS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_LONGEST_NAME = 1000
_LONGEST_VALUE_SHOWN, _LONGEST_PATH_SHOWN = 40, 120


def folded(name: str) -> str:
    """The form in which names are compared: `Edge-Merges` is `edge_merges`."""
    if len(name) > _LONGEST_NAME:  # normalising a long run of accents takes quadratic time
        return name
    plain = unicodedata.normalize("NFKC", name)  # full-width letters, from East Asian keyboards
    return _JOINERS.sub("", plain).removesuffix(".").casefold()


def as_name(value: object, names: Iterable[str]) -> str | None:
    if not isinstance(value, str):
        return None
    wanted = folded(value)
    return next((name for name in names if folded(name) == wanted), None)


def as_switch(value: object) -> bool | None:
    if isinstance(value, bool):
        return value
    if word := as_name(value, SWITCH_WORDS):
        return SWITCH_WORDS[word]
    number = as_number(value, 0, 1)
    return None if number is None else bool(number)


def as_number(value: object, lowest: int, highest: int) -> int | None:
    if isinstance(value, str) and re.fullmatch(r"[+-]?\d{1,30}", value.strip()):
        value = int(value.strip())
    # From 2**53 a float has already lost digits.
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**53:
        value = int(value)
    return value if type(value) is int and lowest <= value <= highest else None


def as_dates(text: str) -> set[date]:
    """Every day that it may mean, year first or last: 3/4/2027 is one of two."""
    plain = unicodedata.normalize("NFKC", text[:_LONGEST_NAME]).strip().lower()
    plain = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", plain)
    words = re.findall(r"\d+|[a-z]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b|\bof\b", " ", plain))
    if len(words) != 3:
        return set()
    first, second, third = words
    orders = [(first, second, third), (third, second, first), (third, first, second)]
    found = set()
    for year, month, day in orders:
        named = [n for n, name in enumerate(_MONTHS, 1) if name.startswith(month)]
        with suppress(ValueError, OverflowError):
            number = named[0] if named and len(month) >= 3 else int(month)
            if len(year) == 4:
                found.add(date(int(year), number, int(day)))
    return found


def _is_control(char: str) -> bool:
    """Whether terminals and text renderers would obey it, or could not encode it."""
    return (
        unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp")
        or unicodedata.bidirectional(char) in _DIRECTION_MARKS
    )


def escaped(name: object) -> str:
    """A path as it is, but with each control character spelt out, as in Python."""
    return "".join(repr(char)[1:-1] if _is_control(char) else char for char in str(name))


def as_text(text: str, length: int) -> str:
    """One short line, without control characters."""
    printable = "".join(" " if _is_control(char) else char for char in text.strip()[: length + 1])
    line = " ".join(printable.split())
    return line if len(printable) <= length else line[: length - 3] + "..."


def shown(value: object) -> str:
    """A value from a file or an argument, short and safe enough to quote in a message."""
    if isinstance(value, dict):
        return "{…}"
    written = str(value) if isinstance(value, str | list) else str(value).lower()
    line = as_text(shortened(written.strip(), _LONGEST_VALUE_SHOWN), _LONGEST_VALUE_SHOWN)
    return f'"{line}"' if isinstance(value, str) else line


def shown_path(path: object) -> str:
    """A path, short and safe enough to quote in a message. A long one keeps both its ends."""
    return shortened(escaped(shortened(str(path), _LONGEST_PATH_SHOWN)), _LONGEST_PATH_SHOWN)


def one_of(names: Iterable[str]) -> str:
    *others, last = names
    return tr("{others} or {last}", others=", ".join(others), last=last)


def did_you_mean(word: str, names: Iterable[str]) -> str:
    """A question that offers the name closest to a misspelt word; empty if none is close."""
    close = get_close_matches(word[:40].lower(), list(names), n=1, cutoff=0.7)
    return tr('Did you mean "{name}"?', name=close[0]) if close else ""
