"""Sells a game of any kind, and sees it through errors and restarts."""

import logging
from collections.abc import Callable
from functools import partial

import msgspec

from blackjack_game.i18n import _
from blackjack_game.kiosk import words
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.kiosk.paid_game import Fate, PaidGame
from blackjack_game.kiosk.till import DISK_PATIENCE
from blackjack_game.kiosk.walk_up import TableGame
from blackjack_game.scenes.features import CabinetGame, ResumableGame, Sale
from blackjack_game.sitting.sitting import PendingWrite
from blackjack_game.sitting.table import Table
from blackjack_game.storage.documents import Change

log = logging.getLogger(__name__)


def sell_table(cabinet: Cabinet, table: Table, seats: int) -> None:
    game = _table_game(cabinet)
    _sell(cabinet, game.kind, seats, partial(game.start, table))


def choose_game(cabinet: Cabinet, game: CabinetGame, seats: int = 1) -> None:
    game.choose(Seller(cabinet, game.kind), seats)


def _sell(cabinet: Cabinet, kind: str, seats: int, start: Callable[[Sale], object]) -> None:
    ctx = cabinet.ctx
    if cabinet.health.fault:
        ctx.host.go_home()
    elif shortfall := cabinet.shortfall(seats):
        ctx.scenes.top.refuse(shortfall)
    elif not cabinet.lull.over:
        ctx.scenes.top.refuse(_("Let go for a moment, then press again to play."))
    else:
        drop(cabinet, Fate.LAPSE)
        cabinet.till.begin(PaidGame(kind, seats, cabinet.price(seats), ctx.settings.language))
        start(_Sale(cabinet, kind, seats))


def pick_up(cabinet: Cabinet) -> Fate:
    """After a restart: resumes the stored game, or drops it."""
    till = cabinet.till
    assert till.game
    fate = till.game.fate(cabinet.ctx.real_time.now())
    log.info("A game was cut short: %s", fate.name.lower())
    if fate in (Fate.LAPSE, Fate.BROKEN):
        drop(cabinet, fate)
    else:
        # On the disk first, so that the next start knows if resuming kills the process.
        till.keep(resuming=True, restarts=till.game.restarts + 1).wait(DISK_PATIENCE)
        _resume(cabinet)
    return fate


def recover(cabinet: Cabinet) -> None:
    """After an error in a frame: the game in play resumes, unless it has failed before."""
    till = cabinet.till
    if not (till.playing and till.game):
        return
    if till.game.errors or till.game.restarts or till.game.resuming:
        drop(cabinet, Fate.BROKEN)
    else:
        till.keep(errors=1)
        _resume(cabinet)


def drop(cabinet: Cabinet, fate: Fate | None = None) -> None:
    """Ends the game, if there is one. With no `fate` its players have left, and get no refund."""
    if not (game := cabinet.till.game):
        return
    try:
        remains = _games(cabinet)[game.kind].drop(game.state)
    except Exception:
        log.exception("A dropped game's score cannot be read")
        remains = []
    # A score that is listed has been paid for.
    refund = fate is not None and game.is_refunded(fate) and not remains
    cabinet.till.end(*remains, refund=refund)


def _resume(cabinet: Cabinet) -> None:
    ctx, game = cabinet.ctx, cabinet.till.game
    assert game
    cabinet.till.playing = True
    try:
        ctx.change_settings(language=game.language)
        _games(cabinet)[game.kind].resume(game.state, _Sale(cabinet, game.kind, game.seats))
    except Exception:
        log.exception("The game cannot be resumed")
        drop(cabinet, Fate.BROKEN)
    else:
        if ctx.scenes.stage:
            ctx.scenes.stage.picture.dealer.say(_("Sorry about that. Play on!"), 4)


def _table_game(cabinet: Cabinet) -> TableGame:
    return TableGame(cabinet, partial(sell_table, cabinet))


def _games(cabinet: Cabinet) -> dict[str, ResumableGame]:
    games: list[ResumableGame] = [_table_game(cabinet), *cabinet.games]
    return {game.kind: game for game in games}


class Seller:
    def __init__(self, cabinet: Cabinet, kind: str) -> None:
        self._cabinet, self._kind = cabinet, kind

    @property
    def tables(self) -> list[Table]:
        return self._cabinet.tables

    def price(self, seats: int) -> str:
        return words.price(self._cabinet.price(seats))

    def sell(self, seats: int, start: Callable[[Sale], object]) -> None:
        _sell(self._cabinet, self._kind, seats, start)


class _Sale:
    def __init__(self, cabinet: Cabinet, kind: str, seats: int) -> None:
        self._cabinet, self.seats, self.seller = cabinet, seats, Seller(cabinet, kind)

    def keep(self, state: object, played: float, *also: Change) -> PendingWrite:
        # As JSON values, so that resuming after an error reads what a restart would.
        stored = msgspec.json.decode(msgspec.json.encode(state))
        return self._cabinet.till.keep(*also, state=stored, played=played, restarts=0)

    def end(self, *also: Change) -> None:
        self._cabinet.till.end(*also)
