"""One plain sentence about a decision. Every figure in it comes from the odds that are shown."""

from blackjack_game.engine import Move, View, bonuses
from blackjack_game.engine.legality import is_free, most_for_less
from blackjack_game.engine.view import DoubleForLess, Hand, Play
from blackjack_game.i18n import _, number, percent
from blackjack_game.odds.coach import TOSS_UP, Advice, Grade, Level
from blackjack_game.odds.indices import Index
from blackjack_game.odds.suits import third_card
from blackjack_game.odds.values import Odds
from blackjack_game.words import moves

_WEAK_DEALER = 0.35
_TEMPTING = 0.1
"""A second-best move within this many bets of the best is the one to explain."""
_MOST_PLACES = 6


def reason(view: View, advice: Advice) -> str:
    """Why the best move is best."""
    odds, best = advice.odds, advice.odds.best
    if odds.alone:
        return _("Against the dealer alone: with a shared pot, no move is graded.")
    if text := _by_the_count(view, advice):
        return text
    if Move.INSURE in odds.ev:
        return _insurance(view, odds)
    most = most_for_less(view) if advice.for_less else 0
    if most and (text := beyond_best(advice, DoubleForLess.of(most))):
        return text
    if len(odds.ev) > 1 and advice.grade(second := ranked(odds)[1]).loss < TOSS_UP:
        return toss_up(view, best, second)
    if advice.level is Level.BASIC and advice.chart and advice.grade(advice.chart).loss:
        return _both_right(view, advice.chart, best)
    return _by_move(view, advice)


def objection(view: View, advice: Advice, move: Play) -> str:
    """Why this move is a mistake."""
    if index := advice.index_between(move):
        return by_index(view, advice, index)
    # Where two moves are right, the reason is about those, and says nothing of this one.
    alone = sum(advice.grade(each).right for each in advice.odds.ev) == 1
    if advice.count_decides(move) or (alone and move in advice.odds.ev):
        return reason(view, advice)
    return loss(view, advice.grade(move))


def by_index(view: View, advice: Advice, index: Index) -> str:
    high, low = advice.sides_of(index)
    if advice.by_the_book(high) and advice.by_the_book(low):
        text = _("The true count is {true}, near the index of {index}: {high} or {low} is right.")
    elif advice.true >= index.count:
        text = _("The true count is {true}. From {index} up, the play is {high}.")
    else:
        text = _("The true count is {true}. Below {index}, the play is {low}.")
    return text.format(
        true=true_count(advice.true),
        index=number(index.whole, signed=True),
        high=moves.name(high, view),
        low=moves.name(low, view),
    )


def true_count(true: float) -> str:
    return number(true, 1, signed=True)


def loss(view: View, grade: Grade) -> str:
    """What a move gives up."""
    return _("On average, {move} is {amount} per $1 worse than {best}.").format(
        move=moves.name(grade.move, view),
        amount=_gap(grade.loss),
        best=moves.name(grade.best, view),
    )


def beyond_best(advice: Advice, move: Play) -> str | None:
    """For a double for less that beats every move which the bankroll covers."""
    best = advice.live.best if advice.ladder else advice.odds.best
    if (gain := advice.value(move) - advice.value(best)) < TOSS_UP:
        return None
    text = _("With the chips you have, {move} averages {amount} more per $1 than {best}.")
    return text.format(move=moves.name(move), amount=_gap(gain), best=moves.name(best))


def toss_up(view: View, one: Play, other: Play) -> str:
    text = _("It is a toss-up: {one} and {other} are worth the same.")
    return text.format(one=moves.name(one, view), other=moves.name(other, view))


def by_count(view: View, grade: Grade) -> str:
    text = _("Only the count favours {move}. Without counting, choose {best}.")
    return text.format(move=moves.name(grade.move, view), best=moves.name(grade.best, view))


def by_chart(view: View, grade: Grade) -> str:
    text = _("{move} is the chart's move, so it counts as right.")
    return text.format(move=moves.name(grade.move, view))


def beats_the_book(view: View, grade: Grade) -> str:
    text = _("By the indices the play is {best}, but these very cards favour {move}.")
    return text.format(best=moves.name(grade.best, view), move=moves.name(grade.move, view))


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


def _by_the_count(view: View, advice: Advice) -> str | None:
    """Where the count, or the book's silence about it, is the reason."""
    best = advice.odds.best
    if advice.level is Level.COUNTER and advice.grade(best).cost:
        text = _("At a true count of {true}, the play is {best}; a full shoe says {move}.")
        return text.format(
            true=true_count(advice.true),
            best=moves.name(best, view),
            move=moves.name(advice.full.best, view),
        )
    if not advice.ladder:
        return None
    steps = advice.ladder.steps
    close = (index for index in steps if all(map(advice.by_the_book, advice.sides_of(index))))
    if index := advice.index_between(best) or next(close, None):
        return by_index(view, advice, index)
    if advice.shortfall(best, Level.COUNTER):
        return _both_right(view, best, advice.live.best)
    return None


def _both_right(view: View, charted: Move, best: Move) -> str:
    text = _("The chart says {chart}; these very cards favour {best}. Both are right.")
    return text.format(chart=moves.name(charted, view), best=moves.name(best, view))


