"""The coach's sentences are true."""

import re
from random import Random

import pytest

from blackjack_game.coach import remarks, sentences
from blackjack_game.coach.practice_hands import deal, fresh_spot
from blackjack_game.coach.weak_spots import Spot
from blackjack_game.engine import TABLES, Card, Move, Round, Seat
from blackjack_game.engine.cards import DECK
from blackjack_game.engine.shoe import StackedShoe
from blackjack_game.odds.coach import Level, advise
from blackjack_game.sitting.table import Table


def view_of(hand, up, table="vegas", insurance=False):
    return deal(Spot(table, hand, up, insurance), TABLES[table], Random(0))


def said(view, level=Level.BASIC):
    return sentences.reason(view, advise(view, level))


@pytest.mark.parametrize(
    ("hand", "up", "table", "sentence"),
    [
        ((3, 10), 6, "vegas", "The dealer's 6 busts 42% of the time."),
        # Of the 309 other cards, 96 are aces to fours.
        ((7, 10), 10, "vegas", "One more card busts you 69% of the time."),
        ((6, 10), 10, "vegas", "Playing on loses $0.53 per $1; surrender loses $0.50."),
        ((8, 8), 10, "vegas", "Two hands lose $0.03 less per $1 than one."),
        # Of the 47 other cards, 23 are a seven or less.
        ((2, 3, 4, 5), 6, "five-card", "One more card makes a Charlie 49% of the time."),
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
    assert said(rich, Level.COUNTER) == "The cards seen change the play: a full shoe says Hit."

    at_basic = remarks.review(rich, advise(rich), Move.STAND)
    assert at_basic.mood is remarks.Mood.RIGHT
    assert at_basic.sentence == "Stand is best for the cards left in this shoe."


def test_the_charts_move_is_right_even_where_the_very_cards_favour_another():
    view = view_of((2, 10), 4)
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
