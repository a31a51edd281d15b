"""One technique: what it is, its lesson, and the puzzles that need it."""

from functools import partial

from cubegame.coach.technique_words import technique_gist, technique_name
from cubegame.coach.techniques import Technique
from cubegame.modes.courses import is_finished
from cubegame.modes.puzzle.task import Puzzle, all_puzzles
from cubegame.modes.technique_lessons import PUZZLES_FOR
from cubegame.ui.board.sketch import TECHNIQUE_SKETCHES, sketch_of
from cubegame.ui.modes.puzzle.chapters import chapter_marks
from cubegame.ui.modes.puzzle.puzzle_cards import MARK_NAMES, mark_sign, task_in_words
from cubegame.ui.parts.frames.dialog import Dialog
from cubegame.ui.shell import Shell
from cubegame.ui.toolkit.buttons import Button, Card
from cubegame.ui.toolkit.layout import Column, Node, Row, Space
from cubegame.ui.toolkit.texts import Text
from cubegame.wording import tr


class TechniqueBox(Dialog):
    width = 620.0
    accent = "pink"
    focused = "lesson"

    def __init__(self, shell: Shell, technique: Technique) -> None:
        super().__init__(shell)
        by_id = {puzzle.id: puzzle for puzzle in all_puzzles()}
        self._technique, self._puzzles = technique, [by_id[id] for id in PUZZLES_FOR[technique]]

    def heading(self) -> str:
        return technique_name(self._technique)

    def content(self) -> list[Node]:
        cards = [*map(self._card, self._puzzles), Space()]
        pairs = zip(cards[::2], cards[1::2], strict=False)
        gist = Text(technique_gist(self._technique), kind="news", grow=1)
        return [
            Row(gist, sketch_of(TECHNIQUE_SKETCHES[self._technique], 84)),
            Space(height=0),
            Text(tr("Puzzles that need it"), "label", "soft"),
            Column(*(Row(*pair, gap="s", align="stretch") for pair in pairs), gap="s"),
        ]

    def buttons(self) -> list[Button]:
        is_new = not is_finished(self._technique, self.shell.library)
        teach = partial(self.shell.go.lesson, self._technique)
        return [
            Button("lesson", tr("Take the lesson"), teach, primary=is_new, icon="learn"),
            Button("done", tr("Done"), self.close),
        ]

    def _card(self, puzzle: Puzzle) -> Node:
        title, task = tr(puzzle.title), task_in_words(puzzle)
        mark = chapter_marks(self.shell.library)[puzzle.id]
        words = Column(Text(title, "strong"), Text(task, "small", "soft"), gap="none", grow=1)
        return Card(
            Row(words, mark_sign(mark), gap="xs"),
            words=f"{task} · {tr(MARK_NAMES[mark])}",
            id=puzzle.id,
            name=title,
            press=partial(self.shell.go.task, puzzle),
            pad="m",
            grow=1,
        )
