"""Which scene shows each phase of a round."""

from blackjack_game.engine import Phase
from blackjack_game.scenes.betting import Betting
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.deal import Deal
from blackjack_game.scenes.dealer_turn import DealerTurn
from blackjack_game.scenes.mode import Mode
from blackjack_game.scenes.player_turn import PlayerTurn
from blackjack_game.scenes.result import Result
from blackjack_game.scenes.table_scene import TableScene
from blackjack_game.ui.screen import Screen

SCENES: dict[Phase, type[TableScene]] = {
    Phase.BETTING: Betting,
    Phase.DEAL: Deal,
    Phase.EARLY_SURRENDER: PlayerTurn,
    Phase.INSURANCE: PlayerTurn,
    Phase.PLAYER_TURN: PlayerTurn,
    Phase.DEALER_TURN: DealerTurn,
    Phase.RESULT: Result,
}


def scene_for(ctx: GameContext, mode: Mode, old: Screen) -> Screen:
    """`old` itself, if it still fits the shown phase."""
    wanted = SCENES[mode.stage.view.phase]
    dealt = mode.sitting.view.phase is not Phase.BETTING
    if wanted is Betting and dealt and not isinstance(old, Betting):
        wanted = Deal  # Deal Again has placed the bets already.
    if isinstance(old, TableScene) and type(old) is wanted and old.mode is mode:
        return old
    return wanted(ctx, mode)
