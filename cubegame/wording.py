"""Sentences, numbers and dates in the player's language.

All that a player reads goes through `tr` or `trn`, as one whole sentence or label with named
placeholders, so that it can be translated. Nothing is joined from pieces, cut or compared.
"""

from datetime import date, time
from enum import Enum
from gettext import NullTranslations

_LONGEST_QUOTE = 60  # characters


class DateForm(Enum):
    """What a date shows: as a skeleton of the CLDR for the window, and for the command line."""

    DAY = "MMMd", "{0.day} {0:%b}"
    DAY_AND_YEAR = "yMMMd", "{0.day} {0:%b} {0.year}"
    WEEKDAY_AND_DAY = "MMMMEd", "{0:%A} {0.day} {0:%B}"
    WEEKDAY = "E", "{0:%a}"
    MONTH = "yMMMM", "{0:%B} {0.year}"

    def __init__(self, skeleton: str, english: str) -> None:
        self.skeleton, self.english = skeleton, english


class Language:
    """A catalogue of messages, with its numbers and dates. By itself it is the command line's."""

    def __init__(self, code: str, catalogue: NullTranslations) -> None:
        self.code, self.catalogue = code, catalogue

    def number(self, value: float, decimals: int) -> str:
        return f"{value:,.{decimals}f}"

    def date(self, day: date, form: DateForm) -> str:
        return form.english.format(day)

    def time(self, moment: time) -> str:
        return f"{moment:%H:%M}"

    def first_weekday(self) -> int:
        """Of a calendar's rows, with Monday as 0."""
        return 0


class _InContext(str):
    """A message whose English has several meanings."""

    context: str


ENGLISH = Language("en", NullTranslations())
_language = ENGLISH  # only the window changes it, so the command line stays English


def language() -> Language:
    return _language


def use_language(wanted: Language) -> None:
    global _language
    _language = wanted


def tr(message: str, /, **values: object) -> str:
    """The message, translated and filled in: `tr("Make {goal}.", goal=64)`."""
    if isinstance(message, _InContext):
        return _language.catalogue.pgettext(message.context, message).format(**values)
    return message and _language.catalogue.gettext(message).format(**values)


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """As `tr`, in the form that suits `count`, which also fills the placeholder `{count}`."""
    return _language.catalogue.ngettext(one, many, count).format(count=number(count), **values)


def marked(message: str) -> str:
    """Marks a message in a table or a constant, which goes through `tr` when it is shown."""
    return message


def in_context(context: str, message: str) -> str:
    """As `marked`, for a word with several meanings: `in_context("face", "Back")`."""
    marked_message = _InContext(message)
    marked_message.context = context
    return marked_message


def shortened(text: str, most: int = _LONGEST_QUOTE) -> str:
    """A player's text, cut in the middle to a length that a message can quote."""
    if len(text) <= most:
        return text
    return f"{text[: most // 2]}…{text[len(text) - (most - 1) // 2 :]}"


def number(value: int) -> str:
    """With separators, or in powers of ten where no score box could hold the digits."""
    if value < 10**9:
        return _language.number(value, 0)
    mantissa, exponent = f"{value:.3e}".split("e")
    return f"{decimal(float(mantissa), 3)}e{int(exponent)}"


def decimal(value: float, decimals: int = 1) -> str:
    return _language.number(value, decimals)


def signed(change: int) -> str:
    """A gain or a loss, with its sign."""
    return f"{'+' if change > 0 else '−' if change else '±'}{number(abs(change))}"


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def date_in_words(day: date, form: DateForm = DateForm.DAY) -> str:
    return _language.date(day, form)


def time_of_day(moment: time) -> str:
    """Hours and minutes, on the clock that the player's language and region use."""
    return _language.time(moment)
