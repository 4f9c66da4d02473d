"""What everyone at the table may see. Money is in cents."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from blackjack_game.engine import spelling
from blackjack_game.engine.cards import Card
from blackjack_game.engine.money import DOLLAR, dollars
from blackjack_game.engine.rules import Rules
from blackjack_game.engine.shoe import Counts


class Phase(StrEnum):
    BETTING = "betting"
    DEAL = "deal"
    EARLY_SURRENDER = "early_surrender"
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
    RESCUE = "rescue"


class DoubleForLess(str):
    """The move "double:50": a double that adds whole dollars, fewer than the bet."""

    __slots__ = ()

    @classmethod
    def of(cls, cents: int) -> "DoubleForLess":
        return cls(f"{Move.DOUBLE}:{dollars(cents)}")

    @property
    def cents(self) -> int:
        return round(float(self.partition(":")[2]) * DOLLAR)


Play = Move | DoubleForLess
"""Any decision, as it is submitted and recorded."""


def read_play(text: str) -> Play:
    """Raises ValueError."""
    name, colon, amount = text.partition(":")
    if not colon:
        return Move(text)
    if name != Move.DOUBLE or (added := spelling.amount(amount)) is None:
        raise ValueError(f"{spelling.quoted(text)} is not a move")
    return DoubleForLess.of(round(added * DOLLAR))


def move_of(play: Play) -> Move:
    return play if isinstance(play, Move) else Move.DOUBLE


class Status(StrEnum):
    """How a hand's turn ended."""

    PLAYING = "playing"
    STOOD = "stood"
    BUST = "bust"
    SURRENDERED = "surrendered"
    RESCUED = "rescued"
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
    BONUS = "bonus"
    RESCUE = "rescue"
    DEALER_22 = "dealer_22"
    RETURNED = "returned"
    """A split hand's bet, where a dealer's natural takes only the original one."""


class Seat(NamedTuple):
    """A player and a bet. `bankroll` is before the bet."""

    name: str
    bankroll: int
    bet: int
    side_bets: tuple[tuple[str, int], ...] = ()
    """Each one's name and amount."""
    same_bankroll: bool = False
    """A further hand of the seat before it, which plays from that seat's bankroll."""


class SideBet(NamedTuple):
    name: str
    bet: int
    line: str | None = None
    """The line of the pay table that it won."""
    net: int | None = None
    """None until it is settled."""


class Hand(NamedTuple):
    bet: int
    """All that a win pays on, with any double and free chips."""
    cards: tuple[Card, ...] = ()
    serials: tuple[int, ...] = ()
    """Each card's number in the order of dealing. It identifies the card's sprite after a split."""
    total: int = 0
    soft: bool = False
    status: Status = Status.PLAYING
    doubled: bool = False
    outcome: Outcome | None = None
    net: int = 0
    added: int = 0
    """The part of `bet` that a double added."""
    free: int = 0
    """The part of `bet` that is the house's chips, which cost nothing if they lose."""
    bonus: str | None = None
    """A key of `bonuses.PAYS`, once the hand has ended."""

    @property
    def first_bet(self) -> int:
        return self.bet - self.added

    @property
    def staked(self) -> int:
        """The player's own money on the hand."""
        return self.bet - self.free


class SeatView(NamedTuple):
    name: str
    bankroll: int
    """Before the round."""
    hands: tuple[Hand, ...] = ()
    insurance: int = 0
    insurance_net: int | None = None
    side_bets: tuple[SideBet, ...] = ()
    same_bankroll: bool = False
    elsewhere: int = 0
    """What the other seats on this bankroll have won, less what they have lost or at stake."""

    @property
    def net(self) -> int:
        """Won or lost so far in this round."""
        net = sum([hand.net for hand in self.hands], self.insurance_net or 0)
        return net + self.side_net if self.side_bets else net

    @property
    def side_net(self) -> int:
        return sum(bet.net or 0 for bet in self.side_bets)

    @property
    def chips(self) -> int:
        """The seat's money, less what is at stake now."""
        chips = self.bankroll + self.elsewhere
        for hand in self.hands:
            chips += hand.net if hand.outcome else hand.free - hand.bet
        for side in self.side_bets:
            chips += -side.bet if side.net is None else side.net
        return chips + (-self.insurance if self.insurance_net is None else self.insurance_net)


def bankroll_groups(seats: Sequence[Seat | SeatView]) -> list[list[int]]:
    """The places of the seats, in a list for each bankroll."""
    groups: list[list[int]] = []
    for place, seat in enumerate(seats):
        if not (groups and seat.same_bankroll):
            groups.append([])
        groups[-1].append(place)
    return groups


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
