"""Party as a kiosk sells it. Rivals are free, and the tally lasts while the rematches do."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec

from blackjack_game.i18n import _
from blackjack_game.party.match import Match
from blackjack_game.party.saves import StoredMatch
from blackjack_game.party.screens.demo import PartyDemo
from blackjack_game.party.screens.door import party_door
from blackjack_game.party.screens.lobby import Lobby
from blackjack_game.party.screens.mode import PartyMode
from blackjack_game.party.setup import Setup
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.features import Demonstration, ListedScore, Sale, Seller
from blackjack_game.sitting.table import Table
from blackjack_game.storage.documents import Change
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.widgets import Widget


class CabinetParty:
    kind = setting = "party"
    at_tables = True

    def __init__(self, ctx: GameContext) -> None:
        self.ctx = ctx

    @property
    def name(self) -> str:
        return _("Party")

    @property
    def pitch(self) -> str:
        return _("Four players, secret bets, one crown!")

    def demonstrate(self, seller: Seller, turn: int) -> Demonstration:
        demo = PartyDemo(self.ctx, _AtCabinet(self.ctx, seller), turn)
        self.ctx.scenes.play(demo)
        return demo

    def button(self, play: Callable[[], object], price: str) -> Widget:
        return party_door(play, price)

    def choose(self, seller: Seller, seats: int) -> None:
        lobby = Lobby(self.ctx, _AtCabinet(self.ctx, seller))
        lobby.seat_key_sets(seats)
        self.ctx.scenes.push(lobby)

    def resume(self, state: Any, sale: Sale) -> None:
        _AtCabinet(self.ctx, sale.seller).play(msgspec.convert(state, StoredMatch).resumed(), sale)

    def drop(self, state: Any) -> list[Change]:
        return []

    def score_board(self) -> Screen | None:
        return None

    def listed_scores(self) -> list[ListedScore]:
        return []

    def clear_scores(self) -> None:
        """A match has no board."""


class _AtCabinet:
    public = True

    def __init__(self, ctx: GameContext, seller: Seller) -> None:
        self.ctx, self._seller = ctx, seller
        self._tally: dict[str, int] = {}

    @property
    def tables(self) -> list[Table]:
        return self._seller.tables

    def price(self, people: int) -> str:
        return self._seller.price(people)

    def tally(self) -> Mapping[str, int]:
        return self._tally

    def open_lobby(self, last: Setup | None = None) -> None:
        self.ctx.scenes.push(Lobby(self.ctx, self, last))

    def begin(self, setup: Setup) -> None:
        self._seller.sell(setup.people, lambda sale: self.play(Match(setup), sale))

    def play(self, match: Match, sale: Sale) -> None:
        self.ctx.scenes.play(PartyMode(self.ctx, self, sale, match))

    def record(self, after: Setup) -> list[Change]:
        self._tally |= {entrant.name: entrant.wins for entrant in after.entrants}
        return []
