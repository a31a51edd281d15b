"""A short lesson in each technique, and the puzzles that need it."""

from cubegame.coach.technique_words import GISTS, NAMES
from cubegame.coach.techniques import Technique
from cubegame.modes.lessons import Lesson, LessonTask, task
from cubegame.wording import marked

# By id, the easiest first. Every solution in par has a move of that name. Most puzzles need several
# techniques, and each is listed under the one that it is about.
PUZZLES_FOR = {
    Technique.CHAIN: (
        "three-is-a-crowd",
        "go-between",
        "the-way-home",
        "domino-run",
        "round-the-corner",
    ),
    Technique.DOUBLE: ("double-catch", "two-at-a-time", "two-aboard"),
    Technique.LINE_UP: (
        "in-the-way",
        "small-change",
        "wait-at-the-wall",
        "not-so-fast",
        "the-prop",
    ),
    Technique.FETCH: (
        "fetch",
        "pack-then-post",
        "elbow-room",
        "round-up",
        "backstage",
        "second-trip",
    ),
    Technique.SPIN: (
        "turntable",
        "about-face",
        "two-jobs",
        "change-here",
        "column-into-row",
        "far-and-wide",
    ),
    Technique.EDGE: ("over-the-edge", "needle-in-a-haystack", "to-the-brink"),
    Technique.KEEP_SUM: ("which-side", "three-doors", "avalanche", "underground"),
}
TECHNIQUE_OF_PUZZLE = {id: technique for technique, ids in PUZZLES_FOR.items() for id in ids}

_TAKE_IT_RIGHT = marked("Slide right to take it over the edge.")


def _lesson(
    technique: Technique, faces: dict[str, str], *tasks: LessonTask
) -> tuple[Technique, Lesson]:
    return technique, Lesson(NAMES[technique], faces, tasks, GISTS[technique])


TECHNIQUE_LESSONS = dict(
    [
        _lesson(
            Technique.CHAIN,
            {"front": ". . . / 16 . 16 / . . .", "top": ". . . / . . . / . . 32"},
            task(
                "right",
                marked("Either way merges the 16s. Slide right, to put the sum under the 32."),
            ),
            task("up", marked("They share a column. Slide up.")),
        ),
        _lesson(
            Technique.DOUBLE,
            {"front": ". . 16 / . . . / . . .", "right": "16 . . / . 16 16 / . . ."},
            task("turn-left", marked("From here, a slide merges only one pair. Turn left.")),
            task("left", marked("From this face it merges both. Slide left.")),
            task("up", marked("They share a column. Slide up.")),
        ),
        _lesson(
            Technique.LINE_UP,
            {"front": ". 32 . / . . . / . . .", "right": ". . . / . . . / 32 . ."},
            task("down", marked("Nothing merges yet. Slide down, into the other 32’s row.")),
            task("right", _TAKE_IT_RIGHT),
        ),
        _lesson(
            Technique.FETCH,
            {"front": ". 256 . / . . . / . . .", "back": ". . . / . . . / . 256 ."},
            task(
                "row3-left", marked("The other 256 is on the back, in row 3. Twist that row left.")
            ),
            task("row3-left", marked("It is on the right face now. Twist the row once more.")),
            task("up", marked("They share a column. Slide up.")),
        ),
        _lesson(
            Technique.SPIN,
            {"front": ". . . / 64 . . / . . .", "right": ". 64 . / . . . / . . ."},
            task(
                "col3-down",
                marked("Twist column 6 down. The right face spins, and its 64 comes to the edge."),
            ),
            task("right", _TAKE_IT_RIGHT),
        ),
        _lesson(
            Technique.EDGE,
            {"front": ". . . / . . . / . 128 .", "top": ". . . / . . . / . 128 ."},
            task("up", marked("The 128s need not touch: one waits just over the edge. Slide up.")),
        ),
        _lesson(
            Technique.KEEP_SUM,
            {"front": ". . . / . . 32 / . . .", "right": ". . . / 32 . . / 64 . ."},
            task(
                "turn-left",
                marked("The sum stays on the face that slides, and the 64 needs it. Turn left."),
            ),
            task("left", marked("Slide left for 64.")),
            task("up", marked("They share a column. Slide up.")),
        ),
    ]
)
