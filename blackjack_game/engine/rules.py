"""The rules and the built-in tables. Code asks for a rule's value, never for a table's name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import partial
from itertools import combinations
from types import MappingProxyType
from typing import Any, NamedTuple

from blackjack_game.engine import spelling
from blackjack_game.engine.conflicts import conflict
from blackjack_game.engine.side_bets import PAYS, read_names
from blackjack_game.engine.spelling import flag, ratio, share, whole, whole_amount


class RulesError(ValueError):
    """A rule's value, or a combination of values, is refused."""


class Kind(NamedTuple):
    """How one rule is read, what it may be, and since which version of the hand record."""

    read: Callable[[object], Any]
    allowed: str
    choices: tuple[object, ...] = ()
    span: tuple[float, float] = (0, 0)
    since: int = 1
    choices_since: Mapping[object, int] = {}
    """For the values that were added later than the rule."""

    def admits(self, value: Any) -> bool:
        low, high = self.span
        return value in self.choices if self.choices else value is not None and low <= value <= high


def _rule(default: object, kind: Kind, **versions: Any) -> Any:
    return field(default=default, metadata={"kind": kind._replace(**versions)})


def _one_of(*choices: int | str) -> Kind:
    read = whole if isinstance(choices[0], int) else partial(spelling.word_among, choices)
    return Kind(read, ", ".join(map(str, choices[:-1])) + f" or {choices[-1]}", choices)


_FLAG = Kind(flag, "true or false", (False, True))
_PAYOUT = Kind(
    ratio, "1, 1.2, 1.4, 1.5 or 2 (1:1, 6:5, 7:5, 3:2 or 2:1)", (1.0, 1.2, 1.4, 1.5, 2.0)
)
_SIDE_BETS = Kind(
    read_names,
    f"any of {', '.join(PAYS)}; or all, or none",
    tuple(some for size in range(len(PAYS) + 1) for some in combinations(PAYS, size)),
)
_MIN_BET = Kind(whole_amount, "whole dollars from 1 to 1,000,000", span=(1, 1_000_000))
_MAX_BET = Kind(whole_amount, "whole dollars up to 1,000,000, or 0 for none", span=(0, 1_000_000))


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The defaults are the `vegas` table. Bet limits are in dollars."""

    decks: int = _rule(6, Kind(whole, "1 to 8", tuple(range(1, 9))))
    penetration: float = _rule(0.75, Kind(share, "0 to 0.9", span=(0, 0.9)))
    dealer_stands_on: int = _rule(17, _one_of(16, 17))
    dealer_hits_soft17: bool = _rule(False, _FLAG)
    dealer_peeks: bool = _rule(True, _FLAG)
    blackjack_pays: float = _rule(1.5, _PAYOUT, choices_since={1.4: 2})
    double_on: str = _rule(
        "any", _one_of("any", "8-11", "9-11", "10-11", "none"), choices_since={"8-11": 2}
    )
    double_after_split: bool = _rule(True, _FLAG)
    max_split_hands: int = _rule(4, Kind(whole, "1 to 4", (1, 2, 3, 4)))
    resplit_aces: bool = _rule(False, _FLAG)
    late_surrender: bool = _rule(True, _FLAG)
    insurance: bool = _rule(True, _FLAG)
    ties: str = _rule("push", _one_of("push", "dealer"))
    charlie: int = _rule(0, _one_of(0, 5, 6, 7))
    dealer_charlie: bool = _rule(False, _FLAG)
    on_21: str = _rule("stand", _one_of("choose", "stand", "win"))
    showdown: str = _rule("each", _one_of("each", "best"))
    min_bet: int = _rule(5, _MIN_BET)
    max_bet: int = _rule(500, _MAX_BET)
    hole_card: bool = _rule(True, _FLAG, since=2)
    blackjack_takes: str = _rule("all", _one_of("all", "original"), since=2)
    early_surrender: str = _rule("none", _one_of("none", "not-ace", "any"), since=2)
    split_aces: str = _rule("one-card", _one_of("one-card", "hit", "play"), since=2)
    double_cards: str = _rule("two", _one_of("two", "any"), since=2)
    dealer_22: str = _rule("busts", _one_of("busts", "pushes"), since=2)
    tens: bool = _rule(True, _FLAG, since=2)
    rescue: bool = _rule(False, _FLAG, since=2)
    bonus_21: bool = _rule(False, _FLAG, since=2)
    free_doubles: bool = _rule(False, _FLAG, since=2)
    free_splits: bool = _rule(False, _FLAG, since=2)
    dealer_exposed: bool = _rule(False, _FLAG, since=2)
    tied_blackjack: str = _rule("tie", _one_of("tie", "wins"), since=2)
    side_bets: tuple[str, ...] = _rule((), _SIDE_BETS, since=2)

    def __post_init__(self) -> None:
        for name, kind in KINDS.items():
            given = getattr(self, name)
            value = kind.read(given)
            if not kind.admits(value):
                if kind.read is read_names and isinstance(given, list | tuple):
                    given = next((each for each in given if read_names(each) is None), given)
                raise RulesError(f"{name} cannot be {spelling.quoted(given)}: use {kind.allowed}")
            object.__setattr__(self, name, value)
        if reason := conflict(self.every_value()):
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
        """The rules of the oldest record version that has them. Later ones are at defaults."""
        version = max(versions_needed(self).values(), default=1)
        return {key: getattr(self, key) for key in rule_keys(version)}

    def every_value(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in KINDS}


KINDS: Mapping[str, Kind] = {rule.name: rule.metadata["kind"] for rule in fields(Rules)}
_DEFAULTS = {rule.name: rule.default for rule in fields(Rules)}


def rule_keys(version: int) -> list[str]:
    return [key for key, kind in KINDS.items() if kind.since <= version]


def versions_needed(rules: Rules) -> dict[str, int]:
    """For each rule that is not at its default, the first record version that has its value."""
    return {
        key: kind.choices_since.get(value, kind.since)
        for key, kind in KINDS.items()
        if (value := getattr(rules, key)) != _DEFAULTS[key]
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
_CASINO = Rules(late_surrender=False, side_bets=tuple(PAYS))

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
        "strip": replace(_CASINO, dealer_hits_soft17=True, blackjack_pays=1.2),
        "london": replace(_CASINO, hole_card=False, dealer_peeks=False),
        "spanish-21": replace(
            _CASINO,
            tens=False,
            late_surrender=True,
            on_21="win",
            double_cards="any",
            resplit_aces=True,
            split_aces="play",
            rescue=True,
            bonus_21=True,
        ),
        "free-bet": replace(
            _CASINO,
            dealer_hits_soft17=True,
            dealer_22="pushes",
            free_doubles=True,
            free_splits=True,
            resplit_aces=True,
        ),
        "double-exposure": replace(
            _CASINO,
            dealer_exposed=True,
            blackjack_pays=1,
            ties="dealer",
            tied_blackjack="wins",
            double_on="9-11",
            double_after_split=False,
            max_split_hands=2,
            insurance=False,
        ),
    }
)
