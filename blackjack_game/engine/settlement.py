"""When hands end, and who is paid what."""

from collections.abc import Sequence

from blackjack_game.engine import bonuses
from blackjack_game.engine.rules import Rules
from blackjack_game.engine.side_bets import BUSTER
from blackjack_game.engine.view import DealerView, Hand, Outcome, SeatView, Status

Verdict = tuple[Outcome, int]
"""Why a hand is paid, and its net result in cents."""

# Python 3.11 looks up enum members slowly, so those that every round uses have names here.
_PLAYING, _STOOD, _NATURAL = Status.PLAYING, Status.STOOD, Status.NATURAL
_BUST = Status.BUST


def status_after_card(rules: Rules, hand: Hand) -> Status:
    """PLAYING, unless the hand's last card ended its turn."""
    if hand.total > 21:
        return Status.BUST
    if rules.charlie and len(hand.cards) >= rules.charlie:
        return Status.CHARLIE
    if hand.total == 21 and rules.on_21 != "choose":
        return Status.TWENTY_ONE if rules.on_21 == "win" else _STOOD
    return _STOOD if hand.doubled and not (rules.rescue and hand.total < 21) else _PLAYING


def dealer_must_play(rules: Rules, seats: Sequence[SeatView]) -> bool:
    for seat in seats:
        for hand in seat.hands:
            if hand.status is _STOOD or (rules.showdown == "best" and hand.status != Status.BUST):
                return True
        if seat.side_bets and any(bet.name == BUSTER for bet in seat.side_bets):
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
    status = hand.status
    if status is _STOOD or status is _NATURAL or status is _PLAYING:
        return None
    if status is _BUST:
        return Outcome.BUST, -hand.staked
    if status is Status.SURRENDERED:
        return Outcome.SURRENDER, -hand.bet // 2
    if status is Status.RESCUED:
        return Outcome.RESCUE, -hand.first_bet
    if hand.bonus:
        return Outcome.BONUS, _paid(hand, bonuses.PAYS[hand.bonus])
    return Outcome.CHARLIE if status is Status.CHARLIE else Outcome.TWENTY_ONE, hand.bet


def may_be_returned(rules: Rules, hand: Hand, place: int) -> bool:
    """Whether a dealer's natural would give back some of what this hand has lost."""
    lost = hand.status is _BUST or hand.status is Status.RESCUED
    return lost and rules.blackjack_takes == "original" and (place > 0 or hand.doubled)


def against_dealer(rules: Rules, hand: Hand, dealer: DealerView, place: int = 0) -> Verdict:
    """`place` is the hand's among its seat's. The first holds the original bet."""
    natural = dealer_has_natural(rules, dealer)
    if hand.status is _NATURAL:
        if natural and rules.on_21 != "win" and rules.tied_blackjack == "tie":
            return _tie(rules, hand)
        return Outcome.BLACKJACK, _paid(hand, rules.blackjack_pays)
    if natural:
        if rules.blackjack_takes == "all":
            return Outcome.DEALER_BLACKJACK, -hand.staked
        return (Outcome.RETURNED, 0) if place else (Outcome.DEALER_BLACKJACK, -hand.first_bet)
    if hand.status is not _STOOD and (verdict := without_dealer(hand)):
        return verdict
    if dealer.total > 21:
        pushes = dealer.total == 22 and rules.dealer_22 == "pushes"
        return (Outcome.DEALER_22, 0) if pushes else (Outcome.DEALER_BUST, hand.bet)
    if dealer_has_charlie(rules, dealer):
        return Outcome.DEALER_CHARLIE, -hand.staked
    if hand.total == dealer.total:
        return _tie(rules, hand)
    if hand.total > dealer.total:
        return Outcome.HIGHER, hand.bet
    return Outcome.LOWER, -hand.staked


def _paid(hand: Hand, odds: float) -> int:
    return hand.bet * round(odds * 10) // 10


def _tie(rules: Rules, hand: Hand) -> Verdict:
    return (Outcome.PUSH, 0) if rules.ties == "push" else (Outcome.TIE_LOST, -hand.staked)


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
