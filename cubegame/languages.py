"""The window's languages: which there are, which the player wants, and the system's region."""

import gettext
import os
import re
import sys
from collections.abc import Callable, Iterable
from datetime import date, time
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from cubegame.shipped import asset_folder
from cubegame.wording import ENGLISH, DateForm, Language, tr, use_language

AUTO = "auto"


class Names(NamedTuple):
    own: str
    english: str


LANGUAGES = {
    "en": Names("English", "English"),
    "de": Names("Deutsch", "German"),
    "es": Names("Español", "Spanish"),
    "fr": Names("Français", "French"),
    "pt_BR": Names("Português (Brasil)", "Brazilian Portuguese"),
    "ru": Names("Русский", "Russian"),
    "ja": Names("日本語", "Japanese"),
    "zh_CN": Names("简体中文", "Simplified Chinese"),
}
# A font can have a language's name and still lack its kana, or its simplified forms.
_MORE_LETTERS = {"ja": "あア", "zh_CN": "这戏"}
_TRADITIONAL = re.compile(r"zh_(hant|tw|hk|mo)")
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_REGION_VARIABLES = ("LC_ALL", "LC_TIME", "LANG")
_REGION = re.compile(r"[-_]([A-Z]{2})(?![A-Za-z])")
_MAC_REGION = re.compile(r"[@;]rg=([a-z]{2})")  # where it is not the language's own
_GENERAL_ENGLISH = "en_150"  # day before month, and 24 hours; plain "en" is American

CanDraw = Callable[[str], bool]


class _Regional(Language):
    """A language as it is written in a region. Babel is slow to load, so it waits for a date."""

    def __init__(self, code: str, catalogue: gettext.NullTranslations, region: str) -> None:
        super().__init__(code, catalogue)
        self._region = region

    @cached_property
    def _locale(self) -> str:
        from babel.localedata import exists

        regional = f"{self.code.partition('_')[0]}_{self._region}"
        if exists(regional):
            return regional
        return _GENERAL_ENGLISH if self.code == ENGLISH.code else self.code

    def date(self, day: date, form: DateForm) -> str:
        from babel.dates import format_date

        return format_date(day, _date_pattern(self._locale, form.skeleton), self._locale)

    def time(self, moment: time) -> str:
        from babel.dates import format_time

        return format_time(moment, "short", locale=self._locale)

    def first_weekday(self) -> int:
        from babel import Locale
        from babel.localedata import locale_identifiers

        # Every locale of a region has that region's week, whatever its language.
        regional = (name for name in locale_identifiers() if name.endswith(f"_{self._region}"))
        return Locale.parse(min(regional, default=self._locale)).first_week_day


class _Translated(_Regional):
    """A language with a catalogue, and with Babel's numbers."""

    def __init__(self, code: str, region: str) -> None:
        with (asset_folder("locales") / f"{code}.mo").open("rb") as compiled:
            super().__init__(code, gettext.GNUTranslations(compiled), region)

    def number(self, value: float, decimals: int) -> str:
        from babel.numbers import format_decimal

        pattern = f"#,##0.{'0' * decimals}" if decimals else "#,##0"
        return format_decimal(value, pattern, locale=self.code)


def language_named(code: str) -> Language:
    """As the window writes it on this computer."""
    return _language_in(code, system_region())


@cache
def _date_pattern(locale: str, skeleton: str) -> str:
    from babel import Locale
    from babel.dates import match_skeleton

    patterns = Locale.parse(locale).datetime_skeletons
    pattern: str = patterns[match_skeleton(skeleton, patterns)].pattern
    # The closest pattern may shorten the month.
    return re.sub("M{3,}", "MMMM", pattern) if "MMMM" in skeleton else pattern


@cache
def _language_in(code: str, region: str) -> Language:
    if code == ENGLISH.code:
        return _Regional(code, ENGLISH.catalogue, region)
    return _Translated(code, region)


def can_show(code: str, can_draw: CanDraw) -> bool:
    return can_draw(LANGUAGES[code].own + _MORE_LETTERS.get(code, ""))


def switch_language(setting: str, can_draw: CanDraw) -> str:
    """Words everything from now on as the setting says. Returns why not, if it cannot."""
    code = best_match(system_languages()) if setting == AUTO else setting
    if can_show(code, can_draw):
        use_language(language_named(code))
        return ""
    use_language(language_named(ENGLISH.code))
    return tr(
        "No font on this computer has the letters of {language}, so the game stays in English. "
        "Install one, such as Noto Sans CJK, and start the game again.",
        language=LANGUAGES[code].english,
    )


def best_match(wanted: Iterable[str]) -> str:
    """The first that we have of locales such as "de_AT.UTF-8" and "zh-Hans", or else English."""
    by_language = {code.partition("_")[0]: code for code in LANGUAGES} | {"c": "en", "posix": "en"}
    names = (name.lower().replace("-", "_") for name in wanted)
    languages = (re.split("[_.@]", name)[0] for name in names if not _TRADITIONAL.match(name))
    return next((by_language[each] for each in languages if each in by_language), ENGLISH.code)


def system_languages() -> list[str]:
    """The player's locales, the favourite first."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        return list(_preferences_of_a_mac().get("AppleLanguages", []))
    return next(filter(None, map(os.environ.get, _VARIABLES)), "").split(":")


def system_region() -> str:
    """The country whose formats the player chose, such as "US". Empty if there is none."""
    if sys.platform == "win32":
        import ctypes

        buffer = ctypes.create_unicode_buffer(85)  # LOCALE_NAME_MAX_LENGTH
        ctypes.windll.kernel32.GetUserDefaultLocaleName(buffer, len(buffer))
        name = buffer.value
    elif sys.platform == "darwin":
        name = _preferences_of_a_mac().get("AppleLocale", "")
    else:
        name = next(filter(None, map(os.environ.get, _REGION_VARIABLES)), "")
    found = _MAC_REGION.search(name) or _REGION.search(name.partition(".")[0])
    return found[1].upper() if found else ""


def _preferences_of_a_mac() -> dict[str, Any]:
    """An app that Finder starts has no LANG."""
    import plistlib

    path = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
    try:
        return dict(plistlib.loads(path.read_bytes()))
    except (OSError, ValueError):
        return {}
