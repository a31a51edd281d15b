"""The tutorial's lessons: small set-up cubes on which the player does one thing at a time."""

from collections.abc import Callable
from typing import NamedTuple

from cubegame.game.keeping.kept_game import KeptGame
from cubegame.game.session import Change, Session
from cubegame.game.timeline import Timeline
from cubegame.modes.lesson_search import Way, way_to
from cubegame.rules.actions import ACTION_NAMED, Action
from cubegame.rules.board import CUBE, Board
from cubegame.rules.regripping import after_turn
from cubegame.rules.state import State, starting_state
from cubegame.rules.step import Step, steps_of
from cubegame.wording import marked


def tiles_from(faces: dict[str, str], board: Board = CUBE) -> list[int]:
    """Each face is its rows as it lies unfolded, with / between them and . for an empty square."""
    tiles = [0] * len(board.squares)
    for face, rows in faces.items():
        values = rows.replace("/", " ").replace(".", "0").split()
        for square, value in zip(board.face_squares[face], values, strict=True):
            tiles[square] = int(value)
    return tiles


class LessonTask(NamedTuple):
    action: Action
    instruction: str = ""  # none once the player has gone a way of their own
    on_a_pad: str = ""  # in place of one that speaks of dragging; {button} is the one to hold


def task(action: str, instruction: str, on_a_pad: str = "") -> LessonTask:
    return LessonTask(ACTION_NAMED[action], instruction, on_a_pad)


class Lesson(NamedTuple):
    title: str
    faces: dict[str, str]
    tasks: tuple[LessonTask, ...]
    moral: str  # said once the tasks are done
    board: Board = CUBE
    allows: Callable[[State], bool] = lambda state: True  # what every move must keep to
    moral_on_a_pad: str = ""  # in place of one that speaks of keys or dragging


class LessonSession(Session):
    """A lesson being played. Once it is done, its board is free to play with.

    Its tasks show one way to a merge. Any other way that takes no more moves is right too.
    """

    def __init__(self, lesson: Lesson) -> None:
        tiles = tiles_from(lesson.faces, lesson.board)
        start = starting_state(0, tiles=tiles, new_tiles=False, board=lesson.board)
        super().__init__(KeptGame(Timeline(start), "set-up"))
        self.lesson = lesson
        self.astray = False  # a move was made that is worse than the lesson's
        self.way: Way = tuple(task.action for task in lesson.tasks)  # what is left to do
        self._script = list(steps_of(start, self.way))
        self._task_number: int | None = 0  # None while the position is none of the script's

    @property
    def task(self) -> LessonTask | None:
        if not self.way:
            return None
        number = self._task_number
        return LessonTask(self.way[0]) if number is None else self.lesson.tasks[number]

    def _changed(self, change: Change) -> Change:
        for step in change.steps:
            if self.way and not self.astray:
                self._follow(step)
        return super()._changed(change)

    def _follow(self, step: Step) -> None:
        places = [(each.before.tiles, each.before.moves) for each in self._script]
        if (place := (step.after.tiles, step.after.moves)) in places:
            self._task_number = places.index(place)
            self.way = tuple(each.action for each in self._script[self._task_number :])
        elif (way := self._way_after(step)) is not None:
            self._task_number, self.way = None, way
        else:
            self.astray = True

    def _way_after(self, step: Step) -> Way | None:
        last, allows = self._script[-1], self.lesson.allows
        if step.action == self.way[0]:
            return self.way[1:]
        if step.action.kind == "turn":
            return after_turn(self.lesson.board, step.action, self.way)
        if not allows(step.after):
            return None
        if step.highest_merge == last.highest_merge:
            return ()
        return way_to(last.highest_merge, step.after, last.after.moves - step.after.moves, allows)


LESSONS = (
    Lesson(
        marked("Slide and merge"),
        {"front": ". . . / 2 . 2 / . . ."},
        (
            task(
                "left",
                marked("Drag the front face to the left, so that the two 2s meet."),
                marked("Push the D-pad or the left stick left, so that the two 2s meet."),
            ),
        ),
        marked("Equal tiles merge into their sum. In a game, each move also adds a new tile."),
    ),
    Lesson(
        marked("Three in a line"),
        {"front": ". . . / 4 4 4 / . . ."},
        (task("right", marked("Only two of these 4s can merge. Slide right and see which.")),),
        marked("The pair nearest the wall merges first, and a tile merges only once in a slide."),
    ),
    Lesson(
        marked("Twist a row"),
        {"front": ". 8 . / . . . / . . .", "right": ". . . / . 8 . / . . ."},
        (
            task(
                "row2-left",
                marked("Only the front slides. Drag the 8 on the right face to the left."),
                marked("Only the front slides. Hold {button} and push left, to fetch the other 8."),
            ),
            task("up", marked("Now both 8s are on the front. Slide up to merge them.")),
        ),
        marked(
            "A twist carries a whole row round the cube. With Shift, its key goes the other way."
        ),
        moral_on_a_pad=marked(
            "A twist carries a whole row round the cube. Each row’s button is shown beside it."
        ),
    ),
    Lesson(
        marked("Twist a column"),
        {"front": ". . . / 16 . . / . . .", "top": ". . . / . 16 . / . . ."},
        (
            task(
                "col2-down",
                marked("Drag the 16 on the top face down towards you."),
                marked("Hold {button} and push down, to fetch the 16 from the top."),
            ),
            task("left", marked("It is beside its partner. Slide left.")),
        ),
        marked("Rows twist from the right face, and columns from the top."),
        moral_on_a_pad=marked(
            "The same three buttons twist rows sideways, and columns up or down."
        ),
    ),
    Lesson(
        marked("The wings"),
        {"front": ". 16 . / . . . / . . .", "left": ". . . / . 16 . / . . ."},
        (
            task(
                "row2-right",
                marked(
                    "The wings are the three hidden faces. Drag the left wing’s 16 to the right."
                ),
                marked("The wings are the three hidden faces. Hold {button} and push right."),
            ),
            task("up", marked("It has come round to the front. Slide up.")),
        ),
        marked("Point at a square on an outer edge to see which squares it touches."),
        moral_on_a_pad=marked("A row runs from the left wing to the back one, and round again."),
    ),
    Lesson(
        marked("Turn for free"),
        {"front": "2 . . / . . . / . . .", "right": ". . . / 32 . 32 / . . ."},
        (
            task(
                "turn-left",
                marked("Drag the empty space beside the cube to the left to turn it."),
                marked("Push the right stick left to turn the cube."),
            ),
            task("left", marked("The 32s are in front now. Slide left.")),
        ),
        marked("Turning costs no move and adds no tile, so look around as much as you like."),
    ),
    Lesson(
        marked("Merge over an edge"),
        {"front": ". . . / . . 64 / . . .", "right": ". . . / 64 . . / . . ."},
        (
            task(
                "right",
                marked("The = marks two equal tiles on either side of an edge. Slide right."),
            ),
        ),
        marked("The partner comes over the edge, and the sum stays on the front."),
    ),
    Lesson(
        marked("Free a jammed face"),
        {"front": "2 4 8 / 16 128 64 / 8 2 4", "right": ". . . / . . . / . 128 ."},
        (
            task(
                "row3-left",
                marked("Nothing here can slide. Twist row 3, at the bottom, left to make room."),
            ),
            task("up", marked("You have room, and a partner for the 128. Slide up.")),
        ),
        marked("A jammed face is never the end: twist, or turn to another. Now go and make 2048!"),
    ),
)
