"""Currencies and sums of real money, as an operator writes them."""

import re
import unicodedata

from blackjack_game.engine import spelling

MOST = 10_000
USUAL = ("$", "€", "£", "¥", "CHF", "kr", "zł", "Kč", "R$", "₹")
_NAMES = {
    "$": "usd us$ dollar dollars dólar dólares",
    "€": "eur euro euros",
    "£": "gbp pound pounds",
    "¥": "jpy yen",
}
_SIGNS = {name: sign for sign, names in _NAMES.items() for name in names.split()}
_HUNDREDTHS = ("c", "ct", "cent", "cents", "¢", "p", "pence", "céntimos")
_SUM = re.compile(r"([^\d.,-]{0,9}?) ?([\d.,][\d.,' -]{0,14}?) ?([^\d.,-][^\d]{0,8})?")


def sign(given: object) -> str | None:
    """A sign or a code of up to four characters, such as € or CHF."""
    if not isinstance(given, str):
        return None
    text = unicodedata.normalize("NFKC", given).strip()
    text = _SIGNS.get(text.lower(), text)
    fits = all(c.isalpha() or c in "./" or unicodedata.category(c) == "Sc" for c in text)
    return text if fits and 0 < len(text) <= 4 else None


def amount(given: object) -> float | None:
    """0.5, "0,50", "€0.50" or "50c". None for a part of a cent."""
    figures, unit = _parts(given)
    if (read := spelling.amount(figures)) is None:
        return None
    if unit.lower() in _HUNDREDTHS:
        read /= 100
    elif unit and not sign(unit):
        return None
    return round(read, 2) if 0 <= read <= MOST and abs(read - round(read, 2)) < 1e-9 else None


def sign_in(given: object) -> str | None:
    """The currency that an amount names, if any."""
    unit = _parts(given)[1]
    return None if unit.lower() in _HUNDREDTHS else sign(unit)


def _parts(given: object) -> tuple[object, str]:
    found = isinstance(given, str) and _SUM.fullmatch(" ".join(given.split()))
    if not found or (found[1] and found[3]):
        return given, ""
    return found[2], found[1] or found[3] or ""
