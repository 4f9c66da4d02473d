"""The coach's sentences are true."""

import re
from itertools import combinations_with_replacement, product
from random import Random

import pytest

from blackjack_game.coach import remarks, sentences
from blackjack_game.coach.practice_hands import deal, fresh_spot
from blackjack_game.coach.spot import Moment, Spot
from blackjack_game.engine import TABLES, Card, Move, Round, Seat
from blackjack_game.engine.cards import DECK
from blackjack_game.engine.shoe import StackedShoe
from blackjack_game.engine.view import DoubleForLess
from blackjack_game.odds.coach import Level, advise
from blackjack_game.sitting.table import Table
from blackjack_game.words import moves
from tests.odds.tables import at_count, dealt


def view_of(hand, up, table="vegas", insurance=False):
    moment = Moment.INSURANCE if insurance else Moment.TURN
    return deal(Spot(table, hand, up, moment), TABLES[table], Random(0))


def said(view, level=Level.BASIC):
    return sentences.reason(view, advise(view, level))


@pytest.mark.parametrize(
    ("hand", "up", "table", "sentence"),
    [
        (
            (3, 10),
            6,
            "vegas",
            "The dealer busts 42% of the time, so standing averages $0.08 more per $1.",
        ),
        (
            (2, 10),
            2,
            "vegas",
            "Standing wins only 35%. A hit busts 31%, yet averages $0.04 more per $1.",
        ),
        (
            (5, 6),
            10,
            "riviera",
            "The dealer has blackjack 8% of the time, and would take both bets.",
        ),
        # Of the 309 other cards, 96 are aces to fours.
        ((7, 10), 10, "vegas", "One more card busts you 69% of the time."),
        ((6, 10), 10, "vegas", "Playing on loses $0.53 per $1; surrender loses $0.50."),
        ((8, 8), 10, "vegas", "Two hands lose $0.03 less per $1 than one."),
        # Of the 47 other cards, 23 are a seven or less.
        (
            (2, 3, 4, 5),
            6,
            "five-card",
            "One more card makes a Charlie 49% of the time; standing wins 46%.",
        ),
    ],
)
def test_the_sentence_for_a_hand(hand, up, table, sentence):
    assert said(view_of(hand, up, table)) == sentence


def test_insurance_is_explained_by_the_share_of_tens():
    view = view_of((9, 9), 1, insurance=True)
    assert f"blackjack {96 / 309:.1%} of the time" in said(view)


def test_a_counter_is_told_when_the_shoe_changes_the_play():
    view = view_of((2, 10), 3)
    rich = view._replace(unseen=(8, 4, 4, 4, 4, 4, 8, 8, 8, 60))
    assert advise(rich, Level.COUNTER).odds.best is Move.STAND
    told = "At a true count of +22.3, the play is Stand; a full shoe says Hit."
    assert said(rich, Level.COUNTER) == told

    at_basic = remarks.review(rich, advise(rich), Move.STAND)
    assert at_basic.mood is remarks.Mood.RIGHT
    assert at_basic.sentence == "Only the count favours Stand. Without counting, choose Hit."


def test_insurance_that_only_the_count_favours_is_not_just_called_correct():
    view = view_of((9, 9), 1, insurance=True)._replace(unseen=(4,) * 9 + (60,))
    review = remarks.review(view, advise(view), Move.INSURE)
    assert review.heading == "Count play"
    assert review.sentence == "Only the count favours Insure. Without counting, choose Decline."
    assert remarks.review(view, advise(view, Level.COUNTER), Move.INSURE).heading == "Correct"


def test_moves_that_are_worth_the_same_are_a_toss_up():
    view = view_of((2, 10), 4)
    assert said(view) == "It is a toss-up: Hit and Stand are worth the same."
    review = remarks.review(view, advise(view, Level.COUNTER), Move.STAND)
    assert (review.heading, review.mood) == ("Toss-up", remarks.Mood.RIGHT)
    assert [bar.figure for bar in review.bars[:2]] == ["−0.21", "−0.21"]


