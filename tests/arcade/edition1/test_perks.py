from functools import cache

import pytest

from blackjack_game.arcade.edition1 import perks
from blackjack_game.arcade.edition1.dealers import FLOORS, line_up
from blackjack_game.arcade.edition1.perks import BETTER_RULES, Perk
from blackjack_game.arcade.edition1.run import Part, Run
from blackjack_game.engine import Move
from blackjack_game.engine.chance import Chance
from tests.arcade.edition1.runs import WRONG, at_a_hand, floor, hand


@cache
def offers():
    """Along a chance path through each run."""
    found = []
    for seed in range(300):
        held, chance = (), Chance("picks", seed)
        for level in range(1, FLOORS):
            offer = perks.offer(seed, level, held)
            found.append((seed, level, held, offer))
            held += (chance.take(list(offer)),)
    return found


def having(perk):
    """On the second floor's card, having just picked it."""
    seed = next(seed for seed, level, _, offer in offers() if level == 1 and perk in offer)
    return Run(seed, Part.PERKS, met=(True,), combo=5).picked(perk)


@pytest.mark.slow
def test_three_new_perks_are_offered_from_at_least_twelve():
    assert all(len(set(offer) - set(held)) == 3 for _, _, held, offer in offers())
    assert {perk for *_, offer in offers() for perk in offer} == set(Perk)
    assert len(Perk) >= 12


@pytest.mark.slow
def test_a_rule_on_offer_changes_the_next_floor_and_is_allowed_on_all_the_rest():
    for seed, level, held, offer in offers():
        for perk in BETTER_RULES.keys() & offer:
            ahead = [perks.rules_on(seed, n, (*held, perk)) for n in range(level, FLOORS)]
            assert ahead[0] != perks.rules_on(seed, level, held)


@pytest.mark.slow
def test_surrender_waits_until_the_dealer_who_never_peeks_is_past():
    for seed, level, _, offer in offers():
        if "lola" in [dealer.key for dealer in line_up(seed)[level:]]:
            assert Perk.SURRENDER not in offer


def test_nothing_is_offered_that_the_next_floor_has_no_use_for():
    useless = {"cog": {Perk.ACES, Perk.SURRENDER}, "baron": {Perk.EXTRA_LIFE}}
    for seed, level, _, offer in offers():
        assert not useless.get(line_up(seed)[level].key, set()) & set(offer)


@pytest.mark.long
def test_every_rule_on_offer_has_a_worth_that_shows():
    cases = {
        (perks.rules_on(seed, level, held), perk): (seed, level, held, perk)
        for seed, level, held, offer in offers()
        for perk in BETTER_RULES.keys() & offer
    }
    assert min(perks.worth(*case) for case in cases.values()) >= 0.00005


def test_a_rules_worth_is_computed():
    seed = next(seed for seed in range(99) if line_up(seed)[1].key == "vera")
    natural, dealers_too = 2 * 24 * 96 / (312 * 311), 2 * 23 * 95 / (310 * 309)
    half_a_bet_more = 0.5 * natural * (1 - dealers_too)
    assert perks.worth(seed, 1, (), Perk.PAYDAY) == pytest.approx(half_a_bet_more)


@pytest.mark.parametrize("perk", BETTER_RULES)
def test_a_better_rule_holds_even_against_the_boss_and_adds_to_a_flawless_hand(perk):
    run = at_a_hand(floor=FLOORS - 1, perks=(perk,))
    assert run.rules.as_dict().items() >= BETTER_RULES[perk].items()
    assert run.rules != at_a_hand(floor=FLOORS - 1).rules
    assert hand(run, 0).points == 160


def test_each_shield_saves_the_combo_from_one_hands_mistakes():
    run, seen = having(Perk.SHIELDS).onward(), []
    for _ in range(3):
        run = hand(run, 1, WRONG, WRONG)
        seen.append((run.last.points, run.combo, run.shields))
        run = run.onward()
    assert seen == [(500, 5, 1), (500, 5, 0), (100, 1, 0)]


def test_no_shield_is_spent_where_there_is_no_combo():
    assert hand(at_a_hand(shields=2), 1, WRONG).shields == 2


def test_a_hint_is_for_one_decision():
    run = having(Perk.HINTS).onward().played(Move.HIT, verdict=WRONG).with_hint()
    assert (run.hints, run.hinted) == (2, 1)
    assert hand(run, 0).onward().hinted is None


def test_one_more_deals_a_seventh_hand():
    assert floor(having(Perk.EXTRA_HAND), 0).decisions == 7


def test_second_wind_is_a_fourth_life():
    assert having(Perk.EXTRA_LIFE).lives == 4


def test_overdrive_lifts_the_top_of_the_combo():
    assert floor(having(Perk.OVERDRIVE), 0).combo == 6


def test_the_safety_net_halves_the_combo():
    assert hand(having(Perk.SAFETY_NET).onward(), 0, WRONG).combo == 2


def test_high_roller_counts_wins_and_losses_alike():
    run = having(Perk.HIGH_ROLLER).onward()
    assert [hand(run, bets).last.result for bets in (1, -1)] == [150, -150]


def test_perfectionist_adds_to_flawless_hands_only():
    run = having(Perk.PERFECTIONIST).onward()
    assert (hand(run, 0).points, hand(run, 0, WRONG).points) == (900, 0)


def test_the_shortcut_lowers_the_target():
    assert having(Perk.SHORTCUT).target == 1275
