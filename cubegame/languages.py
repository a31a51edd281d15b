"""The window's languages: which there are, which the player wants, and loading one."""

import gettext
import os
import re
import sys
from collections.abc import Callable, Iterable
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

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

CanDraw = Callable[[str], bool]


class _Translated(Language):
    """A language with a catalogue. Babel knows its numbers and dates."""

    def __init__(self, code: str) -> None:
        with (asset_folder("locales") / f"{code}.mo").open("rb") as compiled:
            super().__init__(code, gettext.GNUTranslations(compiled))

    def number(self, value: float, decimals: int) -> str:
        from babel.numbers import format_decimal

        pattern = f"#,##0.{'0' * decimals}" if decimals else "#,##0"
        return format_decimal(value, pattern, locale=self.code)

    def date(self, day: date, form: DateForm) -> str:
        from babel.dates import format_skeleton

        return format_skeleton(form.skeleton, day, locale=self.code)

    def first_weekday(self) -> int:
        from babel import Locale

        return Locale.parse(self.code).first_week_day


@cache
def language_named(code: str) -> Language:
    return ENGLISH if code == ENGLISH.code else _Translated(code)


def can_show(code: str, can_draw: CanDraw) -> bool:
    return can_draw(LANGUAGES[code].own + _MORE_LETTERS.get(code, ""))


def switch_language(setting: str, can_draw: CanDraw) -> str:
    """Words everything from now on as the setting says. Returns why not, if it cannot."""
    code = best_match(system_languages()) if setting == AUTO else setting
    if can_show(code, can_draw):
        use_language(language_named(code))
        return ""
    use_language(ENGLISH)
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
        return _languages_of_a_mac(Path.home() / "Library/Preferences/.GlobalPreferences.plist")
    return next(filter(None, map(os.environ.get, _VARIABLES)), "").split(":")


def _languages_of_a_mac(preferences: Path) -> list[str]:
    """An app that Finder starts has no LANG."""
    import plistlib

    try:
        return list(plistlib.loads(preferences.read_bytes())["AppleLanguages"])
    except (OSError, ValueError, KeyError):
        return []
