"""The indices, while they are worked out and as a list."""

from collections.abc import Iterator

from blackjack_game.coach.screens.indices import IndicesPage
from blackjack_game.coach.screens.links import indices_button
from blackjack_game.sitting.table import Table
from tools.driver import Driver


def tour(driver: Driver) -> Iterator[str]:
    indices_button(driver.app, Table.built_in("five-card")).press(None)
    page = driver.top
    assert isinstance(page, IndicesPage)
    driver.run(2)
    yield "working"
    driver.until(lambda: page.listed)
    driver.settle()
    yield "list"
