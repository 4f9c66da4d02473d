"""The still pictures behind everything: the table in its room, and the casino's front."""

from blackjack_game.ui.backdrop.felts import FELTS, felt_colour
from blackjack_game.ui.backdrop.lamps import draw_lamps
from blackjack_game.ui.backdrop.shape import TableShape
from blackjack_game.ui.backdrop.table import draw_table, prepare_table

__all__ = ["FELTS", "TableShape", "draw_lamps", "draw_table", "felt_colour", "prepare_table"]
