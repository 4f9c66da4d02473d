"""Each rule in words, for the table editor: its name, what it does, and what it may be."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from blackjack_game.engine.conflicts import Need
from blackjack_game.engine.money import DOLLAR
from blackjack_game.engine.rules import KINDS
from blackjack_game.i18n import N_, _, money, ngettext, percent
from blackjack_game.words import side_bets


class Wording(NamedTuple):
    label: str
    about: str


class Group(NamedTuple):
    label: str
    common: tuple[str, ...]
    rare: tuple[str, ...] = ()
    """The editor keeps these a level down."""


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
    "tens": Wording(N_("10s in the shoe"), N_("Without them a deck has 48 cards. Pictures stay.")),
    "hole_card": Wording(
        N_("Hole card"), N_("Without one, the dealer's second card comes after the turns.")
    ),
    "blackjack_takes": Wording(
        N_("A late blackjack takes"), N_("What a dealer who does not peek wins with a blackjack.")
    ),
    "dealer_22": Wording(
        N_("Dealer's 22"), N_("Whether it pays the standing hands, or ties them.")
    ),
    "dealer_exposed": Wording(
        N_("Both cards face up"), N_("Players see the dealer's whole hand before they play.")
    ),
    "early_surrender": Wording(
        N_("Early surrender"), N_("Keep half the bet even against a dealer's blackjack.")
    ),
    "split_aces": Wording(N_("Split aces"), N_("What a split ace may do after its second card.")),
    "double_cards": Wording(N_("Double with"), N_("Whether a hand may still double after a hit.")),
    "rescue": Wording(N_("Rescue"), N_("After a double, give up the first bet and keep the rest.")),
    "free_doubles": Wording(N_("Free doubles"), N_("The house pays for a double on hard 9 to 11.")),
    "free_splits": Wording(N_("Free splits"), N_("The house pays to split any pair but tens.")),
    "tied_blackjack": Wording(
        N_("Two blackjacks"), N_("What a player's blackjack does against the dealer's.")
    ),
    "bonus_21": Wording(
        N_("Bonus 21s"), N_("6-7-8, 7-7-7 and 21 in five or more cards pay up to 3 to 1.")
    ),
    "side_bets": Wording(N_("Side bets"), ""),
}

GROUPS = {
    "table": Group(N_("Table"), ("decks", "penetration", "min_bet", "max_bet"), ("tens",)),
    "dealer": Group(
        N_("Dealer"),
        ("dealer_stands_on", "dealer_hits_soft17", "dealer_peeks", "ties"),
        ("hole_card", "blackjack_takes", "dealer_22", "dealer_exposed"),
    ),
    "moves": Group(
        N_("Moves"),
        ("double_on", "double_after_split", "max_split_hands", "resplit_aces", "late_surrender"),
        ("early_surrender", "split_aces", "double_cards", "rescue", "free_doubles", "free_splits"),
    ),
    "wins": Group(
        N_("Wins"),
        ("blackjack_pays", "on_21", "charlie", "dealer_charlie", "showdown"),
        ("tied_blackjack", "bonus_21"),
    ),
    "sides": Group(N_("Side bets"), ("insurance", "side_bets")),
}

_NAMED: Mapping[str, Mapping[object, str]] = {
    "penetration": {0: N_("Every round")},
    "max_bet": {0: N_("No limit")},
    "ties": {"push": N_("Push"), "dealer": N_("Dealer wins")},
    "double_on": {
        "any": N_("Any total"),
        "8-11": N_("Hard 8 to 11"),
        "9-11": N_("Hard 9 to 11"),
        "10-11": N_("Hard 10 or 11"),
        "none": N_("Never"),
    },
    "max_split_hands": {1: N_("No splitting")},
    "blackjack_pays": {
        1: N_("1 to 1"),
        1.2: N_("6 to 5"),
        1.4: N_("7 to 5"),
        1.5: N_("3 to 2"),
        2: N_("2 to 1"),
    },
    "on_21": {"choose": N_("May play on"), "stand": N_("Stands"), "win": N_("Wins at once")},
    "charlie": {0: N_("None")},
    "showdown": {"each": N_("Each hand"), "best": N_("Best hand")},
    "blackjack_takes": {"all": N_("Every bet"), "original": N_("The first bet")},
    "dealer_22": {"busts": N_("Is a bust"), "pushes": N_("Is a push")},
    "early_surrender": {
        "none": N_("Never"),
        "not-ace": N_("Not against an ace"),
        "any": N_("Against any card"),
    },
    "split_aces": {
        "one-card": N_("Must stand"),
        "hit": N_("May hit"),
        "play": N_("May double too"),
    },
    "double_cards": {"two": N_("Two cards only"), "any": N_("Any number of cards")},
    "tied_blackjack": {"tie": N_("Count as a tie"), "wins": N_("The player wins")},
    "side_bets": {(): N_("None")},
}
_COUNTED: Mapping[str, Callable[[Any], str]] = {
    "penetration": percent,
    "min_bet": lambda dollars: money(dollars * DOLLAR),
    "max_bet": lambda dollars: money(dollars * DOLLAR),
    "max_split_hands": lambda n: ngettext("{count} hand", "{count} hands", n).format(count=n),
    "charlie": lambda n: ngettext("{count} card", "{count} cards", n).format(count=n),
    "side_bets": lambda names: ", ".join(map(side_bets.title, names)),
}
_NEEDS = {
    "showdown": N_("A best-hand showdown is for one pot, with hit and stand only."),
    "late_surrender": N_("Surrender comes after the peek, so it needs a dealer who peeks."),
    "dealer_charlie": N_(
        "The dealer's Charlie needs a Charlie rule to say how many cards make one."
    ),
    "dealer_hits_soft17": N_("A dealer cannot both stand on 16 and hit soft 17."),
    "hole_card": N_("Without a hole card, the dealer has nothing to peek at."),
    "dealer_exposed": N_("With both cards face up, everyone sees a dealer's blackjack at once."),
    "bonus_21": N_("A bonus is paid as soon as a hand of any length makes 21."),
    "rescue": N_("A free chip cannot be rescued."),
}
_MOST_LINES = 7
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


def settings(values: Mapping[str, object]) -> str:
    """One a line, or run together if they are many."""
    lines = [setting(key, value) for key, value in values.items()]
    if len(lines) <= _MOST_LINES:
        return "\n".join(lines)
    return " · ".join(line.replace(" ", "\N{NO-BREAK SPACE}") for line in lines)


def options(key: str, also: Iterable[Any] = ()) -> dict[Any, str]:
    """`also` keeps on offer a value between the usual steps, such as one written by hand."""
    values = KINDS[key].choices or sorted({*_STEPS[key], *also})
    return {value: value_name(key, value) for value in values}


def why(need: Need) -> str:
    return _(_NEEDS[need.key])
