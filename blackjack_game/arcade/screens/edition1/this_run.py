"""For the pause menu: the twist and the perks held."""

from blackjack_game.arcade.edition1 import words
from blackjack_game.arcade.screens.edition1.mode import ArcadeMode
from blackjack_game.arcade.screens.summary import RunSummary
from blackjack_game.i18n import _
from blackjack_game.words import dealers


class PerksHeld(RunSummary):
    def __init__(self, mode: ArcadeMode) -> None:
        run, twist = mode.run, words.TWISTS[mode.run.dealer.key]
        rows = [
            (dealers.name(run.dealer.key), f"{_(twist.meaning)} {words.overruled(run)}".strip())
        ]
        rows += [(words.perk_name(perk), words.perk_effect(perk)) for perk in run.perks]
        if not run.perks:
            rows.append((_("Score"), " ".join(words.lessons())))
        super().__init__(mode, rows)
