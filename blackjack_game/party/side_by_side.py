"""One round for each seat, from copies of the same cards, shown as a single round.

A card that one seat has drawn is the next card of every other. So each seat's events are held
back, and a card is shown only when every seat has chosen whether to take it.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from blackjack_game.engine import Card, Event, IllegalMove, Round, Rules, Seat, View, events
from blackjack_game.engine.legality import Refusal
from blackjack_game.engine.shoe import DeckShoe
from blackjack_game.engine.view import Play, SeatView

_TABLE_ORDER = (
    *(events.BetsPlaced, events.DealerDealt, events.Peeked, events.DealerTurnBegan),
    *(events.HoleRevealed, events.DealerDrew, events.DealerFinished, events.RoundEnded),
)
"""A seat that is out of the round skips some of these, and waits at a later one."""
_SERIALS_A_SEAT = 100


class SideBySide:
    """It is played like a `Round`. Its view asks nothing: `asked` has each seat's question."""

    def __init__(self, rules: Rules, cards: Sequence[Card], seats: Sequence[Seat]) -> None:
        self._rounds = [Round(rules, DeckShoe(rules, cards), [seat]) for seat in seats]
        self._held = [deque(each.events) for each in self._rounds]
        self.view = self._held[0][0].view._replace(
            seats=tuple(held[0].view.seats[0] for held in self._held)
        )
        self.events: tuple[Event, ...] = ()
        self.asked: dict[int, View] = {}
        """By place: the view of a table at which that seat plays alone."""
        self._go_on()
        self.first_asked = next(iter(self.asked.values()), None)

    @property
    def finished(self) -> bool:
        return isinstance(self.events[-1], events.RoundEnded)

    def play(self, move: Play) -> tuple[Event, ...]:
        """For the first seat in `asked`. No card comes until the last of them has moved."""
        if not self.asked:
            raise IllegalMove(Refusal.NO_DECISION.value)
        place, earlier = next(iter(self.asked)), len(self.events)
        self._held[place] += self._rounds[place].play(move)
        del self.asked[place]
        self._show(place)
        if not self.asked:
            self._go_on()
        return self.events[earlier:]

    def _go_on(self) -> None:
        while True:
            for place, held in enumerate(self._held):
                while held and _needs_no_card(held[0]):
                    self._show(place)
            if self.asked or not any(self._held):
                return
            heads = [type(held[0]) for held in self._held]
            if events.CardDealt in heads:
                for place, head in enumerate(heads):
                    if head is events.CardDealt:
                        self._show(place)
            else:
                self._show_for_all(min(heads, key=_TABLE_ORDER.index))

    def _show(self, place: int) -> None:
        event = self._held[place].popleft()
        assert isinstance(event, events.SeatEvent)
        seats = list(self.view.seats)
        seats[place] = _with_own_serials(event.view.seats[0], place)
        self.view = self.view._replace(seats=tuple(seats), phase=event.view.phase)
        self.events += (replace(event, view=self.view, seat=place),)
        if event.view.moves:
            self.asked[place] = event.view

    def _show_for_all(self, kind: type[Event]) -> None:
        alike = [held.popleft() for held in self._held if type(held[0]) is kind]
        # The dealer draws only in the rounds of those who are still standing.
        event = max(alike, key=lambda each: len(each.view.dealer.cards))
        dealer = event.view.dealer
        dealer = dealer._replace(serials=tuple(range(1, len(dealer.cards) + 1)))
        self.view = event.view._replace(seats=self.view.seats, dealer=dealer, turn=None)
        self.events += (replace(event, view=self.view),)


def _needs_no_card(event: Event) -> bool:
    return isinstance(event, events.SeatEvent) and not isinstance(event, events.CardDealt)


def _with_own_serials(seat: SeatView, place: int) -> SeatView:
    first = (place + 1) * _SERIALS_A_SEAT
    hands = (h._replace(serials=tuple(first + n for n in h.serials)) for h in seat.hands)
    return seat._replace(hands=tuple(hands))
