"""What a player may pick between floors. A perk lasts for the rest of the run."""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache

from blackjack_game.arcade.edition1.dealers import FLOORS, HOUSE_RULES, line_up
from blackjack_game.engine import Rules, RulesError
from blackjack_game.engine.chance import Chance


class Perk(StrEnum):
    PAYDAY = "payday"
    SURRENDER = "surrender"
    ACES = "aces"
    CHARLIE = "charlie"
    SUDDEN_21 = "sudden-21"
    LAZY_DEALER = "lazy-dealer"
    FAIR_TIES = "fair-ties"
    SHIELDS = "shields"
    HINTS = "hints"
    EXTRA_HAND = "extra-hand"
    EXTRA_LIFE = "extra-life"
    OVERDRIVE = "overdrive"
    SAFETY_NET = "safety-net"
    HIGH_ROLLER = "high-roller"
    PERFECTIONIST = "perfectionist"
    SHORTCUT = "shortcut"


BETTER_RULES: Mapping[Perk, Mapping[str, object]] = {
    Perk.PAYDAY: {"blackjack_pays": 2},
    Perk.SURRENDER: {"late_surrender": True},
    Perk.ACES: {"resplit_aces": True},
    Perk.CHARLIE: {"charlie": 5},
    Perk.SUDDEN_21: {"on_21": "win"},
    Perk.LAZY_DEALER: {"dealer_stands_on": 16, "dealer_hits_soft17": False},
    Perk.FAIR_TIES: {"ties": "push"},
}
SHIELDS, HINTS = 2, 3
SHORTCUT_PERCENT = 15
RULE_BONUS, PERFECTIONIST_BONUS = 10, 30


def flawless_bonus(perk: Perk) -> int:
    """A better rule has one too: over a few hands, its odds alone are no match for a trick."""
    if perk in BETTER_RULES:
        return RULE_BONUS
    return PERFECTIONIST_BONUS if perk is Perk.PERFECTIONIST else 0


@lru_cache(maxsize=64)
def rules_on(seed: int, floor: int, perks: tuple[Perk, ...]) -> Rules:
    """A perk overrules a dealer's twist."""
    changes = dict(line_up(seed)[floor].twist)
    for perk in perks:
        changes.update(BETTER_RULES.get(perk, {}))
    return HOUSE_RULES.changed(changes)


def offer(seed: int, floor: int, held: tuple[Perk, ...]) -> tuple[Perk, ...]:
    """Three to choose from before `floor`: a better rule, a trick, and either."""
    chance = Chance("arcade-perks", seed, floor)
    useful = [p for p in chance.shuffled(list(Perk)) if _useful(p, seed, floor, held)]
    chosen = [p for p in useful if p in BETTER_RULES][:1]
    chosen += [p for p in useful if p not in BETTER_RULES][:1]
    chosen += [p for p in useful if p not in chosen]
    return tuple(chance.shuffled(chosen[:3]))


def _useful(perk: Perk, seed: int, floor: int, held: tuple[Perk, ...]) -> bool:
    # Judged from the rules, as computed odds differ slightly between machines.
    if perk in held:
        return False
    if perk is Perk.EXTRA_LIFE:
        return floor < FLOORS - 1  # The boss ends the run, whatever lives are left.
    if perk not in BETTER_RULES:
        return True
    try:
        ahead = [rules_on(seed, later, (*held, perk)) for later in range(floor, FLOORS)]
    except RulesError:
        return False
    if perk is Perk.ACES and ahead[0].max_split_hands <= 2:
        return False
    if perk is Perk.SURRENDER and ahead[0].decks == 1:
        return False  # With other perks, no hand would be worth giving up.
    return ahead[0] != rules_on(seed, floor, held)


def worth(seed: int, floor: int, held: tuple[Perk, ...], perk: Perk) -> float:
    """What a better rule adds to a hand on `floor`, in bets. This calculates."""
    from blackjack_game.odds.values import house_edge

    without, with_it = (rules_on(seed, floor, perks) for perks in (held, (*held, perk)))
    return house_edge(without) - house_edge(with_it)
