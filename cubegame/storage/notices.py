"""What the window says about the store."""

import time

from cubegame.storage.backups import Rebuilt
from cubegame.storage.faults import Newer, StoreError
from cubegame.wording import shortened, tr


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


def deletion() -> str:
    return tr("Your saved games were deleted during play. All that the window had is saved again.")
