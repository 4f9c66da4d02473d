"""The combinations of rules that are refused, and why."""

from collections.abc import Mapping
from typing import Any, NamedTuple

Values = Mapping[str, Any]


class Need(NamedTuple):
    """While `key` has `value`, each rule in `others` must have one of its values."""

    key: str
    value: object
    others: Mapping[str, tuple[object, ...]]
    why: str

    def unmet(self, rules: Values) -> list[str]:
        if rules[self.key] != self.value:
            return []
        return [key for key, allowed in self.others.items() if rules[key] not in allowed]


POT_NEEDS: Mapping[str, object] = {
    "double_on": "none",
    "max_split_hands": 1,
    "late_surrender": False,
    "insurance": False,
    "dealer_peeks": False,
    "ties": "dealer",
    "hole_card": True,
    "blackjack_takes": "all",
    "early_surrender": "none",
    "split_aces": "one-card",
    "double_cards": "two",
    "dealer_22": "busts",
    "tens": True,
    "rescue": False,
    "bonus_21": False,
    "free_doubles": False,
    "free_splits": False,
    "dealer_exposed": False,
    "tied_blackjack": "tie",
    "side_bets": (),
}

NEEDS = (
    Need(
        "showdown",
        "best",
        {**{key: (value,) for key, value in POT_NEEDS.items()}, "on_21": ("stand", "choose")},
        "equal antes are played for one pot",
    ),
    Need("late_surrender", True, {"dealer_peeks": (True,)}, "a hand is surrendered after the peek"),
    Need("dealer_charlie", True, {"charlie": (5, 6, 7)}, "that says how many cards make one"),
    Need(
        "dealer_hits_soft17", True, {"dealer_stands_on": (17,)}, "this dealer already stands on 16"
    ),
    Need("hole_card", False, {"dealer_peeks": (False,)}, "there is no second card to peek at"),
    Need(
        "dealer_exposed",
        True,
        {
            "hole_card": (True,),
            "dealer_peeks": (True,),
            "insurance": (False,),
            "early_surrender": ("none",),
        },
        "everyone sees a dealer's blackjack at once",
    ),
    Need(
        "bonus_21",
        True,
        {"on_21": ("win",), "charlie": (0,)},
        "a bonus is paid as soon as a hand of any length makes 21",
    ),
    Need(
        "rescue",
        True,
        {"free_doubles": (False,), "free_splits": (False,)},
        "a free chip cannot be given up or taken back",
    ),
)


def conflict(rules: Values) -> str | None:
    if 0 < rules["max_bet"] < rules["min_bet"]:
        return f"max_bet {rules['max_bet']} is below min_bet {rules['min_bet']}"
    for need in NEEDS:
        if unmet := need.unmet(rules):
            wanted = ", ".join(_setting(key, *need.others[key]) for key in unmet)
            rule = need.key if need.value is True else _setting(need.key, need.value)
            return f"{rule} needs {wanted}: {need.why}"
    return None


def knock_on(rules: Values, key: str, value: object) -> tuple[dict[str, object], Need | None]:
    """What else must change before `key` can have `value`, and the first need that says so."""
    changes, first = {key: value}, None
    while need := next((need for need in NEEDS if need.unmet({**rules, **changes})), None):
        first, unmet = first or need, need.unmet({**rules, **changes})
        if need.key in changes:
            changes |= {other: need.others[other][0] for other in unmet}
        else:
            changes[need.key] = "each" if need.key == "showdown" else not need.value
    del changes[key]
    return changes, first


def _setting(key: str, *values: object) -> str:
    return f"{key} " + " or ".join("none" if v == () else str(v).lower() for v in values)
