"""Reads cards as players write them: A,7  A7  A-7  As7d  88  TT  ace,7."""

import argparse
import re
import unicodedata

from blackjack_game.engine import spelling
from blackjack_game.engine.cards import RANKS

MOST_CARDS = 8 * 52
_LONGEST = 20 * MOST_CARDS
_NAMES = "ace two three four five six seven eight nine ten jack queen king"
_WORDS = dict(zip(_NAMES.split(), RANKS, strict=True)) | {"deuce": "2", "1": "A", "11": "A"}
_SUIT = "[shdc♠♥♦♣♤♡♢♧]?"
_OF_SUIT = r"\s+of (?:(s)pade|(h)eart|(d)iamond|(c)lub)s?\b"
_SIGNS = dict(zip("shdc", "♠♥♦♣", strict=True))
_RANK = "10|[2-9atjqk]"
# Spaces, punctuation, "and", and the marks that make a suit an emoji.
_BETWEEN = r"\band\b|[\s,;/+&|'\"\[\]()\-‐–—\ufe0e\ufe0f]"


def cards(text: str) -> list[str]:
    """For argparse: each card's rank, and its suit if one is written."""
    plain = unicodedata.normalize("NFKC", text[:_LONGEST]).lower()
    plain = re.sub(_OF_SUIT, lambda found: _SIGNS["".join(found.groups(""))], plain)
    found = [card for word in re.split(_BETWEEN, plain) if word for card in _cards_in(word)]
    if len(found) > MOST_CARDS or len(text) > _LONGEST:
        raise argparse.ArgumentTypeError(f"no shoe holds more than {MOST_CARDS} cards")
    return found


def _cards_in(word: str) -> list[str]:
    if named := re.fullmatch(f"({'|'.join(_WORDS)})([♠♥♦♣]?)", word):
        return [_WORDS[named[1]] + named[2]]
    if re.fullmatch(f"(?:(?:{_RANK}){_SUIT})+", word):
        return re.findall(f"(?:{_RANK}){_SUIT}", word)
    said = spelling.quoted(word.upper())
    if re.fullmatch(r"soft|hard|(?:soft|hard|s|h)?(?:1[2-9]|2[01])", word):
        problem = "is a total, and the odds depend on the very cards: list them, as in 10,6"
    elif re.fullmatch(f"(?:(?:{_RANK}|1){_SUIT})+", word):
        problem = "is ambiguous, as 11 may be one ace or two: write each ace as A, as in A,A"
    else:
        problem = "is not a card: write A, 2 to 10, J, Q or K"
    raise argparse.ArgumentTypeError(f"{said} {problem}")
