"""The solver, against a plain enumeration and against the engine."""

from dataclasses import replace
from random import Random
from statistics import fmean, stdev

import pytest

from blackjack_game.arcade.bots import BOTS
from blackjack_game.arcade.climb import advice, bots, hands
from blackjack_game.arcade.climb.build import Build
from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.arcade.climb.dealers import TWISTS
from blackjack_game.arcade.climb.state import Trick
from blackjack_game.arcade.climb.worth import chip_worth
from blackjack_game.arcade.grading import HOUSE_RULES, SLACK
from blackjack_game.engine import Move
from blackjack_game.engine.cards import DECK
from blackjack_game.engine.shoe import counts_of
from blackjack_game.odds import house_edge, view_odds
from blackjack_game.odds.scheduled import decision
from blackjack_game.odds.spot import OddsError, Spot
from tests.arcade.climb import enumeration
from tests.arcade.climb.enumeration import Enumeration, first_moves, less
from tests.arcade.climb.runs import (
    any_build,
    any_deck,
    at_a_hand,
    cards,
    dealt,
    held,
    moved,
    view_of,
)

CHIP = 17.0
SHORT_DECK = cards("AS AH 2S 3H 4C 5S 5H 6D 7C 7H 8S 8H 9C 9H 10S JH QD KC KH")
TINY_DECK = cards("AH 5S 6H 8H 8S 9D 10S JH QD KC KH QS")
SPOTS = [
    ((5, 6), 10, False),
    ((10, 10), 1, False),
    ((1, 2, 3, 8), 7, False),
    ((4, 9), 5, True),
]
LONGER_SPOTS = [((1, 7), 6, False), ((8, 8), 9, False), ((1, 1), 10, False)]
"""The hand, the up card, and whether it is one of a split."""
DEAL = cards("KH 5H")
slow = pytest.mark.slow


@pytest.fixture(scope="module", autouse=True)
def small_memory():
    yield
    enumeration.forget()


def both(deck, build, hand, up, split=False, hole=0, next_card=0):
    """Each move's worth, by the solver and by the enumeration."""
    rules, shoe = build.rules, less(counts_of(deck), *hand, up)
    moves = (Move.HIT, Move.STAND) if split else first_moves(rules, hand)
    spot = Spot(rules, hand, up, shoe, moves, hands=1 + split)
    solved = decision.values(spot, build, CHIP, hole=hole, next_card=next_card)
    plain = Enumeration(build, up, CHIP, hole).moves(hand, shoe, moves, split, next_card)
    return solved, plain


def agreed(*spot, **shown):
    solved, plain = both(*spot, **shown)
    assert solved == pytest.approx(plain, rel=1e-9, abs=1e-9), spot[1:]
    return solved


def at_every_spot(build):
    return [agreed(SHORT_DECK, replace(build, dealt=DEAL), *spot) for spot in SPOTS]


@pytest.fixture(scope="module")
def with_no_charm():
    return at_every_spot(Build())


@pytest.mark.slow
@pytest.mark.parametrize("key", CHARMS)
def test_every_charm_alone(key, with_no_charm):
    changes_the_pay = at_every_spot(Build(held(key))) != with_no_charm
    assert changes_the_pay != CHARMS[key].copies_next


@pytest.mark.slow
@pytest.mark.parametrize("twist", [twist for twist in TWISTS if twist])
def test_every_twist(twist):
    build = Build(held("crown", "mirror", "banana"))
    plain = [both(SHORT_DECK, build, *spot)[0] for spot in SPOTS]
    assert at_every_spot(replace(build, twist=twist)) != plain


def any_spot(chance, lowest):
    deck, build = any_deck(chance), any_build(chance)
    while True:
        up, hole, next_card, *hand = chance.sample(deck, 3 + chance.choice((2, 2, 2, 3, 4)))
        values = tuple(sorted(card.value for card in hand))
        pair = len(hand) == 2 and values[0] == values[1]
        soft_21 = sum(values) == 11 and 1 in values
        fits = lowest <= sum(values[: 1 if pair else None]) and sum(values) < 21
        if fits and not soft_21 and {up.value, hole.value} != {1, 10}:
            break
    build = replace(build, dealt=tuple(hand[:2]), boost=chance.choice((1, 1, hands.BOOST)))
    shown = (card.value * (chance.random() < 0.3) for card in (hole, next_card))
    return deck, build, values, up.value, not pair and chance.random() < 0.2, *shown


@pytest.mark.parametrize(("spots", "lowest"), [(15, 12), pytest.param(80, 2, marks=slow)])
def test_random_builds_on_edited_decks(spots, lowest):
    chance = Random(lowest)
    for _ in range(spots):
        agreed(*any_spot(chance, lowest))
        enumeration.forget()


@pytest.mark.parametrize(("hole", "next_card"), [(5, 0), (9, 0), (0, 7), (0, 10), (5, 9)])
def test_a_shown_face_down_card_and_a_shown_next_card(hole, next_card):
    build = Build(held("parachute", "banana", "wishbone", "boomerang", "glove"))
    for spot in SPOTS:
        agreed(SHORT_DECK, build, *spot, hole=hole, next_card=next_card)


@pytest.mark.parametrize("next_card", [0, 10])
@pytest.mark.parametrize("spot", LONGER_SPOTS)
def test_soft_hands_and_splits(spot, next_card):
    build = Build(held("feather", "lifebelt", "wishbone", "yo-yo", "scissors"))
    agreed(SHORT_DECK, build, *spot, next_card=next_card)


