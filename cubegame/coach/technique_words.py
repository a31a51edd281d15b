"""The techniques' names, which hints, reviews, lessons and puzzles all share."""

from cubegame.coach.techniques import Technique
from cubegame.wording import marked, tr

NAMES = {
    Technique.CHAIN: marked("Chain"),
    Technique.DOUBLE: marked("Double merge"),
    Technique.LINE_UP: marked("Line-up"),
    Technique.FETCH: marked("Fetch"),
    Technique.SPIN: marked("Spin"),
    Technique.EDGE: marked("Edge merge"),
    Technique.KEEP_SUM: marked("Keep the sum"),
}
GISTS = {
    Technique.CHAIN: marked("Merge so that the sum can merge again on the next move."),
    Technique.DOUBLE: marked("One slide can merge in several lines at once."),
    Technique.LINE_UP: marked("Spend a move to put a pair in line."),
    Technique.FETCH: marked("A twist carries a tile to another face."),
    Technique.SPIN: marked("An outer twist moves a tile round its own face."),
    Technique.EDGE: marked("A tile that reaches the wall takes its equal from beyond."),
    Technique.KEEP_SUM: marked("Merge over an edge from the face where the sum is needed."),
}


def technique_name(technique: Technique) -> str:
    return tr(NAMES[technique])


def technique_gist(technique: Technique) -> str:
    """What it is, in one sentence."""
    return tr(GISTS[technique])


def technique_sentence(technique: Technique) -> str:
    return tr("Technique: {name}.", name=technique_name(technique))
