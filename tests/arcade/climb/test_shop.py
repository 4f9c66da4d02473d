from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from blackjack_game.arcade.climb import decks, floors, hands, shop
from blackjack_game.arcade.climb.charm import Held
from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.arcade.climb.decks import STARTING_DECKS, Job, Work
from blackjack_game.arcade.climb.editions import SLOTS, TRICK_SLOTS, Setup
from blackjack_game.arcade.climb.shop import Refusal
from blackjack_game.arcade.climb.state import Part, Trick, Ware
from blackjack_game.engine.cards import DECK
from tests.arcade.climb.runs import any_deck, at_a_hand, held


def in_a_shop(setup=None, **state):
    run = floors.begin(setup or Setup(7))
    return shop.stocked(replace(run, **{"part": Part.SHOP, "coins": 20, "charms": ()} | state))


def offering(ware, **state):
    return replace(in_a_shop(**state), wares=(ware,))


def charms_in(run):
    return {ware.charm for ware in run.wares} - {None}


def test_every_charm_is_offered_but_none_that_is_held_or_locked():
    keys = list(CHARMS)
    shops = [in_a_shop(Setup(n, locked=(keys[0],)), charms=held(keys[1])) for n in range(120)]
    assert set().union(*map(charms_in, shops)) == set(keys[2:])
    for run in shops:
        assert len(run.wares) == shop.CHARMS_OFFERED + shop.WORKS_OFFERED + 1
        assert not any(shop.refusal(run, ware) for ware in run.wares)


def test_a_first_run_meets_one_kind_of_ware_at_a_time():
    def kinds(floor):
        wares = in_a_shop(Setup(7, gentle=True), floor=floor).wares
        return any(ware.work for ware in wares), any(ware.trick for ware in wares)

    assert [kinds(floor) for floor in range(3)] == [(False, False), (True, False), (True, True)]


def test_a_ware_is_paid_for_and_sold_once():
    run = in_a_shop()
    for place, ware in enumerate(run.wares):
        after = shop.bought(run, place)
        assert after.coins == run.coins - shop.price(run, ware) < run.coins
        changed = after.charms != run.charms, after.deck != run.deck, after.tricks != run.tricks
        assert changed == (bool(ware.charm), bool(ware.work), bool(ware.trick))
        assert shop.refusal(after, after.wares[place]) is Refusal.SOLD


@pytest.mark.parametrize(
    ("ware", "state", "refusal"),
    [
        (Ware("dove"), {"coins": CHARMS["dove"].price - 1}, Refusal.COINS),
        (Ware("dove"), {"coins": CHARMS["dove"].price}, None),
        (Ware("dove"), {"charms": held(*list(CHARMS)[:SLOTS])}, Refusal.CHARM_SLOTS),
        (Ware(trick=Trick.SWAP), {"tricks": (Trick.SWAP,) * TRICK_SLOTS}, Refusal.TRICK_SLOTS),
        (Ware(work=Work(Job.REMOVE, "2")), {"deck": DECK[: decks.FEWEST_CARDS]}, Refusal.DECK),
        (Ware(work=Work(Job.CHANGE, "2", "2")), {}, Refusal.DECK),
    ],
)
def test_a_refusal_names_its_cause(ware, state, refusal):
    assert shop.refusal(offering(ware, **state), ware) is refusal


def test_nothing_sells_for_more_than_it_costs_with_every_discount():
    run = in_a_shop(charms=held(*(key for key, charm in CHARMS.items() if charm.discount)))
    for key in CHARMS:
        assert 0 < shop.sale_price(Held(key)) <= shop.price(run, Ware(key)) < CHARMS[key].price


def test_charms_are_sold_and_moved():
    run = in_a_shop(charms=held("dove", "rose", "crown"))
    assert shop.moved(run, 0, 2).charms == held("rose", "crown", "dove")
    sold = shop.sold(run, 1)
    assert (sold.charms, sold.coins) == (held("dove", "crown"), 20 + shop.sale_price(Held("rose")))


def test_a_mirror_is_put_where_it_has_something_to_copy():
    run = offering(Ware("mirror"), charms=held("dove", "crown"))
    assert shop.bought(run, 0).charms == held("dove", "mirror", "crown")


def test_a_restock_brings_other_charms_and_costs_more_each_time():
    run = in_a_shop()
    again = shop.restocked(run)
    assert not charms_in(run) & charms_in(again)
    assert run.coins - again.coins == shop.restock_price(run) < shop.restock_price(again)
    assert shop.restock_price(floors.onward(again)) == shop.restock_price(run)


@pytest.mark.parametrize(
    ("work", "sevens", "aces", "growth"),
    [
        (Work(Job.REMOVE, "2"), 0, 4, 4),
        (Work(Job.COPY, "2"), 8, 4, 0),
        (Work(Job.CHANGE, "2", "A"), 0, 8, 0),
    ],
)
def test_deck_work_is_done_on_the_rank_that_the_buyer_chooses(work, sevens, aces, growth):
    run = shop.bought(offering(Ware(work=work), charms=held("chisel")), 0, "7")
    ranks = Counter(card.rank for card in run.deck)
    assert (ranks["7"], ranks["A"], ranks["2"], run.charms[0].growth) == (sevens, aces, 4, growth)


def test_deck_work_leaves_the_order_of_the_other_cards_as_it_was():
    thinner = at_a_hand(deck=Work(Job.REMOVE, "5").done_on(DECK))
    assert hands.cards(thinner) == [card for card in hands.cards(at_a_hand()) if card.rank != "5"]


def test_every_deck_stays_within_its_limits():
    chance = Random(3)
    worked = [any_deck(chance, jobs=80) for _ in range(10)]
    for deck in (*(start.cards for start in STARTING_DECKS.values()), *worked):
        values = Counter(card.value for card in deck)
        assert decks.FEWEST_CARDS <= len(deck) <= decks.MOST_CARDS
        assert sum(values.elements()) >= decks.FEWEST_PIPS
        assert max(values.values()) <= decks.MOST_ALIKE * len(deck)
