"""The player's own puzzles: a card for each, with what can be done with it."""

from functools import partial

from cubegame.coach.proof import proof_without_search
from cubegame.modes.puzzle.my_puzzles import MyPuzzle, MyPuzzles
from cubegame.modes.puzzle.task import Mark, Puzzle, all_puzzles, title_in_words
from cubegame.ui.modes.puzzle.puzzle_cards import mark_sign, task_in_words, thumbnail
from cubegame.ui.parts.frames.dialog import QuestionBox, nothing
from cubegame.ui.parts.frames.page import PUZZLES, Page
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit.buttons import Button, Card
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.layout import Column, Node, Row, Space
from cubegame.ui.toolkit.lists import ScrollList
from cubegame.ui.toolkit.scroller import Scroller
from cubegame.ui.toolkit.texts import Heading, Text
from cubegame.wording import shortened, tr, trn


class MyPuzzlesPage(Page):
    section, tab = PUZZLES, "own"
    focused = "new"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._mine, self._scroller = MyPuzzles(shell.library), Scroller()
        self._kept: list[MyPuzzle] = []
        self._puzzles: dict[str, Puzzle | None] = {}  # of the cards that have been in view
        self._read_at = -1
        self.tick()

    def tick(self) -> None:
        """Follows the library, and goes to a puzzle that is new in it."""
        if self._read_at == self.shell.library.changes:
            return
        known = {kept.id for kept in self._kept}
        self._read_at, self._kept = self.shell.library.changes, self._mine.all()
        self._puzzles.clear()
        if new := [place for place, kept in enumerate(self._kept) if kept.id not in known]:
            self._scroller.show(new[0])
            self.focused = f"{'play' if _is_playable(self._kept[new[0]]) else 'edit'}{new[0]}"

    def uncovered(self) -> None:
        self.tick()

    def commands(self) -> Commands:
        commands = super().commands()
        for place, kept in enumerate(self._kept):
            if self.focused in (f"play{place}", f"edit{place}"):
                commands[Command.ERASE] = partial(self._ask_to_delete, kept)
        return commands

    def body(self) -> Node:
        new = Button("new", tr("New puzzle"), self.shell.go.editor, not self._kept, icon="plus")
        keys = self.shell.keymap.keys_for(Command.PASTE)
        how = tr("Got a code from a friend? Paste it with {keys}.", keys=keys)
        if self.shell.pad:
            how = tr("Got a code from a friend? Paste it under Open, on Home.")
        if self._kept:
            places, cell = range(len(self._kept)), 400 if self.shell.scale.roomy else 370
            cards = ScrollList(self._scroller, places, self._card, cell=cell, gap="m")
            return Column(Row(new, Text(how, tone="soft", grow=1), gap="l"), cards)
        return Card(
            thumbnail(all_puzzles()[-1].start, height=180),
            Heading(tr("The puzzles that you make or are sent wait here."), align="centre"),
            Text(how, tone="soft", align="centre"),
            Row(new, pack="centre"),
            gap="l",
            pack="centre",
        )

    def _card(self, place: int) -> Node:
        kept, go = self._kept[place], self.shell.go
        if kept.id not in self._puzzles:
            self._puzzles[kept.id] = kept.puzzle
        file, puzzle = kept.file, self._puzzles[kept.id]
        mark = puzzle.mark(self.shell.library) if puzzle else Mark.UNTRIED
        words = Column(
            Row(
                Heading(_title(kept), "strong", lines=2, may_be_cut=True, grow=1),
                mark_sign(mark) if file.par or mark is Mark.SOLVED else None,
                align="start",
            ),
            Text(task_in_words(puzzle) if puzzle else tr("No goal"), "small", "accent"),
            Text(self._progress_in_words(kept, puzzle), "small", "soft"),
            gap="xs",
            grow=1,
        )
        play = Button(f"play{place}", tr("Play"), partial(go.file, file), icon="play")
        others = (
            Button(f"edit{place}", tr("Edit"), partial(go.editor, file), icon="edit"),
            Button(f"share{place}", tr("Share"), partial(go.share, file), icon="share"),
            Button(
                f"delete{place}", tr("Delete"), partial(self._ask_to_delete, kept), icon="trash"
            ),
        )
        return Card(
            Row(thumbnail(file.timeline.state, width=144, height=86), words, align="start", grow=1),
            Row(
                play.but(enabled=_is_playable(kept), width=144),
                Space(),
                *(button.but(bare=True, quiet=True) for button in others),
                gap="s",
            ),
            pad="m",
        )

    def _progress_in_words(self, kept: MyPuzzle, puzzle: Puzzle | None) -> str:
        if not _is_playable(kept):
            return tr("This draft cannot be played yet.")
        if not puzzle:
            return tr("With no goal, it is played as a game, with new tiles.")
        if best := puzzle.solutions(self.shell.library):
            return trn("Your best is {count} move.", "Your best is {count} moves.", best.moves)
        return tr("You have not solved this one yet.")

    def _ask_to_delete(self, kept: MyPuzzle) -> None:
        text = tr("“{title}” will be gone for good.", title=shortened(_title(kept)))
        answers = [
            Button("keep", tr("Keep it"), nothing),
            Button("confirm", tr("Delete"), partial(self._delete, kept)),
        ]
        self.shell.open(QuestionBox(self.shell, tr("Delete this puzzle?"), text, answers))

    def _delete(self, kept: MyPuzzle) -> None:
        self._mine.remove(kept.id)
        self.tick()


def _title(kept: MyPuzzle) -> str:
    return title_in_words(kept.file.title, kept.file.timeline.state) or tr("Untitled")


def _is_playable(kept: MyPuzzle) -> bool:
    state, goal = kept.file.timeline.state, kept.file.goal
    if goal and state.new_tiles:
        return goal not in state.tiles
    evident = proof_without_search(state, goal)
    return kept.sent or not evident or evident.playable
