"""How lucky each card of a round was, in bets.

A card's luck is what the hand is worth with it, less the mean of that over the cards that could
have come. The chances are exact, so luck averages zero even where the worths are only close: they
are those of a typical shoe. A result less its luck has the same mean, and far less noise.
"""

from functools import cache
from math import inf, perm
from operator import mul

import numpy as np

from blackjack_game.engine import Rules
from blackjack_game.engine.shoe import Counts
from blackjack_game.odds.exact import payoff
from blackjack_game.odds.exact.dealer import NATURAL, DealerRules, dealer_with
from blackjack_game.odds.exact.hands import HARD, NEXT, row_of
from blackjack_game.odds.exact.moves import SURRENDERED
from blackjack_game.odds.exact.openings import dealer_hands, openings
from blackjack_game.odds.exact.payoff import Chances
from blackjack_game.odds.exact.scene import Scene
from blackjack_game.odds.exact.worth import every_hand
from blackjack_game.odds.spot import (
    Values,
    is_natural,
    natural_chance,
    surrenders_first,
    total_of,
    without,
)
from blackjack_game.odds.terms import OWN_BET, Stake, doubles_on, may_double, may_hit, terms_for

_INSURED = 1.5
"""Insurance wins a bet, or loses half of one."""
Held = tuple[Values, Stake, bool]
"""A hand's cards, the chips on it, and whether it has doubled."""


class Luck:
    """For one set of rules. Each `unseen` is from just before the cards in question."""

    def __init__(self, rules: Rules, typical: Counts) -> None:
        typical = tuple(max(4, count) for count in typical)  # So that it has every deal.
        self._rules, self._dealer_rules, self._typical = rules, DealerRules.of(rules), typical
        self._every_hand = cache(every_hand)
        self._after_card, self._paid = cache(self._worths_after_card), cache(self._nets_by_end)
        self._openings = {
            (dealer, opening.hand): opening
            for dealer, _ in dealer_hands(rules)
            for opening in openings(rules, dealer, typical)
        }
        self._deal_worths = {
            (dealer, hand): max(
                opening.played, SURRENDERED if surrenders_first(rules, dealer[0]) else -inf
            )
            for (dealer, hand), opening in self._openings.items()
        }
        deals = [dealer + hand for dealer, hand in self._openings]
        repeats = [
            [deal[:place].count(value) for place, value in enumerate(deal)] for deal in deals
        ]
        self._values, self._repeats = (
            np.array(deals).T.copy() - 1,
            np.array(repeats, float).T.copy(),
        )
        orders = [len(set(dealer)) * len(set(hand)) for dealer, hand in self._openings]
        self._weights = np.array(orders) * np.array(list(self._deal_worths.values()))

    def of_deal(self, unseen: Counts, dealer: Values, hand: Values) -> float:
        ways = (np.array(unseen, float).take(self._values) - self._repeats).prod(axis=0)
        mean = float(ways @ self._weights) / perm(sum(unseen), len(self._values))
        return self._deal_worths[dealer, hand] - mean

    def of_natural(
        self, unseen: Counts, dealer: Values, hand: Values, *, natural: bool, insured: bool
    ) -> float:
        """Of the dealer's having a natural or not. Without a peek, `of_dealer` has most of that."""
        rules, swing = self._rules, _INSURED * insured
        if is_natural(rules, hand):
            swing += payoff.natural_net(rules, 1) - payoff.natural_net(rules, 0)
        elif rules.dealer_peeks:
            swing -= 1 + max(self._openings[dealer, hand].ev.values())
        return swing * (natural - natural_chance(rules, dealer, unseen))

    def of_card(self, unseen: Counts, dealer: Values, hand: Held, value: int) -> float:
        """A hit, a double's card, or the second card of a split hand."""
        worths, cards = self._after_card(dealer, hand), sum(unseen)
        whole: float = sum(map(mul, worths, unseen))
        if self._rules.dealer_peeks and dealer in ((1,), (10,)):
            # The peek has shown that the face-down card is not this one.
            other = 10 - dealer[0]
            whole -= (whole - worths[other] * unseen[other]) / (cards - unseen[other])
            cards -= 1
        return worths[value - 1] - whole / cards

    def of_dealer(self, unseen: Counts, shown: Values, hands: list[Held], end: Values) -> float:
        """`end` is all the dealer's cards. The shoe must be too large to run out."""
        chances = dealer_with(self._dealer_rules, shown).ends(unseen)
        if self._rules.dealer_peeks:
            del chances[NATURAL]
        ended = self._dealer_rules.end(sum(end), 1 in end, len(end))
        assert ended is not None
        luck, whole = 0.0, sum(chances.values())
        for nets in map(self._paid, hands):
            luck += nets[ended] - sum([nets[at] * each for at, each in chances.items()]) / whole
        return luck

    def _worths_after_card(self, dealer: Values, held: Held) -> list[float]:
        rules, (hand, stake, doubled) = self._rules, held
        pair = hand[0] if len(hand) == 1 else 0
        scene = Scene(rules, dealer, without(self._typical, dealer))
        terms, worths = terms_for(rules, stake, pair), []
        doubles = may_double(rules, pair) if pair else terms.doubles_later
        for value, row in enumerate(NEXT[:, row_of(hand)].tolist(), 1):
            longer = (*hand, value)
            if doubled:
                ends = payoff.doubled_ends(rules, longer, OWN_BET, stake)
                worths.append(max(map(scene.standing, ends)))
            elif row == len(HARD) or not may_hit(rules, pair):
                worths.append(scene.standing(payoff.finished(rules, longer, stake)))
            else:
                moves = 2 + (doubles and doubles_on(rules, *total_of(longer)))
                worths.append(max(self._every_hand(scene, terms)[row, :moves].tolist()))
        return [worth / scene.past_peek for worth in worths]

    def _nets_by_end(self, held: Held) -> list[float]:
        cards, stake, doubled = held
        hand, nets = payoff.finished(self._rules, cards, stake, doubled=doubled), []
        for end in range(NATURAL + 1):
            failed, lost = payoff.setback(hand.rank, end, ties_push=self._rules.ties == "push")
            natural = end == NATURAL
            nets.append(payoff.net(self._rules, hand, Chances(1 - natural - failed, lost, natural)))
        return nets
