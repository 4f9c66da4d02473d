"""A split from the last few cards of a shoe, where one hand may take what the next would have."""

from functools import cache

from blackjack_game.engine import Rules
from blackjack_game.engine.shoe import Counts
from blackjack_game.odds.exact import split
from blackjack_game.odds.exact.split import Waiting, may_double
from blackjack_game.odds.exact.worth import final_rank, has_ended, refill, standing, worth
from blackjack_game.odds.spot import NO_CARDS, Values, past_peek, without

FEW = 10
"""Up to this many unseen cards are dealt one by one. Each extra card doubles the time."""

Done = tuple[int, ...]
"""The ranks of the finished hands, once for each bet on them."""


def waiting_worth(
    rules: Rules, dealer: Values, pair: int, shoe: Counts, discards: Counts, rest: Waiting
) -> float:
    """As `split.waiting_worth`, but each hand knows the cards that earlier hands took."""

    @cache
    def next_hand(done: Done, rest: Waiting, shoe: Counts) -> float:
        if not rest.hands:
            return sum([standing(rules, dealer, rank, shoe, discards) for rank in done])
        return take(done, (pair,), False, Waiting(rest.hands - 1, rest.resplits, rest.spare), shoe)

    def finish(done: Done, hand: Values, bets: int, rest: Waiting, shoe: Counts) -> float:
        return next_hand(tuple(sorted(done + (final_rank(rules, hand),) * bets)), rest, shoe)

    def take(done: Done, hand: Values, doubled: bool, rest: Waiting, shoe: Counts) -> float:
        if sum(shoe) == 1:
            return refilled(done, hand, doubled, rest, (*dealer, shoe.index(1) + 1))
        total = 0.0
        for value, count in enumerate(shoe, 1):
            if count:
                longer, left = tuple(sorted((*hand, value))), without(shoe, (value,))
                if doubled or has_ended(rules, longer):
                    total += count * finish(done, longer, 1 + doubled, rest, left)
                else:
                    total += count * decide(done, longer, rest, left)
        return total / sum(shoe)

    @cache
    def decide(done: Done, hand: Values, rest: Waiting, shoe: Counts) -> float:
        hands, resplits, spare = rest
        worths = [finish(done, hand, 1, rest, shoe)]
        if pair != 1:
            worths.append(take(done, hand, False, rest, shoe))
        if spare and len(hand) == 2 and may_double(rules, pair, sum(hand) - pair):
            worths.append(take(done, hand, True, Waiting(hands, resplits, spare - 1), shoe))
        if spare and resplits and hand == (pair, pair):
            worths.append(next_hand(done, Waiting(hands + 2, resplits - 1, spare - 1), shoe))
        return max(worths)

    def refilled(done: Done, hand: Values, doubled: bool, rest: Waiting, both: Values) -> float:
        """After a refill there are enough cards to value each hand by itself again."""
        fresh = refill(discards)
        if not past_peek(rules, both, fresh):
            return 0.0
        total = sum([standing(rules, both, rank, fresh, NO_CARDS) for rank in done])
        if len(hand) == 1:
            return total + from_discards(both, rest._replace(hands=rest.hands + 1))
        now = worth(rules, both, hand, fresh, NO_CARDS)
        return total + (now.double if doubled else now.hit) + from_discards(both, rest)

    @cache
    def from_discards(both: Values, rest: Waiting) -> float:
        return split.waiting_worth(rules, both, pair, refill(discards), NO_CARDS, rest)

    return next_hand((), rest, shoe)
