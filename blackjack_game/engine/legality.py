"""Which bets and moves are legal. The buttons and the refusals both come from here."""

from collections.abc import Sequence
from enum import Enum

from blackjack_game.engine import spelling
from blackjack_game.engine.cards import VALUES
from blackjack_game.engine.money import DOLLAR, written
from blackjack_game.engine.rules import Rules
from blackjack_game.engine.view import (
    DoubleForLess,
    Hand,
    Move,
    Phase,
    Play,
    Seat,
    SeatView,
    Status,
    View,
    bankroll_groups,
    move_of,
)

MAX_SEATS = 4
DOUBLE_TOTALS = {"8-11": range(8, 12), "9-11": range(9, 12), "10-11": range(10, 12)}
FREE_DOUBLE_TOTALS = range(9, 12)


class Refusal(Enum):
    NO_DECISION = "no hand is waiting for a move"
    ANSWER_INSURANCE = "insurance must be answered first, with insure or decline"
    ANSWER_SURRENDER = "early surrender must be answered first, with surrender or decline"
    ANSWER_RESCUE = "a doubled hand can only stand or be rescued"
    NO_RESCUE = "this table does not allow a rescue"
    RESCUE_DOUBLED = "rescue is only for a hand that has doubled"
    NO_INSURANCE = "insurance is not on offer"
    SPLIT_ACE = "a split ace takes one card only"
    NO_DOUBLING = "this table does not allow doubling"
    DOUBLE_TWO_CARDS = "double is only for a hand of two cards"
    DOUBLE_AFTER_SPLIT = "this table does not allow a double after a split"
    DOUBLE_SPLIT_ACE = "this table does not allow a split ace to double"
    DOUBLE_8_11 = "this table doubles on hard 8 to 11 only"
    DOUBLE_9_11 = "this table doubles on hard 9 to 11 only"
    DOUBLE_10_11 = "this table doubles on hard 10 or 11 only"
    DOUBLE_CHIPS = "the bankroll cannot cover a double"
    DOUBLE_IS_FREE = "this double is free, so it is for the whole bet"
    DOUBLE_AMOUNT = "a double adds whole dollars, from $1 up to the bet"
    NO_SPLITTING = "this table does not allow splitting"
    SPLIT_PAIR = "split is only for a two-card pair"
    SPLIT_LIMIT = "this table allows no more split hands"
    RESPLIT_ACES = "this table does not allow aces to be split again"
    SPLIT_CHIPS = "the bankroll cannot cover a split"
    NO_SURRENDER = "this table does not allow surrender"
    SURRENDER_ACE = "this table does not allow surrender against an ace"
    SURRENDER_EARLY = "surrender was offered before the peek and insurance"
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
    for seat in seats:
        if seat.side_bets or seat.same_bankroll:
            _check_further_bets(rules, seats)
            break


def _check_further_bets(rules: Rules, seats: Sequence[Seat]) -> None:
    if seats[0].same_bankroll:
        raise IllegalMove("the first seat has no seat before it to share a bankroll with")
    for group in bankroll_groups(seats):
        own = [seats[place] for place in group]
        if len(own) > 1 and rules.has_pot:
            raise IllegalMove("a player has only one hand in a pot")
        if len({seat.bankroll for seat in own}) > 1:
            raise IllegalMove("seats that share a bankroll must give the same amount for it")
        for seat in own:
            check_side_bets(rules, seat.bet, seat.side_bets)
        staked = sum(seat.bet + sum(cents for _name, cents in seat.side_bets) for seat in own)
        if staked > own[0].bankroll:
            raise IllegalMove(f"the bankroll cannot cover bets of {written(staked)} in all")


def check_side_bets(rules: Rules, bet: int, side_bets: Sequence[tuple[str, int]]) -> None:
    if len(dict(side_bets)) < len(side_bets):
        raise IllegalMove("a side bet is given twice")
    for name, cents in side_bets:
        if name not in rules.side_bets:
            offered = ", ".join(rules.side_bets) or "none"
            found = spelling.quoted(name)
            raise IllegalMove(f"the side bet {found} is not at this table, which offers {offered}")
        if cents % DOLLAR or not DOLLAR <= cents <= bet:
            raise IllegalMove(f"{name} must be whole dollars, from $1 to the bet of {written(bet)}")


def offers_even_money(rules: Rules, seat: SeatView) -> bool:
    return seat.hands[0].status is Status.NATURAL and rules.blackjack_pays == 1.5


