"""Gathers what a drill needs from the settings and the save."""

from collections.abc import Sequence
from random import Random

from blackjack_game.coach import weak_spots
from blackjack_game.coach.choices import spread_of, system_of
from blackjack_game.coach.practice_hands import Cell
from blackjack_game.coach.school.asks import Setup
from blackjack_game.odds.indices import Indices
from blackjack_game.scenes.context import GameContext
from blackjack_game.sitting.table import Table


def setup_for(
    ctx: GameContext,
    table: Table,
    name: str,
    indices: Indices | None = None,
    cells: Sequence[Cell] = (),
) -> Setup:
    system, spread = system_of(ctx.settings), spread_of(ctx.settings)
    return Setup(
        table,
        system,
        spread,
        ctx.calculator,
        Random(),
        weak_spots.recall(ctx.store, name),
        indices,
        cells,
    )
