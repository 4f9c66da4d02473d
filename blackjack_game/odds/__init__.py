"""The exact expected value of every move, under any rules and from any shoe.

The names in `__all__` are public and stay stable: see docs/api.md. numpy is imported by the first
calculation, not by importing this package or any module outside `exact`.
"""

from blackjack_game.odds.spot import OddsError
from blackjack_game.odds.values import Odds, hand_odds, house_edge, view_odds

__all__ = ["Odds", "OddsError", "hand_odds", "house_edge", "view_odds"]
