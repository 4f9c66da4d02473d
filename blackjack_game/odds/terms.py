"""The terms on which a hand is played: whose chips are on it, and what it may still do.

`pair` is the value of the cards that the hand was split from, or 0 if it was not split.
"""

from typing import NamedTuple

from blackjack_game.engine import Rules
from blackjack_game.engine.legality import DOUBLE_TOTALS, FREE_DOUBLE_TOTALS


class Stake(NamedTuple):
    """The chips on a hand, in bets."""

    own: float = 1.0
    free: float = 0.0
    """The house's chips, which win like a bet and cost nothing when they lose."""
    original: bool = True
    """False for a hand that a dealer's natural cannot take, as it has no original bet."""

    def doubled(self, *, free: bool, share: float = 1.0) -> "Stake":
        if free:
            return Stake(self.own, self.free + 1, self.original)
        return Stake(self.own + share, self.free, self.original)


OWN_BET = Stake()


class Terms(NamedTuple):
    """All that the worth of a hit depends on, besides the rules and the cards."""

    stake: Stake
    doubles_later: bool
    """It may double after a hit, and the player can pay for that."""


def terms_for(rules: Rules, stake: Stake, pair: int = 0, *, has_chips: bool = True) -> Terms:
    return Terms(stake, has_chips and rules.double_cards == "any" and may_double(rules, pair))


def may_hit(rules: Rules, pair: int) -> bool:
    return pair != 1 or rules.split_aces != "one-card"


def may_double(rules: Rules, pair: int) -> bool:
    """On some total: `doubles_on` says which."""
    if rules.double_on == "none" or (pair and not rules.double_after_split):
        return False
    return pair != 1 or rules.split_aces == "play"


def doubles_on(rules: Rules, total: int, soft: bool) -> bool:
    return rules.double_on == "any" or (
        not soft and total in DOUBLE_TOTALS.get(rules.double_on, ())
    )


def doubles_free(rules: Rules, total: int, soft: bool) -> bool:
    """For a hand of two cards. A later double is always paid for."""
    return rules.free_doubles and not soft and total in FREE_DOUBLE_TOTALS


def split_stake(rules: Rules, pair: int) -> Stake:
    """What is on the new hand of a split. The first keeps the stake that it had."""
    free = rules.free_splits and pair != 10
    original = rules.dealer_peeks or rules.blackjack_takes == "all"
    return Stake(own=float(not free), free=float(free), original=original)
