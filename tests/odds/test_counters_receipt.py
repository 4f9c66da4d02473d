"""The Indices level, and a receipt whose luck averages zero for a counter."""

from itertools import chain, islice
from math import ceil, floor
from random import Random
from statistics import fmean, stdev

import pytest
from pytest import approx

from blackjack_game.engine import TABLES, Move, Round, Seat, Shoe
from blackjack_game.engine.record import Record
from blackjack_game.odds import house_edge, next_round
from blackjack_game.odds.coach import Level, advise
from blackjack_game.odds.counted_rounds import counted_shoes
from blackjack_game.odds.counting import HI_LO, SYSTEMS, bet_units
from blackjack_game.odds.exact import usual_openings
from blackjack_game.odds.indices import Indices
from blackjack_game.odds.receipt import receipts
from blackjack_game.odds.spot import shoe_of
from blackjack_game.odds.spread_risk import by_count
from tests.odds.tables import VEGAS, at_count, dealt, random_rules

SPREAD = (1, 2, 4, 8, 12)
ONE_DECK = VEGAS.changed({"decks": 1, "max_split_hands": 1})
long = pytest.mark.long


def played(rules, choose, seed=1):
    """A counter's rounds, without end: each one's record, views, and shoe before the deal."""
    shoe = Shoe(rules, seed)
    while True:
        shoe.clear_table()
        before, views = shoe.unseen, []
        bet = 500 * bet_units(SPREAD, HI_LO.count(rules, before).true)
        game = Round(rules, shoe, [Seat("Ann", 15 * bet, bet)], quiet=True)
        while game.view.moves:
            views.append(game.view)
            game.play(choose(game.view))
        yield Record("vegas", *game.transcript()), views, before


@pytest.mark.parametrize(
    ("true", "right"), [(0, ["decline"]), (3, ["insure", "decline"]), (8, ["insure"])]
)
def test_either_move_is_right_only_near_the_index(true, right):
    view = at_count(dealt("9 A 9 7").view, true)
    advice = advise(view, Level.INDICES)
    assert [move for move in view.moves if advice.grade(move).right] == right


def test_the_chosen_system_decides():
    """No low card has gone but many aces, which Hi-Opt II does not count."""
    view = dealt("9 A 9 7").view._replace(unseen=(2, *[12] * 8, 66))
    best = {
        key: advise(view, Level.INDICES, Indices(SYSTEMS[key])).odds.best
        for key in ("hi-lo", "hi-opt-2")
    }
    assert best == {"hi-lo": Move.DECLINE, "hi-opt-2": Move.INSURE}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "system", "rounds"),
    [
        (TABLES["first-to-21"].changed({"penetration": 0.75}), "hi-lo", 150),
        *(
            pytest.param(TABLES[name], key, 1000, marks=long, id=f"{name}-{key}")
            for name in TABLES
            for key in (SYSTEMS if name == "vegas" else ("hi-lo", "zen"))
        ),
    ],
)
def test_whoever_follows_our_indices_is_never_marked_wrong(rules, system, rounds):
    """This player learns each index as a whole number, and rounds the count either way."""
    ours, pick, departures = Indices(SYSTEMS[system]), Random(1), []

    def follow(view):
        advice = advise(view, Level.INDICES, ours, for_less=False)
        true, steps = pick.choice((floor, ceil))(advice.true), advice.ladder.steps
        learnt = (i.move if (true >= i.whole) == i.above else i.usual for i in steps)
        yes = (move for move, index in zip(learnt, steps, strict=True) if move is index.question)
        move = next(yes, advice.ladder.last)
        assert advice.grade(move).right
        departures.append(move is not advice.chart)
        return move

    list(islice(played(rules, follow), rounds))
    assert any(departures) or not rules.penetration


def test_a_bet_is_worth_the_shoes_edge_and_a_count_play_what_it_gains():
    shoe = at_count(dealt("10 A 9 7").view, 8).unseen
    record = Record("vegas", *dealt("10 A 9 7", "insure stand").transcript())
    views = [dealt("10 A 9 7", moves).view._replace(unseen=shoe) for moves in ("", "insure")]
    (receipt,) = receipts(record, Level.INDICES, views, shoe)
    best = next_round.edge(VEGAS, shoe) + house_edge(VEGAS)
    assert (receipt.cost, receipt.mistakes) == (0, ())
    assert receipt.count_gain == approx(500 * (3 * shoe[9] / sum(shoe) - 1))
    assert 700 * best < receipt.betting_gain < 1000 * best
    assert receipts(record, shoe=shoe_of(VEGAS))[0].betting_gain == 0


@pytest.mark.parametrize(
    "rules",
    [ONE_DECK.changed({"ties": "dealer"})]
    + [
        pytest.param(rules, marks=long)
        for rules in (*TABLES.values(), *map(random_rules, range(20)))
    ],
)
def test_opening_as_from_a_full_shoe_is_best_there_and_no_better_elsewhere(rules):
    full = shoe_of(rules)
    for shoe, most_lost in (full, 1e-9), (tuple(n - n // 4 * (n == full[0]) for n in full), 0.05):
        best = next_round.edge(rules, shoe) + next_round.insurance_gain(rules, shoe)
        assert -1e-9 < best - usual_openings.worth(rules, shoe) < most_lost


def counters_luck(rules, sample):
    """In bets: the luck, its standard error, and what the counter's lines hold.

    Two things save time and leave the mean as it is. Rounds are sampled in proportion to their
    bets. And the simulator's own reckoning of each one's luck, which averages zero, is taken off.
    """
    ours, pick, lucks, gains = Indices(HI_LO), Random(1), [], []
    noise = chain.from_iterable(shoe[0] for shoe in counted_shoes(rules, ours, seed=1))
    rounds = zip(played(rules, ours.move), noise, strict=True)
    sampled = (each for each in rounds if pick.random() * 6000 < each[0][0].seats[0].bet)
    for (record, views, shoe), (_, net, known) in islice(sampled, sample):
        (receipt,) = receipts(record, Level.INDICES, views, shoe)
        assert (receipt.net, receipt.mistakes) == (approx(net * receipt.bet), ())
        lucks.append(receipt.luck / receipt.bet - known)
        gains.append((receipt.betting_gain + receipt.count_gain - receipt.cost) / receipt.bet)
    return fmean(lucks), stdev(lucks) / sample**0.5, fmean(gains)


@long
@pytest.mark.parametrize("rules", [ONE_DECK, VEGAS], ids=["one-deck", "vegas"])
def test_luck_averages_zero_for_a_counter(rules):
    luck, error, gain = counters_luck(rules, 1500)
    print(f"Of the money bet: luck {luck:+.2%} ± {error:.2%}, gain {gain:+.2%}", flush=True)
    assert abs(luck) < 3 * error < gain


@long
def test_the_quick_estimate_of_a_spread_is_near_the_simulated_one():
    mean, variance = by_count(VEGAS, HI_LO).outlook(SPREAD)
    assert (100 * mean, variance**0.5) == (approx(2.1, abs=0.2), approx(3.84, abs=0.1))


def test_no_spread_beats_a_table_that_shuffles_every_round():
    rules = TABLES["five-card"]
    outlook = by_count(rules, HI_LO).outlook(SPREAD)
    assert (outlook.mean, outlook.risk_of_ruin(10**6)) == (approx(-house_edge(rules)), 1)
