"""The editor's board, rule, goal and title."""

from functools import partial

from cubegame.files.values import as_text
from cubegame.game.formats.file_contents import MAX_TILE, MAX_TITLE
from cubegame.modes.puzzle.editor import Editor
from cubegame.rules.board import BOARDS
from cubegame.rules.words import board_title
from cubegame.ui.board.tiles import tile_label
from cubegame.ui.parts.dialog import Dialog
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.text_field import TextField
from cubegame.wording import tr

_GOALS = (None, *(2**rank for rank in range(2, 13)))
_RULES = {"edge-merges-on": True, "edge-merges-off": False}


class SetUpBox(Dialog):
    """A form for them. It changes the draft as it closes, so that trying a board moves no tile."""

    width = 720.0
    field: TextField

    def __init__(self, shell: Shell, editor: Editor) -> None:
        super().__init__(shell)
        self._editor = editor
        draft = editor.draft
        rule = "edge-merges-on" if draft.edge_merges or draft.board.flat else "edge-merges-off"
        self._chosen = {"board": draft.board.name, "rule": rule, "goal": str(draft.goal)}
        next_tile = min(max(2 * max(draft.tiles), 4), MAX_TILE)
        self._goals = {str(goal): goal for goal in (*_GOALS, draft.goal, next_tile)}
        self.field = TextField("title", tr("Title"), tr("Untitled"), MAX_TITLE, self.close)
        self.field.replace(draft.title)

    def fill(self, column: Column) -> None:
        def choice(id: str, name: str, labels: dict[str, str]) -> None:
            row, choose = column.take(38, gap=10), partial(self._chosen.__setitem__, id)
            widgets.choice(column.canvas, row, id, name, labels, self._chosen[id], choose)

        column.heading(tr("Board and goal"))
        column.label(tr("Board"))
        choice("board", tr("Board"), {name: board_title(board) for name, board in BOARDS.items()})
        if BOARDS[self._chosen["board"]].flat:
            row = column.take(38, gap=10)
            words, ink = (
                tr("A flat board has nothing over its edges."),
                column.canvas.theme.soft_text,
            )
            column.canvas.text(words, (row.x, row.centre[1]), 16, ink)
        else:
            choice(
                "rule",
                tr("Edge merges"),
                {"edge-merges-on": tr("Edge merges on"), "edge-merges-off": tr("Edge merges off")},
            )
        column.label(tr("Goal"))
        goals = {key: tile_label(goal) if goal else tr("None") for key, goal in self._goals.items()}
        choice("goal", tr("Goal"), goals)
        column.paragraph(
            tr("A puzzle has a goal and no new tiles. With none, it is a game."), soft=True
        )
        column.label(tr("Title"))
        self.draw_field(column.canvas, column.take(40, gap=6))

    def closed(self) -> None:
        board = BOARDS[self._chosen["board"]]
        draft = self._editor.draft.moved_to(board)._replace(
            edge_merges=_RULES[self._chosen["rule"]] and not board.flat,
            goal=self._goals[self._chosen["goal"]],
            title=as_text(self.field.text, MAX_TITLE),
        )
        self._editor.change_to(draft)
