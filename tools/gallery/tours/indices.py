"""The indices of Hi-Lo, while they are worked out and as a list."""

from collections.abc import Iterator

from blackjack_game.coach.screens.indices import IndicesPage
from blackjack_game.sitting.table import Table
from tools.driver import Driver

LAUNCH = {"table": Table.built_in("five-card")}
"""Its indices are quick to work out, and have the longest names."""


def tour(driver: Driver) -> Iterator[str]:
    driver.clicks("school indices")
    page = driver.top
    assert isinstance(page, IndicesPage)
    driver.run(1)
    yield "working"
    driver.until(lambda: page.listed)
    driver.settle()
    yield "list"
