"""The status line: what has happened, and what to do."""

from dataclasses import replace

from blackjack_game.engine import Event, Move, Phase, View, events
from blackjack_game.engine.legality import offers_even_money
from blackjack_game.engine.view import Status
from blackjack_game.i18n import N_, _, money
from blackjack_game.words import moves, results, seats, side_bets

# A stand, a surrender or a rescue is told once, as the hand ends.
_MADE = {
    Move.HIT: N_("{name} hits."),
    Move.DOUBLE: N_("{name} doubles."),
    Move.SPLIT: N_("{name} splits."),
    Move.INSURE: N_("{name} accepts."),
    Move.DECLINE: N_("{name} declines."),
}
_ENDED = {
    Status.STOOD: N_("{name} stands on {total}."),
    Status.BUST: N_("{name} busts with {total}."),
    Status.SURRENDERED: N_("{name} surrenders."),
    Status.RESCUED: N_("{name} takes back the double."),
    Status.NATURAL: N_("{name} has blackjack!"),
    Status.CHARLIE: N_("{name} has {cards} cards without busting!"),
    Status.TWENTY_ONE: N_("{name} has 21!"),
}


def with_seats_told_apart(event: Event) -> Event:
    view = seats.told_apart(event.view)
    return event if view is event.view else replace(event, view=view)


def during(event: Event) -> str | None:
    """What to say as `event` begins. It gives away nothing that is still to be shown."""
    match event := with_seats_told_apart(event):
        case events.Shuffled():
            return _("The dealer shuffles.")
        case events.BetsPlaced():
            return _("The dealer deals.")
        case events.Peeked():
            return _("The dealer checks for blackjack.")
        case events.DealerTurnBegan(view):
            if not view.rules.hole_card:
                return _("The dealer takes a second card.")
            if view.rules.dealer_exposed:
                return results.dealer(view)
            return _("The dealer turns over the face-down card.")
        case events.MoveMade() if event.move in _MADE:
            return _made(event)
        case events.SideBetSettled(view, seat, bet):
            return side_bets.result(view.seats[seat].name, bet)
        case events.HandEnded(view, seat, place):
            hand = view.seats[seat].hands[place]
            if hand.bonus:
                text = _("{name} has a bonus: {bonus}!")
                return text.format(name=view.seats[seat].name, bonus=results.bonus(hand.bonus))
            text = _(_ENDED[hand.status])
            return text.format(name=view.seats[seat].name, total=hand.total, cards=len(hand.cards))
        case events.InsuranceSettled(view, seat):
            return results.insurance(view.seats[seat])
    return None


def _made(event: events.MoveMade) -> str:
    seat = event.view.seats[event.seat]
    hand, text = seat.hands[event.hand], _(_MADE[event.move])
    if event.free:
        doubles = event.move is Move.DOUBLE
        text = _("{name} doubles for free.") if doubles else _("{name} splits for free.")
    elif event.move is Move.DOUBLE and hand.added < hand.first_bet:
        text = _("{name} doubles for {amount}.")
    return text.format(name=seat.name, amount=money(hand.added))


def after(event: Event) -> str | None:
    """What to say once `event` has been shown."""
    if isinstance(event, events.HoleRevealed | events.DealerDrew):
        return results.dealer(event.view)
    return question(event.view) if event.view.moves else None


def question(view: View) -> str:
    seat, hand, up = seats.told_apart(view).seat, view.hand, view.dealer.cards[0]
    assert seat and hand and up and view.turn
    if view.phase is Phase.INSURANCE:
        if offers_even_money(view.rules, seat):
            text = _("{name}: the dealer shows an ace. Take even money for your blackjack?")
        else:
            text = _("{name}: the dealer shows an ace. Insure for {amount}?")
        return text.format(name=seat.name, amount=money(hand.bet // 2))
    if view.phase is Phase.EARLY_SURRENDER:
        text = _("{name}: you have {total} against the dealer's {up}. Surrender for half the bet?")
    elif hand.doubled:
        text = _("{name}: you have {total} against the dealer's {up}. Stand, or rescue the double?")
    elif len(seat.hands) > 1:
        text = _("{name}, hand {place} of {hands}: you have {total} against the dealer's {up}.")
    elif len(view.seats) > 1:
        text = _("{name}: you have {total} against the dealer's {up}. Your move.")
    else:
        text = _("You have {total} against the dealer's {up}. Your move.")
    total, dealer = moves.total(hand.total, hand.soft), view.dealer
    return text.format(
        name=seat.name,
        place=view.turn[1] + 1,
        hands=len(seat.hands),
        total=total,
        up=moves.total(dealer.total, dealer.soft) if view.rules.dealer_exposed else moves.rank(up),
    )