def test_the_charts_move_is_right_even_where_the_very_cards_favour_another():
    view = view_of((2, 10), 2, "five-card")
    advice = advise(view)
    assert (advice.chart, advice.odds.best) == (Move.STAND, Move.HIT)
    assert "Both are right" in said(view)
    review = remarks.review(view, advice, Move.STAND)
    assert review.mood is remarks.Mood.RIGHT
    assert review.bars[0].figure != review.bars[1].figure


def test_the_chance_that_standing_wins_is_what_the_engine_pays():
    rules, chance = TABLES["first-to-21"], Random(4)
    known = [Card.parse(card) for card in ("KS", "8H", "9D")]
    rest = [card for card in DECK if card not in known]
    wins = 0
    for _ in range(3000):
        shoe = StackedShoe(rules, known + chance.sample(rest, 9))
        game = Round(rules, shoe, [Seat("Ann", 1000, 500)], quiet=True)
        view = game.view
        game.play(Move.STAND)
        wins += game.view.seats[0].net > 0
    told = re.fullmatch(r"Standing on 19 wins (\d+)% of the time\.", said(view))
    assert int(told[1]) == pytest.approx(wins / 30, abs=3)


@pytest.mark.parametrize("name", ["vegas", "five-card", "game-21"])
def test_every_decision_has_a_short_sentence_and_its_best_move_on_top(name):
    table, chance = Table.built_in(name), Random(1)
    views = (deal(fresh_spot(table, chance), table.rules, chance) for _ in range(60))
    for view in filter(None, views):
        advice = advise(view)
        remark = remarks.hint(view, advice)
        assert {bar.move for bar in remark.bars} == set(view.moves)
        assert remark.bars[0].value == max(advice.odds.ev.values())
        assert len(remark.sentence) <= 80 and "−" not in remark.sentence
        assert not re.search(r"\$0\.0+\b", remark.sentence)


def claims(view, advice):
    """Each wording, the figures that it must cite, and whether it argues for the best move."""
    odds, hand = advice.odds, view.hand
    ev, best, ends = odds.ev, odds.best, odds.dealer
    second = max((move for move in ev if move is not best), key=ev.get)
    gap = ev[best] - ev[second]
    hit = ev.get(Move.HIT, 0) - ev.get(Move.STAND, 0)
    wins = ends["bust"] + sum(ends.get(str(total), 0) for total in range(hand.total))
    hits, stands, doubled = best is Move.HIT, best is Move.STAND, (Move.DOUBLE, Move.SPLIT)
    playing = max(value for move, value in ev.items() if move is not Move.SURRENDER)
    natural = ends.get("blackjack", 0)
    return {
        "It is a toss-up": ([], gap < 0.005),
        "The chart says": ([], advice.chart is not best),
        "Playing on loses": ([-playing, 0.5], Move.SURRENDER in (best, second)),
        "Two hands lose": ([gap], best is Move.SPLIT and ev[best] < 0),
        "Two hands average": ([gap], best is Move.SPLIT and ev[best] >= 0),
        "One card at twice": ([gap], best is Move.DOUBLE),
        "The dealer has blackjack": ([natural], second in doubled and gap < natural),
        f"On average, {moves.name(second, view)} is": ([gap], True),
        "Standing loses": ([-ev.get(Move.STAND, 0), 1], Move.RESCUE in ev),
        "The house puts up": ([gap], moves.name(best, view).startswith("Free")),
        "On a free chip": ([wins], hits and hand.free == hand.bet),
        "The next card may": ([hit], hits and view.rules.bonus_21),
        "The dealer stands on": ([], hits and ends.get(str(view.dealer.total)) == pytest.approx(1)),
        "One more card makes": ([1 - odds.bust, wins], hits and 1 - odds.bust > wins),
        "No card can bust": ([wins], hits and wins < 0.5 and odds.bust < 1e-9),
        "Standing wins only": ([wins, odds.bust, hit], hits and wins < 0.5),
        f"Standing on {hand.total} wins": ([wins], stands and wins >= 0.5),
        "The dealer busts": ([ends["bust"], -hit], stands and hand.total < 17),
        "One more card busts": ([odds.bust], stands and odds.bust > 0.5),
    }


