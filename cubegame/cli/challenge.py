"""What the commands do with a challenge, whose moves are kept from a player who has not played."""

from typing import cast

from cubegame.errors import PlainError
from cubegame.game.challenge import Challenge
from cubegame.game.results import AnyResult
from cubegame.modes.challenge_text import result_phrase, task_name, their_aid
from cubegame.modes.challenges import played
from cubegame.storage import rows
from cubegame.storage.folders import data_folder
from cubegame.storage.reading import read_store


class _StoredResults:
    def __init__(self) -> None:
        self._all = read_store(data_folder(), rows.read_results) or {}

    def results(self, kind: type[AnyResult]) -> dict[str, AnyResult]:
        found = {name: each for (_, name), each in self._all.items() if type(each) is kind}
        return cast(dict[str, AnyResult], found)


def refuse_until_played(challenge: Challenge, why: str) -> None:
    if not played(challenge.task, _StoredResults()).ended:
        raise PlainError(f"{why} Play it first: cubegame --open takes the same code.")


def as_text(challenge: Challenge) -> str:
    task = challenge.task
    line = f"Challenge: {task_name(task)}. To beat: {result_phrase(task, challenge.result)}."
    return " ".join([line, *their_aid(challenge.aid)])


def as_object(challenge: Challenge) -> dict[str, object]:
    task = challenge.task
    return {
        "kind": task.kind.name.lower(),
        "day": task.day and task.day.isoformat(),
        "goal": task.goal,
        "result": challenge.result,
        "aid": [str(each.name).lower() for each in challenge.aid],
    }
