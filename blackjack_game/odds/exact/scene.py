"""The table around a hand: the rules, the dealer's cards, and the cards still to come."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from blackjack_game.engine import Rules
from blackjack_game.engine.shoe import Counts
from blackjack_game.odds.exact import payoff
from blackjack_game.odds.exact.dealer import NATURAL, DealerRules, dealer_with
from blackjack_game.odds.exact.payoff import Chances, Finished
from blackjack_game.odds.spot import (
    NO_CARDS,
    Spot,
    Values,
    hidden_cards,
    past_peek,
    refill,
    without,
)


class Scene(NamedTuple):
    rules: Rules
    dealer: Values
    """The dealer's known cards. They include the face-down one once no other card is unseen."""
    shoe: Counts
    """The unseen cards."""
    discards: Counts = NO_CARDS

    @classmethod
    def of(cls, spot: Spot) -> "Scene":
        return cls(spot.rules, spot.dealer, spot.unseen, spot.discards)

    @property
    def past_peek(self) -> float:
        return past_peek(self.rules, self.dealer, self.shoe)

    @property
    def has_cards(self) -> bool:
        """Whether the next card comes from the shoe, and not from the discards."""
        return sum(self.shoe) > hidden_cards(self.rules, self.dealer)

    def without(self, *values: int) -> "Scene":
        return Scene(self.rules, self.dealer, without(self.shoe, values), self.discards)

    def refilled(self) -> "Scene":
        hole = tuple([value for value, count in enumerate(self.shoe, 1) if count])
        return Scene(self.rules, self.dealer + hole, refill(self.rules, self.discards))

    def may_run_out(self, hand: Values) -> bool:
        """Whether the shoe could be empty before the player and the dealer finish."""
        pips = sum([value * count for value, count in enumerate(self.shoe, 1)])
        return pips <= 21 - sum(hand) + max(10, 16 - sum(self.dealer))

    def next_cards(self) -> list[tuple[int, float, "Scene"]]:
        """Each value that the player may take next, its chance, and the table after it."""
        scene = self if self.has_cards else self.refilled()
        size, counts = sum(scene.shoe), enumerate(scene.shoe, 1)
        return [(value, count / size, scene.without(value)) for value, count in counts if count]

    def dealer_ends(self) -> dict[int, float]:
        """The chance of each way in which the dealer may end, before any peek."""
        return _dealer_ends(self)

    def standing(self, hand: Finished) -> float:
        """The worth of a finished hand."""
        ends, ties_push = _dealer_ends(self), self.rules.ties == "push"
        fails = losses = 0.0
        for end, chance in ends.items():
            failed, lost = payoff.setback(hand.rank, end, ties_push=ties_push)
            fails, losses = fails + chance * failed, losses + chance * lost
        natural = ends.get(NATURAL, 0.0)
        worth: float = payoff.net(self.rules, hand, Chances(1 - natural - fails, losses, natural))
        return worth


@lru_cache(maxsize=512)
def _dealer_ends(scene: Scene) -> dict[int, float]:
    rules, dealer, shoe, discards = scene
    if not scene.may_run_out((21,)):
        return dealer_with(DealerRules.of(rules), dealer).ends(shoe)
    ends: dict[int, float] = defaultdict(float)
    drawing, cards = {(sum(dealer), 1 in dealer, shoe, discards): 1.0}, len(dealer)
    end_of = DealerRules.of(rules).end
    while drawing:
        longer: dict[tuple[int, bool, Counts, Counts], float] = defaultdict(float)
        for (hard, ace, left, tray), chance in drawing.items():
            if (end := end_of(hard, ace, cards)) is not None:
                ends[end] += chance
                continue
            if not any(left):
                left, tray = refill(rules, tray), NO_CARDS
            for value, count in enumerate(left, 1):
                if count:
                    state = hard + value, ace or value == 1, without(left, (value,)), tray
                    longer[state] += chance * count / sum(left)
        drawing, cards = longer, cards + 1
    return ends
