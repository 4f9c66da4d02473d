"""One plain sentence about a decision. Every figure in it comes from the odds that are shown."""

from blackjack_game.engine import Move, View
from blackjack_game.engine.view import Hand
from blackjack_game.i18n import _, number, percent
from blackjack_game.odds.coach import Advice, Grade, Level
from blackjack_game.odds.values import Odds
from blackjack_game.words import moves

_WEAK_DEALER = 0.35
_MOST_PLACES = 6


def situation(view: View) -> str:
    """Such as "16 against 10"."""
    hand = _hand(view)
    if Move.SPLIT in view.moves:
        held = "{0}, {0}".format("A" if hand.soft else hand.total // 2)
    else:
        held = moves.total(hand.total, hand.soft)
    up = "A" if view.dealer.soft else view.dealer.total
    return _("{hand} against {card}").format(hand=held, card=up)


def reason(view: View, advice: Advice) -> str:
    """Why the best move is best."""
    odds, best = advice.odds, advice.odds.best
    if odds.alone:
        return _("Against the dealer alone: with a shared pot, no move is graded.")
    if Move.DECLINE in odds.ev:
        return _insurance(view, odds)
    if advice.level is Level.COUNTER and advice.grade(best).cost:
        text = _("The cards seen change the play: a full shoe says {move}.")
        return text.format(move=moves.name(advice.full.best))
    if advice.chart and advice.grade(advice.chart).loss:
        text = _("The chart says {chart}; these very cards favour {best}. Both are right.")
        return text.format(chart=moves.name(advice.chart), best=moves.name(best))
    return _by_move(view, odds)


def loss(view: View, grade: Grade) -> str:
    """What a move gives up."""
    return _("On average, {move} is {amount} per $1 worse than {best}.").format(
        move=moves.name(grade.move, view),
        amount=_dollars(grade.loss, places_apart(grade.loss, 0)),
        best=moves.name(grade.best, view),
    )


def excuse(advice: Advice, grade: Grade) -> str:
    """Why a move that is not the best on the panel is still right."""
    if grade.move is advice.chart:
        text = _("{move} is the chart's move, so it counts as right.")
    elif grade.move is advice.live.best:
        text = _("{move} is best for the cards left in this shoe.")
    else:
        text = _("{move} is close enough to count as right.")
    return text.format(move=moves.name(grade.move))


def places_apart(one: float, other: float) -> int:
    """The fewest decimals, from two, that tell the two apart."""
    apart = (n for n in range(2, _MOST_PLACES + 1) if round(one, n) != round(other, n))
    return next(apart, 2)


def ranked(odds: Odds) -> list[Move]:
    return sorted(odds.ev, key=lambda move: (move is not odds.best, -odds.ev[move]))


def standing_wins(view: View, odds: Odds) -> float:
    total = _hand(view).total
    beaten = (end for end in odds.dealer if end == "bust" or (end.isdigit() and int(end) < total))
    return sum(odds.dealer[end] for end in beaten)


def _by_move(view: View, odds: Odds) -> str:
    hand, best, busts = _hand(view), odds.best, odds.dealer.get("bust", 0)
    wins = standing_wins(view, odds)
    if best is Move.HIT:
        return _hitting(view, odds, wins)
    leans_on_dealer = best is Move.DOUBLE or (best is Move.STAND and hand.total < 17)
    if leans_on_dealer and busts >= _WEAK_DEALER:
        if view.dealer.soft:
            return _("The dealer's ace busts {chance} of the time.").format(chance=_chance(busts))
        text = _("The dealer's {card} busts {chance} of the time.")
        return text.format(card=view.dealer.total, chance=_chance(busts))
    if best is Move.STAND:
        if wins < 0.5 and odds.bust > 0.5:
            text = _("One more card busts you {chance} of the time.")
            return text.format(chance=_chance(odds.bust))
        text = _("Standing on {total} wins {chance} of the time.")
        return text.format(total=hand.total, chance=_chance(wins))
    return _by_value(odds)


def _hitting(view: View, odds: Odds, wins: float) -> str:
    if len(_hand(view).cards) + 1 == view.rules.charlie:
        text = _("One more card makes a Charlie {chance} of the time.")
        return text.format(chance=_chance(1 - odds.bust))
    if odds.bust < 1e-12:
        text = _("No card can bust you, and standing wins {chance} of the time.")
        return text.format(chance=_chance(wins))
    text = _("A hit is safe {safe} of the time; standing wins {chance}.")
    return text.format(safe=_chance(1 - odds.bust), chance=_chance(wins))


def _by_value(odds: Odds) -> str:
    best, second = ranked(odds)[:2]
    value, other = odds.ev[best], odds.ev[second]
    places = places_apart(value, other)
    if best is Move.SURRENDER:
        text = _("Playing on loses {more} per $1; surrender loses {half}.")
        return text.format(more=_dollars(-other, places), half=_dollars(-value, 2))
    gain = _dollars(value - other, places_apart(value - other, 0))
    if best is Move.DOUBLE:
        text = _("One card at twice the bet averages {amount} more per $1.")
    elif value < 0:
        text = _("Two hands lose {amount} less per $1 than one.")
    else:
        text = _("Two hands average {amount} more per $1 than one.")
    return text.format(amount=gain)


def _insurance(view: View, odds: Odds) -> str:
    tens = odds.dealer.get("blackjack", 0)
    # Lost ties, or the chips that a double would need, move the point where insurance pays.
    if view.rules.ties == "push" and (tens > 1 / 3) == (odds.best is Move.INSURE):
        text = _("The dealer has blackjack {chance} of the time; insurance needs a third.")
    else:
        text = _("The dealer has blackjack {chance} of the time.")
    return text.format(chance=percent(tens, 1))


def _chance(share: float) -> str:
    """Never "0%" for what can happen, nor "100%" for what can fail."""
    edge = min(share, 1 - share)
    return percent(share, places_apart(edge, 0) - 2 if edge > 1e-9 else 0)


def _dollars(amount: float, places: int) -> str:
    # Translators: a fraction of a dollar, written as this language writes money.
    return _("${amount}").format(amount=number(amount, places))


def _hand(view: View) -> Hand:
    assert view.hand
    return view.hand
