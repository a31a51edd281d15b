"""Results that a player has from before the test begins."""

from cubegame.game.keeping.attempt import Attempt
from cubegame.game.keeping.scorecard import Scorecard


def give_result(player, task, result, **notes):
    """An attempt at the task that has ended, and has only its outcome."""
    card = Scorecard(origin="puzzle", task=task.key, begun=True, ended=True, result=result)
    card.notes = notes
    player.shell.library.put(Attempt(card), None)
