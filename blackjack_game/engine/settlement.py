"""When hands end, and who is paid what."""

from collections.abc import Sequence

from blackjack_game.engine.rules import Rules
from blackjack_game.engine.view import DealerView, Hand, Outcome, SeatView, Status

Verdict = tuple[Outcome, int]
"""Why a hand is paid, and its net result in cents."""

# Python 3.11 looks up enum members slowly, so those that every round uses have names here.
_PLAYING, _STOOD, _NATURAL = Status.PLAYING, Status.STOOD, Status.NATURAL
_FIXED_RESULTS = {
    Status.BUST: (Outcome.BUST, -2),
    Status.SURRENDERED: (Outcome.SURRENDER, -1),
    Status.CHARLIE: (Outcome.CHARLIE, 2),
    Status.TWENTY_ONE: (Outcome.TWENTY_ONE, 2),
}
"""Hands that the dealer's cards cannot affect: the outcome, and the net result in half bets."""


def status_after_card(rules: Rules, hand: Hand) -> Status:
    """PLAYING, unless the hand's last card ended its turn."""
    if hand.total > 21:
        return Status.BUST
    if rules.charlie and len(hand.cards) >= rules.charlie:
        return Status.CHARLIE
    if hand.total == 21 and rules.on_21 != "choose":
        return Status.TWENTY_ONE if rules.on_21 == "win" else _STOOD
    return _STOOD if hand.doubled else _PLAYING


def dealer_must_play(rules: Rules, seats: Sequence[SeatView]) -> bool:
    for seat in seats:
        for hand in seat.hands:
            if hand.status is _STOOD or (rules.showdown == "best" and hand.status != Status.BUST):
                return True
    return False


def dealer_has_natural(rules: Rules, dealer: DealerView) -> bool:
    return dealer.total == 21 and len(dealer.cards) == 2 and rules.showdown == "each"


def dealer_has_charlie(rules: Rules, dealer: DealerView) -> bool:
    return rules.dealer_charlie and len(dealer.cards) >= rules.charlie and dealer.total <= 21


def dealer_draws(rules: Rules, dealer: DealerView) -> bool:
    total = dealer.total
    if total > 17 or (rules.dealer_charlie and dealer_has_charlie(rules, dealer)):
        return False
    return total < rules.dealer_stands_on or (dealer.soft and rules.dealer_hits_soft17)


def without_dealer(hand: Hand) -> Verdict | None:
    """None if the result depends on the dealer's cards."""
    if hand.status not in _FIXED_RESULTS:
        return None
    outcome, halves = _FIXED_RESULTS[hand.status]
    return outcome, halves * hand.bet // 2


def against_dealer(rules: Rules, hand: Hand, dealer: DealerView) -> Verdict:
    natural = dealer_has_natural(rules, dealer)
    if hand.status is _NATURAL:
        if natural and rules.on_21 != "win":
            return _tie(rules, hand)
        return Outcome.BLACKJACK, hand.bet * round(rules.blackjack_pays * 10) // 10
    if natural:
        return Outcome.DEALER_BLACKJACK, -hand.bet
    if dealer.total > 21:
        return Outcome.DEALER_BUST, hand.bet
    if dealer_has_charlie(rules, dealer):
        return Outcome.DEALER_CHARLIE, -hand.bet
    if hand.total == dealer.total:
        return _tie(rules, hand)
    return (Outcome.HIGHER, hand.bet) if hand.total > dealer.total else (Outcome.LOWER, -hand.bet)


def _tie(rules: Rules, hand: Hand) -> Verdict:
    return (Outcome.PUSH, 0) if rules.ties == "push" else (Outcome.TIE_LOST, -hand.bet)


def for_pot(rules: Rules, hands: Sequence[Hand], dealer: DealerView) -> list[Verdict]:
    """Each seat's verdict where only the best hand is compared with the dealer's."""
    ante = hands[0].bet
    best = max(map(pot_rank, hands))
    leaders = [seat for seat, hand in enumerate(hands) if pot_rank(hand) == best]
    loss = _loss_to_dealer(rules, best, dealer)
    share, odd_cents = divmod(ante * (len(hands) + 1), len(leaders))

    def verdict(seat: int) -> Verdict:
        if hands[seat].status is Status.BUST:
            return Outcome.BUST, -ante
        if seat not in leaders:
            return Outcome.OUTRANKED, -ante
        if loss:
            return loss, -ante
        won = share + (odd_cents if seat == leaders[0] else 0)
        return Outcome.POT if len(leaders) == 1 else Outcome.SHARED_POT, won - ante

    return [verdict(seat) for seat in range(len(hands))]


def pot_rank(hand: Hand) -> int:
    if hand.status is Status.BUST:
        return 0
    return hand.total + (100 if hand.status is Status.CHARLIE else 0)


def _loss_to_dealer(rules: Rules, rank: int, dealer: DealerView) -> Outcome | None:
    if dealer_has_charlie(rules, dealer):
        return Outcome.DEALER_CHARLIE
    if dealer.total > 21 or dealer.total < rank:
        return None
    return Outcome.TIE_LOST if dealer.total == rank else Outcome.LOWER
