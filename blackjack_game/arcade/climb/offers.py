"""What a run would become by each purchase, so that the shop can say what it is worth."""

from dataclasses import replace

from blackjack_game.arcade.climb import shop
from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.arcade.climb.editions import SLOTS
from blackjack_game.arcade.climb.state import Climb, Ware


def needs_a_slot(run: Climb, ware: Ware) -> bool:
    return bool(ware.charm and not ware.sold) and len(run.charms) == SLOTS


def grows(ware: Ware) -> bool:
    return bool(ware.charm and CHARMS[ware.charm].grows)


def swapped(run: Climb, ware: Ware, slot: int) -> Climb:
    return shop.with_ware(shop.sold(run, slot), ware)


def affordable_swaps(run: Climb, ware: Ware) -> list[int]:
    """The slots whose charm, once sold, would leave enough coins for `ware`."""
    return [slot for slot in range(len(run.charms)) if not shop.refusal(shop.sold(run, slot), ware)]


def outcomes(run: Climb, ware: Ware) -> dict[int | None, Climb]:
    """By the slot that is sold to make room, or None. A trick changes no hand's worth."""
    if ware.sold or ware.trick or (ware.work and not ware.work.done_on(run.deck)):
        return {}
    if not needs_a_slot(run, ware):
        return {None: shop.with_ware(run, ware)}
    slots = affordable_swaps(run, ware) or range(SLOTS)
    return {slot: swapped(run, ware, slot) for slot in slots}


def on_rank(ware: Ware, rank: str) -> Ware:
    assert ware.work
    return ware._replace(work=ware.work._replace(rank=rank))


def above(run: Climb) -> Climb:
    """The run as it would stand on the next floor."""
    return replace(run, floor=run.floor + 1)


def floor_estimate(run: Climb, chip_worth: float) -> float:
    """The points of all this floor's chips, if each is one hand and raises the combo."""
    chips = run.floor_chips
    return chips * chip_worth * (run.combo + (chips - 1) / 2) / 10
