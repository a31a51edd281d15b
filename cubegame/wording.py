"""Sentences, numbers and lists in words, for the window and the command line alike.

All that a player reads goes through `tr` or `trn`, as one whole sentence or label with named
placeholders, so that it can be translated. Nothing is joined from pieces, cut or compared.
"""

from datetime import date

_LONGEST_QUOTE = 60  # characters


def tr(message: str, /, **values: object) -> str:
    """The message with its placeholders filled: `tr("Make {goal}.", goal=64)`."""
    return message.format(**values)


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """As `tr`, in the form that suits `count`, which also fills the placeholder `{count}`."""
    return (one if count == 1 else many).format(count=number(count), **values)


def marked(message: str) -> str:
    """Marks a message in a table or a constant, which goes through `tr` when it is shown."""
    return message


def shortened(text: str, most: int = _LONGEST_QUOTE) -> str:
    """A player's text, cut in the middle to a length that a message can quote."""
    if len(text) <= most:
        return text
    return f"{text[: most // 2]}…{text[len(text) - (most - 1) // 2 :]}"


def number(value: int) -> str:
    """With separators, or in powers of ten where no score box could hold the digits."""
    return f"{value:,}" if value < 10**9 else f"{value:.3e}".replace("e+0", "e").replace("+", "")


def signed(change: int) -> str:
    """A gain or a loss, with its sign."""
    return f"{'+' if change > 0 else '−' if change else '±'}{number(abs(change))}"


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def long_date(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


def weekday_and_date(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def day_and_month(day: date) -> str:
    return f"{day.day} {day:%b}"
