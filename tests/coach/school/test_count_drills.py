"""Each answer is checked against what the question shows, not against how it was made."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from blackjack_game.coach.school import drills
from blackjack_game.coach.school.asks import Setup, counts_around
from blackjack_game.coach.school.drills import SPEEDS
from blackjack_game.coach.school.go import Go
from blackjack_game.coach.school.score import Score
from blackjack_game.coach.school.steps import STEPS
from blackjack_game.engine import TABLES
from blackjack_game.engine.cards import count
from blackjack_game.odds.counting import HI_LO, SYSTEMS
from blackjack_game.sitting.table import Table

VEGAS = Table.built_in("vegas")


def setup(table=VEGAS, system=HI_LO, spread=(1, 2, 4, 8, 12)):
    return Setup(table, system, spread, None, Random(3))


def asks(drill, count=None, **options):
    return list(islice(drill.asks(setup(**options)), count or drill.length))


def signs(sight):
    return {name: float(figure.replace("−", "-")) for name, figure in sight.signs}


def values_seen(flashes):
    table, gone = [], []
    for flash in flashes:
        gone += table * flash.sweeps
        table = [card for cards in (*flash.sight.hands, flash.sight.dealer) for card in cards]
    return [card.value for card in gone + table if card]


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=list(SYSTEMS))
@pytest.mark.parametrize("drill", [drills.SINGLES, drills.TWOS, drills.ROUNDS, drills.COUNTDOWN])
def test_the_answer_is_the_count_of_the_cards_that_were_shown(drill, system):
    for ask in asks(drill, system=system):
        (start,) = signs(ask.flashes[0].sight).values()
        right = start + system.running(values_seen(ask.flashes))
        assert [value for value in ask.choices if ask.verdict(value).right] == [right]


def test_the_count_carries_on_and_starts_again_at_a_shuffle():
    rounds, carried, seen = asks(drills.ROUNDS, 12, table=Table.built_in("downtown")), 0, 0
    for ask in rounds:
        assert signs(ask.flashes[0].sight) == {"Count on from": carried}
        seen += len(values_seen(ask.flashes))
        carried, seen = (0, 0) if seen >= 0.6 * 104 else (*ask.right, seen)


def test_the_place_of_the_right_answer_gives_nothing_away():
    chance = Random(1)
    places = Counter(list(counts_around([3], chance)).index(3) for _ in range(900))
    assert len(places) == 9 and max(places.values()) < 135


@pytest.mark.parametrize("decks", [1, 2, 6, 8])
def test_the_tray_holds_the_decks_that_the_answers_assume(decks):
    table = Table("Mine", TABLES["vegas"].changed({"decks": decks}))
    for ask in asks(drills.TRAY, table=table):
        assert ask.right == [min(ask.choices, key=lambda n: abs(n * 52 - ask.sight.tray.cards))]
    for ask in asks(drills.GLANCE, table=table):
        left = decks - round(ask.sight.tray.cards / 13) / 4
        true = signs(ask.sight)["Running count"] / left
        assert ask.right == {value for value in ask.choices if abs(value - true) < 1}


def test_the_bet_follows_the_spread_within_the_tables_limits():
    table = Table("Mine", TABLES["vegas"].changed({"min_bet": 10, "max_bet": 50}))
    for ask in asks(drills.SPREAD, 40, table=table, spread=(0, 2, 4, 8)):
        true = signs(ask.sight)["True count"]
        assert ask.right == {10 if true < 1 else {1: 20, 2: 40}.get(true, 50)}
        assert list(ask.choices.values()) == ["$10", "$20", "$40", "$50"]


def test_the_rules_drill_agrees_with_plain_arithmetic():
    for ask in asks(drills.RULES, 100):
        mine, dealer = count(ask.sight.hands[0])[0], count(filter(None, ask.sight.dealer))[0]
        if "worth" in ask.prompt:
            assert ask.right == [mine]
        elif "dealer do" in ask.prompt:
            assert ask.choices[ask.right[0]] == ("Hit" if dealer < 17 else "Stand")
        elif 21 not in (mine, dealer):
            lead = -1 if mine > 21 else 1 if dealer > 21 else mine - dealer
            assert ask.right == [(lead > 0) - (lead < 0)]


@pytest.mark.parametrize("name", TABLES)
def test_every_drill_can_be_answered_at_every_table_that_its_step_offers(name):
    table = Table.built_in(name)
    for step in (STEPS[0], *STEPS[4:7]):
        for drill in step.drills if step.suits(table.rules) else ():
            for ask in asks(drill, 4, table=table):
                assert len(ask.choices) > 1 and set() < set(ask.right) <= ask.choices.keys()


def test_a_slow_frame_skips_no_card_and_speed_multiplies_the_points():
    go, shown = Go(drills.SINGLES, setup(), SPEEDS["blazing"]), []
    while go.flash:
        shown.append(go.flash)
        go.give(0)
        go.advance(60)
    assert shown == go.ask.flashes
    go.give(*go.ask.right)
    assert go.mark().right and go.earned == 4 * 150


@pytest.mark.parametrize(
    ("answers", "seconds", "timed", "stars"),
    [((1, 1), 30, True, 3), ((1, 1), 31, True, 2), ((1, 1), 46, True, 1), ((1, 0), 9, True, 1),
     ((0, 0), 9, True, 0), ((1, 1), 99, False, 3)],
)  # fmt: skip
def test_a_countdown_needs_both_the_count_and_the_time(answers, seconds, timed, stars):
    score = Score()
    for right in answers:
        score.add(bool(right), seconds)
    assert drills.COUNTDOWN.stars(score, timed=timed) == stars
