"""Choosing a language, and its numbers, dates, fonts and line breaks."""

import plistlib
from calendar import MONDAY, SATURDAY, SUNDAY
from datetime import date, time
from pathlib import Path
from unicodedata import normalize

import pytest
from babel.messages.catalog import Catalog

from cubegame.languages import (
    LANGUAGES,
    best_match,
    switch_language,
    system_languages,
    system_region,
)
from cubegame.render.system_fonts import ranked
from cubegame.settings.reading import settings_from
from cubegame.ui.toolkit.wrapping import wrapped
from cubegame.wording import DateForm, date_in_words, language, number, time_of_day
from locales import update


def any_letter(text):
    return True


@pytest.mark.parametrize(
    ("wanted", "code"),
    [
        ("de_AT.UTF-8", "de"),
        ("nl_NL fr_BE@euro de", "fr"),
        ("pt-PT", "pt_BR"),
        ("zh-Hans-US", "zh_CN"),
        ("zh_TW zh-Hant-HK ja", "ja"),
        ("C.UTF-8 de", "en"),
        ("en_GB de", "en"),
        ("../../de tlh", "en"),
        ("", "en"),
    ],
)
def test_the_first_of_the_systems_languages_that_we_have_is_taken(wanted, code):
    assert best_match(wanted.split()) == code


def test_linux_reads_the_variables_in_gettexts_order(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    values = {"LANGUAGE": "nl:ru", "LC_ALL": "es_ES", "LC_MESSAGES": "fr_FR", "LANG": "ja_JP"}
    for name, value in values.items():
        monkeypatch.setenv(name, value)
    for name, code in zip(values, ["ru", "es", "fr", "ja"], strict=True):
        assert best_match(system_languages()) == code
        monkeypatch.setenv(name, "")
    assert best_match(system_languages()) == "en"


@pytest.mark.parametrize(
    ("name", "region"), [("es_MX", "MX"), ("zh-Hans_SG", "SG"), ("en_US@rg=dezzzz", "DE")]
)
def test_a_macs_preferences_are_read_and_may_be_missing(tmp_path, monkeypatch, name, region):
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert (system_languages(), system_region()) == ([], "")
    path = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    path.parent.mkdir(parents=True)
    preferences = {"AppleLanguages": ["es-419"], "AppleLocale": name}
    path.write_bytes(plistlib.dumps(preferences, fmt=plistlib.FMT_BINARY))
    assert (best_match(system_languages()), system_region()) == ("es", region)


@pytest.mark.parametrize(
    ("code", "system", "day", "clock", "first"),
    [
        ("en", "en_US.UTF-8", "Thu, December 31", "3:04 PM", SUNDAY),
        ("en", "en_GB", "Thu 31 December", "15:04", MONDAY),
        ("en", "tr_TR.UTF-8", "Thu 31 December", "15:04", MONDAY),
        ("en", "ar_EG", "Thu 31 December", "15:04", SATURDAY),
        ("en", "C.UTF-8", "Thu 31 December", "15:04", MONDAY),
        ("de", "en_US", "Do., 31. Dezember", "15:04", SUNDAY),
        ("ja", "ja_JP", "12月31日(木)", "15:04", SUNDAY),
    ],
)
def test_dates_follow_the_language_and_the_region(monkeypatch, code, system, day, clock, first):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setenv("LC_TIME", system)
    switch_language(code, any_letter)
    assert date_in_words(date(2026, 12, 31), DateForm.WEEKDAY_AND_DAY) == day
    assert normalize("NFKC", time_of_day(time(15, 4))) == clock
    assert language().first_weekday() == first


@pytest.mark.parametrize("written", ["pt_BR", "pt-br", "PT_BR"])
def test_the_setting_is_read_as_people_spell_it(written):
    settings, problems = settings_from({"language": written})
    assert (settings.language, problems) == ("pt_BR", [])


def test_without_its_letters_a_language_gives_way_to_english_and_says_why():
    switch_language("de", str.isascii)
    assert "letters of Japanese" in switch_language("ja", str.isascii)
    assert language().code == "en"


@pytest.mark.parametrize(
    ("code", "figure", "month"),
    [
        ("en", "1,234,567", "March 2026"),
        ("de", "1.234.567", "März 2026"),
        ("fr", "1\u202f234\u202f567", "mars 2026"),
        ("ja", "1,234,567", "2026年3月"),
    ],
)
def test_numbers_and_dates_have_the_languages_own_form(code, figure, month):
    switch_language(code, any_letter)
    assert (number(1234567), date_in_words(date(2026, 3, 14), DateForm.MONTH)) == (figure, month)


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_form_of_a_date_differs(code):
    switch_language(code, any_letter)
    assert len({date_in_words(date(2026, 3, 14), form) for form in DateForm}) == len(DateForm)


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("タイルを動かして合わせる", ["タイルを", "動かして", "合わせる"]),
        ("同じパズル。 次へ", ["同じパズ", "ル。次へ"]),
        ("今すぐ「次へ」", ["今すぐ", "「次へ」"]),
        ("オフなら上級者", ["オフなら", "上級者"]),
        ("最大のタイル", ["最大の", "タイル"]),
        ("你已走了2步棋", ["你已走了", "2步棋"]),
        ("向左拧动第1行", ["向左拧动", "第1行"]),
        ("合并相同方块。", ["合并相同", "方块。"]),
        ("今すぐに「次」", ["今すぐに", "「次」"]),
        ("合成出2048吧", ["合成出", "2048吧"]),
        ("a 1\u202f234 b\u00a0!", ["a", "1\u202f234", "b\u00a0!"]),
    ],
)
def test_lines_break_where_the_script_allows(text, lines):
    assert list(wrapped(lambda line, *_: len(line), text, 1, 5, "regular", 9)) == lines


