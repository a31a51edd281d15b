"""The courses of lessons, and which of them the player has been through."""

from typing import NamedTuple

from cubegame.modes.lessons import LESSONS, Lesson
from cubegame.modes.strategy import STRATEGY
from cubegame.modes.technique_lessons import TECHNIQUE_LESSONS
from cubegame.storage.library import Library
from cubegame.wording import marked

_FINISHED = "course_finished:"


class Course(NamedTuple):
    title: str
    lessons: tuple[Lesson, ...]


COURSES = {
    "tutorial": Course(marked("Tutorial"), LESSONS),
    "strategy": Course(marked("Strategy"), STRATEGY),
    **{name.value: Course(lesson.title, (lesson,)) for name, lesson in TECHNIQUE_LESSONS.items()},
}


def is_finished(name: str, library: Library) -> bool:
    return bool(library.recall(_FINISHED + name))


def note_finished(name: str, library: Library) -> None:
    library.remember(_FINISHED + name, True)