def offers_insurance(rules: Rules, seat: SeatView) -> bool:
    hand = seat.hands[0]
    return not hand.outcome and (offers_even_money(rules, seat) or seat.chips >= hand.bet // 2)


def asks_early_surrender(rules: Rules, up: int) -> bool:
    """Whether it is a question of its own, as it is when a peek or insurance is still to come.

    Otherwise it is simply a hand's first decision. `up` is the dealer's total: 11 for an ace.
    """
    comes_next = (rules.dealer_peeks and up >= 10) or (rules.insurance and up == 11)
    return comes_next and _has_early_surrender(rules, up)


def _has_early_surrender(rules: Rules, up: int) -> bool:
    return rules.early_surrender == "any" or (rules.early_surrender == "not-ace" and up != 11)


def is_free(rules: Rules, hand: Hand, move: Move) -> bool:
    """Whether the house puts up the chip for this move, if it is legal."""
    if move is Move.SPLIT:
        return rules.free_splits and VALUES[hand.cards[0].rank] != 10
    hard_two = rules.free_doubles and len(hand.cards) == 2 and not hand.soft
    return hard_two and move is Move.DOUBLE and hand.total in FREE_DOUBLE_TOTALS


def refusal(view: View, play: Play) -> Refusal | None:
    """Why `play` cannot be made now, or None if it can."""
    seat, hand, rules, move = view.seat, view.hand, view.rules, move_of(play)
    if not view.moves or seat is None or hand is None:
        return Refusal.NO_DECISION
    if play in view.moves:
        return None
    if view.phase is Phase.INSURANCE:
        return Refusal.ANSWER_INSURANCE
    if view.phase is Phase.EARLY_SURRENDER:
        return Refusal.ANSWER_SURRENDER
    if hand.doubled:
        return Refusal.ANSWER_RESCUE
    if isinstance(play, DoubleForLess):
        return _double_for_less(rules, seat, hand, play.cents)
    match move:
        case Move.HIT:
            return Refusal.SPLIT_ACE
        case Move.DOUBLE:
            return _double(rules, seat, hand)
        case Move.SPLIT:
            return _split(rules, seat, hand)
        case Move.SURRENDER:
            return _surrender(rules, seat, hand, view.dealer.total)
        case Move.RESCUE:
            return Refusal.RESCUE_DOUBLED if rules.rescue else Refusal.NO_RESCUE
    return Refusal.NO_INSURANCE


def most_for_less(view: View) -> int:
    """The most that a double for less may add now. 0 if there can be none."""
    seat, hand = view.seat, view.hand
    if not (seat and hand) or refusal(view, DoubleForLess.of(DOLLAR)):
        return 0
    return min(hand.bet - DOLLAR, seat.chips // DOLLAR * DOLLAR)


def legal_moves(rules: Rules, seat: SeatView, hand: Hand, up: int = 0) -> tuple[Move, ...]:
    """On a hand's turn. `up` is the dealer's total, which only early surrender depends on."""
    if hand.doubled:
        return Move.STAND, Move.RESCUE
    one_card = _is_split_ace(seat, hand) and rules.split_aces == "one-card"
    moves: tuple[Move, ...] = (Move.STAND,) if one_card else _HIT_OR_STAND
    two_cards = len(hand.cards) == 2
    if (two_cards or rules.double_cards == "any") and _double(rules, seat, hand) is None:
        moves += _DOUBLE
    if two_cards and _split(rules, seat, hand) is None:
        moves += _SPLIT
    if two_cards and _surrender(rules, seat, hand, up) is None:
        moves += _SURRENDER
    return moves


def _double(rules: Rules, seat: SeatView, hand: Hand) -> Refusal | None:
    if rules.double_on == "none":
        return Refusal.NO_DOUBLING
    if len(hand.cards) != 2 and rules.double_cards == "two":
        return Refusal.DOUBLE_TWO_CARDS
    if len(seat.hands) > 1:
        if _is_split_ace(seat, hand) and rules.split_aces != "play":
            return Refusal.DOUBLE_SPLIT_ACE if rules.split_aces == "hit" else Refusal.SPLIT_ACE
        if not rules.double_after_split:
            return Refusal.DOUBLE_AFTER_SPLIT
    totals = DOUBLE_TOTALS.get(rules.double_on)
    if totals and (hand.soft or hand.total not in totals):
        return _OUTSIDE_TOTALS[totals.start]
    short = seat.chips < hand.bet and not is_free(rules, hand, Move.DOUBLE)
    return Refusal.DOUBLE_CHIPS if short else None


def _double_for_less(rules: Rules, seat: SeatView, hand: Hand, cents: int) -> Refusal | None:
    if (reason := _double(rules, seat, hand)) not in (None, Refusal.DOUBLE_CHIPS):
        return reason
    if cents % DOLLAR or not DOLLAR <= cents <= hand.bet:
        return Refusal.DOUBLE_AMOUNT
    if is_free(rules, hand, Move.DOUBLE):
        return None if cents == hand.bet else Refusal.DOUBLE_IS_FREE
    return Refusal.DOUBLE_CHIPS if seat.chips < cents else None


def _split(rules: Rules, seat: SeatView, hand: Hand) -> Refusal | None:
    if rules.max_split_hands == 1:
        return Refusal.NO_SPLITTING
    if len(hand.cards) != 2 or VALUES[hand.cards[0].rank] != VALUES[hand.cards[1].rank]:
        return Refusal.SPLIT_PAIR
    if len(seat.hands) >= rules.max_split_hands:
        return Refusal.SPLIT_LIMIT
    if _is_split_ace(seat, hand) and not rules.resplit_aces:
        return Refusal.RESPLIT_ACES
    short = seat.chips < hand.bet and not is_free(rules, hand, Move.SPLIT)
    return Refusal.SPLIT_CHIPS if short else None


def _surrender(rules: Rules, seat: SeatView, hand: Hand, up: int) -> Refusal | None:
    if not rules.late_surrender:
        if rules.early_surrender == "none":
            return Refusal.NO_SURRENDER
        if not _has_early_surrender(rules, up):
            return Refusal.SURRENDER_ACE
        if asks_early_surrender(rules, up):
            return Refusal.SURRENDER_EARLY
    return Refusal.SURRENDER_FIRST if len(seat.hands) > 1 or len(hand.cards) > 2 else None


def _is_split_ace(seat: SeatView, hand: Hand) -> bool:
    return len(seat.hands) > 1 and hand.cards[0].rank == "A"


_HIT_OR_STAND = (Move.HIT, Move.STAND)
_DOUBLE, _SPLIT, _SURRENDER = (Move.DOUBLE,), (Move.SPLIT,), (Move.SURRENDER,)
_OUTSIDE_TOTALS = {8: Refusal.DOUBLE_8_11, 9: Refusal.DOUBLE_9_11, 10: Refusal.DOUBLE_10_11}
