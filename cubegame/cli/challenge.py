"""What the commands do with a challenge, whose moves are kept from a player who has not played."""

from cubegame.errors import PlainError
from cubegame.game.contests.challenge import Challenge
from cubegame.modes.challenge_text import contest_name, result_phrase, their_aid
from cubegame.modes.challenges import played
from cubegame.storage.folders import data_folder
from cubegame.storage.reading import read_model


def refuse_until_played(challenge: Challenge, why: str) -> None:
    if not played(challenge.contest, read_model(data_folder())).ended:
        raise PlainError(f"{why} Play it first: cubegame --open takes the same code.")


def as_text(challenge: Challenge) -> str:
    contest = challenge.contest
    line = (
        f"Challenge: {contest_name(contest)}. To beat: {result_phrase(contest, challenge.result)}."
    )
    return " ".join([line, *their_aid(challenge.aid)])


def as_object(challenge: Challenge) -> dict[str, object]:
    contest = challenge.contest
    return {
        "kind": contest.kind.name.lower(),
        "day": contest.day and contest.day.isoformat(),
        "goal": contest.goal,
        "result": challenge.result,
        "aid": [str(each.name).lower() for each in challenge.aid],
    }
