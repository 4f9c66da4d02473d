"""The Arcade Run between its hands: the choice of dealer, a floor's end and the shop."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from blackjack_game.arcade.climb import floors
from blackjack_game.arcade.climb.charm import Held
from blackjack_game.arcade.climb.decks import Job, Work
from blackjack_game.arcade.climb.editions import Setup
from blackjack_game.arcade.climb.state import Climb, Part, Trick, Ware
from blackjack_game.arcade.saves import Attempt, Board
from blackjack_game.arcade.screens.start import home, play
from tools.driver import Driver

FIRST = floors.begin(Setup(7, gentle=True))
LATE = replace(
    floors.begin(Setup(7)),
    floor=3,
    dealers=("vera", "duke", "lola"),
    charms=tuple(map(Held, ("mouse", "caterpillar", "umbrella", "train", "parachute"))),
    tricks=(Trick.KEYHOLE,),
    coins=9,
    combo=24,
    lives=2,
    banked=1_340,
)
WARES = (
    Ware(charm="accordion"),
    Ware(charm="piggy-bank"),
    Ware(charm="cake"),
    Ware(work=Work(Job.CHANGE, "K", "3")),
    Ware(work=Work(Job.REMOVE, "9")),
    Ware(trick=Trick.SWAP),
)
SHOP = replace(LATE, part=Part.SHOP, dealers=(*LATE.dealers, "mei"), wares=WARES)


def jump(driver: Driver, run: Climb, *, public: bool = False, **changes: Any) -> None:
    teaches = run.setup.gentle or public
    attempt = Attempt(replace(run, **changes), True, teaches, board=Board.RUNS)
    play(driver.app, replace(home(driver.app), public=public), attempt)
    driver.run(0.5)
    driver.settle()


def ended(run: Climb, share: float, chips: int = 0) -> Climb:
    """At the verdict, with this share of the target."""
    run = floors.chosen(run, floors.rivals(run)[-1])
    points = round(run.target * share)
    return floors.onward(replace(run, part=Part.SCORED, floor_points=points, chips=chips))


def at_boss(run: Climb) -> Climb:
    floor = run.setup.floors - 1
    return replace(run, floor=floor, dealers=("vera",) * floor)


def tour(driver: Driver) -> Iterator[str]:
    jump(driver, FIRST)
    yield "first-floor"
    jump(driver, floors.onward(ended(FIRST, 1.3, 4)))
    yield "first-shop"
    jump(driver, LATE)
    yield "two-dealers"
    jump(driver, ended(LATE, 1.2, 3))
    yield "cleared"
    jump(driver, ended(LATE, 0.7))
    yield "missed"

    jump(driver, SHOP)
    yield "shop"
    driver.clicks("ware-0")
    yield "making-room"
    driver.clicks("held-umbrella held-mouse")
    yield "a-charm-picked"
    driver.clicks("done ware-3")
    yield "deck-work"
    driver.clicks("rank-K")
    driver.until(lambda: driver.showing == "Shop")
    driver.clicks("deck")
    yield "deck"
    driver.clicks("back chart")
    yield "chart"
    jump(driver, SHOP, public=True, floor=1, charms=LATE.charms[:2], coins=4)
    yield "timed-shop"

    jump(driver, at_boss(LATE))
    yield "baron"
    jump(driver, ended(at_boss(LATE), 1.1, 2))
    driver.run(3)
    yield "baron-beaten"
