"""A Party: the lobby, a Chip Race with two pads and two rivals, Same Cards, and both podiums."""

from collections.abc import Iterator

from blackjack_game.engine import Move
from blackjack_game.party import simulation
from blackjack_game.party.match import Match
from blackjack_game.party.screens.at_home import AtHome
from blackjack_game.party.screens.mode import PartyMode
from blackjack_game.party.setup import Entrant, Setup
from blackjack_game.sitting.table import Table
from tools.devices import Gamepad
from tools.driver import Driver

_LONG_NAMES = (
    Entrant("Maximilianus", "professor", pad=1, wins=2),
    Entrant("Wilhelmína M", "flapper", pad=2),
    Entrant("Ann", "cat", wins=11),
    Entrant("Shark", rival="shark"),
)


def tour(driver: Driver) -> Iterator[str]:
    first, second = Gamepad(driver), Gamepad(driver)
    driver.frame(dt=3)
    first.presses("party")
    second.tap("a")
    driver.frame(dt=1)
    yield "lobby"
    first.presses("rival-3 rival-4")
    yield "lobby-full"
    first.tap("start")
    driver.run(1)
    first.tap("up")
    yield "secret-bets"
    second.tap("left")
    driver.frame(dt=0.6)
    yield "bets-shown"
    _until_asked(driver)
    yield "turn"
    second.unplug()
    first.tap("b")
    _until_asked(driver)
    yield "unplugged"
    second.plug()

    _skip_to_last_round(driver, Setup(_LONG_NAMES, Table.built_in("riviera"), 3))
    yield "last-round"
    _play_out(driver)
    yield "result"
    yield from _podium(driver, "podium")

    _skip_to_last_round(driver, Setup(_LONG_NAMES, Table.built_in("downtown"), 4, same_cards=True))
    first.tap("x")
    driver.frame(dt=0.5)
    yield "same-cards"
    second.tap("b")
    driver.mode.choosing.choose(3, Move.DOUBLE)
    driver.frame(dt=0.4)
    yield "moves-shown"
    _play_out(driver)
    yield from _podium(driver, "podium-same-cards")


def _until_asked(driver: Driver) -> None:
    choosing = driver.mode.choosing
    flat = len(driver.mode.match.round.bets) == 1
    driver.until(lambda: choosing.people_waiting and not (flat and choosing.is_betting), 1)


def _skip_to_last_round(driver: Driver, setup: Setup) -> None:
    match, home = Match(setup), AtHome(driver.app)
    while not match.round.is_last:
        simulation.play_round(match)
        match.next_round()
    driver.app.scenes.play(PartyMode(driver.app, home, home, match))
    _until_asked(driver)
    driver.frame(dt=3)


def _play_out(driver: Driver) -> None:
    """The timer plays for everyone."""
    driver.until(lambda: driver.showing == "Result", 4)
    driver.until(lambda: driver.mode.standings.up_to_date, 1)
    driver.frame(dt=0.7)


def _podium(driver: Driver, sight: str) -> Iterator[str]:
    driver.until(lambda: driver.showing == "Podium", 4)
    driver.frame(dt=5)
    yield sight