def _by_move(view: View, advice: Advice) -> str:
    """It explains the best move against the one that a player would make in its place."""
    odds = advice.odds
    best, second = ranked(odds)[:2]
    gap = odds.ev[best] - odds.ev[second]
    if Move.RESCUE in odds.ev and odds.ev[Move.STAND] < 0:
        stand, rescue = -odds.ev[Move.STAND], -odds.ev[Move.RESCUE]
        text = _("Standing loses {more} per $1 of your first bet; a rescue loses {less}.")
        return text.format(
            more=_dollars(stand, places_apart(stand, rescue)), less=_dollars(rescue, 2)
        )
    plays_on = best in (Move.HIT, Move.DECLINE) and second is Move.SURRENDER
    if best is Move.SURRENDER or (plays_on and gap < _TEMPTING):
        more = -odds.ev[second if best is Move.SURRENDER else best]
        text = _("Playing on loses {more} per $1; surrender loses {half}.")
        return text.format(more=_dollars(more, places_apart(more, 0.5)), half=_dollars(0.5, 2))
    if best is Move.DECLINE:
        return loss(view, advice.grade(second))
    if is_free(view.rules, _hand(view), best):
        text = _("The house puts up the chip, so it can only win: {amount} more per $1.")
        return text.format(amount=_gap(gap))
    if best is Move.SPLIT:
        if odds.ev[best] < 0:
            return _("Two hands lose {amount} less per $1 than one.").format(amount=_gap(gap))
        return _("Two hands average {amount} more per $1 than one.").format(amount=_gap(gap))
    if best is Move.DOUBLE:
        return _("One card at twice the bet averages {amount} more per $1.").format(
            amount=_gap(gap)
        )
    natural = odds.dealer.get("blackjack", 0) * (view.rules.blackjack_takes == "all")
    paid_for = second in (Move.DOUBLE, Move.SPLIT) and not is_free(view.rules, _hand(view), second)
    if paid_for and gap < natural:
        text = _("The dealer has blackjack {chance} of the time, and would take both bets.")
        return text.format(chance=_chance(natural))
    if second is Move.SPLIT or (second is Move.DOUBLE and gap < _TEMPTING):
        return loss(view, advice.grade(second))
    fact = _hitting(view, odds) if best is Move.HIT else _standing(view, odds)
    return fact or loss(view, advice.grade(second))


def _hitting(view: View, odds: Odds) -> str | None:
    wins = standing_wins(view, odds)
    if len(_hand(view).cards) + 1 == view.rules.charlie:
        text = _("One more card makes a Charlie {chance} of the time; standing wins {wins}.")
        return text.format(chance=_chance(1 - odds.bust), wins=_chance(wins))
    gain = odds.ev[Move.HIT] - odds.ev[Move.STAND]
    if not _hand(view).staked and odds.bust > 0:
        text = _("On a free chip a bust costs nothing, and standing wins only {wins}.")
        return text.format(wins=_chance(wins))
    if gain < _TEMPTING and _draws_to_a_bonus(view):
        text = _("The next card may make a bonus 21, so a hit averages {amount} more per $1.")
        return text.format(amount=_gap(gain))
    if wins >= 0.5:
        return None
    if view.rules.dealer_exposed and wins < 1e-12:
        text = _("The dealer stands on {total}, so you cannot win without another card.")
        return text.format(total=view.dealer.total)
    if odds.bust < 1e-12:
        text = _("No card can bust you, and standing wins only {wins} of the time.")
        return text.format(wins=_chance(wins))
    text = _("Standing wins only {wins}. A hit busts {bust}, yet averages {amount} more per $1.")
    return text.format(wins=_chance(wins), bust=_chance(odds.bust), amount=_gap(gain))


def _draws_to_a_bonus(view: View) -> bool:
    hand = _hand(view)
    long_enough = len(hand.cards) + 1 >= min(bonuses.BY_LENGTH) and hand.total >= 10
    values = tuple(sorted(card.value for card in hand.cards))
    return view.rules.bonus_21 and bool(long_enough or third_card(view.rules, values))


def _standing(view: View, odds: Odds) -> str | None:
    total, wins, busts = _hand(view).total, standing_wins(view, odds), odds.dealer.get("bust", 0)
    if wins >= 0.5:
        text = _("Standing on {total} wins {chance} of the time.")
        return text.format(total=total, chance=_chance(wins))
    if total < 17 and busts >= _WEAK_DEALER and Move.HIT in odds.ev:
        text = _(
            "The dealer busts {chance} of the time, so standing averages {amount} more per $1."
        )
        gain = odds.ev[Move.STAND] - odds.ev[Move.HIT]
        return text.format(chance=_chance(busts), amount=_gap(gain))
    if odds.bust > 0.5 and Move.HIT in odds.ev:
        return _("One more card busts you {chance} of the time.").format(chance=_chance(odds.bust))
    return None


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


def _gap(bets: float) -> str:
    return _dollars(bets, places_apart(bets, 0))


def _dollars(amount: float, places: int) -> str:
    # Translators: a fraction of a dollar, written as this language writes money.
    return _("${amount}").format(amount=number(amount, places))


def _hand(view: View) -> Hand:
    assert view.hand
    return view.hand
