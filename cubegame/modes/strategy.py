"""Strategy on a flat board. The cube has its techniques instead."""

from cubegame.coach.danger import holds_corner
from cubegame.modes.lessons import Lesson, task
from cubegame.rules.board import BOARDS
from cubegame.wording import marked

STRATEGY = (
    Lesson(
        marked("Keep a corner"),
        {"front": "256 64 32 16 / . 8 . 8 / . . . . / . . . ."},
        (
            task(
                "right",
                marked("The top row is full, so sliding right cannot move the 256. Do that."),
            ),
            task("up", marked("Up is safe too: it presses the tiles into the corner’s row.")),
            task("left", marked("Slide left, towards the corner.")),
            task("left", marked("And once more.")),
        ),
        marked(
            "In Classic, keep the highest tile in a corner and its row full, and build towards it."
        ),
        BOARDS["flat4"],
        allows=holds_corner,
    ),
)
