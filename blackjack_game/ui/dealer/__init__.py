"""One rig, on which every dealer is data: art in `sprites/dealers`, habits in `cast`."""

from blackjack_game.ui.dealer.cast import HOSTS
from blackjack_game.ui.dealer.dealer import Dealer
from blackjack_game.ui.dealer.portrait import draw_portrait
from blackjack_game.ui.dealer.poses import Mood

__all__ = ["HOSTS", "Dealer", "Mood", "draw_portrait"]
