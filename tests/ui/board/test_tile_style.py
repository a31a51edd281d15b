from itertools import combinations, pairwise

import pytest

from cubegame.ui.board.tiles import tile_colours, tile_label
from cubegame.ui.toolkit.shapes import rgb
from cubegame.ui.toolkit.theme import THEMES
from tests.colours import VISIONS, contrast, difference

VALUES = [2**exponent for exponent in range(1, 81)]


@pytest.mark.parametrize(
    ("exponent", "label"),
    [(1, "2"), (13, "8192"), (14, "16K"), (19, "512K"), (20, "1M"), (55, "32Q"), (60, "2^60")],
)
def test_labels(exponent, label):
    assert tile_label(2**exponent) == label


def test_labels_are_short_and_differ_even_where_a_letter_is_taken_for_a_digit():
    labels = [tile_label(value) for value in VALUES]
    misread = {label.translate(str.maketrans("BGQT", "8607")) for label in labels}
    assert max(map(len, labels)) == 4
    assert len(misread) == len(VALUES)


def test_the_familiar_colours():
    assert tile_colours(2, THEMES["dark"]) == (rgb("F8F4ED"), rgb("1B1D26"))
    assert tile_colours(4096, THEMES["light"]) == (rgb("A3175E"), rgb("FFFFFF"))


@pytest.mark.parametrize(("theme", "least"), [("dark", 4.9), ("light", 4.9), ("high-contrast", 7)])
def test_every_value_has_its_own_fill_and_legible_ink(theme, least):
    colours = [tile_colours(value, THEMES[theme]) for value in VALUES]
    assert len({fill for fill, _ in colours}) == len(VALUES)
    assert min(contrast(fill, ink) for fill, ink in colours) >= least


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("vision", VISIONS)
def test_successive_values_are_far_apart_for_every_kind_of_colour_vision(theme, vision):
    fills = [tile_colours(value, THEMES[theme])[0] for value in VALUES]
    assert min(difference(a, b, vision) for a, b in pairwise(fills)) >= 10


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("vision", VISIONS)
def test_every_pair_up_to_2048_is_10_apart(theme, vision):
    fills = [tile_colours(value, THEMES[theme])[0] for value in VALUES[:11]]
    assert min(difference(a, b, vision) for a, b in combinations(fills, 2)) >= 10


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_no_control_shares_the_colour_of_2048(theme):
    prize = tile_colours(2048, theme)[0]
    assert min(difference(prize, colour, "typical") for colour in theme[1:]) > 25
