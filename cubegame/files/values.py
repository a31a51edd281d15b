"""Values as people type them. Each `as_...` gives None for what it cannot be sure of."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from difflib import get_close_matches

SWITCH_WORDS = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}
_JOINERS = re.compile(r"[-_\s\u2010-\u2015\u2212]+")
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_DIRECTION_MARKS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def folded(name: str) -> str:
    """The form in which names are compared: `Edge-Merges` is `edge_merges`."""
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
    plain = unicodedata.normalize("NFKC", text).strip().lower()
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
    """Terminals and text renderers obey these, or cannot encode them."""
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
    """A value from a file, fit to quote in a message."""
    if isinstance(value, str):
        return f'"{as_text(value, 30)}"'
    if isinstance(value, dict):
        return "a table"
    return as_text(repr(value) if isinstance(value, list) else str(value).lower(), 30)


def one_of(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} or {last}"


def did_you_mean(word: str, names: Iterable[str]) -> str:
    """A remark to put after a misspelt word; empty if no name is close."""
    close = get_close_matches(word[:40].lower(), list(names), n=1, cutoff=0.7)
    return f' (did you mean "{close[0]}"?)' if close else ""
