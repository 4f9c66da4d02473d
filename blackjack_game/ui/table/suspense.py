"""When a bet is big, and when the dealer's next card decides it. It reads only what is shown."""

from blackjack_game.engine import Card, View, settlement
from blackjack_game.engine.cards import RANKS, count
from blackjack_game.engine.money import DOLLAR
from blackjack_game.engine.view import DealerView, SeatView, Status

BIG_SHARE = 5
"""A bet is big from a fifth of the bankroll."""


def big_bet(view: View, seat: SeatView) -> int:
    """The least that is a big bet for this seat. The table's maximum always is one."""
    share = seat.bankroll // BIG_SHARE
    return min(share, view.rules.max_bet * DOLLAR or share)


def next_card_decides(view: View, place: int) -> bool:
    """Most cards would end the dealer's turn, and this seat's result depends on which comes."""
    shown = tuple(filter(None, view.dealer.cards))
    nets = []
    for rank in RANKS:
        cards = (*shown, Card(rank, "S"))
        total, soft = count(cards)
        dealer = DealerView(cards=cards, total=total, soft=soft)
        if not settlement.dealer_draws(view.rules, dealer):
            nets.append(_net(view, place, dealer))
    return 2 * len(nets) > len(RANKS) and min(nets) < 0 < max(nets)


def _net(view: View, place: int, dealer: DealerView) -> int:
    """Of the seat's hands that still wait for the dealer."""
    if view.rules.has_pot:
        hands = [seat.hands[0] for seat in view.seats]
        return settlement.for_pot(view.rules, hands, dealer)[place][1]
    waiting = (hand for hand in view.seats[place].hands if hand.status is Status.STOOD)
    return sum(settlement.against_dealer(view.rules, hand, dealer)[1] for hand in waiting)
