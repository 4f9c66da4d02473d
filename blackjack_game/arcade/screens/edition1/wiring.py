"""Gives a run of edition 1 its screens."""

from blackjack_game.arcade.edition1.run import Part, Run
from blackjack_game.arcade.saves import Attempt
from blackjack_game.arcade.screens.edition1.effects import RunEffects
from blackjack_game.arcade.screens.edition1.finish import FinalScore
from blackjack_game.arcade.screens.edition1.floors import FloorCard, FloorVerdict
from blackjack_game.arcade.screens.edition1.mode import ArcadeMode, Screens
from blackjack_game.arcade.screens.edition1.perk_cards import PerkChoice
from blackjack_game.arcade.venue import Venue
from blackjack_game.scenes.context import GameContext

_SCREENS: Screens = {
    Part.ARRIVAL: FloorCard,
    Part.VERDICT: FloorVerdict,
    Part.PERKS: PerkChoice,
    Part.OVER: FinalScore,
}


def open_run(ctx: GameContext, venue: Venue, attempt: Attempt[Run]) -> ArcadeMode:
    mode = ArcadeMode(ctx, venue, attempt, _SCREENS)
    mode.stage.plugins.append(RunEffects(mode))
    return mode
