"""Which facts of a store travel, and how they join another store's."""

from typing import Any

from cubegame.storage.rows import LAST_BOARD, REMEMBERED
from cubegame.storage.transfer.checks import fits, require

BEST, CURRENT = "best:", "current:"
_HALF_PLAYED = REMEMBERED + "puzzle_progress:"
_ENDLESS = ":endless"  # the puzzle in play belongs to its computer's queue

# By how their keys begin: a type, or the fields that the value must have.
_SHAPES: dict[str, Any] = {
    BEST: int,
    CURRENT: str,
    LAST_BOARD: str,
    _HALF_PLAYED: {"of": str, "actions": list[str], "hinted": bool},
    REMEMBERED + "puzzle_hint:": str,
    REMEMBERED + "challenge_sent:": int,
    REMEMBERED + "course_finished:": bool,
    REMEMBERED + "welcomed": bool,
}

Facts = dict[str, Any]


def travelling(facts: Facts) -> Facts:
    """Those that are the player's own, and not about one computer's window."""
    return {
        key: value
        for key, value in facts.items()
        if value is not None and key.startswith(tuple(_SHAPES)) and not key.endswith(_ENDLESS)
    }


def check_facts(facts: Facts) -> None:
    for key, value in facts.items():
        require(key.isprintable())
        shape = next(shape for start, shape in _SHAPES.items() if key.startswith(start))
        if isinstance(shape, dict):
            require(all(fits(value[name], kind) for name, kind in shape.items()))
        else:
            require(fits(value, shape))


def joined(held: Facts, offered: Facts) -> Facts:
    """The Bests and remembered facts to write. What was removed here, and so is None, stays so."""
    return {
        key: value
        for key, value in offered.items()
        if (key.startswith(BEST) and value > held.get(key, 0))
        or (key.startswith(REMEMBERED) and key not in held)
    }
