"""Starts or resumes a run, and gives it its screens."""

from blackjack_game.arcade import codes
from blackjack_game.arcade.run import Part
from blackjack_game.arcade.saves import Attempt, Saves
from blackjack_game.arcade.screens.effects import RunEffects
from blackjack_game.arcade.screens.finish import FinalScore
from blackjack_game.arcade.screens.floors import FloorCard, FloorVerdict
from blackjack_game.arcade.screens.mode import ArcadeMode, Screens
from blackjack_game.arcade.screens.perk_cards import PerkChoice
from blackjack_game.arcade.venue import Venue
from blackjack_game.scenes.context import GameContext

_SCREENS: Screens = {
    Part.ARRIVAL: FloorCard,
    Part.VERDICT: FloorVerdict,
    Part.PERKS: PerkChoice,
    Part.OVER: FinalScore,
}


def start_run(ctx: GameContext, venue: Venue, *, seed: int | None = None) -> ArcadeMode:
    """On fresh cards, unless `seed` is given."""
    saves = Saves(ctx.store, venue.key)
    while seed is None:
        fresh = codes.seed_from(ctx.new_seed())
        seed = None if saves.has_seen(fresh) else fresh
    return play(ctx, venue, saves.begin(seed, teaches=venue.public or saves.first_time))


def resume_run(ctx: GameContext, venue: Venue) -> ArcadeMode | None:
    attempt = Saves(ctx.store, venue.key).load()
    return play(ctx, venue, attempt) if attempt else None


def play(ctx: GameContext, venue: Venue, attempt: Attempt) -> ArcadeMode:
    mode = ArcadeMode(ctx, venue, attempt, _SCREENS, venue.again or (lambda: start_run(ctx, venue)))
    mode.stage.plugins.append(RunEffects(mode))
    ctx.scenes.play(mode)
    mode.update(0)
    return mode
