"""The best move from a full shoe, cached for simulations, bots and demonstrations."""

from functools import lru_cache
from typing import Any

from blackjack_game.engine import Move, Rules, View
from blackjack_game.engine.cards import VALUES
from blackjack_game.odds.spot import OddsError, Spot, Values, shoe_of, spot_in, without

_SPLIT, _DECLINE = Move.SPLIT, Move.DECLINE  # Python 3.11 looks up enum members slowly.


class StrategyCache:
    """For one set of rules, which keeps them out of the cache's keys: they are slow to hash."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._by_cards = lru_cache(maxsize=10_000)(self._for_cards)
        self._by_spot = lru_cache(maxsize=10_000)(self._for_spot)
        # Under other rules, any move may depend on suits, chips or a second card of the dealer's.
        self._cards_decide = rules.double_cards == "two" and not (
            rules.bonus_21 or rules.rescue or rules.dealer_exposed
        )

    def best_move(self, view: View) -> Move:
        if not view.moves or view.turn is None:
            raise OddsError("no hand is waiting for a move")
        seat, place, moves = view.seats[view.turn[0]], view.turn[1], view.moves
        hand = seat.hands[place]
        # The rest of the seat affects only a split, the questions before the turns, whose chips
        # are on a later hand, and whether 21 is a natural.
        if self._cards_decide and not (
            place or _SPLIT in moves or _DECLINE in moves or hand.total == 21
        ):
            held = tuple(sorted([VALUES[card.rank] for card in hand.cards]))
            return self._by_cards(held, 1 if view.dealer.soft else view.dealer.total, moves)
        return self._by_spot(*spot_in(view, full_shoe=True)[1:])

    def _for_cards(self, hand: Values, up: int, legal: tuple[Move, ...]) -> Move:
        return self._for_spot(hand, up, without(shoe_of(self._rules), (*hand, up)), legal)

    def _for_spot(self, *facts: Any) -> Move:
        from blackjack_game.odds.exact import moves

        return moves.best_of(moves.values(Spot(self._rules, *facts)))


_strategy_for = lru_cache(maxsize=16)(StrategyCache)


def best_move(view: View) -> Move:
    return _strategy_for(view.rules).best_move(view)


def move_values(view: View, *, full_shoe: bool = True) -> dict[Move, float]:
    """As `Odds.ev`, from a full shoe or from the cards that are unseen."""
    from blackjack_game.odds.exact import moves

    return moves.values(spot_in(view, full_shoe=full_shoe))
