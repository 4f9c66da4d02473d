"""What a player may be called."""

import unicodedata
from collections.abc import Iterable

from blackjack_game.i18n import _

MAX_LENGTH = 12
# None is a card's name: "Ace wins" would be misread.
SUGGESTED = ("Lucky", "Goldie", "Sunny", "Dash", "Pearl", "Rex", "Ruby", "Scout")


class BadName(ValueError):
    """The message is for the player."""


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def key(name: str) -> str:
    """Equal for two spellings of one name."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold()


def checked(name: str, taken: Iterable[str] = ()) -> str:
    name = tidy(name)
    if not name:
        raise BadName(_("A name cannot be empty."))
    if len(name) > MAX_LENGTH:
        raise BadName(_("A name can have at most {limit} characters.").format(limit=MAX_LENGTH))
    if not name.isprintable():
        raise BadName(_("A name can only have characters that can be shown."))
    if name.replace(" ", "").isdigit():
        raise BadName(_("A name cannot be only digits."))
    if key(name) in map(key, taken):
        raise BadName(_("The name {name} is already taken.").format(name=name))
    return name


def prompt(limit: int = MAX_LENGTH) -> str:
    return _("Type a name of up to {limit} characters, or keep this one.").format(limit=limit)


def suggest(taken: Iterable[str]) -> str:
    used = set(map(key, taken))
    numbered = (f"{SUGGESTED[0]} {number}" for number in range(2, len(used) + 3))
    return next(name for name in (*SUGGESTED, *numbered) if key(name) not in used)
