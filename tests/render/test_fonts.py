"""Letters that the game's own font lacks, and texts far too long for a line."""

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from cubegame.languages import can_show, switch_language
from cubegame.render import fonts, system_fonts
from cubegame.render.fonts import draw_glyph, font_file, shaped, text_width
from cubegame.render.overlay.atlas import Atlas
from cubegame.render.overlay.quads import QUAD, QuadCutter, edges_of
from cubegame.ui.toolkit.shapes import TextLine, rgb

needs_a_font = pytest.mark.skipif(
    not (system_fonts.font_with("ש") and system_fonts.font_with("س")),
    reason="the system has no font with Hebrew and Arabic",
)


def glyphs(text):
    return [letter[:2] for letter in shaped(text, "bold").letters]


@needs_a_font
def test_hebrew_is_drawn_from_right_to_left_beside_the_games_own_letters():
    assert glyphs("A שלום 12") == [glyph for letter in "A 12 םולש" for glyph in glyphs(letter)]
    assert glyphs("A ש")[0][0].path == font_file("bold")
    assert all(
        glyph and draw_glyph(font, glyph, 20).coverage.any() for font, glyph in glyphs("שלום")
    )


@needs_a_font
def test_arabic_letters_join():
    assert glyphs("سس") != glyphs("س") * 2


def test_han_letters_and_marks_change_their_forms_with_the_language():
    if not all(can_show(code, fonts.can_draw) for code in ("ja", "zh_CN")):
        pytest.skip("no font has the letters of Japanese and Chinese")
    forms, widths = {}, {}
    for code in ("en", "ja", "zh_CN"):
        switch_language(code, fonts.can_draw)
        forms[code], widths[code] = glyphs("直角"), text_width("“直”", 10)
    assert forms["ja"] != forms["zh_CN"]
    assert widths["en"] < widths["zh_CN"] == 30


def write_variable_font(path, letter):
    """Its one letter is a bar, as many thousandths of an em wide as the weight, at first 100."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in (0, 700), (100, 700), (100, 0):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "bar"])
    builder.setupCharacterMap({ord(letter): "bar"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "bar": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (1000, 0), "bar": (1000, 0)})
    builder.setupHorizontalHeader()
    builder.setupNameTable({})
    builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    widening = [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4]  # the last four are its metrics
    builder.setupGvar({"bar": [TupleVariation({"wght": (0, 1, 1)}, widening)]})
    builder.save(path)


@pytest.mark.parametrize(("weight", "width"), [("regular", 40), ("semibold", 60), ("bold", 70)])
def test_a_variable_font_is_drawn_at_the_texts_weight(weight, width, tmp_path, monkeypatch):
    rare = "\U00020bb7"
    write_variable_font(tmp_path / "NotoSansJP-VF.ttf", rare)
    finder = system_fonts.FontFinder([tmp_path / "NotoSansJP-VF.ttf"])
    monkeypatch.setattr(system_fonts, "_finder", lambda *_: finder)
    (letter,) = shaped(rare, weight).letters
    coverage = draw_glyph(letter.font, letter.glyph, 100).coverage
    assert coverage[35].sum() / 255 == pytest.approx(width, abs=0.5)


def test_a_letter_that_no_font_has_is_a_box_and_a_broken_font_is_passed_over(tmp_path, monkeypatch):
    (tmp_path / "broken.ttf").write_bytes(b"not a font")
    paths = [tmp_path / "broken.ttf", tmp_path / "gone.ttf"]
    finder = system_fonts.FontFinder(paths)
    monkeypatch.setattr(system_fonts, "_finder", lambda *_: finder)
    assert glyphs("\U00010400") == [((font_file("bold"), "bold"), 0)]


@pytest.mark.parametrize("unit", ["word/", "\u0301", "ש$1", "立方"], ids=ascii)
def test_a_huge_text_is_shaped_in_small_pieces_each_at_most_once(unit, monkeypatch):
    text, lengths, runs = unit * (60_000 // len(unit)), [], fonts._runs
    monkeypatch.setattr(fonts, "_runs", lambda run, own: lengths.append(len(run)) or runs(run, own))
    assert text_width(text, 10) == text_width(text, 10)
    assert max(lengths) <= 256 and sum(lengths) <= len(text)


@pytest.mark.parametrize("align", ["left", "centre", "right"])
def test_only_the_part_of_a_huge_text_near_the_window_is_drawn(align):
    text = TextLine(
        text="0123456789" * 6000, x=400, y=300, size=16, colour=rgb("FFFFFF"), align=align
    )
    pieces = QuadCutter(Atlas(1024), 1).cut(text)
    left, _, right, _ = edges_of(pieces)
    assert left <= 401 and right >= 399
    assert len(pieces[0][1]) // QUAD.size <= 2048
    assert text_width(text.text, 16) == pytest.approx(6000 * text_width("0123456789", 16), 0.01)
