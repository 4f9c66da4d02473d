"""Each rule in words, for the table editor: its name, what it does, and what it may be."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from blackjack_game.engine import Rules, RulesError
from blackjack_game.engine.conflicts import POT_NEEDS
from blackjack_game.engine.money import DOLLAR
from blackjack_game.engine.rules import KINDS
from blackjack_game.i18n import N_, _, money, ngettext, percent


class Wording(NamedTuple):
    label: str
    about: str


RULES = {
    "decks": Wording(N_("Decks"), N_("How many decks of 52 cards are shuffled together.")),
    "penetration": Wording(
        N_("Shuffle after"), N_("How much of the shoe is dealt before it is shuffled.")
    ),
    "min_bet": Wording(N_("Minimum bet"), N_("The least that a player may stake on a round.")),
    "max_bet": Wording(N_("Maximum bet"), N_("The most that a player may stake on a round.")),
    "dealer_stands_on": Wording(
        N_("Dealer stands on"), N_("The dealer draws until reaching this total.")
    ),
    "dealer_hits_soft17": Wording(
        N_("Dealer hits soft 17"), N_("The dealer draws to a 17 that counts an ace as 11.")
    ),
    "dealer_peeks": Wording(
        N_("Dealer peeks"), N_("A dealer's blackjack ends the round before anyone plays.")
    ),
    "ties": Wording(N_("Ties"), N_("Whether an equal total gets its bet back, or loses.")),
    "double_on": Wording(
        N_("Double on"), N_("Which hands may double the bet for exactly one more card.")
    ),
    "double_after_split": Wording(
        N_("Double after a split"), N_("Each hand of a split pair may be doubled too.")
    ),
    "max_split_hands": Wording(N_("Splitting"), N_("How many hands splitting pairs can make.")),
    "resplit_aces": Wording(
        N_("Resplit aces"), N_("A split ace that draws another ace may split again.")
    ),
    "late_surrender": Wording(
        N_("Surrender"), N_("Give up the first two cards and lose half the bet.")
    ),
    "insurance": Wording(
        N_("Insurance"), N_("Under an ace, a side bet pays 2 to 1 on a dealer's blackjack.")
    ),
    "blackjack_pays": Wording(N_("Blackjack pays"), N_("What 21 in the first two cards wins.")),
    "on_21": Wording(N_("On reaching 21"), N_("What happens when a player's hand makes 21.")),
    "charlie": Wording(N_("Charlie"), N_("This many cards without busting beat any total.")),
    "dealer_charlie": Wording(
        N_("Dealer's Charlie"), N_("The dealer also wins with that many cards.")
    ),
    "showdown": Wording(
        N_("Showdown"), N_("Every hand meets the dealer, or only the best, for one pot.")
    ),
}

GROUPS = {
    "table": (N_("Table"), ("decks", "penetration", "min_bet", "max_bet")),
    "dealer": (N_("Dealer"), ("dealer_stands_on", "dealer_hits_soft17", "dealer_peeks", "ties")),
    "moves": (
        N_("Moves"),
        (
            *("double_on", "double_after_split", "max_split_hands", "resplit_aces"),
            *("late_surrender", "insurance"),
        ),
    ),
    "wins": (N_("Wins"), ("blackjack_pays", "on_21", "charlie", "dealer_charlie", "showdown")),
}

_NAMED: Mapping[str, Mapping[object, str]] = {
    "penetration": {0: N_("Every round")},
    "max_bet": {0: N_("No limit")},
    "ties": {"push": N_("Push"), "dealer": N_("Dealer wins")},
    "double_on": {
        "any": N_("Any two cards"),
        "9-11": N_("Hard 9 to 11"),
        "10-11": N_("Hard 10 or 11"),
        "none": N_("Never"),
    },
    "max_split_hands": {1: N_("No splitting")},
    "blackjack_pays": {1: N_("1 to 1"), 1.2: N_("6 to 5"), 1.5: N_("3 to 2"), 2: N_("2 to 1")},
    "on_21": {"choose": N_("May play on"), "stand": N_("Stands"), "win": N_("Wins at once")},
    "charlie": {0: N_("None")},
    "showdown": {"each": N_("Each hand"), "best": N_("Best hand")},
}
_COUNTED: Mapping[str, Callable[[Any], str]] = {
    "penetration": percent,
    "min_bet": lambda dollars: money(dollars * DOLLAR),
    "max_bet": lambda dollars: money(dollars * DOLLAR),
    "max_split_hands": lambda n: ngettext("{count} hand", "{count} hands", n).format(count=n),
    "charlie": lambda n: ngettext("{count} card", "{count} cards", n).format(count=n),
}
_LIMITS = (1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000, 100_000, 1_000_000)
_STEPS = {
    "penetration": tuple(share / 100 for share in range(0, 91, 5)),
    "min_bet": _LIMITS,
    "max_bet": (0, *_LIMITS),
}


def value_name(key: str, value: object) -> str:
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    named = _NAMED.get(key, {}).get(value)
    return _(named) if named else _COUNTED.get(key, str)(value)


def setting(key: str, value: object) -> str:
    return _("{rule}: {value}").format(rule=_(RULES[key].label), value=value_name(key, value))


def options(key: str, also: Iterable[Any] = ()) -> dict[Any, str]:
    """`also` keeps on offer a value between the usual steps, such as one written by hand."""
    values = KINDS[key].choices or sorted({*_STEPS[key], *also})
    return {value: value_name(key, value) for value in values}


def pot_changes(rules: Rules) -> dict[str, object]:
    """What else must change before only the best hand can meet the dealer."""
    needs = {**POT_NEEDS, **({"on_21": "stand"} if rules.on_21 == "win" else {})}
    return {key: value for key, value in needs.items() if getattr(rules, key) != value}


def why_not(rules: Rules, key: str, value: object) -> str | None:
    """The engine decides what is refused; this only puts it in a player's words."""
    try:
        rules.changed({key: value})
    except RulesError as error:
        return _reason(rules.every_value() | {key: value}, key) or str(error)
    return None


def _reason(wanted: Mapping[str, Any], key: str) -> str | None:
    if wanted["showdown"] == "best" and key in (*POT_NEEDS, "on_21"):
        needed = setting(key, POT_NEEDS.get(key, "stand"))
        return _("A best-hand showdown is for one pot, so it needs “{rule}”.").format(rule=needed)
    if key == "showdown":
        return _("A best-hand showdown is for one pot, so these rules must change with it.")
    if wanted["late_surrender"] and not wanted["dealer_peeks"]:
        return _("Surrender comes after the peek, so it needs a dealer who peeks.")
    if wanted["dealer_charlie"] and not wanted["charlie"]:
        return _("The dealer's Charlie needs a Charlie rule to say how many cards make one.")
    if wanted["dealer_hits_soft17"] and wanted["dealer_stands_on"] == 16:
        return _("A dealer cannot both stand on 16 and hit soft 17.")
    if 0 < wanted["max_bet"] < wanted["min_bet"]:
        return _("The maximum bet cannot be below the minimum.")
    return None