def graded_as_enumerated(run, *, hole=0, next_card=0, thrown=(), boost=1):
    """What the run grades on, against what a player at the table could work out."""
    view = view_of(run)
    seen = [card for hand in view.seats[0].hands for card in hand.cards]
    up, split = view.dealer.cards[0].value, len(view.seats[0].hands) > 1
    shoe = less(counts_of(run.deck), up, *(card.value for card in (*seen, *thrown)))
    plain = Enumeration(replace(run.build, boost=boost), up, chip_worth(run.deck, run.build), hole)
    hand = tuple(sorted(card.value for card in view.hand.cards))
    graded = advice.values(hands.question(run, view, len(run.plays)))
    return graded == pytest.approx(plain.moves(hand, shoe, view.moves, split, next_card))


def test_after_each_trick_a_move_is_graded_on_what_it_showed():
    state = {"charms": held("summit", "parachute"), "deck": SHORT_DECK}
    run = dealt(lambda view: view.moves and view.hand.total == 13 and not view.hand.soft, **state)
    view, stack = view_of(run), hands.cards(run)

    def after(trick):
        return hands.with_trick(replace(run, tricks=(trick,)), 0, view)

    assert graded_as_enumerated(run)
    for trick, known in {
        Trick.KEYHOLE: {"hole": stack[3].value},
        Trick.SPYGLASS: {"next_card": stack[4].value},
        Trick.SWAP: {"thrown": view.hand.cards[-1:]},
        Trick.MATCH: {"boost": hands.BOOST},
    }.items():
        assert graded_as_enumerated(after(trick), **known)
        assert not graded_as_enumerated(after(trick))


def test_each_hand_of_a_split_is_graded_on_the_cards_that_both_have_shown():
    state = {"charms": held("scissors", "wishbone"), "deck": SHORT_DECK}
    run = dealt(lambda view: Move.SPLIT in view.moves and view.hand.total == 16, **state)
    for place, move in enumerate((Move.SPLIT, Move.STAND)):
        run = moved(run, move)
        assert view_of(run).turn == (0, place) and graded_as_enumerated(run)


FIXED_POINTS = [
    Build(),
    Build(held("boomerang", "yo-yo", "wishbone", "dove"), "wins-ties"),
    Build(held("mirror", "rose", "boomerang", "parachute"), "stands-16"),
    Build(held("cufflinks", "bulldog", "glove", "banana"), "no-extras"),
    *(pytest.param(Build(held(key)), marks=slow) for key in CHARMS),
    *(pytest.param(any_build(Random(seed)), marks=slow) for seed in range(30)),
]


@pytest.mark.parametrize("build", FIXED_POINTS)
def test_a_chip_is_worth_the_hand_that_it_buys(build):
    chip = chip_worth(TINY_DECK, build)
    assert enumeration.fresh_hand(TINY_DECK, build, chip) == pytest.approx(chip, rel=1e-4)


def test_a_chip_has_a_worth_where_the_most_chips_come_back():
    deck = cards("KS " * 19 + "5S " * 13)
    returning = [key for key, charm in CHARMS.items() if charm.returns_chip]
    build = Build(held(*returning, "dove"))
    chip = chip_worth(deck, build)
    assert chip > chip_worth(deck, Build())
    assert enumeration.fresh_hand(deck, build, chip) == pytest.approx(chip, rel=1e-4)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seed", "rounds"),
    [(0, 400), *(pytest.param(n, 6000, marks=pytest.mark.long) for n in (1, 2, 3))],
)
def test_the_engine_pays_a_chip_its_worth(seed, rounds):
    chance = Random(seed)
    charms = any_build(chance).charms[:3] + held("yo-yo") if seed else held("dove", "purse")
    start = at_a_hand(seed, deck=any_deck(chance), charms=charms)
    chip, earned = chip_worth(start.deck, start.build), []
    for number in range(rounds):
        run = bots.play_hand(replace(start, hand=number), BOTS["perfect"])
        points = sum(tally.points for tally in run.last.tallies)
        earned.append(points + chip * (run.chips - start.chips + 1))
    assert abs(fmean(earned) - chip) < 3 * stdev(earned) / rounds**0.5 < 0.2 * chip


def test_with_no_charms_a_chip_returns_what_a_bet_does():
    # A further chip costs its worth, not its face value, which moves the result a little.
    assert chip_worth(DECK, Build()) == pytest.approx(10 * (1 - house_edge(HOUSE_RULES)), abs=0.01)


def test_with_no_charms_the_right_move_is_basic_strategy():
    views = (view_of(at_a_hand(hand=number)) for number in range(200))
    for view in (view._replace(rules=HOUSE_RULES) for view in views if view.moves):
        answer = advice.advise(advice.Question(view, DECK, Build()))
        assert answer.costs[view_odds(view).best] <= SLACK // 4
        assert answer.verdict(answer.usual).right


@pytest.mark.parametrize(
    "rule",
    [
        {"double_after_split": True},
        {"max_split_hands": 4},
        {"dealer_peeks": False},
        {"dealer_22": "pushes"},
        {"free_doubles": True},
    ],
)
def test_rules_that_the_solver_does_not_value_are_refused_by_name(rule):
    spot = Spot(HOUSE_RULES.changed(rule), (5, 6), 10, counts_of(DECK), (Move.HIT,))
    with pytest.raises(OddsError, match=next(iter(rule))):
        decision.values(spot, Build(), CHIP)
