"""A cabinet has a Start button for each number of players. It starts a game, and nothing else."""

from blackjack_game.engine.legality import MAX_SEATS
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.kiosk.sales import choose_game, sell_table
from blackjack_game.kiosk.summary import Summary
from blackjack_game.kiosk.title import KioskTables
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.screen import Screen


def start_game(cabinet: Cabinet, top: Screen, key: str) -> None:
    """The game that the screen points at, or else the first on offer for that many."""
    seats = next((n for n in range(2, MAX_SEATS + 1) if key == str(n)), 1)
    games = cabinet.solo_games
    pointed = next((game for game in cabinet.games_on_offer if game.kind == top.focus), None)
    if isinstance(top, KioskTables | Summary):
        sell_table(cabinet, top.table, seats)
    elif pointed and pointed.at_tables:
        choose_game(cabinet, pointed, seats)
    elif cabinet.tables and (seats > 1 or top.focus == "quick-play" or not games):
        sell_table(cabinet, cabinet.tables[0], seats)
    else:
        choose_game(cabinet, pointed or games[0])


def focus_way_on(top: Screen) -> bool:
    """During a game, Start only deals or continues. False if this screen has no such button."""
    ways = [w.id for w in top.widgets if w.command is Command.CONFIRM or w.id in top.ways_on]
    if ways and top.focus not in ways:
        top.focus = ways[0]
    return bool(ways)
