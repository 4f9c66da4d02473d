"""From floor to floor: dealers, targets, takings, the boss, the endless climb, and the save."""

from dataclasses import replace
from itertools import pairwise

import msgspec
import pytest

from blackjack_game.arcade import codes
from blackjack_game.arcade.bots import BOTS
from blackjack_game.arcade.climb import bots, floors, hands, shop
from blackjack_game.arcade.climb.charm import Held
from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.arcade.climb.dealers import BOSS, DEALERS, RIVALS, TWISTS
from blackjack_game.arcade.climb.editions import TRICK_SLOTS, Setup
from blackjack_game.arcade.climb.shoppers import SHOPPERS
from blackjack_game.arcade.climb.state import Part, Trick
from blackjack_game.arcade.saves import CLIMB, Attempt
from blackjack_game.engine import Move
from blackjack_game.storage.documents import BadDocument
from tests.arcade.climb.runs import at_a_hand, cards, dealt, finished, held, played_well, view_of

TOP = Setup(0).floors - 1


def stored(run):
    return CLIMB.read(msgspec.json.encode(Attempt(run, True)).decode()).run


def at_the_boss(setup=None, **state):
    setup = setup or Setup(7)
    run = replace(floors.begin(setup), floor=setup.floors - 1, **state)
    return floors.chosen(replace(run, dealers=("vera",) * run.floor), BOSS)


def test_a_code_deals_the_same_dealers_cards_and_charms_in_every_release():
    run = floors.begin(codes.read("8K5N-M77C").setup)
    assert [dealer.key for dealer in floors.rivals(run)] == ["nico", "hazel"]
    dealt = [" ".join(map(str, hands.cards(replace(run, floor=n, hand=n))[:5])) for n in (0, 3)]
    assert dealt == ["7S AD 10S JS 3H", "10D 2S JC 7S QH"]
    assert [ware.charm for ware in shop.stocked(run).wares if ware.charm] == [
        "odd-sock",
        "accordion",
        "dumbbell",
    ]


def test_each_floor_offers_two_dealers_not_lately_met_and_the_last_only_the_boss():
    met = set()
    for seed in range(20):
        run = floors.begin(Setup(seed))
        for floor in range(TOP):
            run = replace(run, floor=floor, part=Part.CHOICE)
            first, second = floors.rivals(run)
            assert not {first.key, second.key} & set(run.dealers[-3:])
            run = floors.chosen(run, first)
            assert floors.rivals(run) == (first, second), "a second try has the same choice"
            met.add(first.key)
        assert floors.rivals(replace(run, floor=TOP)) == (BOSS,)
    assert met == {dealer.key for dealer in RIVALS}
    assert {twist for dealer in DEALERS.values() for twist in dealer.twists} == set(TWISTS) - {""}


@pytest.mark.parametrize("short", [False, True])
def test_targets_rise_with_the_floor_and_never_fall_with_the_stakes(short):
    levels = [Setup(0, stakes=n, short=short) for n in range(len(Setup(0).numbers.stakes))]
    targets = [[setup.target(floor) for floor in range(floors.TOP_FLOOR)] for setup in levels]
    assert all(low < high for row in targets for low, high in pairwise(row))
    assert all(min(map(int.__sub__, high, low)) >= 0 for low, high in pairwise(targets))


def test_a_floor_ends_as_its_target_is_met_and_its_unspent_chips_become_coins():
    run = at_a_hand(floor=0, part=Part.SCORED, chips=5, coins=2)
    assert floors.onward(replace(run, floor_points=run.target - 1)).part is Part.HAND
    met = floors.onward(replace(run, floor_points=run.target))
    pay = run.setup.numbers.floor_coins + run.dealer.reward.coins
    assert (met.part, met.coins, met.lives) == (Part.VERDICT, 2 + 5 + pay, run.lives)
    shop = floors.onward(met)
    above = floors.onward(shop)
    assert (shop.part, above.part, above.floor) == (Part.SHOP, Part.CHOICE, 1)
    assert (above.score, above.floor_points, above.coins) == (run.target, 0, met.coins)


def test_a_missed_target_costs_a_life_and_the_floor_is_dealt_anew():
    run = at_a_hand(floor=0)
    missed = finished(run, run.target - 1)
    assert (missed.lives, missed.coins, missed.ending) == (run.lives - 1, 0, None)
    choice = floors.onward(missed)
    again = floors.chosen(choice, floors.rivals(choice)[0])
    assert (again.floor, again.floor_points, again.chips) == (0, 0, run.floor_chips)
    assert hands.cards(again) != hands.cards(run)
    lost = finished(replace(again, lives=1), 5)
    assert (lost.ending.score, lost.share_played, floors.onward(lost).part) == (5, 1, Part.OVER)


