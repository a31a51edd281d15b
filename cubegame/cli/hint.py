"""`cubegame hint`"""

import json
from argparse import Namespace

from cubegame.cli.arguments import AddCommand, add_game, add_json, named_game
from cubegame.cli.console import say


def add(add_command: AddCommand) -> None:
    parser = add_command(
        "hint", _run, "print the coach's move for the saved game, a file or a board"
    )
    add_game(parser)
    add_json(parser)


def _run(arguments: Namespace) -> None:
    from cubegame.cli.challenge import refuse_until_played
    from cubegame.coach.clues import clue_for
    from cubegame.coach.costs import unit_of
    from cubegame.coach.hint import hint_for
    from cubegame.coach.words import hint_text
    from cubegame.game.question import Question
    from cubegame.modes.catalogue import task_for
    from cubegame.modes.puzzle.task import puzzle_from

    file, _ = named_game(arguments)
    if (challenge := file.challenge) and not task_for(challenge.contest).policy.allows_help:
        refuse_until_played(challenge, "This challenge is played without hints.")
    question = Question(file.timeline.state.without_seed())
    if file.goal:
        puzzle = puzzle_from(file)
        question = Question(puzzle.start.without_seed(), puzzle.goal, puzzle.par, puzzle.route())
    hint = hint_for(question, with_options=arguments.json)
    names = [action.name for action in hint.actions]
    if arguments.json:
        options = [
            {"actions": [action.name for action in actions], "cost": round(cost, 4)}
            for actions, cost in hint.options
        ]
        fields = {
            "actions": names,
            "reason": hint_text(hint),
            "look": sorted(clue_for(hint, question.state).squares) if names else [],
            "technique": hint.technique,
            "unit": unit_of(question.state),
            "options": options,
        }
        say(json.dumps(fields))
    else:
        say(f"{' '.join(names)}\n{hint_text(hint)}".lstrip())
