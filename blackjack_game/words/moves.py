"""Moves, cards, and why a move or a bet is refused."""

from blackjack_game.engine import Card, Move, Phase, View
from blackjack_game.engine.legality import Refusal, is_free, offers_even_money, refusal
from blackjack_game.engine.view import DoubleForLess, Play
from blackjack_game.i18n import N_, _, money

_MOVES = {
    Move.HIT: N_("Hit"),
    Move.STAND: N_("Stand"),
    Move.DOUBLE: N_("Double"),
    Move.SPLIT: N_("Split"),
    Move.SURRENDER: N_("Surrender"),
    Move.INSURE: N_("Insure"),
    Move.DECLINE: N_("Decline"),
    Move.RESCUE: N_("Rescue"),
}
_REFUSALS = {
    Refusal.NO_DECISION: N_("No hand is waiting for a move."),
    Refusal.ANSWER_INSURANCE: N_("Answer the offer of insurance first."),
    Refusal.ANSWER_SURRENDER: N_("Answer the offer of surrender first."),
    Refusal.ANSWER_RESCUE: N_("A doubled hand can only stand or be rescued."),
    Refusal.NO_RESCUE: N_("This table does not allow a rescue."),
    Refusal.RESCUE_DOUBLED: N_("You can only rescue a hand that has doubled."),
    Refusal.DOUBLE_SPLIT_ACE: N_("This table does not allow a split ace to double."),
    Refusal.DOUBLE_8_11: N_("This table doubles on hard 8 to 11 only."),
    Refusal.DOUBLE_IS_FREE: N_("This double is free, so it is for the whole bet."),
    Refusal.DOUBLE_AMOUNT: N_("A double adds whole dollars, from $1 up to your bet."),
    Refusal.SURRENDER_ACE: N_("This table does not allow surrender against an ace."),
    Refusal.SURRENDER_EARLY: N_("The offer of surrender has passed."),
    Refusal.NO_INSURANCE: N_("Insurance is not on offer now."),
    Refusal.SPLIT_ACE: N_("A split ace takes one card only."),
    Refusal.NO_DOUBLING: N_("This table does not allow doubling."),
    Refusal.DOUBLE_TWO_CARDS: N_("You can only double on two cards."),
    Refusal.DOUBLE_AFTER_SPLIT: N_("This table does not allow a double after a split."),
    Refusal.DOUBLE_9_11: N_("This table doubles on hard 9 to 11 only."),
    Refusal.DOUBLE_10_11: N_("This table doubles on hard 10 or 11 only."),
    Refusal.DOUBLE_CHIPS: N_("You do not have the chips to double."),
    Refusal.NO_SPLITTING: N_("This table does not allow splitting."),
    Refusal.SPLIT_PAIR: N_("You can only split two cards of equal value."),
    Refusal.SPLIT_LIMIT: N_("This table allows no more split hands."),
    Refusal.RESPLIT_ACES: N_("This table does not allow aces to be split again."),
    Refusal.SPLIT_CHIPS: N_("You do not have the chips to split."),
    Refusal.NO_SURRENDER: N_("This table does not allow surrender."),
    Refusal.SURRENDER_FIRST: N_("You can only surrender as the first move of an unsplit hand."),
}
_RANKS = {"A": N_("ace"), "J": N_("jack"), "Q": N_("queen"), "K": N_("king")}


def name(move: Play, view: View | None = None) -> str:
    if isinstance(move, DoubleForLess):
        return _("Double for {amount}").format(amount=money(move.cents))
    if view and view.hand and move in view.moves and is_free(view.rules, view.hand, move):
        return _("Free double") if move is Move.DOUBLE else _("Free split")
    if view and view.phase is Phase.EARLY_SURRENDER and move is Move.DECLINE:
        return _("Play on")
    seat = view and view.seat
    if move is Move.INSURE and view and seat and offers_even_money(view.rules, seat):
        return _("Even money")
    return _(_MOVES[move])


def why_not(view: View, move: Play) -> str | None:
    reason = refusal(view, move)
    return None if reason is None else _(_REFUSALS[reason])


def bad_bet(least: int, most: int) -> str:
    return _("Your bet must be between {least} and {most}.").format(
        least=money(least), most=money(most)
    )


def rank(card: Card) -> str:
    return _(_RANKS[card.rank]) if card.rank in _RANKS else card.rank


def total(points: int, soft: bool) -> str:
    return _("soft {total}").format(total=points) if soft and points < 21 else str(points)


def situation(view: View) -> str:
    """Which decision this is, such as "16 against 10"."""
    seat, hand = view.seat, view.hand
    assert seat and hand and view.turn
    if Move.INSURE in view.moves:
        return _("Insurance")
    if Move.SPLIT in view.moves:
        held = "{0}, {0}".format("A" if hand.soft else hand.total // 2)
    else:
        held = total(hand.total, hand.soft)
    up = "A" if view.dealer.soft else str(view.dealer.total)
    if view.rules.dealer_exposed:
        up = total(view.dealer.total, view.dealer.soft)
    text = _("{hand} against {card}").format(hand=held, card=up)
    if hand.doubled:
        text = _("Doubled {situation}").format(situation=text)
    if not hand.staked:
        return _("Free chip, {situation}").format(situation=text)
    if len(seat.hands) > 1:
        return _("Hand {place}, {situation}").format(place=view.turn[1] + 1, situation=text)
    return text
