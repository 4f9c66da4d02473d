"""A way of playing at the table: ordinary play, a replay, a lesson, a run."""

from blackjack_game.scenes.plugin import TablePlugin
from blackjack_game.scenes.stage import Stage
from blackjack_game.sitting.log import Clear, Player
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.ui.context import Context


class Mode(TablePlugin):
    """The table's first plug-in. It opens the sitting, whose seats say who bets and moves."""

    has_status_line = True

    def __init__(self, ctx: Context, sitting: Sitting) -> None:
        self.ctx = ctx
        self.stage = Stage(ctx, sitting)
        self.stage.plugins.append(self)

    @property
    def sitting(self) -> Sitting:
        return self.stage.sitting

    def next_round(self) -> None:
        self.stage.submit(Clear())

    def out_of_chips(self, player: Player) -> None:
        """A broke player's betting spot was pressed."""

    def leave(self) -> None:
        raise NotImplementedError
