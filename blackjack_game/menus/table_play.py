"""Playing at a table with saved players: the ordinary game."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from blackjack_game.engine import Card, Phase
from blackjack_game.i18n import _
from blackjack_game.menus.double_for_less import DoublingForLess
from blackjack_game.menus.leaving import Leaving
from blackjack_game.menus.seating_dialog import SeatingDialog, offer_start_over
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.guests import Guests, guests
from blackjack_game.scenes.mode import Mode
from blackjack_game.scenes.plugin import TableButtons
from blackjack_game.scenes.rival_reactions import RivalReactions
from blackjack_game.sitting import names as naming
from blackjack_game.sitting.log import Log, Player, people
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.sitting.table import Table
from blackjack_game.ui.table.picture import Decor
from blackjack_game.ui.widgets import Button
from blackjack_game.words.dealers import Occasion


def sit_down(
    ctx: GameContext, table: Table, names: Sequence[str], rivals: Sequence[str] = ()
) -> None:
    """Seats the players, once any round that one of them left open has been finished."""
    players = ctx.store.players_called(names)
    names = [player.name for player in players]
    if log := ctx.store.open_log(names):
        seated = {naming.key(player.name) for player in people(log.players)}
        same = log.table == table and seated == set(map(naming.key, names))
        same &= set(rivals) <= {player.rival for player in log.players}
        afterwards = None if same else partial(sit_down, ctx, table, names, rivals)
        ctx.scenes.play(TablePlay(ctx, log, afterwards))
    else:
        ctx.scenes.play(TablePlay(ctx, Log(table, ctx.new_seed(), players + guests(rivals, names))))


class TablePlay(Mode):
    ctx: GameContext

    def __init__(
        self,
        ctx: GameContext,
        log: Log,
        afterwards: Callable[[], None] | None = None,
        cards: Iterable[Card] | None = None,
    ) -> None:
        """`afterwards` takes the place of the next round."""
        super().__init__(ctx, Sitting(log, ctx.store.journal(log), cards=cards))
        self._guests = Guests(self.stage, ctx.calculator)
        self.stage.plugins += self._guests, RivalReactions(self.stage)
        for feature in ctx.features:
            self.stage.plugins += feature.table_plugins(self.stage, saved=True)
        self.stage.plugins.append(DoublingForLess(ctx, self.stage))
        self._afterwards = afterwards
        self._sitting_out: set[int] = set()
        if self.stage.view.phase is Phase.BETTING:
            self.stage.picture.dealer.remark(Occasion.GREETING)
        else:
            self.stage.picture.dealer.say(_("Let's finish this round first."))

    def decorate(self, decor: Decor) -> Decor:
        return decor._replace(records=True)

    def update(self, dt: float) -> None:
        if self.stage.busy or self.stage.view.phase is not Phase.BETTING:
            return
        broke = list(filter(self.sitting.stakes.is_broke, people(self.sitting.players)))
        self._sitting_out &= {player.id for player in broke}
        if player := next((p for p in broke if p.id not in self._sitting_out), None):
            self._sitting_out.add(player.id)
            self.out_of_chips(player)

    def out_of_chips(self, player: Player) -> None:
        offer_start_over(self.ctx, self, player)

    def edit_buttons(self, buttons: TableButtons) -> None:
        if self.stage.view.phase is Phase.BETTING:
            buttons.corner.append(Button("players", _("Players"), self._change_players))
        between = self.sitting.view.phase is Phase.BETTING
        refusal = None if between else _("Players can join or leave when the betting is open.")
        buttons.menu.append(Button("players", _("Players"), self._change_players, refusal=refusal))

    def _change_players(self) -> None:
        self.ctx.scenes.push(SeatingDialog(self.ctx, self.sitting))

    def next_round(self) -> None:
        super().next_round()
        self._guests.rebuy()
        if self._afterwards:
            self._afterwards()

    def leave(self) -> None:
        self.ctx.scenes.push(Leaving(self.ctx, self.sitting))
