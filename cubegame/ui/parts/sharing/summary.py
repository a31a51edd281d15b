"""What a game file holds, as a small picture with a few words beside it."""

from cubegame.game.contests.challenge import ContestKind
from cubegame.game.formats.game_file import GameFile
from cubegame.game.keeping.scorecard import Category
from cubegame.modes.challenge_text import contest_name, result_phrase
from cubegame.modes.puzzle.task import title_in_words
from cubegame.ui.board.thumbnail import draw_thumbnail
from cubegame.ui.toolkit.buttons import Card
from cubegame.ui.toolkit.layout import Column, Drawing, Node, Row
from cubegame.ui.toolkit.texts import Text
from cubegame.wording import number, tr, trn

_PICTURE_HEIGHT = 144


def summary_card(file: GameFile, hidden: bool = False) -> Node:
    """`hidden` leaves the tiles out of the picture."""
    state, (heading, details) = file.timeline.state, _words(file)
    if hidden:
        state = state._replace(tiles=(0,) * len(state.tiles))
    width = _PICTURE_HEIGHT if state.board.flat else _PICTURE_HEIGHT * 4 / 3
    picture = Drawing(draw_thumbnail, state, width=width, height=_PICTURE_HEIGHT)
    words = Column(
        Text(heading, "title", lines=3, may_be_cut=True),
        *(Text(line, tone="soft", lines=2, may_be_cut=True) for line in details),
        gap="xs",
        grow=1,
    )
    return Card(Row(picture, words, gap="l"), pad="m", pack="centre", grow=1)


def _words(file: GameFile) -> tuple[str, list[str]]:
    """A heading, and the lines under it."""
    state = file.timeline.state
    category = Category(state.board, state.edge_merges).title
    if challenge := file.challenge:
        contest = challenge.contest
        name = title_in_words(contest.title, contest.start) or contest_name(contest)
        details = [category] if contest.kind is ContestKind.GAME else [name, category]
        return result_phrase(contest, challenge.result), details
    kind, facts = _kind_and_facts(file)
    return title_in_words(file.title, state) or kind, [category, *filter(None, [facts])]


def _kind_and_facts(file: GameFile) -> tuple[str, str]:
    state = file.timeline.state
    if file.goal and file.par:
        return tr("A puzzle"), tr("Make {goal} · par {par}", goal=file.goal, par=file.par)
    if file.goal:
        return tr("A puzzle"), tr("Make {goal}", goal=file.goal)
    if state.moves:
        return tr("A game"), trn(
            "Score {score} in {count} move",
            "Score {score} in {count} moves",
            state.moves,
            score=number(state.score),
        )
    return tr("A set-up board") if file.set_up else tr("A new game"), ""
