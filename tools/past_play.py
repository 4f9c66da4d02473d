"""Fills a save with real rounds, for the gallery, the benchmarks and the tests."""

from collections.abc import Sequence

from blackjack_game.engine import Move, View
from blackjack_game.engine.money import DOLLAR
from blackjack_game.sitting.log import Clear, Deal, Log, StartOver
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.sitting.table import Table
from blackjack_game.storage.store import Store

VEGAS = Table.built_in("vegas")


def play_rounds(
    store: Store, names: Sequence[str], count: int, table: Table = VEGAS, bet: int = 10
) -> None:
    sitting = _sit(store, names, table)
    for _ in range(count):
        _deal(sitting, bet)
        while sitting.view.moves:
            sitting.submit(_plain_move(sitting.view))
        sitting.submit(Clear())


def leave_a_round_open(store: Store, names: Sequence[str], table: Table = VEGAS) -> None:
    sitting = _sit(store, names, table)
    _deal(sitting, 10)
    while not sitting.view.moves:
        sitting.submit(Clear())
        _deal(sitting, 10)


def _sit(store: Store, names: Sequence[str], table: Table) -> Sitting:
    log = Log(table, store.last_round_id, tuple(map(store.player, names)))
    return Sitting(log, store.journal(log))


def _deal(sitting: Sitting, bet: int) -> None:
    for player in sitting.players:
        if sitting.can_start_over(player):
            sitting.submit(StartOver(player.id))
    most = min(sitting.limits(player)[1] for player in sitting.lineup) // DOLLAR
    sitting.submit(Deal((min(bet, most) * DOLLAR,) * len(sitting.lineup)))


def _plain_move(view: View) -> Move:
    total = view.hand.total if view.hand else 0
    wishes = {
        Move.DECLINE: True,
        Move.SPLIT: total != 20,
        Move.DOUBLE: total in (10, 11),
        Move.HIT: total < (17 if view.dealer.total > 6 else 12),
    }
    return next((move for move, wish in wishes.items() if wish and move in view.moves), Move.STAND)
