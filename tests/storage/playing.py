"""Plays into a store, and audits what it left on disk with plain SQL."""

import random
import sqlite3
from contextlib import closing
from typing import Any

from blackjack_game.engine import Card, Move
from blackjack_game.sitting.log import Clear, Deal, Log, StartOver
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.sitting.table import Table
from blackjack_game.storage import rounds
from blackjack_game.storage.documents import Document
from blackjack_game.storage.folder import SAVE, reader

CREDITS = Document("credits", int, 0)
VEGAS = Table.built_in("vegas")
WIN, LOSS, PUSH, BLACKJACK = "KS 9H QD 8C", "KS 9H 7D KC", "KS 9H 9D KC", "AS 9H KD 8C"


def untyped(key):
    return Document(key, Any, None)


def sit(store, *names, table=VEGAS, seed=1, cards=None):
    log = Log(table, seed, tuple(store.player(name) for name in names))
    stack = cards and map(Card.parse, cards.split())
    return Sitting(log, store.journal(log), cards=stack)


def resume(store, *names):
    log = store.open_log(names)
    return Sitting(log, store.journal(log))


def deal(sitting, dollars=10):
    return sitting.submit(Deal((dollars * 100,) * len(sitting.lineup)))


def finish(sitting):
    while moves := sitting.view.moves:
        sitting.submit(Move.STAND if Move.STAND in moves else Move.DECLINE)


def play(store, name, *hands, dollars=10, table=VEGAS):
    """One round for each stacked hand, standing on all."""
    sitting = sit(store, name, table=table, cards=" ".join(hands))
    for _ in hands:
        deal(sitting, dollars)
        finish(sitting)
        sitting.submit(Clear())
    return sitting


def play_at_random(sitting, count, seed=0):
    chance = random.Random(seed)
    for _ in range(count):
        for player in sitting.players:
            if sitting.can_start_over(player):
                sitting.submit(StartOver(player.id))
        bets = [chance.choice(sitting.limits(player)) // 100 * 100 for player in sitting.lineup]
        if sitting.table.rules.showdown == "best":
            bets = bets[:1] * len(bets)
        sitting.submit(Deal(tuple(bets)))
        while moves := sitting.view.moves:
            sitting.submit(chance.choice(moves))
        sitting.submit(Clear())


def sql(folder, query, *values):
    with closing(sqlite3.connect(folder / SAVE)) as db, db:
        return db.execute(query, values).fetchall()


def audit(folder):
    """Each bankroll, having checked it against the ledger and the rounds played again."""
    with closing(reader(folder / SAVE)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        played = {}
        for past in rounds.every(db):
            for player, seat in zip(past.players, past.record.play().view.seats, strict=True):
                if player and not past.table.for_fun:
                    net = played.get((player, past.id), (0, 0))[1] + seat.net
                    played[player, past.id] = seat.bankroll, net
        balances = {}
        ledger = "SELECT player, kind, round, amount FROM ledger ORDER BY kind != 'carried', id"
        for player, kind, number, amount in db.execute(ledger):
            if kind == "round":
                assert played.pop((player, number)) == (balances[player], amount)
            balances[player] = balances.get(player, 0) + amount
        assert not played
        assert balances == dict(db.execute("SELECT id, bankroll FROM players"))
        return dict(db.execute("SELECT name, bankroll FROM players"))
