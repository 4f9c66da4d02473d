"""The language of everything that players see. JSON output never passes through here."""

import datetime
import gettext
import os
import re
import sys
from contextlib import suppress
from typing import NamedTuple

from blackjack_game.assets import PACKAGE

LOCALE = PACKAGE / "locale"
DOMAIN = "blackjack"
SYSTEM = "system"
LANGUAGES = {"en": "English", "es": "Español", "de": "Deutsch"}
"""Each code, and what the language calls itself."""


class _Formats(NamedTuple):
    """From the Unicode CLDR."""

    point: str
    group: str
    grouped_from: int
    money: str
    percent: str
    date: str
    months: str = ""


_FORMATS = {
    "en": _Formats(
        ".", ",", 1000, "{1}{0}", "{}%", "{0.day} {1} {0.year}",
        "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
    ),
    "es": _Formats(
        ",", ".", 10_000, "{0}\xa0{1}", "{}\xa0%", "{0.day} {1} {0.year}",
        "ene feb mar abr may jun jul ago sept oct nov dic",
    ),
    "de": _Formats(",", ".", 1000, "{0}\xa0{1}", "{}\xa0%", "{0:%d.%m.%Y}"),
}  # fmt: skip

_language = "en"
_catalogue = gettext.NullTranslations()


def language() -> str:
    return _language


def use(choice: str) -> None:
    """Anything but a key of `LANGUAGES` follows the system. Only the window ever calls this."""
    global _language, _catalogue
    _language = choice if choice in LANGUAGES else system_language()
    _catalogue = catalogue(_language)


def catalogue(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    return gettext.translation(DOMAIN, LOCALE, [code], fallback=True)


def system_language() -> str:
    """The first of the user's languages that the game has, or else English."""
    codes = (re.split(r"[-_.@]", name)[0].lower() for name in _preferred())
    return next((code for code in codes if code in LANGUAGES), "en")


def _preferred() -> list[str]:
    names = [name for name in os.environ.get("LANGUAGE", "").split(":") if name]
    names += [os.environ[key] for key in ("LC_ALL", "LC_MESSAGES", "LANG") if os.getenv(key)][:1]
    if names:
        return names
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        # An app opened from the Finder has no LANG.
        import subprocess

        with suppress(OSError, subprocess.SubprocessError):
            ask = ["/usr/bin/defaults", "read", "-g", "AppleLanguages"]
            return re.findall(r"[\w-]+", subprocess.check_output(ask, text=True, timeout=2))
    return []


def _(message: str) -> str:
    # gettext answers "" with the catalogue's header.
    return message and _catalogue.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue.ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    """For an English word that other languages have two words for."""
    return _catalogue.pgettext(context, message)


def N_(message: str) -> str:
    """Marks text for the catalogues; it is translated later, where it is shown."""
    return message


def number(value: float, places: int = 0, *, signed: bool = False) -> str:
    formats, rounded = _FORMATS[_language], round(value, places)
    group = formats.group if abs(rounded) >= formats.grouped_from else ""
    whole, _point, part = f"{abs(value):,.{places}f}".partition(".")
    return _sign(rounded, signed) + whole.replace(",", group) + (part and formats.point + part)


def percent(share: float, places: int = 0, *, signed: bool = False) -> str:
    """`share` is 1 for 100%."""
    return _FORMATS[_language].percent.format(number(share * 100, places, signed=signed))


def money(cents: int, *, signed: bool = False, currency: str = "$") -> str:
    amount, form = number(abs(cents) / 100, 2 if cents % 100 else 0), _FORMATS[_language].money
    if currency[-1].isalpha():
        form = form.replace("{1}{0}", "{1}\xa0{0}")
    return _sign(cents, signed) + form.format(amount, currency)


def date(day: datetime.date) -> str:
    formats = _FORMATS[_language]
    return formats.date.format(day, formats.months and formats.months.split()[day.month - 1])


def date_and_time(moment: datetime.datetime) -> str:
    return f"{date(moment)}, {moment:%H:%M}"


def _sign(value: float, signed: bool) -> str:
    if value < 0:
        return "−"
    return "+" if signed and value > 0 else ""
