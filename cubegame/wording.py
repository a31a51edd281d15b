"""Numbers and lists in words, for the window and the command line alike."""

from datetime import date


def number(value: int) -> str:
    """With separators, or in powers of ten where no score box could hold the digits."""
    return f"{value:,}" if value < 10**9 else f"{value:.3e}".replace("e+0", "e").replace("+", "")


def count(amount: int, noun: str) -> str:
    return f"{number(amount)} {noun}{'' if amount == 1 else 's'}"


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def listed(words: list[str], joined_by: str) -> str:
    return f" {joined_by} ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def day_and_month(day: date) -> str:
    return f"{day.day} {day:%b}"
