"""A hint as a plain value, so that the window can read one without loading the search."""

from typing import NamedTuple


class Suggestion(NamedTuple):
    actions: tuple[str, ...]  # turns, then one move
    reason: str
