"""The cards and bets of a round in progress, and the events that report each change to them."""

from collections.abc import Callable, Sequence
from types import MethodType
from typing import TypeVar, cast

from blackjack_game.engine import events
from blackjack_game.engine.bonuses import bonus_of
from blackjack_game.engine.cards import Card, count, count_on
from blackjack_game.engine.rules import Rules
from blackjack_game.engine.settlement import Verdict
from blackjack_game.engine.shoe import Shoe
from blackjack_game.engine.view import (
    DealerView,
    Hand,
    Move,
    Phase,
    Play,
    Seat,
    SeatView,
    SideBet,
    Status,
    View,
    bankroll_groups,
)

T = TypeVar("T")


def _constructor(kind: type[T]) -> type[T]:
    """Takes the same keywords as `kind`, in half the time. A round builds about twenty."""
    return cast(type[T], MethodType(kind.__new__, kind))


_view, _seat = _constructor(View), _constructor(SeatView)
_hand, _dealer = _constructor(Hand), _constructor(DealerView)
_NO_CARDS = DealerView()


class RoundState:
    """Keeps the face-down card apart from `dealer`, so that no view can contain it."""

    def __init__(self, rules: Rules, shoe: Shoe, seats: Sequence[Seat], *, quiet: bool) -> None:
        self.rules = rules
        self.shoe = shoe
        self.seats = [
            _seat(name=seat.name, bankroll=seat.bankroll, hands=(_hand(bet=seat.bet),))
            for seat in seats
        ]
        self.has_side_bets = self._shares_bankrolls = False
        for place, seat in enumerate(seats):
            if seat.side_bets or seat.same_bankroll:
                self._place_further_bets(place, seat)
        self.dealer = _NO_CARDS
        self.phase = Phase.DEAL
        self.turn: tuple[int, int] | None = None
        self.moves: tuple[Move, ...] = ()
        self.made: list[Play] = []
        self.drawn: list[Card] = []
        self.events: list[events.Event] = []
        self.quiet = quiet

    def _place_further_bets(self, place: int, seat: Seat) -> None:
        self.has_side_bets |= bool(seat.side_bets)
        self._shares_bankrolls |= seat.same_bankroll
        bets = tuple(SideBet(*bet) for bet in seat.side_bets)
        self.set_seat(
            place, self.seats[place]._replace(side_bets=bets, same_bankroll=seat.same_bankroll)
        )

    def view(self) -> View:
        return _view(
            rules=self.rules,
            phase=self.phase,
            seats=tuple(self.seats),
            dealer=self.dealer,
            turn=self.turn,
            moves=self.moves,
            unseen=self.shoe.unseen,
            cards_left=len(self.shoe),
            discarded=self.shoe.discarded,
        )

    def emit(self, event: Callable[..., events.Event], **fields: object) -> None:
        """The most frequent events are added without this call, which is faster."""
        if not self.quiet:
            self.events.append(event(self.view(), **fields))

    def set_seat(self, place: int, seat: SeatView) -> None:
        self.seats[place] = seat
        if self._shares_bankrolls:
            self._share_bankrolls()

    def _share_bankrolls(self) -> None:
        """Gives all the seats on one bankroll the same `chips`."""
        seats = self.seats
        for group in bankroll_groups(seats):
            own = {n: seats[n].chips - seats[n].bankroll - seats[n].elsewhere for n in group}
            for n in group:
                seats[n] = seats[n]._replace(elsewhere=sum(own.values()) - own[n])

    def set_hand(self, seat: int, place: int, *new: Hand) -> None:
        """Replaces one hand. A split gives two in its place."""
        old = self.seats[seat]
        self.seats[seat] = _seat(
            name=old.name,
            bankroll=old.bankroll,
            hands=old.hands[:place] + new + old.hands[place + 1 :] if len(old.hands) > 1 else new,
            insurance=old.insurance,
            insurance_net=old.insurance_net,
            side_bets=old.side_bets,
            same_bankroll=old.same_bankroll,
        )
        if self._shares_bankrolls:
            self._share_bankrolls()

    def deal_to(self, seat: int, place: int) -> None:
        card, hand = self.shoe.deal(self._refill), self.seats[seat].hands[place]
        self.drawn.append(card)
        total, soft = count_on(hand.total, hand.soft, card)
        cards, serials = (*hand.cards, card), (*hand.serials, len(self.drawn))
        hand = _hand(
            bet=hand.bet,
            doubled=hand.doubled,
            cards=cards,
            serials=serials,
            total=total,
            soft=soft,
            added=hand.added,
            free=hand.free,
        )
        self.set_hand(seat, place, hand)
        if not self.quiet:
            self.events.append(events.CardDealt(self.view(), seat=seat, hand=place, card=card))

    def double(self, seat: int, place: int, added: int, *, free: bool) -> None:
        hand = self.seats[seat].hands[place]
        bet, house = hand.bet + added, hand.free + (added if free else 0)
        self.set_hand(seat, place, hand._replace(bet=bet, doubled=True, added=added, free=house))

    def split(self, seat: int, place: int, *, free: bool) -> None:
        pair, halves = self.seats[seat].hands[place], []
        for card, serial in zip(pair.cards, pair.serials, strict=True):
            total, soft = count([card])
            halves.append(pair._replace(cards=(card,), serials=(serial,), total=total, soft=soft))
        self.set_hand(seat, place, halves[0], halves[1]._replace(free=pair.bet if free else 0))

    def end_hand(self, seat: int, place: int, status: Status) -> None:
        hand = self.seats[seat].hands[place]._replace(status=status)
        if self.rules.bonus_21 and hand.total == 21 and not hand.doubled:
            hand = hand._replace(bonus=bonus_of(hand.cards))
        self.set_hand(seat, place, hand)
        if not self.quiet:
            self.events.append(events.HandEnded(self.view(), seat=seat, hand=place))

    def settle(self, seat: int, place: int, verdict: Verdict) -> None:
        outcome, net = verdict
        self.set_hand(seat, place, self.seats[seat].hands[place]._replace(outcome=outcome, net=net))
        if not self.quiet:
            self.events.append(events.HandSettled(self.view(), seat=seat, hand=place))

    def deal_to_dealer(self) -> Card:
        card, dealer = self.shoe.deal(self._refill), self.dealer
        self.drawn.append(card)
        total, soft = count_on(dealer.total, dealer.soft, card)
        cards, serials = (*dealer.cards, card), (*dealer.serials, len(self.drawn))
        self.dealer = _dealer(cards=cards, serials=serials, total=total, soft=soft)
        return card

    def deal_hole(self) -> None:
        if not self.shoe:
            self._refill()
        self._hole, dealer = self.shoe.draw(), self.dealer
        self.drawn.append(self._hole)
        cards, serials = (dealer.cards[0], None), (dealer.serials[0], len(self.drawn))
        self.dealer = _dealer(cards=cards, serials=serials, total=dealer.total, soft=dealer.soft)

    def hole_makes_natural(self) -> bool:
        return count_on(self.dealer.total, self.dealer.soft, self._hole) == (21, True)

    def reveal_hole(self) -> None:
        hole, dealer = self._hole, self.dealer
        self.shoe.show(hole)
        total, soft = count_on(dealer.total, dealer.soft, hole)
        cards = (dealer.cards[0], hole)
        self.dealer = _dealer(cards=cards, serials=dealer.serials, total=total, soft=soft)
        if not self.quiet:
            self.events.append(events.HoleRevealed(self.view(), card=hole))

    def _refill(self) -> None:
        self.shoe.refill()
        self.emit(events.Shuffled)
