"""Starts a game once it is paid for."""

from functools import partial

from blackjack_game.i18n import _
from blackjack_game.kiosk import words
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.kiosk.walk_up import WalkUp
from blackjack_game.scenes.features import CabinetGame, Sale
from blackjack_game.sitting.table import Table


def sell_table(cabinet: Cabinet, table: Table, seats: int) -> None:
    if _charge(cabinet, seats):
        again = partial(sell_table, cabinet, table, seats)
        cabinet.ctx.scenes.play(WalkUp(cabinet, table, seats, again))


def sell_game(cabinet: Cabinet, game: CabinetGame) -> None:
    if _charge(cabinet, 1):
        again = partial(sell_game, cabinet, game)
        game.start(Sale(again, lambda: words.price(cabinet.price(1)), cabinet.till.end))


def _charge(cabinet: Cabinet, seats: int) -> bool:
    refusal = cabinet.shortfall(seats)
    if not (refusal or cabinet.lull.over):
        refusal = _("Let go for a moment, then press again to play.")
    if refusal:
        cabinet.ctx.scenes.top.refuse(refusal)
    return not refusal and cabinet.till.begin(seats, cabinet.price(seats))
