"""A match on someone's own computer: kept until it is finished, and tallied for the evening."""

from collections.abc import Mapping

from blackjack_game.i18n import _
from blackjack_game.party import saves
from blackjack_game.party.match import Match
from blackjack_game.party.saves import MATCH, TALLY, Evening, StoredMatch
from blackjack_game.party.screens.lobby import Lobby
from blackjack_game.party.screens.mode import PartyMode
from blackjack_game.party.setup import Setup
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.usual import all_tables, usual_table
from blackjack_game.sitting.sitting import PendingWrite
from blackjack_game.sitting.table import Table
from blackjack_game.storage.documents import Change
from blackjack_game.ui.questions import confirm


class AtHome:
    public = False

    def __init__(self, ctx: GameContext) -> None:
        self.ctx = ctx

    @property
    def tables(self) -> list[Table]:
        usual = usual_table(self.ctx).played_for_fun(False)
        return [usual, *(table for table in all_tables(self.ctx) if table != usual)]

    def price(self, people: int) -> str:
        return ""

    def tally(self) -> Mapping[str, int]:
        return saves.tally(self.ctx.store, self.ctx.real_time.now())

    def open_lobby(self, last: Setup | None = None) -> None:
        self.ctx.scenes.push(Lobby(self.ctx, self, last))

    def begin(self, setup: Setup) -> None:
        def play() -> None:
            self.ctx.scenes.play(PartyMode(self.ctx, self, self, Match(setup)))

        if self.ctx.store.get(MATCH):
            text = _("The unfinished match will be lost.")
            confirm(self.ctx, _("Start a new match?"), text, _("New Match"), play)
        else:
            play()

    def resume(self) -> None:
        if stored := self.ctx.store.get(MATCH):
            self.ctx.scenes.play(PartyMode(self.ctx, self, self, stored.resumed()))

    def record(self, after: Setup) -> list[Change]:
        wins = {**self.tally(), **{entrant.name: entrant.wins for entrant in after.entrants}}
        return [TALLY.change(Evening(self.ctx.real_time.now(), tuple(wins.items())))]

    def keep(self, state: object, played: float, *also: Change) -> PendingWrite:
        assert isinstance(state, StoredMatch)
        return self.ctx.store.put_all(MATCH.change(state), *also)

    def end(self, *also: Change) -> None:
        self.ctx.store.put_all(MATCH.change(None), *also)
