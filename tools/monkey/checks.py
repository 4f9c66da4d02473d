"""What must hold after every event, however it was provoked."""

import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

from blackjack_game.app import App
from blackjack_game.engine import Phase
from blackjack_game.engine.money import FRESH_BANKROLL
from blackjack_game.kiosk.kiosk import Kiosk
from blackjack_game.kiosk.out_of_order import OutOfOrder
from blackjack_game.menus.table_play import TablePlay
from blackjack_game.scenes.stage import Stage
from blackjack_game.sitting.log import people
from blackjack_game.storage import checksums, folder, ledger

_HOLE_IS_SECRET = (Phase.DEAL, Phase.EARLY_SURRENDER, Phase.INSURANCE, Phase.PLAYER_TURN)


class Auditor:
    """Keeps its own books, by playing each stored round again."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.rounds = 0
        self._last_round = app.store.last_round_id
        self._accounts = {account.id: account for account in app.store.accounts()}

    def check(self) -> None:
        store = self.app.store
        won = Counter[int | None]()
        if store.last_round_id != self._last_round:
            for past in store.history(after=self._last_round):
                self.rounds += 1
                for who, seat in zip(past.players, past.record.play().view.seats, strict=True):
                    won[who] += 0 if past.table.for_fun else seat.net
            self._last_round = store.last_round_id
        before, self._accounts = self._accounts, {each.id: each for each in store.accounts()}
        for id, account in self._accounts.items():
            old = before.get(id)
            fresh = not old or old.career.start_overs < account.career.start_overs
            owed = (old.bankroll if old and not fresh else FRESH_BANKROLL) + won[id]
            assert account.bankroll == owed >= 0, f"{account.name}: {account.bankroll}, not {owed}"
        stage = self.app.scenes.stage
        if stage and isinstance(self.app.scenes.mode, TablePlay):
            for player in people(stage.sitting.players):
                assert player.bankroll == store.player(player.name).bankroll, f"{player} is unsaved"
        if isinstance(kiosk := self.app.host, Kiosk):
            assert kiosk.till.credits == kiosk.till.takings.credits_owed >= 0, "the credits are off"
            assert not self._accounts, "a kiosk saved a player"

    def check_ledger(self, data_dir: Path) -> None:
        """Once the game has closed."""
        if not self._accounts:
            return  # Nothing may have been saved yet.
        sums = Counter[int]()
        with closing(sqlite3.connect(data_dir / folder.SAVE)) as db:
            checksums.enable(db)
            for line in ledger.lines(db):
                sums[line.player] += line.amount
        for id, account in self._accounts.items():
            assert sums[id] == account.bankroll, f"{account.name}'s ledger comes to {sums[id]}"


def keeps_its_secret(stage: Stage) -> None:
    table = stage.picture.table
    for view in (stage.view, table.target.view):
        secret = view.phase in _HOLE_IS_SECRET and not view.rules.dealer_exposed
        if secret and len(view.dealer.cards) > 1:
            assert view.dealer.cards[1] is None, "the view names the face-down card"
            assert view.dealer.total <= 11, "the dealer's total counts the face-down card"
    dealer = table.target.view.dealer
    for serial, card in zip(dealer.serials, dealer.cards, strict=True):
        assert table.cards[serial].face == card, "a sprite shows a face that the view has not"


def has_caught_up(stage: Stage) -> None:
    assert stage.busy or stage.view == stage.sitting.view, "the screen has fallen behind"


def has_a_way_on(app: App) -> bool:
    """Something can be pressed, or the screen will move on by itself."""
    scenes = app.scenes
    if any(w.refusal is None and app.canvas.box.contains(w.box.centre) for w in scenes.top.widgets):
        return True
    passing = isinstance(app.host, Kiosk) and app.host.cabinet.attracting
    passing |= isinstance(scenes.top, OutOfOrder)
    return passing or bool(scenes.stack and scenes.top.goes_back)
