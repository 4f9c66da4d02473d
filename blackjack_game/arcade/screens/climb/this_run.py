"""For the pause menu: the twist, the charms and the tricks, in full."""

from blackjack_game.arcade.screens.climb.mode import ClimbMode
from blackjack_game.arcade.screens.summary import RunSummary
from blackjack_game.arcade.words import charms
from blackjack_game.arcade.words import run as words


class ThisRun(RunSummary):
    def __init__(self, mode: ClimbMode) -> None:
        run = mode.run
        rows = [(words.twist_name(run.twist), words.twist_meaning(run.twist))] if run.twist else []
        rows += [(charms.name(held.key), charms.effect(held)) for held in run.build.charms]
        rows += [(words.trick_name(trick), words.trick_effect(trick)) for trick in run.tricks]
        super().__init__(mode, rows)
