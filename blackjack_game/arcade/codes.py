"""Challenge codes: eight characters that name a run on any machine."""

import re
import unicodedata
from datetime import date
from enum import Enum, auto

from blackjack_game.engine.chance import Chance

VERSION = 1
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 8
LONGEST_INPUT = 64
_SEED_BITS, _CHECK_BITS = 27, 10
_PRIME = 1021
"""A code is a multiple of it, which one wrong character or a swap of two never is."""
_LOOK_ALIKES = {
    **str.maketrans("OIİLU|", "0111V1"),
    **str.maketrans("ОАВЕКМНРСТХУ", "0ABEKMHPCTXY"),
    **str.maketrans("ΟΙΑΒΕΚΜΝΗΡΤΧΥΖ", "01ABEKMNHPTXYZ"),
}


class Fault(Enum):
    LENGTH = auto()
    CHARACTER = auto()
    TYPO = auto()
    NEWER = auto()


class BadCode(ValueError):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


def seed_from(*labels: int | str) -> int:
    """A seed small enough for a code."""
    return Chance("arcade-seed", *labels).below(1 << _SEED_BITS)


def daily_seed(day: date) -> int:
    return seed_from("daily", day.isoformat())


def write(seed: int, version: int = VERSION) -> str:
    value = (version << _SEED_BITS | seed) << _CHECK_BITS
    value += -value % _PRIME
    text = "".join(ALPHABET[value >> 5 * place & 31] for place in reversed(range(LENGTH)))
    return f"{text[:4]}-{text[4:]}"


def tidy(text: str) -> str:
    """Without spaces, dashes, quotes and invisible marks, and with look-alikes put right."""
    letters = unicodedata.normalize("NFKC", text).upper().translate(_LOOK_ALIKES)
    return "".join(
        letter
        for letter in letters
        if unicodedata.category(letter)[0] not in "ZCP" and letter != "\N{MINUS SIGN}"
    )


def picked_out(text: str) -> str:
    """The code in a pasted message, or else all of `text`."""
    words = re.findall(r"\b(?=(\w{4}[-–— ]?\w{4})\b)", text)
    return next((word for word in words if _is_code(word)), text)


def _is_code(text: str) -> bool:
    try:
        read(text)
    except BadCode as bad:
        return bad.fault is Fault.NEWER
    return True


def read(text: str) -> int:
    """The run's seed."""
    if len(text) > LONGEST_INPUT or len(letters := tidy(text)) != LENGTH:
        raise BadCode(Fault.LENGTH)
    if any(letter not in ALPHABET for letter in letters):
        raise BadCode(Fault.CHARACTER)
    value = sum(ALPHABET.index(letter) << 5 * n for n, letter in enumerate(reversed(letters)))
    version, seed = divmod(value >> _CHECK_BITS, 1 << _SEED_BITS)
    if not version or write(seed, version).replace("-", "") != letters:
        raise BadCode(Fault.TYPO)
    if version > VERSION:
        raise BadCode(Fault.NEWER)
    return seed
