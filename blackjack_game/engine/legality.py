"""Which bets and moves are legal. The buttons and the refusals both come from here."""

from collections.abc import Sequence
from enum import Enum

from blackjack_game.engine.cards import VALUES
from blackjack_game.engine.money import DOLLAR, written
from blackjack_game.engine.rules import Rules
from blackjack_game.engine.view import Hand, Move, Phase, Seat, SeatView, Status, View

MAX_SEATS = 4
DOUBLE_TOTALS = {"9-11": range(9, 12), "10-11": range(10, 12)}


class Refusal(Enum):
    NO_DECISION = "no hand is waiting for a move"
    ANSWER_INSURANCE = "insurance must be answered first, with insure or decline"
    NO_INSURANCE = "insurance is not on offer"
    SPLIT_ACE = "a split ace takes one card only"
    NO_DOUBLING = "this table does not allow doubling"
    DOUBLE_TWO_CARDS = "double is only for a hand of two cards"
    DOUBLE_AFTER_SPLIT = "this table does not allow a double after a split"
    DOUBLE_9_11 = "this table doubles on hard 9 to 11 only"
    DOUBLE_10_11 = "this table doubles on hard 10 or 11 only"
    DOUBLE_CHIPS = "the bankroll cannot cover a double"
    NO_SPLITTING = "this table does not allow splitting"
    SPLIT_PAIR = "split is only for a two-card pair"
    SPLIT_LIMIT = "this table allows no more split hands"
    RESPLIT_ACES = "this table does not allow aces to be split again"
    SPLIT_CHIPS = "the bankroll cannot cover a split"
    NO_SURRENDER = "this table does not allow surrender"
    SURRENDER_FIRST = "surrender is only the first decision of an unsplit hand"


class IllegalMove(ValueError):
    """A move or a bet was refused, and nothing changed."""


def bet_limits(rules: Rules, bankroll: int) -> tuple[int, int]:
    """The least and the most that may be bet. The most is below the least if no bet is possible."""
    most = bankroll // DOLLAR
    return rules.min_bet * DOLLAR, (rules.max_bet if 0 < rules.max_bet < most else most) * DOLLAR


def can_bet(rules: Rules, bankroll: int) -> bool:
    return bankroll >= rules.min_bet * DOLLAR


def check_bet(rules: Rules, bankroll: int, bet: int) -> None:
    least, most = bet_limits(rules, bankroll)
    if most < least:
        raise IllegalMove(f"the bankroll cannot cover the minimum bet of {written(least)}")
    if not least <= bet <= most:
        raise IllegalMove(f"the bet must be between {written(least)} and {written(most)}")
    if bet % DOLLAR:
        raise IllegalMove("the bet must be whole dollars")


def check_bets(rules: Rules, seats: Sequence[Seat]) -> None:
    if not 1 <= len(seats) <= MAX_SEATS:
        raise IllegalMove(f"a round needs 1 to {MAX_SEATS} seats")
    if rules.showdown == "best" and len({seat.bet for seat in seats}) > 1:
        raise IllegalMove("every seat must put in the same ante")
    for seat in seats:
        check_bet(rules, seat.bankroll, seat.bet)


def offers_even_money(rules: Rules, seat: SeatView) -> bool:
    return seat.hands[0].status is Status.NATURAL and rules.blackjack_pays == 1.5


def offers_insurance(rules: Rules, seat: SeatView) -> bool:
    return offers_even_money(rules, seat) or seat.chips >= seat.hands[0].bet // 2


def refusal(view: View, move: Move) -> Refusal | None:
    """Why `move` cannot be played now, or None if it can."""
    seat, hand = view.seat, view.hand
    if not view.moves or seat is None or hand is None:
        return Refusal.NO_DECISION
    answers = move in (Move.INSURE, Move.DECLINE)
    if view.phase is Phase.INSURANCE:
        return None if answers else Refusal.ANSWER_INSURANCE
    if move in _HIT_OR_STAND:
        return Refusal.SPLIT_ACE if move == Move.HIT and _is_split_ace(seat, hand) else None
    return Refusal.NO_INSURANCE if answers else _TWO_CARD_MOVES[move](view.rules, seat, hand)


def legal_moves(rules: Rules, seat: SeatView, hand: Hand) -> tuple[Move, ...]:
    moves: tuple[Move, ...] = (Move.STAND,) if _is_split_ace(seat, hand) else _HIT_OR_STAND
    if len(hand.cards) == 2:
        for move, check in _TWO_CARD_MOVES.items():
            if check(rules, seat, hand) is None:
                moves += (move,)
    return moves


def _double(rules: Rules, seat: SeatView, hand: Hand) -> Refusal | None:
    if rules.double_on == "none":
        return Refusal.NO_DOUBLING
    if len(hand.cards) != 2:
        return Refusal.DOUBLE_TWO_CARDS
    if len(seat.hands) > 1:
        if _is_split_ace(seat, hand):
            return Refusal.SPLIT_ACE
        if not rules.double_after_split:
            return Refusal.DOUBLE_AFTER_SPLIT
    totals = DOUBLE_TOTALS.get(rules.double_on)
    if totals and (hand.soft or hand.total not in totals):
        return Refusal.DOUBLE_9_11 if 9 in totals else Refusal.DOUBLE_10_11
    return Refusal.DOUBLE_CHIPS if seat.chips < hand.bet else None


def _split(rules: Rules, seat: SeatView, hand: Hand) -> Refusal | None:
    if rules.max_split_hands == 1:
        return Refusal.NO_SPLITTING
    if len(hand.cards) != 2 or VALUES[hand.cards[0].rank] != VALUES[hand.cards[1].rank]:
        return Refusal.SPLIT_PAIR
    if len(seat.hands) >= rules.max_split_hands:
        return Refusal.SPLIT_LIMIT
    if _is_split_ace(seat, hand) and not rules.resplit_aces:
        return Refusal.RESPLIT_ACES
    return Refusal.SPLIT_CHIPS if seat.chips < hand.bet else None


def _surrender(rules: Rules, seat: SeatView, hand: Hand) -> Refusal | None:
    if not rules.late_surrender:
        return Refusal.NO_SURRENDER
    return Refusal.SURRENDER_FIRST if len(seat.hands) > 1 or len(hand.cards) > 2 else None


def _is_split_ace(seat: SeatView, hand: Hand) -> bool:
    return len(seat.hands) > 1 and hand.cards[0].rank == "A"


_HIT_OR_STAND = (Move.HIT, Move.STAND)
_TWO_CARD_MOVES = {Move.DOUBLE: _double, Move.SPLIT: _split, Move.SURRENDER: _surrender}
