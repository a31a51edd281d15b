"""The editor's board, rule, goal and title."""

from functools import partial

from cubegame.files.values import as_text
from cubegame.game.formats.file_contents import MAX_TILE, MAX_TITLE
from cubegame.modes.puzzle.editor import Editor
from cubegame.rules.board import BOARDS
from cubegame.rules.words import board_title
from cubegame.ui.board.tiles import tile_label
from cubegame.ui.parts.frames.dialog import Dialog
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.inputs import Choice, Switch
from cubegame.ui.toolkit.layout import Column, Node, Row
from cubegame.ui.toolkit.text_field import TextField
from cubegame.ui.toolkit.texts import Text
from cubegame.wording import tr

_GOALS = (None, *(2**rank for rank in range(2, 13)))


class SetUpBox(Dialog):
    """A form for them. It changes the draft as it closes, so that trying a board moves no tile."""

    width = 760.0
    field: TextField

    def __init__(self, shell: Shell, editor: Editor) -> None:
        super().__init__(shell)
        self._editor, draft = editor, editor.draft
        self._board, self._goal = draft.board.name, draft.goal
        self._edge_merges = draft.edge_merges or draft.board.flat
        self._goals = (*_GOALS, draft.goal, min(max(2 * max(draft.tiles), 4), MAX_TILE))
        self.field = TextField("title", tr("Title"), tr("Untitled"), MAX_TITLE, self.close)
        self.field.replace(draft.title)

    def heading(self) -> str:
        return tr("Board and goal")

    def content(self) -> list[Node]:
        boards = {name: board_title(board) for name, board in BOARDS.items()}
        board = Choice("board", tr("Board"), boards, self._board, partial(setattr, self, "_board"))
        goals = {goal: tile_label(goal) if goal else tr("None") for goal in self._goals}
        goal = Choice("goal", tr("Goal"), goals, self._goal, partial(setattr, self, "_goal"))
        meaning = tr("A puzzle has a goal and no new tiles. With none, it is a game.")
        return [
            _labelled(tr("Board"), board),
            _labelled(tr("Goal"), goal, Text(meaning, "small", "soft")),
            _labelled(tr("Title"), Row(self.field_node(self.field), self._edge_rule(), gap="xl")),
        ]

    def _edge_rule(self) -> Node | None:
        if BOARDS[self._board].flat:
            return None
        name, change = tr("Edge merges"), partial(setattr, self, "_edge_merges")
        return Row(Text(name, "strong", lines=1), Switch("rule", name, self._edge_merges, change))

    def closed(self) -> None:
        board = BOARDS[self._board]
        draft = self._editor.draft.moved_to(board)._replace(
            edge_merges=self._edge_merges and not board.flat,
            goal=self._goal,
            title=as_text(self.field.text, MAX_TITLE),
        )
        self._editor.change_to(draft)


def _labelled(name: str, *parts: Node) -> Node:
    return Column(Text(name, "label", "soft"), *parts, gap="s")
