"""`cubegame review`"""

import json
from argparse import Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from cubegame.cli.arguments import AddCommand, add_game, add_json, named_game
from cubegame.cli.console import say, showing_progress

if TYPE_CHECKING:
    from cubegame.coach.review.long_game import LongGame
    from cubegame.coach.review.summary import Mistake, Review


def add(add_command: AddCommand) -> None:
    parser = add_command("review", _run, "judge the moves of the saved game or a game file")
    add_game(parser)
    add_json(parser)


def _run(arguments: Namespace) -> None:
    from cubegame.cli.challenge import refuse_until_played
    from cubegame.coach.review.reviewing import review_game
    from cubegame.modes.catalogue import task_for

    file, _ = named_game(arguments)
    timeline, goal = file.timeline, file.goal
    if challenge := file.challenge:
        refuse_until_played(challenge, "A review would give this challenge's moves away.")
        timeline, goal = challenge.timelines()[-1], task_for(challenge.contest).policy.goal
    with showing_progress("Reviewing the game"):
        review = review_game(timeline, goal)
    say(json.dumps(_as_object(review)) if arguments.json else "\n".join(_as_lines(review)))


def _as_object(review: "Review") -> dict[str, object]:
    missed, game = review.costliest_technique(), review.long_game
    return {
        "moves": review.total,
        "accuracy": review.accuracy,
        "unit": review.unit,
        "cost": round(review.cost, 4),
        "left_out": review.left_out,
        "mistakes": list(map(_mistake_as_object, review.mistakes)),
        "worst": list(map(_mistake_as_object, review.worst())),
        "technique": missed and missed[0],
        "long_game": game and _long_game_as_object(game),
    }


def _mistake_as_object(mistake: "Mistake") -> dict[str, object]:
    return {
        "move": mistake.number,
        "cost": round(mistake.verdict.cost, 4),
        "played": mistake.played.action.name,
        "better": [action.name for action in mistake.better.actions],
        "technique": mistake.better.technique,
    }


def _long_game_as_object(game: "LongGame") -> dict[str, object]:
    return {
        "room": game.room[-1],
        "coachs_room": game.coachs_room[-1],
        "clogged_from": game.clogged_from,
        "milestones": [milestone._asdict() for milestone in game.milestones],
    }


def _as_lines(review: "Review") -> Iterator[str]:
    from cubegame.coach.review import words
    from cubegame.coach.words import hint_text
    from cubegame.rules.words import action_label

    if not review.total:
        yield "No moves yet."
        return
    yield f"Moves       {review.total:,}"
    if review.judged:
        yield f"Accuracy    {review.accuracy}%"
        yield f"Mistakes    {len(review.mistakes):,}"
        if review.unit == "moves":
            yield f"Moves lost  {review.cost:,.1f}"
    yield from words.left_out_sentences(review) + words.moves_lost_note(review)
    if review.judged and (sentences := words.verdict_sentences(review)):
        yield f"\n{' '.join(sentences)}"
    if review.long_game:
        yield from map(words.milestone_text, review.long_game.milestones)
    if takeaway := words.takeaway(review):
        yield f"\n{takeaway.title}. {takeaway.remedy}"
    worst = review.worst()
    for played, verdict, better in worst:
        cost = words.cost_sentence(played, verdict)
        yield f"\nMove {played.number:,}: {action_label(played.action)}. {cost}"
        yield f"  Better: {hint_text(better)}"
    if len(worst) < len(review.mistakes):
        yield "\nThose are the costliest moves. --json lists every mistake."
