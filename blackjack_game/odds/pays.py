"""A pay schedule: what a finished hand returns, given its cards and how the dealer ended."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from blackjack_game.engine import Rules, View
from blackjack_game.engine.rules import KINDS
from blackjack_game.engine.view import Hand, Outcome
from blackjack_game.odds.rule_keys import VALUED
from blackjack_game.odds.spot import OddsError, Values

Each = Any
"""A number or a flag for one real hand, or a numpy array of them for every possible hand.

So a schedule uses arithmetic, comparisons, `&` and `|`, and never `if`, `and` or `not`.
"""

DEALER_BUST = 22
MOST_BUST_CARDS = 6
_AGAINST_DEALER = (Outcome.DEALER_BUST, Outcome.HIGHER, Outcome.LOWER, Outcome.TIE_LOST)
_NEEDS = {
    "dealer_peeks": True,
    "double_after_split": False,
    "resplit_aces": False,
    "late_surrender": False,
    "insurance": False,
    "dealer_charlie": False,
    "on_21": "stand",
    "showdown": "each",
    # Each rule that came after the first version must be at its default.
    **{key: getattr(Rules(), key) for key in sorted(VALUED) if KINDS[key].since > 1},
}


class Finish(NamedTuple):
    """A finished hand, as a schedule sees it."""

    counts: Sequence[Each]
    """How many cards it has of each value: aces first, tens last."""
    cards: Each
    total: Each
    soft: Each
    doubled: Each
    split: Each
    up: Each
    dealer: Each
    """The dealer's total, `DEALER_BUST`, or 0 if the hand was decided without it."""
    bust_cards: Each
    """How many cards the dealer bust with, up to `MOST_BUST_CARDS`. Otherwise 0."""
    returned: Each
    """By the table's rules, for each bet: 2 for a win, 1 for a push, 0 for a loss."""

    def has(self, *values: int) -> Each:
        """How many of its cards have one of these values."""
        return sum(self.counts[value - 1] for value in values)


class Pay(NamedTuple):
    points: Each
    chips: Each = 0
    """Chips that come back to be staked again."""


class Opening(NamedTuple):
    hand: Values
    chance: float
    factor: float = 1
    """It multiplies all the hand's points, for what a schedule cannot see: suits and faces."""


class Schedule(Protocol):
    @property
    def pays_busts(self) -> bool:
        """False saves the solver from valuing the many hands that bust."""

    def pay(self, hand: Finish) -> Pay: ...


def finish_of(view: View, hand: Hand) -> Finish:
    """A settled hand of the view's first seat."""
    values, dealer = [card.value for card in hand.cards], view.dealer
    natural = dealer.total == 21 and len(dealer.cards) == 2
    played = not natural and hand.outcome in (*_AGAINST_DEALER, Outcome.PUSH)
    bust = played and dealer.total > 21
    return Finish(
        counts=[values.count(value) for value in range(1, 11)],
        cards=len(values),
        total=hand.total,
        soft=hand.soft,
        doubled=hand.doubled,
        split=len(view.seats[0].hands) > 1,
        up=dealer.cards[0].value if dealer.cards[0] else 0,
        dealer=min(dealer.total, DEALER_BUST) if played else 0,
        bust_cards=min(len(dealer.cards), MOST_BUST_CARDS) if bust else 0,
        returned=1 + hand.net / hand.bet,
    )


def check(rules: Rules) -> None:
    """Refuses the rules that a schedule cannot be valued under."""
    wrong = [key for key, value in _NEEDS.items() if getattr(rules, key) != value]
    if wrong := wrong + ["max_split_hands"] * (rules.max_split_hands > 2):
        raise OddsError(f"a pay schedule cannot be valued with this {', '.join(wrong)}")
