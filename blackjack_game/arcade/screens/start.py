"""Starts or resumes a run, and gives it its screens."""

import os

from blackjack_game.arcade import codes
from blackjack_game.arcade.edition1.run import Part
from blackjack_game.arcade.saves import Attempt, Saves
from blackjack_game.arcade.screens.edition1.effects import RunEffects
from blackjack_game.arcade.screens.edition1.floors import FloorCard, FloorVerdict
from blackjack_game.arcade.screens.edition1.perk_cards import PerkChoice
from blackjack_game.arcade.screens.finish import FinalScore
from blackjack_game.arcade.screens.mode import ArcadeMode, Screens
from blackjack_game.arcade.venue import Venue
from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.ui.page import Dialog

_SCREENS: Screens = {
    Part.ARRIVAL: FloorCard,
    Part.VERDICT: FloorVerdict,
    Part.PERKS: PerkChoice,
    Part.OVER: FinalScore,
}


def start_run(ctx: GameContext, venue: Venue, *, seed: int | None = None) -> ArcadeMode | None:
    """On fresh cards, unless `seed` is given."""
    if seed is not None and _refuses_known_cards(ctx):
        return None
    saves = Saves(ctx.store, venue.keeper)
    while seed is None:
        # `--seed` would let a copy that cannot save preview another copy's fresh cards.
        fresh = codes.seed_from(
            ctx.new_seed() if ctx.store.saving else int.from_bytes(os.urandom(8))
        )
        seed = None if saves.has_seen(fresh) else fresh
    return play(ctx, venue, saves.begin(seed, teaches=venue.public or saves.first_time))


def resume_run(ctx: GameContext, venue: Venue) -> ArcadeMode | None:
    attempt = Saves(ctx.store).load()
    if not attempt or (attempt.ranked and _refuses_known_cards(ctx)):
        return None
    return play(ctx, venue, attempt)


def _refuses_known_cards(ctx: GameContext) -> bool:
    """Cards that are seen and not recorded could be played again as a first attempt."""
    if cause := ctx.store.why_not_saving:
        text = _("Until it saves, it deals only a new run, which is not ranked.")
        ctx.scenes.push(Dialog(ctx, _("These cards must wait"), f"{cause} {text}"))
    return bool(cause)


def play(ctx: GameContext, venue: Venue, attempt: Attempt) -> ArcadeMode:
    mode = ArcadeMode(ctx, venue, attempt, _SCREENS, venue.again or (lambda: start_run(ctx, venue)))
    mode.stage.plugins.append(RunEffects(mode))
    ctx.scenes.play(mode)
    mode.update(0)
    return mode
