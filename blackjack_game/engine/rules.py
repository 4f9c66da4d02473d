"""A table is a set of rule values, never a branch on its name."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, replace
from types import MappingProxyType
from typing import Any, NamedTuple

from blackjack_game.engine import spelling

HIGHEST_LIMIT = 1_000_000


class RulesError(ValueError):
    """A rule's value, or a combination of values, is refused."""


class Kind(NamedTuple):
    """How one rule is read, and what it may be."""

    read: Callable[[object], Any]
    allowed: str
    choices: tuple[object, ...] = ()
    span: tuple[float, float] = (0, 0)

    def admits(self, value: Any) -> bool:
        if value is None:
            return False
        return value in self.choices if self.choices else self.span[0] <= value <= self.span[1]


def _one_of(read: Callable[[object], Any], *choices: object) -> Kind:
    return Kind(read, ", ".join(map(str, choices[:-1])) + f" or {choices[-1]}", choices)


_FLAG = Kind(spelling.flag, "true or false", (False, True))
KINDS: Mapping[str, Kind] = {
    "decks": Kind(spelling.whole, "1 to 8", tuple(range(1, 9))),
    "penetration": Kind(spelling.share, "0 to 0.9", span=(0, 0.9)),
    "dealer_stands_on": _one_of(spelling.whole, 16, 17),
    "dealer_hits_soft17": _FLAG,
    "dealer_peeks": _FLAG,
    "blackjack_pays": Kind(
        spelling.ratio, "1, 1.2, 1.5 or 2 (1:1, 6:5, 3:2 or 2:1)", (1.0, 1.2, 1.5, 2.0)
    ),
    "double_on": _one_of(spelling.word, "any", "9-11", "10-11", "none"),
    "double_after_split": _FLAG,
    "max_split_hands": Kind(spelling.whole, "1 to 4", (1, 2, 3, 4)),
    "resplit_aces": _FLAG,
    "late_surrender": _FLAG,
    "insurance": _FLAG,
    "ties": _one_of(spelling.word, "push", "dealer"),
    "charlie": _one_of(spelling.whole, 0, 5, 6, 7),
    "dealer_charlie": _FLAG,
    "on_21": _one_of(spelling.word, "choose", "stand", "win"),
    "showdown": _one_of(spelling.word, "each", "best"),
    "min_bet": Kind(spelling.whole, "whole dollars from 1 to 1,000,000", span=(1, HIGHEST_LIMIT)),
    "max_bet": Kind(
        spelling.whole, "whole dollars up to 1,000,000, or 0 for none", span=(0, HIGHEST_LIMIT)
    ),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The defaults are the `vegas` table. Bet limits are in dollars."""

    decks: int = 6
    penetration: float = 0.75
    dealer_stands_on: int = 17
    dealer_hits_soft17: bool = False
    dealer_peeks: bool = True
    blackjack_pays: float = 1.5
    double_on: str = "any"
    double_after_split: bool = True
    max_split_hands: int = 4
    resplit_aces: bool = False
    late_surrender: bool = True
    insurance: bool = True
    ties: str = "push"
    charlie: int = 0
    dealer_charlie: bool = False
    on_21: str = "stand"
    showdown: str = "each"
    min_bet: int = 5
    max_bet: int = 500

    def __post_init__(self) -> None:
        for name, kind in KINDS.items():
            given = getattr(self, name)
            value = kind.read(given)
            if not kind.admits(value):
                raise RulesError(f"{name} cannot be {spelling.quoted(given)}: use {kind.allowed}")
            object.__setattr__(self, name, value)
        if reason := _conflict(self):
            raise RulesError(reason)

    @property
    def has_pot(self) -> bool:
        """Everyone antes, and the best hand takes all."""
        return self.showdown == "best"

    def changed(self, changes: Mapping[str, object]) -> "Rules":
        """A copy with `changes`, whose keys and values may be spelt as people type them."""
        values: dict[str, Any] = {}
        for given, value in changes.items():
            name = given if given in KINDS else spelling.key(str(given))
            if name not in KINDS:
                raise RulesError(spelling.unknown("rule", given, KINDS))
            if name in values:
                raise RulesError(f"{name} is given twice")
            values[name] = value
        return replace(self, **values)

    def as_dict(self) -> dict[str, Any]:
        return asdict(self)


def _conflict(rules: Rules) -> str | None:
    if rules.late_surrender and not rules.dealer_peeks:
        return "late_surrender needs dealer_peeks: a hand is surrendered after the peek"
    if rules.dealer_charlie and not rules.charlie:
        return "dealer_charlie needs charlie, which says how many cards make one"
    if rules.dealer_hits_soft17 and rules.dealer_stands_on == 16:
        return "dealer_hits_soft17 needs dealer_stands_on 17: this dealer already stands on 16"
    if rules.max_bet and rules.max_bet < rules.min_bet:
        return f"max_bet {rules.max_bet} is below min_bet {rules.min_bet}"
    if rules.showdown == "best":
        needs = [f"{k} {str(v).lower()}" for k, v in POT_NEEDS.items() if getattr(rules, k) != v]
        if rules.on_21 == "win":
            needs.append("on_21 stand or choose")
        if needs:
            return f"showdown best plays equal antes for one pot, so it needs {', '.join(needs)}"
    return None


POT_NEEDS: Mapping[str, object] = {
    "double_on": "none",
    "max_split_hands": 1,
    "late_surrender": False,
    "insurance": False,
    "dealer_peeks": False,
    "ties": "dealer",
}

_HOUSE = Rules(
    decks=1,
    penetration=0,
    dealer_peeks=False,
    blackjack_pays=1,
    double_on="none",
    double_after_split=False,
    max_split_hands=1,
    late_surrender=False,
    insurance=False,
)
_CHARLIE = replace(_HOUSE, ties="dealer", charlie=5, dealer_charlie=True)

TABLES: Mapping[str, Rules] = MappingProxyType(
    {
        "vegas": Rules(),
        "downtown": Rules(
            decks=2,
            penetration=0.6,
            dealer_hits_soft17=True,
            resplit_aces=True,
            late_surrender=False,
        ),
        "riviera": Rules(
            dealer_peeks=False, double_on="9-11", max_split_hands=2, late_surrender=False
        ),
        "five-card": replace(_CHARLIE, dealer_peeks=True, on_21="choose"),
        "game-21": replace(_CHARLIE, dealer_stands_on=16, showdown="best"),
        "first-to-21": replace(_HOUSE, on_21="win", max_bet=0),
    }
)