def check_reason(view):
    advice = advise(view, for_less=False)
    text = sentences.reason(view, advice)
    (claim,) = (c for start, c in claims(view, advice).items() if text.startswith(start))
    cited = re.findall(r"\$(\d\.\d+)|([\d.]+)%", text)
    figures = [float(money) if money else float(share) / 100 for money, share in cited]
    assert (figures, True) == (pytest.approx(claim[0], abs=0.00501), claim[1]), (view.hand, text)
    assert len(text) <= 80


@pytest.mark.slow
@pytest.mark.parametrize("name", list(TABLES)[:6])
def test_over_the_whole_chart_each_reason_cites_the_odds_and_argues_for_the_best_move(name):
    hands = [*combinations_with_replacement(range(1, 11), 2)]
    hands += [(2, 3, n) for n in range(1, 11)] + [(2, 3, 4, n) for n in range(1, 11)]
    hands += [(1, 2, 2, n) for n in range(1, 11)]
    views = [view for up, hand in product(range(1, 11), hands) if (view := view_of(hand, up, name))]
    assert len(views) > 750
    for view in views:
        check_reason(view)


@pytest.mark.slow
@pytest.mark.parametrize("count", [60, pytest.param(3000, marks=pytest.mark.long)])
@pytest.mark.parametrize("name", ["london", "spanish-21", "free-bet", "double-exposure"])
def test_so_it_does_at_the_casino_tables(name, count):
    early = {"early_surrender": "any"} if name == "london" else {}
    table, chance = Table(name, TABLES[name].changed(early)), Random(3)
    for _ in range(count):
        view = deal(fresh_spot(table, chance), table.rules, chance)
        if view and Move.INSURE not in view.moves:
            check_reason(view)


def test_a_double_for_less_is_reviewed_as_what_it_is():
    view, less = dealt("6 6 5 10").view, DoubleForLess.of(500)
    remark = remarks.review(view, advise(view), less)
    assert remark.sentence == "On average, Double for $5 is $0.17 per $1 worse than Double."
    assert [bar.name for bar in remark.bars][:3] == ["Double", "Double for $5", "Hit"]


def test_a_player_who_cannot_pay_for_a_whole_double_is_told_of_a_smaller_one():
    view = dealt("6 6 5 10", bankroll=15).view
    assert said(view).startswith("With the chips you have, Double for $5 averages $0.17 more")
    assert remarks.review(view, advise(view), DoubleForLess.of(500)).heading == "Correct"


@pytest.mark.parametrize(
    ("true", "move", "heading", "sentence"),
    [
        (8, Move.DECLINE, "Mistake", "The true count is +7.7. From +3 up, the play is Insure."),
        (8, Move.INSURE, "Count play", "The true count is +7.7. From +3 up, the play is Insure."),
        (0, Move.INSURE, "Mistake", "The true count is 0.0. Below +3, the play is Decline."),
        (3, Move.DECLINE, "Correct", "near the index of +3: Insure or Decline is right."),
    ],
)
def test_by_the_indices_a_review_names_the_count_and_the_index(true, move, heading, sentence):
    view = at_count(dealt("10 A 9 7").view, true)
    review = remarks.review(view, advise(view, Level.INDICES), move)
    assert (review.heading, review.sentence[-len(sentence) :]) == (heading, sentence)


def test_a_mistake_is_not_explained_by_two_other_moves_being_right():
    view = dealt("4 10 5 7 7", "hit", TABLES["vegas"].changed({"double_cards": "any"})).view
    assert remarks.review(view, advise(view), Move.DOUBLE).sentence.startswith("On average, Double")
