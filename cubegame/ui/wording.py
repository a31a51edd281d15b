"""Numbers and actions in words, for every screen alike."""

from cubegame.rules.actions import SLIDES, TURNS, direction_of


def number(value: int) -> str:
    """With separators, or in powers of ten where no score box could hold the digits."""
    return f"{value:,}" if value < 10**9 else f"{value:.3e}".replace("e+0", "e").replace("+", "")


def count(amount: int, noun: str) -> str:
    return f"{number(amount)} {noun}{'' if amount == 1 else 's'}"


def action_in_words(action: str) -> str:
    way = direction_of(action)
    if action in SLIDES:
        return f"slide {way}"
    if action in TURNS:
        return f"turn the cube {way}"
    return f"twist {'row' if action.startswith('row') else 'column'} {action[3]} {way}"


def listed(words: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))
