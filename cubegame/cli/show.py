"""`cubegame show`"""

import json
from argparse import Namespace

from cubegame.cli.arguments import AddCommand, add_game, add_json, named_game
from cubegame.cli.console import say
from cubegame.game.formats.text_map import summary_line, text_map


def add(add_command: AddCommand) -> None:
    parser = add_command("show", _run, "print the saved game, or a game file, as an unfolded map")
    add_game(parser)
    add_json(parser)


def _run(arguments: Namespace) -> None:
    from cubegame.cli.challenge import as_object, as_text

    file, best = named_game(arguments)
    state, challenge = file.timeline.state, file.challenge
    if not arguments.json:
        parts = challenge and as_text(challenge), file.title, text_map(state)
        say("\n\n".join(filter(None, (*parts, summary_line(state, best)))))
        return
    names = ("tiles", "score", "moves", "won", "over", "edge_merges", "seed")
    facts: dict[str, object] = {"board": state.board.name}
    facts |= {name: getattr(state, name) for name in names}
    facts["actions"] = [action.name for action in file.timeline.actions]
    if challenge:
        facts["challenge"] = as_object(challenge)
    say(json.dumps(facts if best is None else facts | {"best": best}))
