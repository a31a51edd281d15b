"""Numbers and lists in words, for every screen alike."""


def number(value: int) -> str:
    """With separators, or in powers of ten where no score box could hold the digits."""
    return f"{value:,}" if value < 10**9 else f"{value:.3e}".replace("e+0", "e").replace("+", "")


def count(amount: int, noun: str) -> str:
    return f"{number(amount)} {noun}{'' if amount == 1 else 's'}"


def listed(words: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))
