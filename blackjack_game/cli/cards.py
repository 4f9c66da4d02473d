"""Reads cards as players write them: A,7  A7  A-7  As7d  88  TT  ace,7."""

import argparse
import re
import unicodedata

from blackjack_game.engine import spelling
from blackjack_game.engine.cards import RANKS

MOST_CARDS = 8 * 52
_LONGEST = 20 * MOST_CARDS
_NAMES = "ace two three four five six seven eight nine ten jack queen king"
_WORDS = dict(zip(_NAMES.split(), RANKS, strict=True)) | {"deuce": "2"}
_SUIT = "[shdc♠♥♦♣♤♡♢♧]?"
_RANK = "10|[2-9atjqk]"
# Spaces, punctuation, "and", the "of spades" after a rank, and the marks that make a suit an emoji.
_BETWEEN = r"\band\b|\bof (?:spade|heart|diamond|club)s?\b|[\s,;/+&|'\"\[\]()\-‐–—\ufe0e\ufe0f]"


def ranks(text: str) -> list[str]:
    """For argparse. Suits change no odds, so they are dropped."""
    plain = unicodedata.normalize("NFKC", text[:_LONGEST]).lower()
    found = [rank for word in re.split(_BETWEEN, plain) if word for rank in _ranks_in(word)]
    if len(found) > MOST_CARDS or len(text) > _LONGEST:
        raise argparse.ArgumentTypeError(f"no shoe holds more than {MOST_CARDS} cards")
    return found


def _ranks_in(word: str) -> list[str]:
    if word in _WORDS:
        return [_WORDS[word]]
    if word in ("1", "11"):
        return ["A"]
    if re.fullmatch(f"(?:(?:{_RANK}){_SUIT})+", word):
        return [rank.upper().replace("T", "10") for rank in re.findall(_RANK, word)]
    said = spelling.quoted(word.upper())
    if re.fullmatch(r"soft|hard|(?:soft|hard|s|h)?(?:1[2-9]|2[01])", word):
        problem = "is a total, and the odds depend on the very cards: list them, as in 10,6"
    elif re.fullmatch(f"(?:(?:{_RANK}|1){_SUIT})+", word):
        problem = "is ambiguous, as 11 may be one ace or two: write each ace as A, as in A,A"
    else:
        problem = "is not a card: write A, 2 to 10, J, Q or K"
    raise argparse.ArgumentTypeError(f"{said} {problem}")
