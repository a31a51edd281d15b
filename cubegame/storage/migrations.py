"""From each released version of the store to the next, inside the caller's transaction."""

from collections.abc import Callable
from hashlib import blake2b
from sqlite3 import Connection
from typing import Any

from cubegame.game.results import DailyResult, OwnPuzzle, PuzzleResult
from cubegame.storage import rows

VERSION = 3


def migrate(db: Connection, version: int) -> None:
    for step in _STEPS[version - 1 :]:
        step(db)
    db.execute(f"PRAGMA user_version = {VERSION}")


def _to_version_2(db: Connection) -> None:
    db.execute("ALTER TABLE games RENAME COLUMN record TO scorecard")
    db.execute("ALTER TABLE games RENAME COLUMN sitting TO copy_id")
    db.execute(
        "CREATE TABLE results "
        "(key TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER NOT NULL)"
    )
    # The rows of games stay as they are: a field that a scorecard lacks has a default.
    carry_over_facts(db)


def carry_over_facts(db: Connection) -> None:
    """Puts each fact of version 1 where version 2 keeps it. Salvaged ones come this way too."""
    facts = rows.read_facts(db)

    def take(key: str) -> Any:
        rows.delete_fact(db, key)
        return facts.pop(key, None)

    if best := take("best"):
        _split_best(db, best)
    if current := take("current"):
        rows.write_fact(db, "current:cube3", current)
    under_way, on_screen = take("remembered:sprint_open"), take("remembered:sprint_on_screen")
    for key in list(facts):
        kind, _, name = key.removeprefix("remembered:").partition(":")
        if kind == "puzzle" and type(moves := take(key)) is int and moves > 0:
            # Version 1 gave a star for par with hints too, and stars stay.
            rows.offer_result(db, (kind, name), PuzzleResult(moves, unhinted=moves))
        elif kind == "sprint" and (result := take(key)):
            rows.offer_result(
                db, ("daily", name), DailyResult(kind="sprint", finished=True, **result)
            )
    if under_way and rows.read_row(db, under_way["game"]):  # one with no moves was never stored
        attempt = DailyResult(under_way["game"], "sprint")
        # On a day that has its result this was practice, which stays as a past game.
        if rows.offer_result(db, ("daily", under_way["day"]), attempt) == attempt and on_screen:
            rows.write_fact(db, rows.DAILY_ON_SCREEN, under_way["day"])


def _split_best(db: Connection, best: int) -> None:
    """Version 1 had one Best for both rules."""
    bests = {"on": 0, "off": 0}
    for card in rows.read_scorecards(db):
        if card.counts and card.board.name == "cube3":
            rule = "on" if card.used_edge_merges else "off"
            bests[rule] = max(bests[rule], card.best)
    if best > max(bests.values()):  # its game was lost to damage
        bests["on"] = best
    for rule, score in bests.items():
        rows.raise_fact(db, f"best:cube3:{rule}", score)


def _to_version_3(db: Connection) -> None:
    """The editor's drafts become results. The number keeps out version 2, which cannot read them.

    A store gives the same results whenever it is migrated, so importing it again adds nothing.
    """
    for key, value in rows.read_facts(db).items():
        kind, _, id = key.removeprefix(rows.REMEMBERED).partition(":")
        if kind == "editor_draft" and value:  # the only one, in the first releases with an editor
            id = blake2b(value.encode(), digest_size=12).hexdigest()
            rows.offer_result(db, ("own_puzzle", id), OwnPuzzle(0, 0, value))
        elif kind == "draft" and value:
            draft = OwnPuzzle(value["begun"], value["begun"], value["code"])
            rows.offer_result(db, ("own_puzzle", id), draft)


_STEPS: list[Callable[[Connection], None]] = [_to_version_2, _to_version_3]
