"""How the bots choose dealers and shop."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import log
from typing import NamedTuple

from blackjack_game.arcade.climb import floors, shop
from blackjack_game.arcade.climb.charm import Growth
from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.arcade.climb.dealers import Dealer
from blackjack_game.arcade.climb.editions import SLOTS
from blackjack_game.arcade.climb.state import Climb, grown
from blackjack_game.arcade.climb.worth import chip_worth, worth_unsplit
from blackjack_game.engine.chance import Chance

_GROWTH_A_FLOOR = {Growth.BLACKJACK: 0.3, Growth.FLAWLESS_HAND: 5, Growth.FLAWLESS_FLOOR: 1}
_FOR_SPLITS = ("scissors", "wishbone")
_USUAL_PRICE = 5
_LEAST_GAIN = 0.025
"""For each coin, as a logarithm of the run's strength."""


class Shopper(NamedTuple):
    choose: Callable[[Climb, Chance], Dealer]
    shop: Callable[[Climb, Chance], Climb]


def _any_dealer(run: Climb, chance: Chance) -> Dealer:
    return chance.take(list(floors.rivals(run)))


def _best_dealer(run: Climb, chance: Chance) -> Dealer:
    if len(rivals := floors.rivals(run)) == 1:
        return rivals[0]

    def appeal(dealer: Dealer) -> float:
        coins = dealer.reward.coins + 4 * dealer.reward.chips
        return _log_worth(floors.chosen(run, dealer)) + 2 * _LEAST_GAIN * coins

    return max(rivals, key=appeal)


def _at_random(run: Climb, chance: Chance) -> Climb:
    """Buys what it can, in any order. A charm takes the place of any other, if it must."""
    for place in chance.shuffled(range(len(run.wares))):
        ware, room = run.wares[place], run
        if ware.charm and len(run.charms) == SLOTS:
            room = shop.sold(run, chance.below(SLOTS))
        if not shop.refusal(room, ware):
            run = shop.bought(room, place)
    return run


def _by_worth(run: Climb, chance: Chance) -> Climb:
    """Buys what gains most for its coins, and restocks while it could still afford a charm.

    Deck work comes last, as it is slow to value and seldom gains as much.
    """
    while True:
        if after := _best_buy(run, _with_charms(run)):
            run = after
        elif run.coins >= shop.restock_price(run) + _USUAL_PRICE:
            run = shop.restocked(run)
        else:
            run = _arranged(run)
            return _best_buy(run, _with_work(run)) or run


def _best_buy(run: Climb, buys: Iterator[Climb]) -> Climb | None:
    gains = {new: (_strength(new) - _strength(run)) / max(1, run.coins - new.coins) for new in buys}
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best and gains[best] >= _LEAST_GAIN else None


def _with_charms(run: Climb) -> Iterator[Climb]:
    places = [place for place, ware in enumerate(run.wares) if ware.charm and not ware.sold]
    if len(run.charms) == SLOTS:
        sales = [shop.sold(run, slot) for slot in range(SLOTS)]
        if all(shop.refusal(sale, run.wares[place]) for sale in sales for place in places):
            return
        run = max(sales, key=_strength)
    yield from (shop.bought(run, at) for at in places if not shop.refusal(run, run.wares[at]))


def _with_work(run: Climb) -> Iterator[Climb]:
    for place, ware in enumerate(run.wares):
        if ware.work and not shop.refusal(run, ware):
            yield shop.bought(run, place)


def _arranged(run: Climb) -> Climb:
    for slot, held in enumerate(run.charms):
        if CHARMS[held.key].copies_next:
            return max((shop.moved(run, slot, to) for to in range(len(run.charms))), key=_strength)
    return run


def _strength(run: Climb) -> float:
    """The logarithm of a floor's points, halfway to the boss."""
    ahead = (run.setup.floors - run.floor) / 2
    for growth, steps in _GROWTH_A_FLOOR.items():
        run = replace(run, charms=grown(run.charms, growth, round(steps * ahead)))
    return _log_worth(run) + log(replace(run, floor=0).floor_chips)


def _log_worth(run: Climb) -> float:
    """Splits are most of the work, so they are left out unless a charm is about them."""
    splits = any(held.key in _FOR_SPLITS for held in run.charms)
    return log((chip_worth if splits else worth_unsplit)(run.deck, run.build))


SHOPPERS = {
    "best": Shopper(_best_dealer, _by_worth),
    "random": Shopper(_any_dealer, _at_random),
    "none": Shopper(_any_dealer, lambda run, chance: run),
}
