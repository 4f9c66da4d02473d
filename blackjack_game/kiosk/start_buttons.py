"""A cabinet has a Start button for each number of players. It starts a game, and nothing else."""

from blackjack_game.engine.legality import MAX_SEATS
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.kiosk.sales import sell_game, sell_table
from blackjack_game.kiosk.summary import Summary
from blackjack_game.kiosk.title import KioskTables
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.screen import Screen


def start_game(cabinet: Cabinet, top: Screen, key: str) -> None:
    """The game that the screen points at, or else the first on offer for that many."""
    seats = next((n for n in range(2, MAX_SEATS + 1) if key == str(n)), 1)
    games = cabinet.games_on_offer
    if isinstance(top, KioskTables | Summary):
        sell_table(cabinet, top.table, seats)
    elif cabinet.tables and (seats > 1 or top.focus == "quick-play" or not games):
        sell_table(cabinet, cabinet.tables[0], seats)
    else:
        sell_game(cabinet, next((game for game in games if game.kind == top.focus), games[0]))


def focus_way_on(top: Screen) -> bool:
    """During a game, Start only deals or continues. False if this screen has no such button."""
    way_on = next((widget for widget in top.widgets if widget.command is Command.CONFIRM), None)
    if way_on:
        top.focus = way_on.id
    return way_on is not None
