"""The Arcade Run at the table: a decision, a payoff, the tricks and the boss."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import count
from typing import Any

from blackjack_game.arcade.climb import floors, hands
from blackjack_game.arcade.climb.charm import Held
from blackjack_game.arcade.climb.editions import Setup
from blackjack_game.arcade.climb.state import Climb, Part, Trick
from blackjack_game.arcade.saves import Attempt, Board
from blackjack_game.arcade.screens import medals
from blackjack_game.arcade.screens.start import home, play
from tools.driver import Driver

CHARMS = ("horseshoe", "piggy-bank", "tricycle", "summit", "lifebelt")


def dealt(ranks: str, charms: tuple[str, ...] = CHARMS, **changes: Any) -> Climb:
    """A run on its fifth floor, whose deck begins with `ranks`: its own, up, its own, and so on."""
    start = replace(
        floors.begin(Setup(0)),
        part=Part.HAND,
        floor=4,
        dealers=("duke",) * 5,
        charms=tuple(map(Held, charms)),
        chips=6,
        coins=4,
        combo=32,
        floor_points=380,
    )
    run = replace(start, **changes)
    return replace(run, hand=_hand_beginning(ranks, run.floor))


@cache
def _hand_beginning(ranks: str, floor: int) -> int:
    run = replace(floors.begin(Setup(0)), floor=floor)
    for hand in count(1):
        pairs = zip(ranks.split(), hands.cards(replace(run, hand=hand)), strict=False)
        if all(rank in ("?", str(card.value)) for rank, card in pairs):
            break
    return hand


def sit(driver: Driver, run: Climb, *, teaches: bool = False) -> None:
    play(driver.app, home(driver.app), Attempt(run, True, teaches, board=Board.RUNS))
    driver.frame()  # It asks for the room.
    driver.until(lambda: driver.mode.answer and not driver.app.painter.backdrops.late, 0.1)
    driver.settle()


def tour(driver: Driver) -> Iterator[str]:
    for sight in _sights(driver):
        medals.dismiss(driver.app)  # These runs begin half-way, so they earn many badges at once.
        driver.frame()
        yield sight


def _sights(driver: Driver) -> Iterator[str]:
    first = {"floor": 0, "dealers": ("vera",), "combo": 10, "floor_points": 0, "chips": 8}
    sit(driver, dealt("10 10 4", ("crown",), **first), teaches=True)
    yield "first-hand"
    sit(driver, dealt("10 ? 4 ? 7", tricks=(Trick.SPYGLASS, Trick.SPARE_CHIPS)))
    yield "decision"
    driver.click("trick-0")
    driver.run(0.5)
    yield "spyglass"
    driver.keys("escape")
    driver.click("this-run")
    driver.run(0.5)
    yield "this-run"
    driver.keys("escape escape")
    driver.run(1)
    driver.click("double")
    driver.until(lambda: driver.mode.run.part is Part.SCORED, 0.1)
    driver.run(1.1)
    yield "counting"
    driver.run(0.9)
    yield "total"

    sit(driver, dealt("8 6 8", ("scissors", "yo-yo", "wishbone", "mirror", "cameo")))
    driver.click("hit")
    driver.run(0.6)
    yield "mistake"
    boss = {"floor": 6, "dealers": ("baron",) * 7, "floor_points": 4000, "chips": 11}
    sit(driver, dealt("10 5 3", ("parachute", "tricycle", "train", "accordion", "halo"), **boss))
    yield "boss"
    driver.click("double")
    driver.run(0.5)
    yield "off-the-chart"
