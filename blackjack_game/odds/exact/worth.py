"""The worth of one hand from any shoe: a full one, a dealt one, or one about to run out."""

from collections import defaultdict
from functools import lru_cache
from math import inf

import numpy as np

from blackjack_game.engine import Rules
from blackjack_game.engine.shoe import Counts, full_counts
from blackjack_game.odds.exact import dealer as dealers
from blackjack_game.odds.exact.dealer import BUST, LOWEST, DealerRules, dealer_with
from blackjack_game.odds.exact.hands import row_of
from blackjack_game.odds.exact.solver import Solved, Worth, rank_of, solve
from blackjack_game.odds.spot import NO_CARDS, Values, past_peek, total_of, without


@lru_cache(maxsize=10)
def full_shoe_solution(rules: Rules, up: int) -> Solved:
    """Every hand against this up card, off the top of a full shoe."""
    return solve(rules, (up,), (), without(full_counts(rules.decks), (up,)))


@lru_cache(maxsize=1024)
def worth(rules: Rules, dealer: Values, hand: Values, shoe: Counts, discards: Counts) -> Worth:
    """`dealer` is the up card, plus the face-down card once no other card is unseen."""
    if not past_peek(rules, dealer, shoe):
        return Worth(0, 0, 0)
    if may_run_out(dealer, hand, shoe):
        return _card_by_card(rules, dealer, hand, shoe, discards)
    if len(dealer) == 1 and _is_full(rules, (*dealer, *hand), shoe):
        return full_shoe_solution(rules, dealer[0]).worth(row_of(hand))
    return solve(rules, dealer, hand, shoe).worth(0)


def may_run_out(dealer: Values, hand: Values, shoe: Counts) -> bool:
    """Whether the shoe could be empty before the player and the dealer finish."""
    pips = sum([value * count for value, count in enumerate(shoe, 1)])
    return pips <= 21 - sum(hand) + max(10, 16 - sum(dealer))


def next_cards(
    rules: Rules, dealer: Values, hand: Values, shoe: Counts, discards: Counts
) -> list[tuple[int, float, Worth]]:
    """Each value that the hand may take, its chance, and the worth of the hand with it."""
    if len(dealer) + sum(shoe) == 2:
        dealer += tuple(value for value, count in enumerate(shoe, 1) if count)
        shoe, discards = refill(discards), NO_CARDS
    cards = []
    for value, count in enumerate(shoe, 1):
        if not count:
            continue
        left = without(shoe, (value,))
        if sum(hand) + value > 21:
            after = Worth(-past_peek(rules, dealer, left), -inf, -inf)
        else:
            after = worth(rules, dealer, tuple(sorted((*hand, value))), left, discards)
        cards.append((value, count / sum(shoe), after))
    return cards


def refill(discards: Counts) -> Counts:
    return discards if any(discards) else full_counts(1)


def has_ended(rules: Rules, hand: Values) -> bool:
    total = total_of(hand)[0]
    return total > 21 or len(hand) == rules.charlie or (total == 21 and rules.on_21 != "choose")


@lru_cache(maxsize=1024)
def final_rank(rules: Rules, hand: Values) -> int:
    """The rank of a finished hand. A player's bust ranks below a dealer's bust."""
    total = total_of(hand)[0]
    if total > 21:
        return BUST - 1
    return int(rank_of(rules, np.array([total]), np.array([len(hand)]))[0])


def standing(rules: Rules, dealer: Values, rank: int, shoe: Counts, discards: Counts) -> float:
    """The worth of a finished hand of this rank."""
    ends = dealer_ranks(rules, dealer, shoe, discards)
    wins = sum([chance for end, chance in ends.items() if end < rank])
    return 2 * wins + ends.get(rank, 0) * (rules.ties == "push") - past_peek(rules, dealer, shoe)


@lru_cache(maxsize=512)
def dealer_ranks(rules: Rules, dealer: Values, shoe: Counts, discards: Counts) -> dict[int, float]:
    """The chance of each rank that the dealer may end with, before any peek."""
    if may_run_out(dealer, (21,), shoe):
        return _draw_dealer(DealerRules.of(rules), dealer, shoe, discards)
    draws, shoes = dealer_with(DealerRules.of(rules), dealer), np.array(shoe, dtype=float)[:, None]
    at_least = dealers.chance(draws.at_least @ draws.holdings(shoes), shoes)[:, 0]
    ranks = dict(enumerate(np.maximum(at_least[:-1] - at_least[1:], 0).tolist(), LOWEST))
    return ranks | {BUST: max(0.0, 1 - at_least.item(0))}


def _is_full(rules: Rules, dealt: Values, shoe: Counts) -> bool:
    full = full_counts(rules.decks)
    return sum(shoe) + len(dealt) == sum(full) and shoe == without(full, dealt)


def _card_by_card(
    rules: Rules, dealer: Values, hand: Values, shoe: Counts, discards: Counts
) -> Worth:
    stand = standing(rules, dealer, final_rank(rules, hand), shoe, discards)
    if has_ended(rules, hand):
        return Worth(stand, -inf, -inf)
    cards = next_cards(rules, dealer, hand, shoe, discards)
    hit = sum(chance * max(after.stand, after.hit) for _, chance, after in cards)
    return Worth(stand, hit, 2 * sum(chance * after.stand for _, chance, after in cards))


def _draw_dealer(
    rules: DealerRules, dealer: Values, shoe: Counts, discards: Counts
) -> dict[int, float]:
    ends: dict[int, float] = defaultdict(float)
    drawing, cards = {(sum(dealer), 1 in dealer, shoe, discards): 1.0}, len(dealer)
    while drawing:
        longer: dict[tuple[int, bool, Counts, Counts], float] = defaultdict(float)
        for (hard, ace, left, tray), chance in drawing.items():
            if (rank := rules.end(hard, ace, cards)) is not None:
                ends[rank] += chance
                continue
            if not any(left):
                left, tray = refill(tray), NO_CARDS
            for value, count in enumerate(left, 1):
                if count:
                    state = hard + value, ace or value == 1, without(left, (value,)), tray
                    longer[state] += chance * count / sum(left)
        drawing, cards = longer, cards + 1
    return ends