FONTS = [
    *("msgothic.ttc", "msyh.ttc", "msyhbd.ttc", "msyhl.ttc", "YuGothB.ttc", "YuGothM.ttc"),
    *("arial.ttf", "malgun.ttf"),
]
MAC_FONTS = [
    *(normalize("NFD", f"ヒラギノ角ゴシック W{weight}.ttc") for weight in (0, 3, 6, 9)),
    *("Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc", "Arial Unicode.ttf"),
]


@pytest.mark.parametrize(
    ("names", "code", "bold", "first"),
    [
        (FONTS, "ja", False, "YuGothM.ttc"),
        (FONTS, "ja", True, "YuGothB.ttc"),
        (FONTS, "zh_CN", False, "msyh.ttc"),
        (FONTS, "zh_CN", True, "msyhbd.ttc"),
        (MAC_FONTS, "ja", False, MAC_FONTS[1]),
        (MAC_FONTS, "ja", True, MAC_FONTS[2]),
        (MAC_FONTS, "zh_CN", True, "Hiragino Sans GB.ttc"),
    ],
)
def test_japanese_and_chinese_each_get_their_own_font(names, code, bold, first):
    assert ranked(map(Path, names), code, bold)[0].name == first


@pytest.fixture(scope="module")
def template():
    return update.gathered()


@pytest.mark.parametrize("code", update.CODES)
def test_a_catalogue_is_whole_up_to_date_and_compiled(template, code):
    catalogue = update.read(code)
    assert list(update.faults(catalogue, template)) == [], "run python -m locales.update"
    assert (update.FOLDER / f"{code}.mo").read_bytes() == update.compiled(catalogue)
    assert "model-made" in catalogue.header_comment


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        ("Bilde {goal}.", ""),
        ("Bilde {Ziel}.", "wrong placeholder"),
        ("Bilde es.", "wrong placeholder"),
        ("Bilde {goal.", "wrong placeholder"),
        ("Bilde {goal.real}.", "wrong placeholder"),
        ("", "not translated"),
    ],
)
def test_a_faulty_translation_is_found(translation, fault):
    catalogue = Catalog("de")
    catalogue.add("Make {goal}.", translation)
    assert "".join(update.faults(catalogue, catalogue)).partition(":")[0] == fault


def test_a_stale_catalogue_is_found():
    held, wanted = Catalog("de"), Catalog()
    held.add("Menu", "Menü")
    wanted.add("Home")
    assert list(update.faults(held, wanted)) == ["no longer used: 'Menu'", "missing: 'Home'"]
