"""What happens in a round. Each event carries the public view just after it."""

from dataclasses import dataclass

from blackjack_game.engine.cards import Card
from blackjack_game.engine.view import Move, SideBet, View


@dataclass(frozen=True, slots=True)
class Event:
    view: View


@dataclass(frozen=True, slots=True)
class SeatEvent(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class HandEvent(SeatEvent):
    hand: int


class TableCleared(Event):
    """The cards went to the tray, and betting is open."""


class SeatsChanged(Event):
    """Between rounds, someone joined, left or started over."""


class Shuffled(Event):
    pass


class BetsPlaced(Event):
    """Side bets too."""


@dataclass(frozen=True, slots=True)
class CardDealt(HandEvent):
    card: Card


class CardThrownBack(HandEvent):
    """By a trick of the Arcade Run. A round itself never takes a card back."""


class DealerDealt(Event):
    """One of the dealer's first two cards."""


@dataclass(frozen=True, slots=True)
class SideBetSettled(SeatEvent):
    bet: SideBet


class SurrenderOffered(SeatEvent):
    """Before insurance and the peek."""


class InsuranceOffered(SeatEvent):
    pass


class InsuranceSettled(SeatEvent):
    pass


class Peeked(Event):
    pass


class DecisionAsked(HandEvent):
    pass


@dataclass(frozen=True, slots=True)
class MoveMade(HandEvent):
    move: Move
    free: bool = False
    """The house put up the chip for this double or split."""


class HandEnded(HandEvent):
    """The hand takes no more cards; its status says why."""


class DealerTurnBegan(Event):
    pass


@dataclass(frozen=True, slots=True)
class HoleRevealed(Event):
    card: Card


@dataclass(frozen=True, slots=True)
class DealerDrew(Event):
    """Also the dealer's second card, where there is no hole card."""

    card: Card


class DealerFinished(Event):
    pass


class HandSettled(HandEvent):
    pass


class RoundEnded(Event):
    pass
