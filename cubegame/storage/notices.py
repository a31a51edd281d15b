"""What the window says about the store."""

import time

from cubegame.rules.board import BOARDS
from cubegame.rules.words import board_title
from cubegame.storage.backups import Rebuilt
from cubegame.storage.faults import Newer, StoreError
from cubegame.storage.rows import Overview
from cubegame.wording import shortened, tr


def second_window() -> str:
    return tr(
        "Cube 2048 is open in another window, which keeps your current game. "
        "What you play here goes to Past games."
    )


def game_is_back(stand_in_kept: bool) -> str:
    if stand_in_kept:
        return tr("Your game in progress is back. What you played meanwhile is in Past games.")
    return tr("Your game in progress is back.")


def unreadable(error: StoreError) -> str:
    return tr("Your saved games cannot be read. {cause}", cause=error.cause)


def saving_fails(error: Exception) -> str:
    if isinstance(error, Newer):
        return tr(
            "Your saved games come from a newer version of Cube 2048, so they are left "
            "untouched. You can play, but nothing will be saved."
        )
    if isinstance(error, StoreError):
        cause = error.cause
    else:
        cause = tr("The error is {error}.", error=shortened(repr(error)))
    return tr(
        "Saving is failing. {cause} You can play on; saving resumes when it can.", cause=cause
    )


def repair(rebuilt: Rebuilt) -> str:
    if rebuilt.set_aside:
        name = rebuilt.set_aside.name
        fault = tr("Your saved games were damaged; the file is set aside as {name}.", name=name)
    else:
        fault = tr("The file of your saved games was missing.")
    if rebuilt.backup_time is None:
        remedy = tr("There was no good backup, so only what could still be read is kept.")
    else:
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(rebuilt.backup_time))
        remedy = tr("The backup of {when} is restored.", when=when)
    return f"{fault} {remedy}"


def deletion(before: Overview, now: Overview) -> str:
    losses = [
        tr("The {board} game in progress is gone.", board=board_title(board))
        for board in BOARDS.values()
        if board in before.boards - now.boards
    ]
    if now.other_games < before.other_games:
        losses.insert(0, tr("Earlier past games and their records are gone."))
    what_happened = tr(
        "Your saved games were deleted during play. "
        "The window's own games, your results and Best are saved again."
    )
    return " ".join([what_happened, *(losses or [tr("No game is lost.")])])
