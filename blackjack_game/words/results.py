"""Who won, how much, and why."""

from blackjack_game.engine import View, bonuses
from blackjack_game.engine.settlement import dealer_has_charlie, dealer_has_natural, pot_rank
from blackjack_game.engine.view import Hand, Outcome, SeatView, Status
from blackjack_game.i18n import N_, _, money
from blackjack_game.sitting.log import Player
from blackjack_game.sitting.stakes import Stakes
from blackjack_game.words import side_bets

_REASONS = {
    Outcome.BLACKJACK: N_("Blackjack"),
    Outcome.EVEN_MONEY: N_("Even money for a blackjack"),
    Outcome.CHARLIE: N_("{cards} cards without busting"),
    Outcome.TWENTY_ONE: N_("21 wins at once"),
    Outcome.DEALER_BUST: N_("Dealer busts with {dealer}"),
    Outcome.HIGHER: N_("{total} beats the dealer's {dealer}"),
    Outcome.POT: N_("{total} is the best hand"),
    Outcome.SHARED_POT: N_("{total} ties for the best hand"),
    Outcome.PUSH: N_("A tie, {total} to {dealer}"),
    Outcome.BUST: N_("Bust with {total}"),
    Outcome.SURRENDER: N_("Surrendered for half the bet"),
    Outcome.LOWER: N_("The dealer's {dealer} beats {total}"),
    Outcome.TIE_LOST: N_("Dealer wins on a tie, {total} to {dealer}"),
    Outcome.DEALER_BLACKJACK: N_("Dealer has blackjack"),
    Outcome.DEALER_CHARLIE: N_("Dealer reached {charlie} cards"),
    Outcome.OUTRANKED: N_("Beaten by {names}, {best} to {total}"),
    Outcome.BONUS: N_("Bonus: {bonus}"),
    Outcome.RESCUE: N_("Rescued the double, for the first bet"),
    Outcome.DEALER_22: N_("The dealer's 22 pushes"),
    Outcome.RETURNED: N_("A blackjack takes the original bet only"),
}
_EVEN = (Outcome.PUSH, Outcome.DEALER_22, Outcome.RETURNED, None)
_BONUSES = {
    "five-cards": N_("21 in five cards"),
    "six-cards": N_("21 in six cards"),
    "seven-cards": N_("21 in seven or more cards"),
    "678-mixed": N_("6-7-8"),
    "678-suited": N_("6-7-8 suited"),
    "678-spades": N_("6-7-8 in spades"),
    "777-mixed": N_("7-7-7"),
    "777-suited": N_("7-7-7 suited"),
    "777-spades": N_("7-7-7 in spades"),
}


def bonus(key: str) -> str:
    return _(_BONUSES[key])


def bonus_paid(key: str) -> str:
    won, staked = bonuses.PAYS[key].as_integer_ratio()
    return _("{bonus} pays {won} to {staked}").format(bonus=bonus(key), won=won, staked=staked)


def is_lost(hand: Hand) -> bool:
    """A hand on a free chip loses no money, but it is not a push."""
    return hand.net < 0 or not (hand.net or hand.outcome in _EVEN)


def verdict(seat: SeatView, stakes: Stakes) -> str:
    if seat.net == 0:
        pushed = all(hand.outcome in (Outcome.PUSH, Outcome.DEALER_22) for hand in seat.hands)
        text = _("{name} pushes") if pushed else _("{name} breaks even")
    elif not stakes.has_money:
        text = _("{name} wins") if seat.net > 0 else _("{name} loses")
    else:
        text = _("{name} wins {amount}") if seat.net > 0 else _("{name} loses {amount}")
    return text.format(name=seat.name, amount=money(abs(seat.net)))


def _tally(*, won: int, lost: int, pushed: int) -> str:
    return _("Won {won}, lost {lost}, pushed {pushed}").format(won=won, lost=lost, pushed=pushed)


def tally_of(player: Player) -> str:
    return _tally(won=player.wins, lost=player.losses, pushed=player.pushes)


def reason(view: View, seat: SeatView) -> str:
    if any(hand.outcome is Outcome.RETURNED for hand in seat.hands):
        return _(_REASONS[Outcome.RETURNED])
    if len(seat.hands) > 1:
        nets = [hand.net or -is_lost(hand) for hand in seat.hands]
        return _tally(
            won=sum(net > 0 for net in nets),
            lost=sum(net < 0 for net in nets),
            pushed=nets.count(0),
        )
    hand = seat.hands[0]
    if hand.outcome is None:
        return ""
    if hand.outcome is Outcome.OUTRANKED:
        return _outranked(view, hand)
    if hand.status is Status.NATURAL and hand.outcome is Outcome.PUSH:
        return _("Both have blackjack")
    if hand.status is Status.NATURAL and hand.outcome is Outcome.TIE_LOST:
        return _("Both have blackjack, and ties go to the dealer")
    cards, charlie = len(hand.cards), view.rules.charlie
    outcome = Outcome.CHARLIE if hand.outcome is Outcome.POT and cards == charlie else hand.outcome
    return _(_REASONS[outcome]).format(
        total=hand.total,
        dealer=view.dealer.total,
        cards=cards,
        charlie=charlie,
        bonus=hand.bonus and bonus(hand.bonus),
    )


def _outranked(view: View, hand: Hand) -> str:
    best = max((seat.hands[0] for seat in view.seats), key=pot_rank)
    names = ", ".join(seat.name for seat in view.seats if pot_rank(seat.hands[0]) == pot_rank(best))
    if best.status is Status.CHARLIE and hand.status is not Status.CHARLIE:
        return _("Beaten by {names}, with {cards} cards").format(names=names, cards=len(best.cards))
    text = _(_REASONS[Outcome.OUTRANKED])
    return text.format(names=names, best=best.total, total=hand.total)


def insurance(seat: SeatView) -> str:
    net = seat.insurance_net or 0
    text = (
        _("Insurance pays {name} {amount}.")
        if net > 0
        else _("{name} loses {amount} of insurance.")
    )
    return text.format(name=seat.name, amount=money(abs(net))) if net else ""


def in_full(view: View, seat: SeatView, stakes: Stakes, *, said: str = "") -> str:
    """The reason is left out if it is the sentence that was just `said`."""
    sides = [side_bets.result(seat.name, bet) for bet in seat.side_bets]
    if len(sides) > 1:
        sides = [f"{_('Side bets')} {money(seat.side_net, signed=True)}."]
    why = f"{reason(view, seat)}."
    parts = [f"{verdict(seat, stakes)}.", "" if why == said else why, insurance(seat), *sides]
    return " ".join(filter(None, parts))


def dealer_pushes(view: View) -> bool:
    return view.dealer.total == 22 and view.rules.dealer_22 == "pushes"


def dealer(view: View) -> str:
    if dealer_has_natural(view.rules, view.dealer):
        return f"{_(_REASONS[Outcome.DEALER_BLACKJACK])}."
    if dealer_has_charlie(view.rules, view.dealer):
        return f"{_(_REASONS[Outcome.DEALER_CHARLIE]).format(charlie=view.rules.charlie)}."
    total = view.dealer.total
    if dealer_pushes(view):
        return f"{_(_REASONS[Outcome.DEALER_22])}."
    return (_("Dealer busts with {total}.") if total > 21 else _("Dealer has {total}.")).format(
        total=total
    )
