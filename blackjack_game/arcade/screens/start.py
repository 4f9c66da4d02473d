"""Starts or resumes a run, and gives it its screens."""

import os
from dataclasses import replace
from typing import Any

from blackjack_game.arcade import codes
from blackjack_game.arcade.climb import floors
from blackjack_game.arcade.climb.editions import Setup
from blackjack_game.arcade.codes import Code
from blackjack_game.arcade.edition1.run import Run
from blackjack_game.arcade.saves import Attempt, Board, Saves
from blackjack_game.arcade.screens.climb.wiring import open_climb
from blackjack_game.arcade.screens.edition1.wiring import open_run
from blackjack_game.arcade.screens.mode import RunMode
from blackjack_game.arcade.venue import Venue
from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.ui.page import Dialog


def home(ctx: GameContext) -> Venue:
    return Venue(again=lambda last: start_fresh(ctx, home(ctx), Saves(ctx.store).progress.setup(0)))


def start_new(ctx: GameContext) -> None:
    """`--seed` repeats a run only from here. Go Again always gets new cards."""
    progress = Saves(ctx.store).progress
    if ctx.launch.seed is not None and ctx.store.saving:
        run = floors.begin(progress.setup(codes.fresh(ctx.new_seed()).seed))
        _begin(ctx, home(ctx), Attempt(run, ranked=True, board=Board.RUNS))
    else:
        start_fresh(ctx, home(ctx), progress.setup(0))


def start_fresh(ctx: GameContext, venue: Venue, like: Setup) -> RunMode[Any]:
    """On cards that this save has not played, with the rest of `like`."""
    saves = Saves(ctx.store, venue.keeper)
    while True:
        # `--seed` would let a copy that cannot save preview another copy's fresh cards.
        lot = ctx.new_seed() if ctx.store.saving else int.from_bytes(os.urandom(8))
        setup = replace(like, seed=codes.fresh(lot).seed)
        if not saves.has_seen(Code.of(setup)):
            board = Board.KIOSK if setup.short else Board.RUNS
            return _begin(ctx, venue, Attempt(floors.begin(setup), ranked=True, board=board))


def start_coded(ctx: GameContext, code: Code) -> RunMode[Any] | None:
    if _refuses_known_cards(ctx):
        return None
    if setup := code.setup:
        return _begin(ctx, home(ctx), Attempt(floors.begin(setup), ranked=True, board=Board.RUNS))
    return _begin(ctx, home(ctx), Attempt(Run(code.number), ranked=True))


def start_daily(ctx: GameContext) -> RunMode[Any] | None:
    if _refuses_known_cards(ctx):
        return None
    today = ctx.real_time.today()
    run = floors.begin(codes.daily(today))
    attempt = Attempt(run, ranked=True, board=Board.DAILY, day=today.isoformat())
    return _begin(ctx, home(ctx), attempt)


def resume_run(ctx: GameContext) -> RunMode[Any] | None:
    attempt = Saves(ctx.store).load()
    if not attempt or (attempt.ranked and _refuses_known_cards(ctx)):
        return None
    return play(ctx, home(ctx), attempt)


def _begin(ctx: GameContext, venue: Venue, attempt: Attempt[Any]) -> RunMode[Any]:
    saves = Saves(ctx.store, venue.keeper)
    new_here = saves.first_time if isinstance(attempt.run, Run) else not saves.progress.runs
    return play(ctx, venue, saves.begin(replace(attempt, teaches=venue.public or new_here)))


def _refuses_known_cards(ctx: GameContext) -> bool:
    """Cards that are seen and not recorded could be played again as a first attempt."""
    if cause := ctx.store.why_not_saving:
        text = _("Until it saves, it deals only a new run, which is not ranked.")
        ctx.scenes.push(Dialog(ctx, _("These cards must wait"), f"{cause} {text}"))
    return bool(cause)


def play(ctx: GameContext, venue: Venue, attempt: Attempt[Any]) -> RunMode[Any]:
    mode: RunMode[Any] = (open_run if isinstance(attempt.run, Run) else open_climb)(
        ctx, venue, attempt
    )
    ctx.scenes.play(mode)
    mode.update(0)
    return mode
