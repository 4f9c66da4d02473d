"""The best move from a full shoe, cached for simulations, bots and demonstrations."""

from functools import lru_cache
from typing import Any

from blackjack_game.engine import Move, Rules, View
from blackjack_game.engine.cards import VALUES
from blackjack_game.engine.shoe import full_counts
from blackjack_game.odds.spot import AMPLE, OddsError, Spot, Values, spot_in, without

_SPLIT, _INSURE = Move.SPLIT, Move.INSURE  # Python 3.11 looks up enum members slowly.


class StrategyCache:
    """For one set of rules, which keeps them out of the cache's keys: they are slow to hash."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._cached = lru_cache(maxsize=10_000)(self._calculate)

    def best_move(self, view: View) -> Move:
        if not view.moves or view.turn is None:
            raise OddsError("no hand is waiting for a move")
        seat, place, moves = view.seats[view.turn[0]], view.turn[1], view.moves
        hand, up = seat.hands[place], 1 if view.dealer.soft else view.dealer.total
        held = tuple(sorted([VALUES[card.rank] for card in hand.cards]))
        # The rest of the seat affects only a split, insurance, and whether 21 is a natural.
        if _SPLIT not in moves and _INSURE not in moves and hand.total != 21:
            return self._cached(held, up, moves)
        hands, chips = len(seat.hands), min(AMPLE, 2 * seat.chips // hand.bet)
        return self._cached(held, up, moves, hands=hands, waiting=hands - 1 - place, chips=chips)

    def _calculate(self, hand: Values, up: int, legal: tuple[Move, ...], **seat: Any) -> Move:
        from blackjack_game.odds.exact import moves

        unseen = without(full_counts(self._rules.decks), (*hand, up))
        spot = Spot(rules=self._rules, hand=hand, up=up, unseen=unseen, moves=legal, **seat)
        return moves.best_of(moves.values(spot))


_strategy_for = lru_cache(maxsize=64)(StrategyCache)


def best_move(view: View) -> Move:
    return _strategy_for(view.rules).best_move(view)


def move_values(view: View, *, full_shoe: bool = True) -> dict[Move, float]:
    """As `Odds.ev`, from a full shoe or from the cards that are unseen."""
    from blackjack_game.odds.exact import moves

    return moves.values(spot_in(view, full_shoe=full_shoe))
