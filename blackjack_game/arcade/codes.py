"""Challenge codes: eight characters that name a run on any machine."""

import re
import unicodedata
from dataclasses import replace
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from blackjack_game.arcade.climb.editions import NEWEST, SEED_BITS, Setup
from blackjack_game.engine.chance import Chance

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


class Code(NamedTuple):
    edition: int
    number: int
    """Edition 1's seed, or a later edition's `Setup.packed`."""

    @classmethod
    def of(cls, setup: Setup) -> "Code":
        return cls(setup.edition, setup.packed)

    @property
    def setup(self) -> Setup | None:
        """None in edition 1."""
        return Setup.unpacked(*self) if self.edition > 1 else None

    @property
    def cards(self) -> int:
        """The same for all the codes that deal the same cards, whatever their deck and stakes."""
        return self.edition << _SEED_BITS | self.setup.seed if self.setup else self.number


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
    """A seed small enough for a code of edition 1."""
    return Chance("arcade-seed", *labels).below(1 << _SEED_BITS)


def fresh(*labels: int | str) -> Setup:
    return Setup(seed_from(*labels) % (1 << SEED_BITS))


def daily(day: date) -> Setup:
    """The starting decks take turns."""
    setup = fresh("daily", day.isoformat())
    decks = setup.numbers.decks
    return replace(setup, deck=decks[day.toordinal() % len(decks)])


def write(code: Code) -> str:
    value = (code.edition << _SEED_BITS | code.number) << _CHECK_BITS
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


def read(text: str) -> Code:
    if len(text) > LONGEST_INPUT or len(letters := tidy(text)) != LENGTH:
        raise BadCode(Fault.LENGTH)
    if any(letter not in ALPHABET for letter in letters):
        raise BadCode(Fault.CHARACTER)
    value = sum(ALPHABET.index(letter) << 5 * n for n, letter in enumerate(reversed(letters)))
    code = Code(*divmod(value >> _CHECK_BITS, 1 << _SEED_BITS))
    if not code.edition or write(code).replace("-", "") != letters:
        raise BadCode(Fault.TYPO)
    if code.edition > NEWEST:
        raise BadCode(Fault.NEWER)
    if code.edition > 1 and not code.setup:
        raise BadCode(Fault.TYPO)
    return code
