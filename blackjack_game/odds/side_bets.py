"""The house edge of each side bet, from a full shoe. The engine says which line a deal wins."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, perm, prod

from blackjack_game.engine import Card, Rules, side_bets
from blackjack_game.engine.settlement import dealer_draws
from blackjack_game.engine.shoe import deck_of
from blackjack_game.engine.view import DealerView
from blackjack_game.odds.spot import Values, shoe_of, total_of, without

Lines = Iterator[tuple[str | None, float]]
"""The line that each deal wins, if any, and the chance of that deal."""


def side_bet_edges(rules: Rules) -> dict[str, float]:
    """For each side bet that the table offers. The window sends this to the calculator."""
    return {name: side_bet_edge(rules, name) for name in rules.side_bets}


@lru_cache(maxsize=64)
def side_bet_edge(rules: Rules, name: str) -> float:
    """The share of the stake that is lost on average. It is negative where the player gains."""
    pays = side_bets.PAYS[name]
    return 1 - sum(chance * (1 + pays[line]) for line, chance in line_chances(rules, name).items())


def line_chances(rules: Rules, name: str) -> dict[str, float]:
    chances = dict.fromkeys(side_bets.PAYS[name], 0.0)
    for line, chance in _LINES[name](rules):
        if line:
            chances[line] += chance
    return chances


def _deals(rules: Rules, size: int) -> Iterator[tuple[tuple[Card, ...], float]]:
    """Each set of `size` cards, and the chance of drawing it in any order."""
    deck = deck_of(rules)
    draws = perm(rules.decks * len(deck), size)
    for cards in combinations_with_replacement(deck, size):
        copies = map(cards.count, set(cards))
        yield cards, factorial(size) * prod([comb(rules.decks, n) for n in copies]) / draws


def _pairs(rules: Rules) -> Lines:
    return ((side_bets.pair_line(*cards), chance) for cards, chance in _deals(rules, 2))


def _poker(rules: Rules) -> Lines:
    return ((side_bets.poker_line(*cards), chance) for cards, chance in _deals(rules, 3))


def _ladies(rules: Rules) -> Lines:
    for cards, chance in _deals(rules, 2):
        left = without(shoe_of(rules), [card.value for card in cards])
        natural = 2 * left[0] * left[9] / perm(sum(left), 2)
        yield side_bets.ladies_line(*cards, dealer_natural=True), chance * natural
        yield side_bets.ladies_line(*cards, dealer_natural=False), chance * (1 - natural)


def _buster(rules: Rules) -> Lines:
    """The dealer always draws out, so the players' cards change nothing until they are seen."""
    shoe, deck = shoe_of(rules), deck_of(rules)
    drawing: dict[Values, float] = {(): 1.0}
    while drawing:
        longer: dict[Values, float] = defaultdict(float)
        for hand, chance in drawing.items():
            total, soft = total_of(hand)
            cards = tuple(deck[value - 1] for value in hand)
            if not dealer_draws(rules, DealerView(cards, total=total, soft=soft)):
                yield side_bets.buster_line(total, len(hand)), chance
                continue
            left = without(shoe, hand)
            for value, copies in enumerate(left, 1):
                if copies:
                    longer[tuple(sorted((*hand, value)))] += chance * copies / sum(left)
        drawing = longer


_LINES: dict[str, Callable[[Rules], Lines]] = {
    side_bets.PERFECT_PAIRS: _pairs,
    side_bets.POKER: _poker,
    side_bets.LUCKY_LADIES: _ladies,
    side_bets.BUSTER: _buster,
}
