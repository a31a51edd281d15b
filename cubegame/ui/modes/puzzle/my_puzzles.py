"""The player's own puzzles: a card for each, and what can be done with the chosen one."""

from functools import partial

from cubegame.coach.proof import proof_without_search
from cubegame.modes.puzzle.my_puzzles import Kept, MyPuzzles
from cubegame.modes.puzzle.task import Mark, title_in_words
from cubegame.ui.modes.puzzle.puzzle_cards import (
    RADIUS,
    PuzzleCard,
    draw_plate,
    draw_puzzle_card,
    task_of,
)
from cubegame.ui.parts.dialog import QuestionBox, nothing
from cubegame.ui.parts.pages import PUZZLES, Page
from cubegame.ui.shell import Commands, Shell
from cubegame.ui.toolkit import widgets
from cubegame.ui.toolkit.buttons import Button
from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.column import Column
from cubegame.ui.toolkit.commands import Command
from cubegame.ui.toolkit.controls import Control
from cubegame.ui.toolkit.shapes import Rect
from cubegame.wording import number, shortened, tr, trn

_COLUMNS, _ROWS = 3, 2
_A_PAGE = _COLUMNS * _ROWS - 1  # the first card begins a new one
_CARD_HEIGHT = 184


class MyPuzzlesPage(Page):
    """A press chooses a card, and a second plays it. The focus can pass over the others."""

    place, page = PUZZLES, "own"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._mine, self._chosen = MyPuzzles(shell.library), 0
        self._kept: list[Kept] = []
        self._read_at = -1
        self.tick()

    def tick(self) -> None:
        """Follows the library, and goes to a puzzle that is new in it."""
        if self._read_at == self.shell.library.changes:
            return
        known, chosen = {kept.id for kept in self._kept}, self._kept[self._chosen :][:1]
        self._read_at, self._kept = self.shell.library.changes, self._mine.all()
        ids = [kept.id for kept in self._kept]
        if set(ids) != known:
            wanted = [*(id for id in ids if id not in known), *(kept.id for kept in chosen)]
            self._choose(next((ids.index(id) for id in wanted if id in ids), self._chosen))

    def uncovered(self) -> None:
        self.tick()

    def turn_page(self, by: int) -> None:
        if 0 <= (page := self._chosen // _A_PAGE + by) <= self._last_page:
            self._choose(page * _A_PAGE)

    def commands(self) -> Commands:
        commands = super().commands()
        if focused := next((kept for kept in self._kept if kept.id == self.focused), None):
            commands[Command.ERASE] = partial(self._ask_to_delete, focused)
        return commands

    def fill_page(self, column: Column) -> None:
        canvas = column.canvas
        rows = [column.split(_COLUMNS, _CARD_HEIGHT, gap=10) for _ in range(_ROWS)]
        new, *cells = (rect for row in rows for rect in row)
        self._draw_new(canvas, new)
        first = self._chosen // _A_PAGE * _A_PAGE
        for index, rect in zip(range(first, len(self._kept)), cells, strict=False):
            draw_puzzle_card(canvas, rect, self._card(index))
        for rect in cells[len(self._kept) - first :]:
            canvas.box(rect, canvas.theme.button, RADIUS, stroke=1)
        if self._kept:
            self._draw_line(canvas, column.take(30, gap=6))
            widgets.button_row(canvas, column.take(42), self._actions(self._kept[self._chosen]))
        else:
            column.y += 8
            column.paragraph(tr("The puzzles that you make or are sent wait here."), align="centre")
            keys = self.shell.keymap.keys_for(Command.PASTE)
            how = tr("Got a code from a friend? Paste it with {keys}.", keys=keys)
            if self.shell.pad:
                how = tr("Got a code from a friend? Paste it under Open, on Home.")
            column.paragraph(how, soft=True, align="centre")
            column.y -= 8

    @property
    def _last_page(self) -> int:
        return max(len(self._kept) - 1, 0) // _A_PAGE

    def _choose(self, index: int) -> None:
        self._chosen = max(min(index, len(self._kept) - 1), 0)
        self.focused = self._kept[self._chosen].id if self._kept else "new"

    def _press(self, index: int) -> None:
        kept = self._kept[index]
        if index != self._chosen:
            self._choose(index)
        elif _is_playable(kept):
            self._play(kept)
        else:
            self._edit(kept)

    def _card(self, index: int) -> PuzzleCard:
        kept = self._kept[index]
        puzzle, start = kept.puzzle, kept.file.timeline.state
        task = task_of(puzzle) if puzzle else (tr("No goal"),)
        mark = puzzle.mark(self.shell.library) if puzzle else Mark.UNTRIED
        press = partial(self._press, index)
        card = PuzzleCard(kept.id, _title(kept), start, task, mark, press, index == self._chosen)
        return card._replace(has_star=bool(kept.file.par))

    def _draw_new(self, canvas: Canvas, rect: Rect) -> None:
        theme, (x, y), label = canvas.theme, rect.centre, tr("New puzzle")
        draw_plate(canvas, rect, "new")
        canvas.box(Rect.around((x, y - 18), 60, 60), theme.accent, 30)
        for size in (26, 4), (4, 26):
            canvas.box(Rect.around((x, y - 18), *size), theme.on_accent, 2)
        canvas.text(label, (x, y + 38), 18, None, "semibold", "centre", rect.width - 24)
        widgets.register(
            canvas, Control("new", rect, "button", label, self.shell.go.editor), RADIUS
        )

    def _draw_line(self, canvas: Canvas, row: Rect) -> None:
        """How the chosen one stands, and the way to other pages."""
        theme, y = canvas.theme, row.centre[1]
        words = self._how_it_stands(self._kept[self._chosen])
        canvas.text(words, (row.x, y), 16, theme.soft_text, fit=row.width - 180)
        if last := self._last_page:
            page = self._chosen // _A_PAGE
            place = tr("{value} of {most}", value=number(page + 1), most=number(last + 1))
            canvas.text(place, (row.right - 82, y), 15, theme.soft_text, align="centre", fit=76)
            back, on = partial(self.turn_page, -1), partial(self.turn_page, 1)
            newer = Button("newer", "←", back, enabled=page > 0, name=tr("Newer puzzles"))
            older = Button("older", "→", on, enabled=page < last, name=tr("Older puzzles"))
            for inset, button in (164, newer), (40, older):
                widgets.button(canvas, Rect(row.right - inset, row.y - 2, 40, row.height), button)

    def _how_it_stands(self, kept: Kept) -> str:
        if not _is_playable(kept):
            return tr("This draft cannot be played yet.")
        if not (puzzle := kept.puzzle):
            return tr("With no goal, it is played as a game, with new tiles.")
        if best := puzzle.solutions(self.shell.library):
            return trn("Your best is {count} move.", "Your best is {count} moves.", best.moves)
        return tr("You have not solved this one yet.")

    def _actions(self, kept: Kept) -> list[Button]:
        return [
            Button("play", tr("Play"), partial(self._play, kept), True, _is_playable(kept)),
            Button("edit", tr("Edit"), partial(self._edit, kept)),
            Button("share", tr("Share"), partial(self.shell.go.share, kept.file)),
            Button("delete", tr("Delete"), partial(self._ask_to_delete, kept)),
        ]

    def _play(self, kept: Kept) -> None:
        self.shell.go.file(kept.file)

    def _edit(self, kept: Kept) -> None:
        self.shell.go.editor(kept.file)

    def _ask_to_delete(self, kept: Kept) -> None:
        text = tr("“{title}” will be gone for good.", title=shortened(_title(kept)))
        answers = [
            Button("keep", tr("Keep it"), nothing),
            Button("confirm", tr("Delete"), partial(self._delete, kept)),
        ]
        self.shell.open(QuestionBox(self.shell, tr("Delete this puzzle?"), text, answers))

    def _delete(self, kept: Kept) -> None:
        self._mine.remove(kept.id)
        self.tick()


def _title(kept: Kept) -> str:
    return title_in_words(kept.file.title, kept.file.timeline.state) or tr("Untitled")


def _is_playable(kept: Kept) -> bool:
    state, goal = kept.file.timeline.state, kept.file.goal
    if goal and state.new_tiles:
        return goal not in state.tiles
    evident = proof_without_search(state, goal)
    return kept.sent or not evident or evident.playable
