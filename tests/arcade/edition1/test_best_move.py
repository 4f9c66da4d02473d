"""The best move is the best-scoring one, and a longer hand earns nothing for its length."""

from itertools import product

import pytest

from blackjack_game.arcade.edition1.dealers import DEALERS, HOUSE_RULES
from blackjack_game.arcade.edition1.grading import PARTS, Verdict, shortfalls
from blackjack_game.arcade.edition1.perks import Perk
from blackjack_game.engine import Move
from blackjack_game.odds.values import view_odds
from tests.arcade.edition1.runs import RIGHT, WRONG, at_a_hand, decision, ending, hand

HIT, STAND, DOUBLE, SPLIT = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT
PERKS = [(), (Perk.HIGH_ROLLER,), (Perk.SAFETY_NET,), (Perk.HIGH_ROLLER, Perk.SAFETY_NET)]
STATES = [
    at_a_hand(combo=combo, shields=shields, perks=perks)
    for combo, shields, perks in product((1, 2, 5), (0, 1), PERKS)
]
SO_FAR = {
    "nothing": [],
    "a mistake": [(HIT, WRONG)],
    "a split": [(SPLIT, RIGHT)],
    "a wrong split": [(SPLIT, WRONG)],
    "a split and a mistake": [(SPLIT, RIGHT), (HIT, WRONG)],
    "a mistake and a split": [(Move.INSURE, WRONG), (SPLIT, RIGHT)],
}


def after(run, plays):
    for move, verdict in plays:
        run = run.played(move, verdict=verdict)
    return run


def expected_points(run, bets):
    """Sound because points are linear in the result, as the first test shows."""
    even, won = (run.scored(ending(net)).score for net in (0, 1))
    return even + (won - even) * bets


@pytest.mark.parametrize("plays", SO_FAR.values(), ids=SO_FAR)
def test_points_are_linear_in_the_result_so_no_gamble_is_free(plays):
    for state, halves in product(STATES, range(-17, 17)):
        run = after(state, plays)
        assert run.scored(ending(halves / 2)).score == expected_points(run, halves / 2)


@pytest.mark.parametrize("plays", SO_FAR.values(), ids=SO_FAR)
def test_a_mistake_never_makes_a_bad_hand_cheaper(plays):
    # At best play one hand is worth at least a lost bet, but a split may have lost many already.
    worst = -8 if any(move is SPLIT for move, _ in plays) else -1
    for state, bets, move in product(STATES, (worst, -0.5, 0, 2), (HIT, SPLIT)):
        best = after(state, [*plays, (STAND, RIGHT)])
        wrong = after(state, [*plays, (move, WRONG)])
        assert expected_points(best, bets) > expected_points(wrong, bets - 0.011)
        assert best.scored(ending(0)).combo >= wrong.scored(ending(0)).combo


@pytest.mark.slow
@pytest.mark.parametrize("dealer", DEALERS, ids=lambda dealer: dealer.key)
def test_the_best_move_expects_the_most_points_under_every_dealer(dealer):
    rules = HOUSE_RULES.changed(dealer.twist)
    for cards, up in product(["10 6", "10 7", "5 6", "A 7", "8 8", "10 10"], ["6", "10", "A"]):
        first, second = cards.split()
        view = decision(rules, f"{first}S {up}H {second}D 7C")
        answer, worth = shortfalls(view), view_odds(view).ev
        for run in STATES:
            points = {
                move: expected_points(run.played(move, verdict=answer.verdict(move)), worth[move])
                for move in view.moves
            }
            assert max(points, key=points.get) is answer.best, (cards, up)


@pytest.mark.parametrize("bets", [-1, 0, 1])
def test_more_right_decisions_earn_no_more_points_or_combo(bets):
    for run in STATES:
        short, long = hand(run, bets, RIGHT), hand(run, bets, *[RIGHT] * 6)
        assert (short.score, short.combo, short.streak) == (long.score, long.combo, long.streak)


def test_quick_extra_hits_do_not_win_back_the_clock():
    slow = at_a_hand().played(HIT, 2, RIGHT)
    drawn_out = slow.played(HIT, 10, RIGHT).played(STAND, 10, RIGHT)
    assert [run.scored(ending(1), clock=True).clock_bonus for run in (slow, drawn_out)] == [10, 10]


def test_a_hit_that_cannot_bust_is_still_a_mistake_if_it_is_needless():
    assert not shortfalls(decision(HOUSE_RULES, "AS 6H 9D 7C")).verdict(HIT).right


def test_a_hundredth_of_a_bet_is_right_and_any_more_is_a_mistake():
    assert Verdict(HIT, PARTS // 100).right
    assert not Verdict(HIT, PARTS // 100 + 1).right


@pytest.mark.parametrize(
    ("cards", "best", "other", "right"),
    [
        ("10S 10H 6D 7C", HIT, STAND, True),
        ("AS 2H 7D 7C", STAND, DOUBLE, True),
        ("10S 3H 2D 7C", HIT, STAND, False),
        ("10S 9H 6D 7C", HIT, STAND, False),
    ],
)
def test_close_calls_count_as_right_and_real_mistakes_carry_their_cost(cards, best, other, right):
    view = decision(HOUSE_RULES, cards)
    verdict, worth = shortfalls(view).verdict(other), view_odds(view).ev
    assert (verdict.best, verdict.right) == (best, right)
    assert verdict.cost / PARTS == pytest.approx(worth[best] - worth[other], abs=1e-4)
    assert verdict.cost > 0


def test_in_a_split_the_other_hands_cards_may_be_counted_and_need_not():
    view = decision(HOUSE_RULES, "8S 10H 8D 7C 5C 4D 2C 6D", SPLIT, HIT, STAND, HIT)
    counted, plain = view_odds(view).best, view_odds(view, full_shoe=True).best
    assert counted is not plain
    answer = shortfalls(view)
    assert (answer.best, answer.costs[counted], answer.costs[plain]) == (counted, 0, 0)


@pytest.mark.parametrize(
    ("dealer", "cards", "moves", "usual", "here"),
    [
        ("vera", "AS 6H 8D 7C", (), STAND, DOUBLE),
        ("otto", "2S 6H 3D 7C 4S 5S", (HIT, HIT), STAND, HIT),
        ("mei", "AS 2H 7D 7C", (), STAND, DOUBLE),
        ("hazel", "10S 6H 4D 7C", (), STAND, HIT),
        ("lola", "5S 10H 6D 7C", (), DOUBLE, HIT),
        ("duke", "10S 9H 6D 7C", (), HIT, STAND),
        ("nico", "5S 6H 4D 7C", (), DOUBLE, HIT),
        ("cog", "5S 6H 3D 7C", (), HIT, DOUBLE),
        ("baron", "10S 2H 2D 7C", (), HIT, STAND),
    ],
)
def test_every_twist_changes_some_right_move(dealer, cards, moves, usual, here):
    twist = next(each.twist for each in DEALERS if each.key == dealer)
    tables = HOUSE_RULES, HOUSE_RULES.changed(twist)
    assert [shortfalls(decision(rules, cards, *moves)).best for rules in tables] == [usual, here]
