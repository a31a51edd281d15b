"""Letters that the game's own font lacks."""

import pytest

from cubegame.render import system_fonts
from cubegame.render.fonts import draw_glyph, font_file, shaped

needs_a_font = pytest.mark.skipif(
    not (system_fonts.font_with("ש") and system_fonts.font_with("س")),
    reason="the system has no font with Hebrew and Arabic",
)


def glyphs(text):
    return [letter[:2] for letter in shaped(text, "bold").letters]


@needs_a_font
def test_hebrew_is_drawn_from_right_to_left_beside_the_games_own_letters():
    assert glyphs("A שלום 12") == [glyph for letter in "A 12 םולש" for glyph in glyphs(letter)]
    assert glyphs("A ש")[0][0] == font_file("bold")
    assert all(
        glyph and draw_glyph(path, glyph, 20).coverage.any() for path, glyph in glyphs("שלום")
    )


@needs_a_font
def test_arabic_letters_join():
    assert glyphs("سس") != glyphs("س") * 2


def test_a_letter_that_no_font_has_is_a_box_and_a_broken_font_is_passed_over(tmp_path, monkeypatch):
    (tmp_path / "broken.ttf").write_bytes(b"not a font")
    fonts = [tmp_path / "broken.ttf", tmp_path / "gone.ttf"]
    finder = system_fonts.FontFinder(fonts)
    monkeypatch.setattr(system_fonts, "_finder", lambda: finder)
    assert glyphs("\U00010400") == [(font_file("bold"), 0)]
