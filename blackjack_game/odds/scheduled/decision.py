"""The expected points of each move of one decision."""

from functools import lru_cache

from blackjack_game.engine import Move, Rules
from blackjack_game.odds import pays
from blackjack_game.odds.exact.dealer import DealerRules
from blackjack_game.odds.pays import Schedule
from blackjack_game.odds.scheduled.finishes import Finishes
from blackjack_game.odds.scheduled.payouts import Payouts
from blackjack_game.odds.scheduled.tree import Start, Tree
from blackjack_game.odds.spot import Spot, Values, without


def values(
    spot: Spot, schedule: Schedule, chip: float, *, hole: int = 0, next_card: int = 0
) -> dict[Move, float]:
    """A double or a split costs `chip`. `hole` and `next_card` are values that have been shown.

    A shown next card is the player's alone: the dealer never draws it. Each split hand is valued
    as if played without seeing the other's cards.
    """
    rules = spot.rules
    pays.check(rules)
    shown = (spot.up, hole) if hole else (spot.up,)
    with_next = without(spot.unseen, shown[1:])
    shoe = without(with_next, (next_card,) if next_card else ())

    @lru_cache
    def worths(hand: Values, *, known: bool, split: bool) -> list[float]:
        start = Start(hand, with_next, next_card) if known else Start(hand, shoe)
        tables = Payouts(schedule, _finishes(rules, shown, start, split)).worths(chip)
        return [table.item(0, 0) for table in tables]

    past_peek = _tree(DealerRules.of(rules), shown, Start(spot.hand, shoe)).live.item(0, 0)
    known, split = bool(next_card), spot.hands > 1
    stand = worths(spot.hand, known=False, split=split)[0]
    _, hit, double = worths(spot.hand, known=known, split=split)
    ev = {Move.STAND: stand / past_peek, Move.HIT: hit / past_peek}
    ev[Move.DOUBLE] = double / past_peek - chip
    if Move.SPLIT in spot.moves:
        halves = [worths(spot.hand[:1], known=first, split=True)[1] for first in (known, False)]
        ev[Move.SPLIT] = sum(halves) / past_peek - chip
    return {move: ev[move] for move in spot.moves}


def forget_trees() -> None:
    _finishes.cache_clear()
    _tree.cache_clear()


@lru_cache(maxsize=4)
def _finishes(rules: Rules, shown: Values, start: Start, split: bool) -> Finishes:
    return Finishes(rules, _tree(DealerRules.of(rules), shown, start), split=split)


@lru_cache(maxsize=4)
def _tree(rules: DealerRules, shown: Values, start: Start) -> Tree:
    return Tree(rules, shown, [start])
