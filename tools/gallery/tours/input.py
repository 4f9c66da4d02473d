"""The on-screen keyboard, the Controls screen, and the table on each device."""

from collections.abc import Iterator

from blackjack_game.menus.controls import ControlsPage
from blackjack_game.menus.seating import Seating
from blackjack_game.sitting.table import Table
from tools.devices import PLAYSTATION, Cabinet, Finger, Gamepad
from tools.driver import Driver


def tour(driver: Driver) -> Iterator[str]:
    app, finger = driver.app, Finger(driver)
    app.scenes.push(Seating(app, Table.built_in("vegas")))
    finger.presses("name-1")
    yield "keyboard"
    pad = Gamepad(driver)
    pad.presses("key-z key-o accents key-ë")
    yield "accents"
    finger.presses("cyrillic")
    yield "cyrillic"
    finger.presses("done")

    app.host.go_home()
    app.scenes.push(ControlsPage(app))
    driver.settle()
    yield "controls"
    driver.clicks("bind-hit")
    driver.keys("return")
    yield "listening"
    driver.keys("s")
    yield "swapped"
    driver.clicks("reset more")
    yield "controls-2"

    driver.sit("8H 9S 6D 8S 7C 9C 4H 8S", names=("Ann", "Ben"))
    other = Gamepad(driver, PLAYSTATION)
    pad.tap("rb")
    yield "pad-betting"
    pad.presses("deal stand")
    other.tap("right")
    yield "pad-turn"
    other.presses("menu pads seat-2")
    yield "pads"
    other.presses("done resume")
    Cabinet(driver).tap("right")
    driver.settle()
    yield "cabinet"
