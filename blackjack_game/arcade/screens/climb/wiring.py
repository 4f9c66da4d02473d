"""Gives a run its screens."""

from blackjack_game.arcade.climb.state import Climb, Part
from blackjack_game.arcade.saves import Attempt
from blackjack_game.arcade.screens.climb.choice import DealerChoice
from blackjack_game.arcade.screens.climb.controls import RunControls
from blackjack_game.arcade.screens.climb.display import RunDisplay
from blackjack_game.arcade.screens.climb.finish import Finish
from blackjack_game.arcade.screens.climb.mode import ClimbMode, Screens
from blackjack_game.arcade.screens.climb.shop import Shop
from blackjack_game.arcade.screens.climb.verdict import FloorEnd
from blackjack_game.arcade.venue import Venue
from blackjack_game.scenes.context import GameContext

_SCREENS: Screens = {
    Part.CHOICE: DealerChoice,
    Part.VERDICT: FloorEnd,
    Part.SHOP: Shop,
    Part.OVER: Finish,
}


def open_climb(ctx: GameContext, venue: Venue, attempt: Attempt[Climb]) -> ClimbMode:
    mode = ClimbMode(ctx, venue, attempt, _SCREENS)
    mode.stage.plugins += [RunControls(mode), RunDisplay(mode)]
    return mode