def test_rewards_are_paid_and_a_trick_with_no_room_becomes_a_coin():
    for dealer in RIVALS:
        run, reward = at_a_hand(dealers=(dealer.key,)), dealer.reward
        met = finished(run, run.target)
        assert (len(met.tricks), met.floor_chips - run.floor_chips) == (reward.tricks, reward.chips)
        full = finished(replace(run, tricks=(Trick.SWAP,) * TRICK_SLOTS), run.target)
        assert (len(full.tricks), full.coins) == (TRICK_SLOTS, met.coins + reward.tricks)


def test_interest_has_a_limit():
    rate = CHARMS["piggy-bank"].interest
    runs = [at_a_hand(charms=held("piggy-bank"), coins=n) for n in (rate - 1, 2 * rate, 999)]
    paid = [finished(run, run.target).takings.interest for run in runs]
    assert paid == [0, 2, floors.MOST_INTEREST]


def test_the_boss_changes_his_twist_at_each_share_of_his_target_but_never_within_a_hand():
    run, phases = at_the_boss(), len(BOSS.twists)
    for phase, twist in enumerate(BOSS.twists[1:], 1):
        edge = -(-run.target * phase // phases)
        before = replace(run, floor_points=edge - 1)
        assert (before.twist, replace(run, floor_points=edge).twist) == (
            BOSS.twists[phase - 1],
            twist,
        )
        scored = (played_well(replace(before, hand=number)) for number in range(20))
        crossed = next(each for each in scored if each.last.points)
        assert (crossed.twist, floors.onward(crossed).twist) == (before.twist, twist)


def test_beating_the_boss_pays_for_lives_once_and_offers_the_endless_climb():
    run = at_the_boss(lives=2)
    won = finished(run, run.target)
    assert (won.cleared, floors.may_retire(won), won.ending) == (True, True, None)
    assert won.score == run.target + floors.life_bonus(run) > run.target
    assert floors.retired(won).ending.score == won.score
    again = replace(run, floor=2 * TOP + 1, cleared=True)
    assert again.at_boss and finished(again, again.target).score == again.target


def test_a_kiosks_run_ends_at_its_boss():
    run = at_the_boss(Setup(7, short=True))
    won = finished(run, run.target)
    assert (won.ending, floors.may_retire(won), floors.onward(won).part) == (won, False, Part.OVER)


def test_the_endless_climb_stops_at_its_top_floor_with_numbers_that_every_reader_can_hold():
    run = floors.begin(Setup(7, stakes=len(Setup(0).numbers.stakes) - 1))
    while run.part is not Part.OVER:
        if run.part is Part.CHOICE:
            run = floors.chosen(run, floors.rivals(run)[-1])
        run = finished(run, 3 * run.target) if run.part is Part.HAND else floors.onward(run)
    assert (run.floor + 1, stored(run)) == (floors.TOP_FLOOR, run)
    assert run.score < 2**53


def test_a_floor_ends_even_where_the_most_chips_come_back():
    returning = [key for key, charm in CHARMS.items() if charm.returns_chip]
    deck = cards("KS " * 19 + "5S " * 13)
    run = at_a_hand(floor=floors.TOP_FLOOR - 2, deck=deck, charms=held(*returning, "dove"), chips=3)
    while run.part is Part.HAND:
        before, run = run.chips, played_well(run)
        assert 0 <= run.chips <= before and run.hand < 300
        run = floors.onward(run)
    assert (run.part, run.chips) == (Part.VERDICT, 0)


def test_a_stored_run_reads_back_equal_at_every_part():
    run, parts = floors.begin(Setup(3, "red", short=True, locked=("dove",))), set()
    while run.part is not Part.OVER:
        run = bots.step(run, BOTS["casual"], SHOPPERS["random"])
        assert stored(run) == run
        parts.add(run.part)
    assert parts == set(Part) and run.slips
    run = dealt(lambda view: view.moves and view.hand.total < 9, tricks=(Trick.SWAP, Trick.MATCH))
    run = hands.played(hands.with_trick(run, 0, view_of(run)), Move.STAND)
    assert stored(run) == run


@pytest.mark.parametrize(
    "damage",
    [
        {"charms": (Held("wings"),)},
        {"dealers": ("nobody",)},
        {"dealers": ()},
        {"deck": ()},
        {"setup": Setup(7, stakes=9)},
        {"setup": Setup(7, edition=9)},
        {"setup": Setup(7, "marked")},
        {"wares": [["wings", None, None, False]]},
        {"plays": [["insure", None, True]]},
    ],
)
def test_a_stored_run_that_cannot_be_played_is_refused(damage):
    with pytest.raises(BadDocument):
        stored(at_a_hand(**damage))
