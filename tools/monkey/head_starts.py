"""Runs that are under way. Random presses seldom climb far, and never type a code of edition 1."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from blackjack_game.arcade.bots import BOTS
from blackjack_game.arcade.climb import bots, floors
from blackjack_game.arcade.climb.editions import SEED_BITS, TRICK_SLOTS, Setup
from blackjack_game.arcade.climb.shoppers import SHOPPERS
from blackjack_game.arcade.climb.state import Climb, Part, Trick
from blackjack_game.arcade.edition1 import run as edition1
from blackjack_game.arcade.edition1.perks import Perk
from blackjack_game.arcade.saves import Attempt, Board

_PARTS = Part.SHOP, Part.OVER, Part.HAND


def _climb(chance: Random, turn: int) -> Attempt[Climb]:
    """A poor player's, so that it has mistakes to show, with coins and tricks to spend."""
    run, wanted = floors.begin(Setup(chance.getrandbits(SEED_BITS))), _PARTS[turn % len(_PARTS)]
    while run.part not in (wanted, Part.OVER):
        if run.part is Part.HAND and wanted is Part.SHOP:
            run = floors.onward(replace(run, part=Part.SCORED, floor_points=run.target))
        else:
            run = bots.step(run, BOTS["random"], SHOPPERS["random"])
    tricks = tuple(chance.sample(list(Trick), TRICK_SLOTS))
    return Attempt(replace(run, coins=60, tricks=tricks), True, board=Board.RUNS)


def _first_edition(chance: Random, turn: int) -> Attempt[edition1.Run]:
    """At a choice of perks, or at its last verdict."""
    run = edition1.Run(chance.getrandbits(SEED_BITS), perks=(Perk.HINTS,), hints=3, points=9000)
    if turn % 2:
        return Attempt(replace(run, part=edition1.Part.VERDICT, floor=4, met=(True,) * 5), True)
    return Attempt(replace(run, part=edition1.Part.PERKS, met=(True,)), True)


HEAD_STARTS: dict[str, Callable[[Random, int], Attempt[Any]]] = {
    "run": _climb,
    "edition-1": _first_edition,
}
