"""Continue, the players, their statistics, the history and the table editor."""

from collections.abc import Iterator

from blackjack_game.sitting.table import Table
from tools.driver import Driver
from tools.past_play import leave_a_round_open, play_rounds


def tour(driver: Driver) -> Iterator[str]:
    store = driver.app.store
    driver.clicks("menu players")
    yield "nobody"
    play_rounds(store, ["Ann"], 60, bet=50)
    play_rounds(store, ["Zoë"], 1, Table.built_in("five-card").played_for_fun(True))
    play_rounds(store, ["Ann", "Maximiliana", "Борис", "Zoë"], 1, Table.built_in("game-21"))
    play_rounds(store, ["Ann", "Lucky"], 2, Table.built_in("riviera"))
    leave_a_round_open(store, ["Lucky"])
    driver.clicks("back")
    yield "continue"
    driver.clicks("menu players")
    yield "players"
    driver.clicks("player-Ann")
    yield "statistics"
    driver.clicks("delete")
    yield "delete"
    driver.clicks("cancel back back menu history")
    yield "history"
    driver.click("round-64")
    driver.run(1, rate=2)
    driver.click("step")
    driver.run(2, rate=2)
    yield "replay"
    driver.clicks("done back tables table-vegas count-2")
    yield "seating"
    driver.clicks("pick-2")
    yield "pick"
    driver.clicks("back back house-rules new-table")
    yield "start-from"
    driver.clicks("from-downtown decks")
    yield "editor-table"
    driver.clicks("group-dealer dealer_stands_on")
    yield "editor-conflict"
    driver.clicks("cancel")
    yield "editor-dealer"
    driver.clicks("group-moves rare early_surrender split_aces")
    yield "editor-rare"
    driver.clicks("back")
    yield "editor-moves"
    driver.clicks("group-sides side-buster")
    yield "editor-side-bets"
    driver.clicks("group-wins charlie showdown")
    yield "editor-pot"
    driver.clicks("confirm")
    yield "editor-wins"
    driver.clicks("save ok")
    driver.until(lambda: driver.top.widget("new-table") or driver.top.complaint, most=10**6)
    driver.settle()
    yield "own-tables"
    driver.clicks("back group-own")
    yield "tables-own"
    driver.clicks("group-variants")
    yield "tables-variants"
