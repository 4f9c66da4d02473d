"""What everyone at the table may see. Money is in cents."""

from enum import StrEnum
from typing import NamedTuple

from blackjack_game.engine.cards import Card
from blackjack_game.engine.rules import Rules
from blackjack_game.engine.shoe import Counts


class Phase(StrEnum):
    BETTING = "betting"
    DEAL = "deal"
    INSURANCE = "insurance"
    PLAYER_TURN = "player_turn"
    DEALER_TURN = "dealer_turn"
    RESULT = "result"


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


class Status(StrEnum):
    """How a hand's turn ended."""

    PLAYING = "playing"
    STOOD = "stood"
    BUST = "bust"
    SURRENDERED = "surrendered"
    NATURAL = "natural"
    CHARLIE = "charlie"
    TWENTY_ONE = "twenty_one"


class Outcome(StrEnum):
    """Why a hand was paid what it was."""

    BLACKJACK = "blackjack"
    EVEN_MONEY = "even_money"
    CHARLIE = "charlie"
    TWENTY_ONE = "twenty_one"
    DEALER_BUST = "dealer_bust"
    HIGHER = "higher"
    POT = "pot"
    SHARED_POT = "shared_pot"
    PUSH = "push"
    BUST = "bust"
    SURRENDER = "surrender"
    LOWER = "lower"
    TIE_LOST = "tie_lost"
    DEALER_BLACKJACK = "dealer_blackjack"
    DEALER_CHARLIE = "dealer_charlie"
    OUTRANKED = "outranked"


class Seat(NamedTuple):
    """A player and a bet. `bankroll` is before the bet."""

    name: str
    bankroll: int
    bet: int


class Hand(NamedTuple):
    bet: int
    cards: tuple[Card, ...] = ()
    serials: tuple[int, ...] = ()
    """Each card's number in the order of dealing. It identifies the card's sprite after a split."""
    total: int = 0
    soft: bool = False
    status: Status = Status.PLAYING
    doubled: bool = False
    outcome: Outcome | None = None
    net: int = 0


class SeatView(NamedTuple):
    name: str
    bankroll: int
    """Before the round."""
    hands: tuple[Hand, ...] = ()
    insurance: int = 0
    insurance_net: int | None = None

    @property
    def net(self) -> int:
        """Won or lost so far in this round."""
        return sum([hand.net for hand in self.hands], self.insurance_net or 0)

    @property
    def chips(self) -> int:
        """The seat's money, less what is at stake now."""
        chips = self.bankroll
        for hand in self.hands:
            chips += hand.net if hand.outcome else -hand.bet
        return chips + (-self.insurance if self.insurance_net is None else self.insurance_net)


class DealerView(NamedTuple):
    cards: tuple[Card | None, ...] = ()
    """The up card first. The face-down card is None."""
    serials: tuple[int, ...] = ()
    total: int = 0
    soft: bool = False


class View(NamedTuple):
    rules: Rules
    phase: Phase
    seats: tuple[SeatView, ...]
    dealer: DealerView
    turn: tuple[int, int] | None
    """The seat and the hand in play."""
    moves: tuple[Move, ...]
    """What may be played now; empty while cards are being dealt."""
    unseen: Counts
    cards_left: int
    discarded: int

    @property
    def seat(self) -> SeatView | None:
        return self.seats[self.turn[0]] if self.turn else None

    @property
    def hand(self) -> Hand | None:
        return self.seats[self.turn[0]].hands[self.turn[1]] if self.turn else None
