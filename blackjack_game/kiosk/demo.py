"""The attract loop's demonstration of a table: real rounds, played by bots and not saved."""

from functools import partial

from blackjack_game.engine import Move, Phase
from blackjack_game.engine.money import DOLLAR
from blackjack_game.i18n import _
from blackjack_game.odds.strategy import best_move
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.mode import Mode
from blackjack_game.scenes.plugin import TableButtons
from blackjack_game.scenes.stage import THINKING_SECONDS
from blackjack_game.sitting import names
from blackjack_game.sitting.controllers import Bot
from blackjack_game.sitting.log import Log, Player
from blackjack_game.sitting.sitting import Sitting, Step
from blackjack_game.sitting.table import Table
from blackjack_game.ui.motion import Span
from blackjack_game.ui.table.effects import Banner
from blackjack_game.ui.table.picture import Decor
from blackjack_game.ui.widgets.moves import MOVE_TONES
from blackjack_game.words import moves

_BET = 25 * DOLLAR
_RESULT_SECONDS = 2.8
_LAST_DEAL = 10
"""No round is dealt after this many seconds."""


class Demo(Mode):
    has_status_line = False

    def __init__(self, ctx: GameContext, table: Table, seats: int) -> None:
        players = tuple(map(Player, names.SUGGESTED[:seats]))
        # If the calculator fails the bots never move, and the attract loop goes on to its next act.
        bots = [Bot(_BET, partial(ctx.calculator.submit, best_move)) for _player in players]
        super().__init__(ctx, Sitting(Log(table, ctx.new_seed(), players), controllers=bots))
        self.over = False
        self._dealing = Span(ctx.clock, _LAST_DEAL)
        self._waited = 0.0
        self.stage.watchers.append(self._announce)
        self.stage.picture.dealer.say(_("Watch a hand, then take a seat!"), 4)

    def decorate(self, decor: Decor) -> Decor:
        return decor._replace(title=_("Demonstration"), subtitle=decor.title)

    def edit_buttons(self, buttons: TableButtons) -> None:
        buttons.clear()

    def update(self, dt: float) -> None:
        at_result = self.stage.view.phase is Phase.RESULT and not self.stage.busy
        self._waited = self._waited + dt if at_result else 0
        if self._waited >= _RESULT_SECONDS:
            self.over = self._dealing.over or not self.sitting.lineup
            if not self.over:
                self.next_round()

    def _announce(self, step: Step) -> None:
        if isinstance(move := step.entry, Move):
            picture, room = self.stage.picture, self.stage.layout.banner
            span, name = Span(picture.clock, THINKING_SECONDS), moves.name(move, step.before)
            picture.effects.append(Banner(span, name, room, MOVE_TONES[move]))

    def leave(self) -> None:
        self.over = True
