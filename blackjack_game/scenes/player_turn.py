"""A player decides: on insurance, or on a hand."""

from blackjack_game.engine import Move, Phase
from blackjack_game.i18n import _
from blackjack_game.scenes.table_scene import TableScene
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.widgets import Widget


class PlayerTurn(TableScene):
    slides_in = False

    def bar(self) -> list[Widget]:
        if self.stage.view.phase is Phase.INSURANCE:
            return [self.move_button(Move.INSURE), self.move_button(Move.DECLINE)]
        if self.stage.view.phase is Phase.EARLY_SURRENDER:
            return [self.move_button(Move.SURRENDER), self.move_button(Move.DECLINE)]
        if Move.RESCUE in self.stage.view.moves:
            return [self.move_button(Move.STAND), self.move_button(Move.RESCUE)]
        return self.move_buttons()

    def unhandled(self, commands: frozenset[Command]) -> None:
        if Command.CONFIRM in commands and self.stage.sitting.has_people:
            self.refuse(_("Choose a move: press its key, or pick it with the arrows."))
        else:
            super().unhandled(commands)
