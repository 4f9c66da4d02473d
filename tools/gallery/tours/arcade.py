"""Edition 1 of the Arcade Run, from its code to its score lists."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import Any

import pygame

from blackjack_game.arcade import codes
from blackjack_game.arcade.edition1.grading import shortfalls
from blackjack_game.arcade.edition1.perks import Perk
from blackjack_game.arcade.edition1.run import Part, Run
from blackjack_game.arcade.saves import Attempt, Board, Saves
from blackjack_game.arcade.scores import Entry
from blackjack_game.arcade.screens.scores import TopScores
from blackjack_game.arcade.screens.start import home, play
from tools.driver import Driver

SEED = 7
LATE = Run(
    SEED,
    floor=4,
    perks=(Perk.HINTS, Perk.SHIELDS, Perk.FAIR_TIES, Perk.EXTRA_HAND),
    met=(True, True, False, True),
    lives=2,
    shields=1,
    hints=2,
    combo=5,
    streak=9,
    best_streak=14,
    decisions=41,
    right=39,
    points=17_450,
    clock_bonus=835,
)


def jump(driver: Driver, run: Run, **changes: Any) -> None:
    play(driver.app, home(driver.app), Attempt(replace(run, **changes), True))
    driver.settle()


def enter_code(driver: Driver, seed: int = SEED) -> None:
    """From the title."""
    driver.clicks("arcade code")
    driver.type(codes.write(codes.Code(1, seed)))
    driver.keys("return")


def move(driver: Driver, *, right: bool = True) -> None:
    costs = shortfalls(driver.stage.view).costs
    driver.clicks((min if right else max)(costs, key=costs.__getitem__))


def tour(driver: Driver) -> Iterator[str]:
    saves = Saves(driver.app.store)
    for place, initials in enumerate(("ACE", "WWW", "ZOE", "J4Y", "MAX", "JIM")):
        run = replace(LATE, points=31_000 - 4_650 * place, right=41 - 3 * place)
        entry = Entry.of(replace(run, met=(*run.met, place < 2)), date.today(), initials)
        saves.add(Board.EDITION_1, entry)
    driver.clicks("arcade code play")
    yield "code"
    driver.clicks("back back")
    enter_code(driver)
    yield "first-floor"

    jump(driver, Run(SEED, hand=2, combo=3, points=550, floor_points=550))
    driver.clicks("deal")
    yield "decision"
    move(driver, right=False)
    driver.run(2)
    yield "mistake"

    jump(driver, Run(SEED, Part.VERDICT, met=(True,), points=3050, floor_points=3050))
    driver.run(2)
    yield "floor-cleared"
    driver.settle()
    driver.clicks("go-on")
    yield "perks"

    jump(driver, LATE)
    yield "boss"
    driver.clicks("deal hint")
    yield "hint"
    for _ in driver.steps_until(lambda: not driver.stage.view.moves):
        move(driver)
    driver.settle()
    yield "payout"
    driver.keys("escape")
    driver.clicks("perks")
    yield "this-run"

    jump(driver, LATE, part=Part.VERDICT, met=(*LATE.met, False), lives=1, floor_points=2400)
    yield "target-missed"
    jump(driver, LATE, part=Part.OVER, met=(*LATE.met, True))
    driver.key(pygame.K_RETURN)
    driver.frame(dt=2)
    yield "tally"
    driver.clicks("go-on letter-J")
    yield "initials"
    driver.clicks("letter-I letter-M done")
    yield "standings"
    lost = Run(SEED, Part.OVER, 2, met=(False,) * 3, lives=0, decisions=26, right=14)
    jump(driver, lost, points=-350, best_streak=2, clock_bonus=210)
    driver.key(pygame.K_RETURN)
    driver.frame(dt=2)
    yield "game-over"
    driver.app.scenes.show(TopScores(driver.app, Board.EDITION_1))
    driver.settle()
    yield "top-scores"
