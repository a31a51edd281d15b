"""What a game file holds, as a small picture with a few words beside it."""

from cubegame.game.contests.challenge import ContestKind
from cubegame.game.formats.game_file import GameFile
from cubegame.game.keeping.scorecard import Category
from cubegame.modes.challenge_text import contest_name, result_phrase
from cubegame.modes.puzzle.task import title_in_words
from cubegame.ui.board.thumbnail import draw_thumbnail
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import number, tr, trn


def draw_summary(column: Column, file: GameFile, hidden: bool = False) -> None:
    """`hidden` leaves the tiles out of the picture."""
    canvas, state, area = column.canvas, file.timeline.state, column.take(164, gap=14)
    canvas.surface(area, canvas.theme.well, 12)
    picture = Rect(area.x + 10, area.y + 10, 150 if state.board.flat else 200, area.height - 20)
    blank = state._replace(tiles=(0,) * len(state.tiles))
    draw_thumbnail(canvas, picture, blank if hidden else state)
    heading, details = _words(file)
    x = picture.right + 16
    room = area.right - x - 14
    title = canvas.lines(heading, 20, room, "bold", most=3)
    y = round(area.centre[1] - (25 * len(title) + 23 * len(details)) / 2) + 11
    for line in title:
        canvas.text(line, (x, y), 20, weight="bold")
        y += 25
    for line in details:
        canvas.text(canvas.clipped(line, 16, room), (x, y + 2), 16, canvas.theme.soft_text)
        y += 23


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
