"""Lessons in strategy, for a player who knows the moves."""

from cubegame.coach.danger import holds_corner
from cubegame.modes.lessons import Lesson, task
from cubegame.rules.board import BOARDS
from cubegame.wording import marked

STRATEGY = (
    Lesson(
        marked("Find a hidden partner"),
        {
            "front": "2 . . / . . . / . . 4",
            "right": ". . . / . . 128 / . . .",
            "back": ". . . / 128 . . / . 8 .",
        },
        (
            task(
                "turn-left",
                marked("Point at the 128: its partner is on the back wing. Turn the cube left."),
            ),
            task("right", marked("The two touch over the right edge. Slide right.")),
        ),
        marked(
            "Half of the cube is on the wings. Read them before each move, largest tiles first."
        ),
    ),
    Lesson(
        marked("Bring it round"),
        {"front": ". 256 . / . . . / . . .", "back": ". . . / . . . / . 256 ."},
        (
            task(
                "row3-left",
                marked("The other 256 is on the back, in row 3. Twist that row left."),
            ),
            task("row3-left", marked("It is on the right face now. Twist the row once more.")),
            task("up", marked("They share a column. Slide up.")),
        ),
        marked("Twist a layer that holds only one of the two. A layer with both keeps them apart."),
    ),
    Lesson(
        marked("Plan a chain"),
        {"front": "64 32 16 / . 8 8 / . . ."},
        (
            task(
                "right",
                marked("Either way merges the 8s. Slide right, to put the sum under the 16."),
            ),
            task("up", marked("Slide up, and the 32 lands beside the other 32.")),
            task("left", marked("Slide left for 64.")),
            task("left", marked("And once more.")),
        ),
        marked(
            "Ask where a sum will land. With tiles in falling order, each merge sets up the next."
        ),
    ),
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
