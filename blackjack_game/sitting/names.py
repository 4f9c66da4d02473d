"""What a player may be called."""

import re
import unicodedata
from collections.abc import Iterable

from blackjack_game.i18n import _

MAX_LENGTH = 12
# None is a card's name: "Ace wins" would be misread.
SUGGESTED = ("Lucky", "Goldie", "Sunny", "Dash", "Pearl", "Rex", "Ruby", "Scout")
_JOINING = re.compile("[\u200c\u200d\ufe0e\ufe0f\U000e0020-\U000e007f]")
"""Unseen by themselves, they shape Persian and Indian letters and build emoji."""
_NEW_EMOJI = re.compile("[\U0001f300-\U0001faff]")
"""Some are newer than this Python, which takes them for unprintable."""
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u061c]")
"""Other programs put them round a right-to-left name that is copied."""
_LOST_IN_CAPITALS = re.compile("(?<=i)\u0307|(?<=[α-ω])[\u0300\u0301\u0308\u0313\u0314\u0342]+")
"""The dot of a Turkish İ, and Greek accents."""


class BadName(ValueError):
    """The message is for the player."""


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _DIRECTION_MARKS.sub("", name)).split())


def may_hold(letter: str) -> bool:
    return letter.isprintable() or bool(_JOINING.match(letter) or _NEW_EMOJI.match(letter))


def key(name: str) -> str:
    """Equal for one saved player. It must not change, or two who are saved could become one."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold()


def find(name: str, among: Iterable[str]) -> str | None:
    """The one that is `name` in any letter case of any language. An equal `key` comes first."""
    others = sorted(among, key=lambda other: key(other) != key(name))
    return next((other for other in others if _alike(name, other)), None)


def _alike(one: str, other: str) -> bool:
    if key(one) == key(other):
        return True
    # A capital I is either small letter, but Sıla is not Sila.
    pairs = zip(*(re.findall("[iİıI]", tidy(name)) for name in (one, other)), strict=False)
    differ = any("ı" in pair and not set(pair) <= {"ı", "I"} for pair in pairs)
    return not differ and _caseless(one) == _caseless(other)


def _caseless(name: str) -> str:
    letters = unicodedata.normalize("NFD", _JOINING.sub("", key(name)))
    return _LOST_IN_CAPITALS.sub("", letters).replace("ı", "i")


def checked(name: str, taken: Iterable[str] = (), *, by_key: bool = False) -> str:
    """`by_key` is for players who may be saved already, under names that are only alike."""
    name = tidy(name)
    if not _JOINING.sub("", name).strip():
        raise BadName(_("A name cannot be empty."))
    if len(name) > MAX_LENGTH:
        raise BadName(_("A name can have at most {limit} characters.").format(limit=MAX_LENGTH))
    if not all(map(may_hold, name)):
        raise BadName(_("A name can only have characters that can be shown."))
    if name.replace(" ", "").isdigit():
        raise BadName(_("A name cannot be only digits."))
    if key(name) in map(key, taken) if by_key else find(name, taken):
        raise BadName(_("The name {name} is already taken.").format(name=name))
    return name


def prompt(limit: int = MAX_LENGTH) -> str:
    return _("Type a name of up to {limit} characters, or keep this one.").format(limit=limit)


def suggest(taken: Iterable[str]) -> str:
    used = set(map(key, taken))
    numbered = (f"{SUGGESTED[0]} {number}" for number in range(2, len(used) + 3))
    return next(name for name in (*SUGGESTED, *numbered) if key(name) not in used)
