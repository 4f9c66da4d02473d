"""Around a run: the lobby, the finish and its mistakes, the collection and the boards."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from functools import cache

from blackjack_game.arcade.bots import BOTS
from blackjack_game.arcade.climb import bots, floors
from blackjack_game.arcade.climb.charm import Held
from blackjack_game.arcade.climb.dealers import BOSS, RIVALS
from blackjack_game.arcade.climb.editions import Setup
from blackjack_game.arcade.climb.state import Climb, Part, Takings
from blackjack_game.arcade.progress import UNLOCK_ORDER, Gains, Progress
from blackjack_game.arcade.saves import PROGRESS, Attempt, Board
from blackjack_game.arcade.screens.start import home, play
from blackjack_game.i18n import _
from tools.driver import Driver

BUILD = tuple(map(Held, ("crown", "mouse", "tricycle", "summit", "slingshot")))


@cache
def lost() -> Climb:
    """On its third floor, with the mistakes and the best hand of a few hands of careless play."""
    run = floors.chosen(start := floors.begin(Progress().setup(7)), floors.rivals(start)[0])
    while len(run.slips) < 7 or not run.best:
        dealt = replace(run, part=Part.HAND, hand=run.hand + 1, chips=8, floor_points=0, plays=())
        run = bots.play_hand(replace(dealt, charms=BUILD[:4], last=None), BOTS["random"])
    dealers = tuple(dealer.key for dealer in RIVALS[:3])
    run = replace(run, part=Part.OVER, plays=(), last=None, floor=2, dealers=dealers, lives=0)
    return replace(run, banked=640, floor_points=310)


def won(setup: Setup) -> Climb:
    best = lost().best
    assert best
    return replace(
        lost(),
        setup=setup,
        charms=BUILD,
        floor=setup.floors - 1,
        dealers=(*(dealer.key for dealer in RIVALS[: setup.floors - 1]), BOSS.key),
        takings=Takings(),
        cleared=True,
        lives=2,
        banked=18_420,
        best=best._replace(points=4_875),
        decisions=58,
        right=56,
        inspired=4,
    )


def finish(driver: Driver, run: Climb) -> None:
    play(driver.app, home(driver.app), Attempt(run, ranked=True, board=Board.RUNS))
    driver.frame(dt=8)
    driver.settle()


def tour(driver: Driver) -> Iterator[str]:
    driver.clicks("arcade")
    yield "first-lobby"
    finish(driver, lost())
    yield "lost"
    driver.clicks("mistakes")
    yield "mistakes"
    driver.click("slip-0")
    driver.until(lambda: driver.mode.reached)
    driver.frame(dt=1)
    yield "replay"
    driver.click("play")
    driver.until(lambda: driver.widget("play").label == _("Again"))
    yield "replayed"
    driver.clicks("done back go-on")
    driver.type("ZOE")
    driver.clicks("done done")
    finish(driver, won(driver.app.store.get(PROGRESS).setup(8)))
    yield "won"
    driver.clicks("go-on done done")

    progress = driver.app.store.get(PROGRESS)
    gains = Gains(UNLOCK_ORDER[:21], (*progress.gains.badges, "regular", "week"), 2)
    yesterday = driver.time.today() - timedelta(1)
    progress = replace(progress, gains=gains, last_daily=yesterday, streak=12)
    driver.app.store.put(PROGRESS, progress)
    driver.clicks("arcade deck-sevens stakes-3")
    yield "lobby"
    driver.clicks("collection charm-parachute")
    yield "charms"
    driver.clicks("decks deck-court")
    yield "decks"
    driver.clicks("badges badge-baron")
    yield "badges"
    driver.clicks("back boards")
    yield "boards"

    driver.app.store.put(PROGRESS, replace(progress, gains=replace(gains, charms=UNLOCK_ORDER)))
    finish(driver, replace(lost(), setup=Setup(9)))
    yield "nothing-new"
