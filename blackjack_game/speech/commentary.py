"""The table in spoken words. They are made from the shown view, so they can tell no secret."""

import re
from collections.abc import Iterable

from blackjack_game.engine import Card, Event, Phase, View, events
from blackjack_game.engine.view import Hand, SeatView, Status
from blackjack_game.i18n import N_, _, money, ngettext
from blackjack_game.sitting.stakes import Stakes
from blackjack_game.words import moves, results, seats, side_bets, status
from blackjack_game.words.stakes import with_amount

_SUITS = {
    "S": N_("{rank} of spades"),
    "H": N_("{rank} of hearts"),
    "D": N_("{rank} of diamonds"),
    "C": N_("{rank} of clubs"),
}
_AMOUNT = re.compile(r"\$(\d(?:[\d,.]*\d)?)|(\d(?:[\d,.]*\d)?)\xa0\$")


def sentences(text: str) -> list[str]:
    parts = (part.strip() for part in re.split(r"(?<=[.!?])\s+|\n", text))
    return [part if part[-1] in ".!?…" else f"{part}." for part in parts if part]


def pronounceable(text: str) -> str:
    """Speech programs read "$5" as "dollar five", and skip a minus sign."""

    def dollars(found: re.Match[str]) -> str:
        amount = found[1] or found[2]
        count = 1 if amount == "1" else 2
        return ngettext("{amount} dollar", "{amount} dollars", count).format(amount=amount)

    text = _AMOUNT.sub(dollars, text).replace("−", _("minus") + " ")
    text = re.sub(r"\s*¢", lambda _found: " " + _("cents"), text)
    return re.sub(r" *· *", ", ", text)


def card(card: Card | None) -> str:
    if card is None:
        return _("a face-down card")
    return _(_SUITS[card.suit]).format(rank=moves.rank(card))


def of_event(event: Event, stakes: Stakes) -> str:
    """What to say once `event` has been shown."""
    view = seats.told_apart(event.view)
    match event:
        case events.CardDealt(seat=seat, hand=place):
            hand, who = view.seats[seat].hands[place], _owner(view.seats[seat], place)
            dealt = f"{who}: {card(event.card)}."
            return f"{dealt} {_total(hand.total, hand.soft)}" if len(hand.cards) > 1 else dealt
        case events.DealerDealt():
            last = max(zip(view.dealer.serials, view.dealer.cards, strict=True))[1]
            dealt = _("Dealer: {cards}.").format(cards=card(last))
            both_show = last and len(view.dealer.cards) > 1
            return f"{dealt} {_total(view.dealer.total, view.dealer.soft)}" if both_show else dealt
        case events.HoleRevealed():
            turned = _("The dealer turns over: {card}.").format(card=card(event.card))
            return f"{turned} {results.dealer(view)}"
        case events.DealerDrew():
            drawn = _("The dealer draws: {card}.").format(card=card(event.card))
            return f"{drawn} {results.dealer(view)}"
        case events.RoundEnded():
            # The dealer's bust or blackjack has just been said, and is every seat's reason.
            said = results.dealer(view)
            return " ".join(_results(view, own, stakes, said) for own in seats.by_bankroll(view))
        case events.BetsPlaced() | events.DealerTurnBegan():
            return ""
    return status.during(event) or ""


def dealer(view: View) -> str:
    if not view.dealer.cards:
        return _("No cards are dealt yet.")
    shown = _("Dealer: {cards}.").format(cards=_cards(view.dealer.cards))
    whole = len(view.dealer.cards) > 1 and None not in view.dealer.cards
    return f"{shown} {_total(view.dealer.total, view.dealer.soft)}" if whole else shown


def hands(view: View, stakes: Stakes, *, everyone: bool = False) -> str:
    """The seat in play, or every seat when none is."""
    view = seats.told_apart(view)
    told = [view.seat] if view.seat and not everyone else view.seats
    return " ".join(_seat(view, seat, stakes) for seat in told)


def shoe(view: View) -> str:
    text = ngettext(
        "{count} card is in the shoe.", "{count} cards are in the shoe.", view.cards_left
    )
    return text.format(count=view.cards_left)


def _seat(view: View, seat: SeatView, stakes: Stakes) -> str:
    parts = [_hand(seat, place, hand, stakes) for place, hand in enumerate(seat.hands)]
    if view.phase is Phase.RESULT:
        return " ".join([*parts, _results(view, [seat], stakes)])
    if seat.insurance and seat.insurance_net is None:
        parts.append(_("Insured for {amount}.").format(amount=money(seat.insurance)))
    parts.append(side_bets.placed((bet.name, bet.bet) for bet in seat.side_bets if bet.net is None))
    return " ".join(filter(None, [*parts, _worth(seat, stakes)]))


def _hand(seat: SeatView, place: int, hand: Hand, stakes: Stakes) -> str:
    if not hand.cards:
        return ""
    parts = [f"{_owner(seat, place)}: {_cards(hand.cards)}.", _total(hand.total, hand.soft)]
    if hand.status is Status.BUST:
        parts[1] = _("{total} bust").format(total=hand.total) + "."
    parts.append(with_amount(stakes, _("The bet is {amount}."), hand.bet))
    if hand.free:
        parts.append(with_amount(stakes, _("The house put up {amount} of it."), hand.free))
    return " ".join(parts).strip()


def _results(view: View, own: list[SeatView], stakes: Stakes, said: str = "") -> str:
    """Of the hands on one bankroll."""
    parts = [results.in_full(view, seat, stakes, said=said) for seat in own]
    parts += [seats.sum_of_hands(own)] if own[1:] and stakes.has_money else []
    return " ".join([*parts, _worth(own[0], stakes)]).strip()


def _worth(seat: SeatView, stakes: Stakes) -> str:
    return with_amount(stakes, _("{name} has {amount}."), seat.chips, seat.name)


def _owner(seat: SeatView, place: int) -> str:
    if len(seat.hands) == 1:
        return seat.name
    return _("{name}, hand {place}").format(name=seat.name, place=place + 1)


def _cards(cards: Iterable[Card | None]) -> str:
    return ", ".join(map(card, cards))


def _total(points: int, soft: bool) -> str:
    return _("That makes {total}.").format(total=moves.total(points, soft))
