"""`cubegame review`"""

import json
from argparse import Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING

from cubegame.cli.arguments import AddCommand, add_game, add_json, named_game
from cubegame.cli.console import say, showing_progress

if TYPE_CHECKING:
    from cubegame.coach.review.summary import Review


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
    mistakes = [
        {
            "move": mistake.number,
            "cost": round(mistake.verdict.cost, 4),
            "played": mistake.played.action.name,
            "better": [action.name for action in mistake.better.actions],
        }
        for mistake in review.mistakes
    ]
    return {
        "moves": review.total,
        "accuracy": review.accuracy,
        "unit": review.unit,
        "cost": round(review.cost, 4),
        "left_out": review.left_out,
        "mistakes": mistakes,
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
    yield from words.left_out_sentences(review)
    if review.judged and not review.mistakes:
        yield f"\n{words.no_mistakes_sentence(review)}"
    if habit := review.habit():
        yield f"\n{words.habit_title(*habit)}. {words.fault_remedy(habit[0])}"
    points = review.turning_points()
    for played, verdict, better in points:
        cost = words.cost_sentence(played, verdict)
        yield f"\nMove {played.number:,}: {action_label(played.action)}. {cost}"
        yield f"  Better: {hint_text(better)}"
    if len(points) < len(review.mistakes):
        yield "\nThose are the turning points. --json lists every mistake."
