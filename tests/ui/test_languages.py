"""Every screen fits in every language, and shows nothing that a catalogue cannot reach."""

import re
from gettext import NullTranslations

import pytest

from cubegame.languages import LANGUAGES, can_show, switch_language
from cubegame.render.fonts import can_draw
from cubegame.ui.toolkit.shapes import TextLine
from cubegame.wording import Language, tr, use_language
from tests.boards import board
from tests.player import set_up
from tests.ui.test_layouts import misfits
from tests.ui.tour import tour
from tests.xserver import give_up

SMALL = 800, 600
SMALLEST_TEXT = 11
WAITING = "Thinking…", "Solving…", "Reading the game…", "The coach is playing the same cube…"
# The game's name, paths, codes, key caps and large numbers.
THE_SAME_EVERYWHERE = re.compile(r"Cube 2048|\S*[/\\]\S*|\S*cube2048\S*|\b\d*[A-Z]\d*\b|WASD|\de\d")


class MadeUp(NullTranslations):
    """Turns every letter into a Greek one, and leaves the placeholders."""

    _GREEK = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβγδεζηθικλμνξοπρστυφχψωάέ")

    def gettext(self, message):
        parts = re.split(r"(\{\w+\})", message)
        return "".join(p if p[:1] == "{" else p.lower().translate(self._GREEK) for p in parts)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, count):
        return self.gettext(many)


class MadeUpLanguage(Language):
    def date(self, day, form):
        return self.catalogue.gettext(super().date(day, form))


def texts(player):
    return [shape for shape in player.wait(0).shapes if isinstance(shape, TextLine)]


def is_cut_short(text):
    """A path may be. Whole messages about waiting end in dots too."""
    whole = (tr(message)[-5:] for message in WAITING)
    return text[1:].endswith("…") and "/" not in text and not text.endswith(tuple(whole))


def listed(faults):
    return "\n".join(f"{stop}: {fault}" for fault, stop in faults.items())


def test_a_made_up_language_finds_no_words_left_out(launch):
    player = launch(seed=1, size=SMALL)
    use_language(MadeUpLanguage("en", MadeUp()))
    own_names, left_out = {names.own for names in LANGUAGES.values()}, {}
    for stop in tour(player):
        said = {shape.text for shape in texts(player)}
        said |= {words for each in player.shell.controls() for words in (each.name, each.value)}
        for words in said - own_names:
            if re.search("[A-Za-z]", THE_SAME_EVERYWHERE.sub("", words)):
                left_out.setdefault(words, stop)
    assert not left_out, listed(left_out)


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_screen_fits_whole_and_can_be_read(launch, home, code):
    if not can_show(code, can_draw):
        give_up(f"no font has the letters of {LANGUAGES[code].english}")
    home.mkdir()
    (home / "settings.toml").write_text(f"language = '{code}'")
    player, faults = launch(seed=1, size=SMALL), {}
    for stop in tour(player):
        for fault in misfits(player, player.wait(0).shapes):
            faults.setdefault(fault, stop)
        for shape in texts(player):
            if shape.size < SMALLEST_TEXT and not shape.text.rstrip("KM").isdigit():
                faults.setdefault(f"shrunk to {shape.size}: {shape.text}", stop)
            if is_cut_short(shape.text):
                faults.setdefault(f"cut short: {shape.text}", stop)
    assert not faults, listed(faults)


def test_a_change_of_language_rewords_what_is_on_show_and_is_kept(launch):
    player = launch(opened=set_up(board([1024, 1024])))
    player.press("left")
    player.click("Home", "Settings", "Language", "de", "back", "continue")
    assert tr("You win!") in player.text() and "You win!" not in player.text()
    assert "2.048" in launch().text()


@pytest.mark.parametrize(("code", "days"), [("en", "Mon Tue"), ("pt_BR", "dom. seg.")])
def test_a_calendars_week_begins_as_is_usual_in_the_language(launch, code, days):
    player = launch(seed=1)
    switch_language(code, can_draw)
    player.click("Home", "calendar")
    assert f"2026 {days}" in player.text()
