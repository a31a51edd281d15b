"""Which facts of a store travel, and how they join another store's."""

from hashlib import blake2b
from typing import Any

from cubegame.storage.rows import LAST_BOARD, REMEMBERED
from cubegame.storage.transfer.checks import fits, require

BEST, CURRENT, DRAFT = "best:", "current:", REMEMBERED + "draft:"
_ONLY_DRAFT = REMEMBERED + "editor_draft"
_HALF_PLAYED = REMEMBERED + "puzzle_progress:"
_ENDLESS = ":endless"  # the puzzle in play belongs to its computer's queue

# By how their keys begin: a type, or the fields that the value must have.
_SHAPES: dict[str, Any] = {
    BEST: int,
    CURRENT: str,
    LAST_BOARD: str,
    DRAFT: {"code": str, "begun": float},
    _HALF_PLAYED: {"of": str, "actions": list[str], "hinted": bool},
    REMEMBERED + "puzzle_hint:": str,
    REMEMBERED + "course_finished:": bool,
    REMEMBERED + "welcomed": bool,
}

Facts = dict[str, Any]


def travelling(facts: Facts) -> Facts:
    """Those that are the player's own, and not about one computer's window."""
    kept = {
        key: value
        for key, value in facts.items()
        if value is not None and key.startswith(tuple(_SHAPES)) and not key.endswith(_ENDLESS)
    }
    if code := facts.get(_ONLY_DRAFT):
        kept.setdefault(_draft_key(code), {"code": code, "begun": 0})
    return kept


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
    new = {}
    codes = {each["code"] for key, each in travelling(held).items() if key.startswith(DRAFT)}
    for key, value in offered.items():
        if key.startswith(BEST):
            if value > held.get(key, 0):
                new[key] = value
        elif key.startswith(DRAFT):
            # One that was edited differently on the two computers is kept both ways.
            free_key = _draft_key(value["code"]) if held.get(key) else key
            if value["code"] not in codes and free_key not in held:
                new[free_key] = value
        elif key.startswith(REMEMBERED) and key not in held:
            new[key] = value
    return new


def _draft_key(code: str) -> str:
    return DRAFT + blake2b(code.encode(), digest_size=12).hexdigest()
