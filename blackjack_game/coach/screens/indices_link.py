"""How a screen reaches the counting indices: their keeper, and a button for their page."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol, runtime_checkable

from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.usual import usual_table
from blackjack_game.sitting.table import Table
from blackjack_game.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from blackjack_game.coach.index_keeper import IndexKeeper


@runtime_checkable
class _KeepsIndices(Protocol):
    @property
    def index_keeper(self) -> IndexKeeper: ...


def index_keeper(ctx: GameContext) -> IndexKeeper:
    """The game has one, which goes on working when the screen that asked has closed."""
    return next(each.index_keeper for each in ctx.features if isinstance(each, _KeepsIndices))


def indices_button(ctx: GameContext, table: Table | None = None) -> Widget:
    """For the usual table, unless one is given."""

    def show() -> None:
        from blackjack_game.coach.screens.indices import IndicesPage

        ctx.scenes.push(IndicesPage(ctx, table or usual_table(ctx), index_keeper(ctx)))

    about = _("The counts at which the best move changes.")
    return Button("indices", _("Indices"), show, about=about)
