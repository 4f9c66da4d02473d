"""The pages that the title opens."""

from collections.abc import Callable

from blackjack_game.menus.history import History
from blackjack_game.menus.how_to_play import HowToPlay
from blackjack_game.menus.players import Roster
from blackjack_game.menus.settings import SettingsPage
from blackjack_game.menus.tables import TableChooser
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.usual import usual_table
from blackjack_game.ui.screen import Screen

PAGES: dict[str, Callable[[GameContext], Screen]] = {
    "tables": TableChooser,
    "how-to-play": lambda ctx: HowToPlay(ctx, usual_table(ctx)),
    "settings": SettingsPage,
    "players": Roster,
    "history": History,
}
