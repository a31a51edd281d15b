import pytest
from hypothesis import given
from hypothesis import strategies as st

from cubegame.ui.toolkit.canvas import Canvas
from cubegame.ui.toolkit.theme import THEMES


class Ruler:
    """Every character is half an em wide."""

    measured = 0

    def __call__(self, text, size, weight):
        self.measured += len(text)
        return len(text) * size / 2


def canvas_with(ruler):
    return Canvas(THEMES["dark"], 800, 600, 0, ruler)


@pytest.mark.parametrize(
    ("text", "most", "lines"),
    [
        ("one two three  four", 9, ["one two", "three four"]),
        ("0123456789 abc", 9, ["0123456789", "abc"]),
        ("see 0123456789abc d", 9, ["see", "0123456789", "abc d"]),
        ("one two three four five", 2, ["one two", "three fou…"]),
        (" \n", 2, []),
    ],
)
def test_lines_break_at_spaces_and_inside_long_words(text, most, lines):
    assert canvas_with(Ruler()).lines(text, 10, 50, most=most) == lines


@given(st.text("ab \n", max_size=200), st.integers(1, 120))
def test_no_letter_is_lost_and_every_line_fits(text, width):
    lines = canvas_with(Ruler()).lines(text, 10, width, most=999)
    assert "".join(lines).replace(" ", "") == "".join(text.split())
    assert all(0 < len(line) <= max(1, width // 5) for line in lines)


@pytest.mark.parametrize("unit", ["x", "x ", "a.b/"])
def test_a_longer_text_takes_no_more_measuring(unit):
    def measured(length):
        canvas = canvas_with(ruler := Ruler())
        canvas.lines(unit * length, 16, 500, most=4)
        canvas.text(unit * length, (0, 0), 16, fit=500)
        return ruler.measured

    assert measured(600_000) == measured(6_000)
