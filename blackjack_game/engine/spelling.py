"""Reads keys and values as people type them. Each reader gives None for what it cannot read."""

import difflib
import math
import re
import unicodedata
from collections.abc import Container, Iterable

_YES = {"true", "yes", "on", "1"}
_NO = {"false", "no", "off", "0"}
_TURKISH_I = str.maketrans("İı", "ii")
_NUMBER = re.compile(
    r"""(?P<whole> \d{0,18} | [1-9]\d{0,2} (?P<group>[,.'’_ ]) \d{3} (?: (?P=group) \d{3} ){0,4} )
        (?: (?!(?P=group)) (?: \. (?P<after_point>\d{0,18}) | , (?P<after_comma>\d{0,2}) ) )?""",
    re.ASCII | re.VERBOSE,
)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}\.\d{3}", re.ASCII)
_CURRENCY = re.compile(r"(?:us ?)?\$|usd|dollars?|d[oó]lar(?:es)?")
_NO_CENTS = re.compile(r"(?<=\d)[.,][-–—]{1,2}$")
_IN_THOUSANDS = re.compile(r"(\d{1,3}(?:[.,]\d{1,2})?) ?k", re.ASCII)
_LONGEST_AMOUNT = 80
_RATIO = re.compile(r"(\d{1,2})\s*(?::|/|to)\s*([1-9]\d?)", re.ASCII)


def plain(text: str) -> str:
    """Also reads the full-width letters and digits of East Asian keyboards, and a Turkish I."""
    return unicodedata.normalize("NFKC", text).translate(_TURKISH_I).strip().lower()


def key(text: str) -> str:
    return re.sub(r"[\s_-]+", "_", plain(text))


def letters(text: str) -> str:
    """Only the letters and digits, for names that are spelt with any marks between them."""
    return re.sub(r"[\W_]+", "", plain(text))


def word(value: object) -> str | None:
    if not isinstance(value, str):
        return None
    return re.sub(r"[-–—_\s]+", "-", plain(value))


def word_among(choices: Container[object], value: object) -> str | None:
    """Also reads "push" as "pushes", and "no" as "none", where only that is a choice."""
    text = word(value)
    meant = (text, f"{text}s", f"{text}es", "none" if flag(value) is False else None)
    return next((each for each in meant if each in choices), None)


def flag(value: object) -> bool | None:
    if isinstance(value, bool):
        return value
    text = str(value) if isinstance(value, int) and abs(value) < 2 else word(value)
    return True if text in _YES else False if text in _NO else None


def number(value: object) -> float | None:
    """1.5, "1.5", "1,5" or "1,000". One point is always a decimal point."""
    if isinstance(value, str):
        return _written(plain(value).removeprefix("$").lstrip())
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return float(value) if abs(value) < 1e18 and math.isfinite(value) else None


def amount(value: object) -> float | None:
    """Dollars, or a count, as English, German or Spanish write it: "$1,000", "1.000,-" or "1k".

    Money has no third decimal, so three digits after a point or a comma are thousands.
    """
    if not isinstance(value, str):
        return number(value)
    # Normalising would turn 5² into 52.
    if len(value.strip()) > _LONGEST_AMOUNT or any(c.isdigit() != c.isdecimal() for c in value):
        return None
    before, *after = _CURRENCY.split(plain(value))
    if len(after) > 1 or (after and after[0] and before.strip() not in ("", "+", "-", "−")):
        return None
    text = _NO_CENTS.sub("", "".join(part.strip() for part in (before, *after)))
    if short := _IN_THOUSANDS.fullmatch(text):
        return float(round(float(short[1].replace(",", ".")) * 1000))
    return _written(text.replace(".", "") if has_thousands_point(text) else text)


def whole_amount(value: object) -> int | None:
    return whole(amount(value))


def has_thousands_point(text: str) -> bool:
    """As in "1.000", which is a thousand as an `amount` and one as a `number`."""
    return bool(_THOUSANDS.fullmatch(text))


def _written(text: str) -> float | None:
    sign, digits = (text[0], text[1:]) if text.startswith(("+", "-", "−")) else ("+", text)
    found = _NUMBER.fullmatch(digits)
    if not found or not any(map(str.isdigit, digits)):
        return None
    whole = found["whole"].replace(found["group"] or " ", "")
    read = float(f"0{whole}.{found['after_point'] or found['after_comma'] or 0}")
    return read if sign == "+" else -read


def whole(value: object) -> int | None:
    read = number(value)
    return int(read) if read is not None and read.is_integer() else None


def share(value: object) -> float | None:
    """0.75, "0.75", "0,75", ".75" or "75%"."""
    if not isinstance(value, str):
        return number(value)
    text = plain(value)
    if text.endswith("%"):
        read = number(text[:-1].strip())
        return None if read is None else read / 100
    return number(text)


def ratio(value: object) -> float | None:
    """1.5, "1.5", "3:2" or "3 to 2"."""
    found = _RATIO.fullmatch(plain(value)) if isinstance(value, str) else None
    return int(found[1]) / int(found[2]) if found else number(value)


def quoted(value: object) -> str:
    """A short, one-line form of anything, for an error message."""
    if isinstance(value, list | tuple | dict):
        return "a list" if isinstance(value, list | tuple) else "a group of keys"
    if isinstance(value, int) and abs(value) >= 10**30:
        return "a huge number"
    text = repr(value[:60] if isinstance(value, str) else value)
    return text if len(text) <= 40 else text[:37] + "..."


def unknown(kind: str, name: object, known: Iterable[str]) -> str:
    """The message for a misspelt name."""
    names = list(known)
    close = difflib.get_close_matches(str(name)[:60].lower(), names, 1)
    guess = f" (did you mean {close[0]}?)" if close else ""
    return f"unknown {kind} {quoted(name)}{guess}; allowed: {', '.join(names)}"
